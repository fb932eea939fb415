/** Signals, their types, and the signalling that reaches the cab. */
import {
  COLOUR,
  type Declaration,
  defaulted,
  DEFINITION_ATTRIBUTES,
  DIRECTION,
  DISTANCE,
  EXPRESSION,
  EXTENT,
  FLAG,
  keyword,
  list,
  maybe,
  NAME,
  number,
  optional,
  REFERENCE,
  required,
  SIZE,
  TEXT,
  TIME,
} from "./declare.ts";
import { RAIL_PLACE_ATTRIBUTES } from "./track_elements.ts";

/** No rule sees further than this many signals. */
export const MOST_BLOCKS_SEEN = 8;

const SPEED = number("speed", { above: 0 });

const SIGNAL_ATTRIBUTES = {
  type: optional(REFERENCE, "Its `<signal-type>`; red, yellow and green if absent."),
  direction: defaulted(DIRECTION, "forward", "The direction of the trains that it is for."),
  side: defaulted(keyword("left", "right"), "right", "Where it stands, as the driver sees it."),
  overlap: defaulted(
    EXTENT,
    "0",
    "This much track beyond it must be free too, for the signal before it to clear.",
  ),
};

const TIMERS = list(["timer"], 0, 8);

const BEACONS = list(["signalBeacon"], 0, 20);

const STRETCH_ATTRIBUTES = {
  rail: RAIL_PLACE_ATTRIBUTES.rail,
  from: optional(DISTANCE, "Where it begins; the rail's start if absent."),
  to: optional(DISTANCE, "Where it ends; the rail's end if absent."),
  direction: optional(DIRECTION, "The one direction in which it works; both if absent."),
  for: optional(NAME, "The `<receiver>` that a train needs for it. If absent, any train will do."),
};

export const SIGNAL_ELEMENTS = {
  signal: {
    help: "A signal. It guards the track up to the next one of its direction.",
    attributes: {
      ...RAIL_PLACE_ATTRIBUTES,
      ...SIGNAL_ATTRIBUTES,
      name: optional(NAME, "Its name."),
      starter: defaulted(
        FLAG,
        "false",
        "It clears only for a route, and for a train that calls before it only when that is soon to leave.",
      ),
      heldUntil: optional(TIME, "It is at danger until then, as if a train were in its block."),
    },
    children: { routes: list(["signalRoute"], 0, 50), timers: TIMERS, beacons: BEACONS },
  },
  signals: {
    help:
      "Signals a rail in one direction: before and after each platform, before each switch, and evenly between.",
    attributes: {
      rail: RAIL_PLACE_ATTRIBUTES.rail,
      from: optional(DISTANCE, "Where they begin; the rail's start if absent."),
      to: optional(DISTANCE, "Where they end; the rail's end if absent."),
      every: defaulted(number("length", { min: 20 }), "400", "The longest block."),
      ...SIGNAL_ATTRIBUTES,
    },
    children: { timers: TIMERS, beacons: BEACONS },
  },
  signalRoute: {
    tag: "route",
    help: "A way from a signal, for its route indicator. The first that fits is shown.",
    attributes: {
      to: required(NAME, "A rail that it runs over before the next signal."),
      label: defaulted(TEXT, "", "What the indicator says, as `ROUTE_TEXT`."),
    },
    children: {},
  },
  timer: {
    help:
      "A timing section. The signal stays at danger until a train has taken long enough over one of them.",
    attributes: {
      speed: required(SPEED, "The speed that is allowed, from its start to the signal."),
      length: required(number("length", { min: 5, max: 5000 }), "How long it is."),
      before: defaulted(
        number("length", { min: 0, max: 5000 }),
        "0",
        "How far before the signal it ends.",
      ),
      time: optional(
        number("duration", { above: 0, max: 600 }),
        "How long the train must take; if absent, nine tenths of what it takes at `speed`.",
      ),
    },
    children: {},
  },
  signalBeacon: {
    tag: "beacon",
    help: "A beacon that goes with a signal, and reads it.",
    attributes: {
      for: required(NAME, "The receiver. A train that lacks it passes unheard."),
      before: defaulted(number("length", { min: 0, max: 5000 }), "0", "How far before the signal."),
      value: defaulted(EXPRESSION, "1", "What a train hears."),
    },
    children: { model: maybe("model") },
  },
  signalType: {
    tag: "signal-type",
    help: "What a kind of signal can show, when it does, and how it looks.",
    definition: true,
    attributes: {
      ...DEFINITION_ATTRIBUTES,
      kind: defaulted(
        keyword("main", "shunting", "distant", "repeater"),
        "main",
        "A shunting signal clears only for a route. Distants and repeaters guard no block.",
      ),
      ahead: defaulted(
        number("number", { min: 1, max: MOST_BLOCKS_SEEN, whole: true }),
        "2",
        "How many blocks beyond it are set for a train that comes near.",
      ),
    },
    children: {
      lamps: list(["signalLamp"], 0, 100),
      aspects: list(["aspect"], 1, 100),
      model: maybe("model"),
      beacons: BEACONS,
    },
  },
  signalLamp: {
    tag: "lamp",
    help: "A signal's lamp. It faces +z, towards the driver, from the foot of the post.",
    attributes: {
      name: optional(NAME, "Its name, for aspects to light it by."),
      colour: required(COLOUR, "Its colour when it is lit."),
      x: defaulted(DISTANCE, "0", "To the driver's right."),
      y: optional(DISTANCE, "Above the rails; if absent, just under the lamp before it."),
      z: defaulted(DISTANCE, "0.105", "Towards the driver."),
      radius: defaulted(SIZE, "0.075", "Of its lens."),
      when: optional(EXPRESSION, "It is also lit while this is true, as a route indicator is."),
    },
    children: {},
  },
  aspect: {
    help: "Something that a signal can show. The first whose rule is true is shown.",
    attributes: {
      name: required(NAME, "Its name, for rules."),
      label: optional(TEXT, "What the driver is told; its name if absent."),
      means: required(
        keyword("danger", "caution", "clear"),
        "Whether a train must stop, should be ready to, or may go on.",
      ),
      lamps: defaulted(TEXT, "", "The lamps that it lights, with spaces between."),
      flashing: defaulted(TEXT, "", "The lamps that it flashes."),
      dark: defaulted(FLAG, "false", "It lights no lamp, on purpose."),
      speed: optional(SPEED, "A limit from the signal until the train has passed the next."),
      length: optional(SIZE, "That limit reaches no further than this."),
      when: optional(EXPRESSION, "Its rule. If absent, it follows from `means`."),
    },
    children: {},
  },
  trackCodes: {
    tag: "track-codes",
    help: "Coded track circuits. Each block carries the fastest code that fits it.",
    attributes: STRETCH_ATTRIBUTES,
    children: { codes: list(["trackCode"], 1, 50) },
  },
  trackCode: {
    tag: "code",
    help: "A code that a block can carry.",
    attributes: {
      speed: required(SPEED, "The speed that it allows."),
      value: optional(number("number"), "What `TRACK_CODE` reads; its speed in km/h if absent."),
      free: defaulted(
        number("number", { min: 0, max: MOST_BLOCKS_SEEN, whole: true }),
        "0",
        "How many blocks beyond this one must be free.",
      ),
      when: optional(EXPRESSION, "A further rule, which reads the signal at the block's end."),
    },
    children: {},
  },
  movingBlock: {
    tag: "moving-block",
    help: "Here a fitted train may run up to a margin behind the one ahead, whatever the blocks.",
    attributes: {
      ...STRETCH_ATTRIBUTES,
      margin: defaulted(
        number("length", { min: 1, max: 1000 }),
        "30",
        "From the end of its authority to the rear of that train.",
      ),
      braking: defaulted(
        number("acceleration", { min: 0.1, max: 5 }),
        "0.9",
        "The rate of the curve that gives `PERMITTED_SPEED`.",
      ),
    },
    children: {},
  },
} as const satisfies Record<string, Declaration>;
