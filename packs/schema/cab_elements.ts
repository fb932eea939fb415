/** What moves, lights and shows figures, on a train or off it. */
import {
  ANGLE,
  type Declaration,
  defaulted,
  DISTANCE,
  EXPRESSION,
  list,
  maybe,
  NAME,
  number,
  one,
  optional,
  path,
  REFERENCE,
  required,
  TEMPLATE,
} from "./declare.ts";
import { PART_KEYS, TRANSFORM_CHILDREN } from "./model_elements.ts";

const PANEL_CHILDREN = { size: one("panelSize"), ...TRANSFORM_CHILDREN };
const DOCUMENT = required(path("document"), "An HTML file, with its CSS in `<style>`.");

export const CAB_ELEMENTS = {
  part: {
    help:
      "Shapes that move or light by expressions, about the origin that its own transform gives it. Off a train, it reads the variables of its place.",
    attributes: {
      x: optional(EXPRESSION, "Metres to move right."),
      y: optional(EXPRESSION, "Metres to move up."),
      z: optional(EXPRESSION, "Metres to move to the rear."),
      yaw: optional(EXPRESSION, "Degrees to turn about y."),
      pitch: optional(EXPRESSION, "Degrees to turn about x."),
      roll: optional(EXPRESSION, "Degrees to turn about z."),
      scaleX: optional(EXPRESSION, "Stretches it across, before it turns."),
      scaleY: optional(EXPRESSION, "Stretches it upwards."),
      scaleZ: optional(EXPRESSION, "Stretches it lengthwise."),
      u: optional(EXPRESSION, "It shows what lies this many widths further right in its textures."),
      v: optional(EXPRESSION, "It shows what lies this many heights further down them."),
      show: optional(EXPRESSION, "It is hidden while this is 0."),
      glow: optional(EXPRESSION, "Multiplies what its materials emit."),
      inside: optional(
        EXPRESSION,
        "It is indoors, and has this much light of its own: 0.6 suits a saloon.",
      ),
      smooth: defaulted(
        number("duration", { min: 0, max: 60 }),
        "0",
        "How long it takes to follow most of a change.",
      ),
      damping: optional(
        number("number", { min: 0.01, max: 100 }),
        "With `smooth`, it follows as a spring does: below 1 it swings past, once in 6.3 × `smooth`.",
      ),
      control: optional(
        NAME,
        "In a cab, the control that a click, a drag or the wheel on it works: a standard one, or one that its train declares.",
      ),
    },
    children: {
      ...TRANSFORM_CHILDREN,
      material: maybe("material"),
      states: list(["partState"]),
      parts: list(PART_KEYS),
    },
  },
  partState: {
    tag: "state",
    help:
      "A variable of a part and of the parts within it. It is worked out as they are drawn, in the order written, and is not saved.",
    attributes: {
      name: required(NAME, "Letters, digits and underscores."),
      value: required(
        EXPRESSION,
        "What it is. It may read its own last value, which is 0 at first, and `ELAPSED`, the seconds since then.",
      ),
      every: optional(
        number("duration", { min: 0.01, max: 3600 }),
        "It is worked out only this often.",
      ),
    },
    children: {},
  },
  readout: {
    help:
      "A lit line of text that faces +z, and follows the variables of its vehicle or its place.",
    attributes: {
      text: required(TEMPLATE, "Words and expressions, such as `{SPEED} km/h`."),
      paint: optional(
        REFERENCE,
        "A material whose colour the board takes, with black or white letters to suit.",
      ),
    },
    children: { ...PANEL_CHILDREN, ink: maybe("ink"), board: maybe("board") },
  },
  screen: {
    help:
      "In a cab, a panel that faces +z and shows a document, which is laid out 400 pixels wide.",
    attributes: { src: DOCUMENT },
    children: PANEL_CHILDREN,
  },
  monitor: {
    help:
      "In a cab, a panel that faces +z and looks back along the platform while the train is at one.",
    attributes: {},
    children: PANEL_CHILDREN,
  },
  hud: {
    help:
      "In a cab, a HUD in place of the standard one. In systems, a strip that is added to the HUD.",
    attributes: { src: DOCUMENT },
    children: {},
  },
  seat: {
    help: "Where a passenger's eyes are, in the car's own frame.",
    attributes: {
      x: defaulted(DISTANCE, "0", "To the right."),
      y: required(DISTANCE, "Above the rail tops."),
      z: defaulted(DISTANCE, "0", "Behind the car's middle."),
      yaw: defaulted(ANGLE, "0", "Positive looks to the left."),
    },
    children: {},
  },
} as const satisfies Record<string, Declaration>;
