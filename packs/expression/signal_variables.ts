/** What a signal's model, its lamps and its rules can read. */

/** Beside these there is `IS_…` for each aspect, and `LAMP_…` for each lamp. */
export const SIGNAL_VARIABLES = {
  ASPECT: "What it means: 1 clear, 2 caution, 3 danger",
  SIGNAL_SPEED: "km/h that it allows: 0 at danger, and 999 if it gives no speed",
  CALLING_ON: "1 while it calls a train on into track where another stands",
  ROUTE: "Which of its `<route>`s is set, from 1; or 0",
  ROUTE_TEXT: "Text: that route's label",
  SIGNAL_NAME: "Text: its name",
} as const;

/** Beside these there is `NEXT_IS_…` for each aspect of any type. */
export const RULE_VARIABLES = {
  FREE_BLOCKS: "How many blocks beyond it are free and set, up to 8",
  ROUTED: "1 if a route is set from it for a train",
  DIVERGING: "1 if the way to the next signal turns off at a switch",
  ROUTE: SIGNAL_VARIABLES.ROUTE,
  ROUTE_SPEED: "km/h of the lowest limit before the next signal, or 999",
  TIMING: "1 while only its timer holds it at danger",
  MOVING_BLOCK: "1 if it is cleared for a train that runs by moving block",
  CALLING_ON: SIGNAL_VARIABLES.CALLING_ON,
  NEXT_ASPECT: "The next main or shunting signal: 0 none, 1 clear, 2 caution, 3 danger",
  NEXT_SPEED: "km/h that it allows: 0 at danger, and 999 if it gives no speed",
  NEXT_DIVERGING: "Its `DIVERGING`",
  NEXT_ROUTE: "Its `ROUTE`",
  NEXT_TIMING: "Its `TIMING`",
} as const;
