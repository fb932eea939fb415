/** The parts of a model that shine, change or move by themselves. */
import {
  type Declaration,
  defaulted,
  keyword,
  maybe,
  number,
  one,
  optional,
  path,
  SHARE,
  SIZE,
} from "./declare.ts";
import { COLOUR_ATTRIBUTES } from "./material_elements.ts";
import { TRANSFORM_CHILDREN } from "./model_elements.ts";

const CONE = number("angle", { above: 0, max: 2 * Math.PI });

export const EFFECT_ELEMENTS = {
  lamp: {
    help: "A fixed light, in an entity or in scenery. It has no shape, and casts no shadow.",
    attributes: {
      ...COLOUR_ATTRIBUTES,
      brightness: defaulted(
        number("number", { min: 0 }),
        "10",
        "10 lights a wall well from 2 m; a strip gives this much for each metre.",
      ),
      range: defaulted(
        number("length", { above: 0, max: 60 }),
        "12",
        "Where its light has faded to nothing.",
      ),
      length: defaulted(
        number("length", { min: 0, max: 200 }),
        "0",
        "Makes it a strip of this length along z.",
      ),
      cone: optional(CONE, "Makes it a spot this wide, which shines down (−y)."),
      src: optional(
        path("texture"),
        "A picture for it to project downwards, with its top towards −z. It is a square as wide as `cone`, or 90°.",
      ),
    },
    children: TRANSFORM_CHILDREN,
  },
  headlight: {
    help: "The beam that a cab throws ahead while `LIGHTS` is 1. It casts shadows.",
    attributes: {
      ...COLOUR_ATTRIBUTES,
      y: defaulted(SIZE, "1.3", "Above the rail tops, at the front of the car."),
      brightness: defaulted(number("number", { min: 0, max: 20 }), "1", "Times the usual."),
      range: defaulted(
        number("length", { min: 5, max: 400 }),
        "190",
        "Where its light has faded to nothing.",
      ),
      cone: defaulted(
        number("angle", { min: 0.1, max: (5 * Math.PI) / 6 }),
        "100",
        "How wide and high its picture is.",
      ),
      src: optional(
        path("texture"),
        "Its pattern, as on a wall ahead. The middle is level with the lamp.",
      ),
    },
    children: {},
  },
  display: {
    help: "A lit panel that faces +z, drawn by the engine for the nearest stop.",
    attributes: {
      shows: defaulted(
        keyword("departures", "clock", "line"),
        "departures",
        "The next trains, the time, or the stations along the line.",
      ),
    },
    children: {
      size: one("panelSize"),
      ink: maybe("ink"),
      board: maybe("board"),
      ...TRANSFORM_CHILDREN,
    },
  },
  particles: {
    help:
      "A stream of specks, such as sparks, spray or dust, thrown upwards (+y). They stay behind a moving vehicle.",
    attributes: {
      ...COLOUR_ATTRIBUTES,
      rate: defaulted(number("frequency", { above: 0, max: 1000 }), "20", "How many each second."),
      life: defaulted(number("duration", { above: 0, max: 60 }), "1", "How long each lasts."),
      speed: defaulted(number("speed", { min: 0 }), "2 m/s", "How fast they set off."),
      cone: defaulted(CONE, "60", "How widely they spread."),
      gravity: defaulted(
        number("acceleration"),
        "0",
        "Pulls them down; 9.8 for sparks, and below 0 for smoke.",
      ),
      size: defaulted(SIZE, "0.1", "Their width at first."),
      grow: defaulted(
        number("share", { min: 0, max: 100 }),
        "1",
        "Their width at last, as a multiple of that.",
      ),
      opacity: defaulted(SHARE, "0.5", "How much each hides, at most."),
      glow: defaulted(number("number", { min: 0 }), "0", "Above 0 they shine, as streaks."),
      when: defaulted(
        keyword("always", "moving", "power", "braking", "slip"),
        "always",
        "On a vehicle, what its train must be doing.",
      ),
      weather: optional(keyword("clear", "rain", "snow"), "Only in this weather, and in the open."),
    },
    children: TRANSFORM_CHILDREN,
  },
} as const satisfies Record<string, Declaration>;
