/** Panes that the weather marks, and the wipers that clear them. */
import {
  ANGLE,
  type Declaration,
  defaulted,
  DISTANCE,
  EXPRESSION,
  EXTENT,
  list,
  maybe,
  number,
  one,
  required,
  SIZE,
} from "./declare.ts";
import { PART_KEYS, TRANSFORM_CHILDREN } from "./model_elements.ts";

export const GLASS_ELEMENTS = {
  glass: {
    help:
      "On a vehicle, a pane whose inner side faces +z. Rain lands on it and runs. Without a `<material>`, nothing else of it is seen.",
    attributes: {
      dirt: defaulted(
        number("share", { min: 0, max: 1 }),
        "0",
        "How dusty it is from a cab, where no wiper reaches.",
      ),
    },
    children: {
      size: one("panelSize"),
      ...TRANSFORM_CHILDREN,
      material: maybe("material"),
      wipers: list(["wiper"], 0, 2),
    },
  },
  wiper: {
    help:
      "An arm that swings about a pivot, and clears an arc of its pane. Its shapes are drawn from the pivot, pointing up.",
    attributes: {
      x: defaulted(DISTANCE, "0", "Its pivot, to the right of the pane's middle."),
      y: defaulted(DISTANCE, "0", "Its pivot, above the pane's middle."),
      inner: defaulted(EXTENT, "0", "From the pivot to where its blade begins."),
      outer: required(SIZE, "From the pivot to the tip of its blade."),
      from: required(ANGLE, "Where it is parked: 0 is up, and 90 is left."),
      to: required(ANGLE, "Where it turns back."),
      travel: defaulted(
        EXPRESSION,
        "(1 - cos(150 * max(WIPER, AUTOMATIC * max(RAIN, SNOW) * !TUNNEL) * TIME)) / 2",
        "How far it is from `from` towards `to`, from 0 to 1.",
      ),
    },
    children: { material: maybe("material"), parts: list(PART_KEYS) },
  },
} as const satisfies Record<string, Declaration>;
