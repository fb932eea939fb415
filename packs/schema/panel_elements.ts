/** A flat cab, made of pictures. */
import { CAB_ELEMENTS } from "./cab_elements.ts";
import {
  COLOUR,
  type Declaration,
  defaulted,
  EXPRESSION,
  list,
  maybe,
  NAME,
  number,
  optional,
  path,
  required,
} from "./declare.ts";

const MOST_PX = 100_000;
const MOST_LAYERS = 2000;

const PIXELS = number("number", { min: -MOST_PX, max: MOST_PX });
const PIXEL_SIZE = number("number", { above: 0, max: MOST_PX });

const PLACE = {
  x: defaulted(PIXELS, "0", "Pixels from the panel's left."),
  y: defaulted(PIXELS, "0", "Pixels from the panel's top."),
};
const RECTANGLE = {
  ...PLACE,
  width: required(PIXEL_SIZE, "In pixels."),
  height: required(PIXEL_SIZE, "In pixels."),
};
const SHOW = optional(EXPRESSION, "It is hidden while this is 0.");

export const PANEL_ELEMENTS = {
  panel: {
    help: "A flat cab: pictures laid over the driver's view, each on top of those before it.",
    attributes: {
      width: RECTANGLE.width,
      height: RECTANGLE.height,
      fov: defaulted(
        number("angle", { min: 0.1, max: 3 }),
        "60",
        "How wide an angle of the world its whole width spans.",
      ),
      light: defaulted(
        EXPRESSION,
        "DAYLIGHT * BRIGHTNESS * !TUNNEL",
        "From 1 for its pictures by day to 0 for those by night.",
      ),
    },
    children: {
      ahead: maybe("panelAhead"),
      view: maybe("panelView"),
      layers: list(["panelPicture", "panelSector"], 0, MOST_LAYERS),
      areas: list(["panelArea"], 0, MOST_LAYERS),
    },
  },
  panelAhead: {
    tag: "ahead",
    help: "Where straight rails meet on a panel. Without it they meet in the middle.",
    attributes: PLACE,
    children: {},
  },
  panelView: {
    tag: "view",
    help:
      "The part of a panel that is in sight in a window of any shape. Without it the whole panel is.",
    attributes: RECTANGLE,
    children: {},
  },
  panelPicture: {
    tag: "picture",
    help: "On a panel: the cab itself, a lamp, a needle, a figure or a bar.",
    attributes: {
      src: required(path("texture"), "A PNG, JPEG, WebP or SVG file."),
      night: optional(path("texture"), "The same in the dark. Without it, `src` is dimmed."),
      ...PLACE,
      pivotX: defaulted(PIXELS, "0", "Its own pixel that lies at `x`, and about which it turns."),
      pivotY: defaulted(PIXELS, "0", "The same for `y`."),
      scale: defaulted(
        number("number", { above: 0, max: 1000 }),
        "1",
        "The panel's pixels to each of its own.",
      ),
      tint: optional(COLOUR, "Multiplies its colours."),
      show: SHOW,
      turn: optional(EXPRESSION, "Degrees to turn clockwise."),
      smooth: defaulted(
        number("duration", { min: 0, max: 60 }),
        "0",
        "How long it takes to follow most of a change in `turn`.",
      ),
      damping: CAB_ELEMENTS.part.attributes.damping,
      width: optional(PIXEL_SIZE, "Of each frame, if the file has several across."),
      height: optional(PIXEL_SIZE, "Of each frame, if the file has several down."),
      frame: optional(
        EXPRESSION,
        "Which frame, from 0, across and then down. It is hidden while there is no such frame.",
      ),
      shiftX: optional(
        EXPRESSION,
        "Pixels to slide right within its outline. What leaves one side comes in at the other.",
      ),
      shiftY: optional(EXPRESSION, "The same, downwards."),
    },
    children: {},
  },
  panelSector: {
    tag: "sector",
    help:
      "On a panel, a square of plain colour that is filled between two angles about its middle, to uncover a ring of lights.",
    attributes: {
      ...PLACE,
      radius: required(PIXEL_SIZE, "Pixels from its middle to its sides."),
      colour: required(COLOUR, "As `#rrggbb`."),
      from: required(EXPRESSION, "Degrees clockwise from straight up."),
      to: required(EXPRESSION, "The same. Nothing is filled unless it is more than `from`."),
      show: SHOW,
    },
    children: {},
  },
  panelArea: {
    tag: "area",
    help: "A part of a panel where a click, a drag or the wheel works a control.",
    attributes: {
      control: required(NAME, "A standard one, or one that its train declares."),
      ...RECTANGLE,
      show: optional(EXPRESSION, "It does nothing while this is 0."),
    },
    children: {},
  },
} as const satisfies Record<string, Declaration>;
