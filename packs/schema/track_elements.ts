import {
  ANGLE,
  CANT,
  type Declaration,
  defaulted,
  DIRECTION,
  DISTANCE,
  EXTENT,
  FLAG,
  keyword,
  list,
  maybe,
  NAME,
  number,
  optional,
  required,
  SIZE,
} from "./declare.ts";

import { RAIL_ATTRIBUTES } from "./layout_elements.ts";

export const RAIL_PLACE_ATTRIBUTES = {
  rail: required(NAME, "The rail's name."),
  at: required(DISTANCE, "How far along the rail, in 3D."),
};

export const GAUGE = defaulted(
  number("length", { min: 0.1, max: 10 }),
  "1.435",
  "The distance between the running rails.",
);

const TURN = required(keyword("left", "right"), "Which way it bends.");
const CANT_HELP = "Positive lowers the right side. An angle, or a height such as `100 mm`.";

export const TRACK_ELEMENTS = {
  track: {
    help:
      "Some rails. Ends within 1 cm that run on from each other are joined, whichever way each was drawn.",
    attributes: {
      gauge: GAUGE,
      bed: defaulted(
        keyword("ballast", "slab", "none"),
        "ballast",
        "What is drawn under the rails; `none` leaves out the sleepers too.",
      ),
      drawn: defaulted(
        FLAG,
        "true",
        "False draws none of it, nor its switches and buffer stops, where the pack's own models do.",
      ),
      joints: defaulted(
        EXTENT,
        "25",
        "From one rail joint to the next, as wheels sound them; 0 for welded rail.",
      ),
      switchTime: defaulted(
        number("duration", { min: 0, max: 60 }),
        "3",
        "How long a switch takes to move, if the rail before it is in this track.",
      ),
    },
    children: { rails: list(["path", "circle", "alignment", "turnout", "crossover", "parallel"]) },
  },
  path: {
    help:
      "A rail through points: a straight through two, a natural cubic spline through more. A `<start>` and an `<end>` are two more points, which it meets in direction too.",
    attributes: RAIL_ATTRIBUTES,
    children: { start: maybe("start"), points: list(["point"], 2), end: maybe("end") },
  },
  circle: {
    help: "A rail along the shorter arc between two points. Its height changes evenly.",
    attributes: { ...RAIL_ATTRIBUTES, radius: required(SIZE, "Its radius in plan."), turn: TURN },
    children: { points: list(["point"], 2, 2) },
  },
  point: {
    help: "A point on a rail's centre line, at the height of the rail tops.",
    attributes: {
      x: defaulted(DISTANCE, "0", "East."),
      y: defaulted(DISTANCE, "0", "Up."),
      z: defaulted(DISTANCE, "0", "South."),
      cant: defaulted(CANT, "0", CANT_HELP),
    },
    children: {},
  },
  alignment: {
    help: "A rail laid piece after piece, as a surveyor would.",
    attributes: RAIL_ATTRIBUTES,
    children: {
      start: maybe("start"),
      pieces: list(["straight", "curve", "clothoid"]),
      grades: list(["grade"]),
      end: maybe("end"),
    },
  },
  start: {
    help:
      "Where an alignment or a path begins: at a point, or on another rail. In mid-rail that makes a switch.",
    attributes: {
      x: optional(DISTANCE, "East; 0 if absent."),
      y: optional(DISTANCE, "Up; 0 if absent."),
      z: optional(DISTANCE, "South; 0 if absent."),
      heading: optional(ANGLE, "A compass bearing: 0 is −z, and 90 is +x."),
      permille: optional(
        number("gradient"),
        "The first gradient; level, or that of `rail`, if absent.",
      ),
      rail: optional(NAME, "Take position, heading, gradient and cant from this rail."),
      at: optional(DISTANCE, "How far along `rail`."),
      direction: defaulted(DIRECTION, "forward", "Which way along `rail` to set off."),
      offset: defaulted(DISTANCE, "0", "How far to the right of `rail`, looking in `direction`."),
    },
    children: {},
  },
  end: {
    help:
      "Adds a smooth last piece that meets a place on a rail, which may be this rail's own start.",
    attributes: {
      ...RAIL_PLACE_ATTRIBUTES,
      direction: defaulted(DIRECTION, "forward", "Which way along `rail` it runs on."),
    },
    children: {},
  },
  straight: {
    help: "A straight piece.",
    attributes: { length: required(EXTENT, "Along the rail."), cant: optional(CANT, CANT_HELP) },
    children: {},
  },
  curve: {
    help: "A piece of constant radius.",
    attributes: {
      radius: required(SIZE, "In plan."),
      turn: TURN,
      length: required(EXTENT, "Along the rail."),
      cant: optional(CANT, CANT_HELP),
    },
    children: {},
  },
  clothoid: {
    help:
      "A transition: curvature and cant change evenly from those of the piece before to those of the piece after.",
    attributes: { length: required(SIZE, "Along the rail.") },
    children: {},
  },
  grade: {
    help: "A change of gradient.",
    attributes: {
      at: required(DISTANCE, "Where the change begins."),
      permille: required(number("gradient"), "The new rise for each 1000 in plan."),
      length: defaulted(EXTENT, "20", "How long the change takes; 0 is sudden."),
    },
    children: {},
  },
  buffer: { help: "A buffer stop.", attributes: RAIL_PLACE_ATTRIBUTES, children: {} },
} as const satisfies Record<string, Declaration>;
