/** Passengers: how many come, where they ride, and how they look. */
import {
  type Declaration,
  defaulted,
  DISTANCE,
  FLAG,
  keyword,
  list,
  NAME,
  number,
  one,
  optional,
  required,
  SIZE,
  TEXT,
  TIME,
} from "./declare.ts";

const COUNT = defaulted(
  number("number", { min: 1, max: 200, whole: true }),
  "1",
  "How many, in a row along the car.",
);
const FIRST_Z = required(DISTANCE, "How far behind the car's middle the first is.");
const MIRROR = defaulted(FLAG, "true", "There is a row like it on the other side.");

export const PEOPLE_ELEMENTS = {
  passengers: {
    help: "The people who come to a station to catch a train. Without it none do.",
    attributes: {
      rate: required(
        number("number", { min: 0, max: 200_000 }),
        "How many come in an hour, at a share of 1.",
      ),
      patience: optional(
        number("duration", { min: 1 }),
        "No more people wait at a platform than have come in this long; the rest have given up.",
      ),
    },
    children: { hours: list(["hour"]) },
  },
  hour: {
    help:
      "How busy a station is at a time of day, and evenly between. With none, it has a peak at 8:00 and at 17:30, and nobody from 0:30 to 5:00.",
    attributes: {
      at: required(TIME, "The time."),
      share: required(number("share", { min: 0, max: 10 }), "Of the station's `rate`."),
    },
    children: {},
  },
  saloon: {
    help:
      "The inside of a car, where passengers are seen and the player can walk. It is solid in place of the car's collider.",
    attributes: {
      floor: required(SIZE, "Its height above the rail tops."),
      width: required(number("length", { min: 1, max: 10 }), "Between its walls."),
      height: defaulted(number("length", { min: 1.9, max: 10 }), "2.2", "From floor to ceiling."),
      front: optional(DISTANCE, "The z of its front wall; 0.3 m short of the car's end if absent."),
      rear: optional(DISTANCE, "The same for its rear wall."),
      light: defaulted(
        number("number", { min: 0 }),
        "0.7",
        "How well lit its passengers are, as a part's `inside`.",
      ),
    },
    children: {
      doorways: list(["doorway"], 0, 50),
      seats: list(["seats"], 0, 50),
      gangways: list(["gangway"], 0, 2),
      poles: list(["pole"], 0, 50),
      rails: list(["grab-rail"], 0, 50),
    },
  },
  gangway: {
    help:
      "A way through the middle of a saloon's end wall, to a car that has one too. The engine draws the passage between two open ones, and shuts one that leads nowhere.",
    attributes: {
      end: defaulted(keyword("both", "front", "rear"), "both", "Which end of the car."),
      width: defaulted(number("length", { min: 0.7, max: 10 }), "0.9", "Of the opening."),
      height: defaulted(number("length", { min: 1.9, max: 10 }), "1.9", "Above the floor."),
      door: defaulted(
        FLAG,
        "false",
        "The model has a shut door there, or a cab. The player is passed through it.",
      ),
    },
    children: {},
  },
  doorway: {
    help: "A way through each side of a saloon, while that side's doors are open.",
    attributes: {
      z: FIRST_Z,
      width: defaulted(
        number("length", { min: 0.7, max: 10 }),
        "1.3",
        "Wider ones pass people faster.",
      ),
      count: COUNT,
      step: defaulted(DISTANCE, "4.5", "From one to the next."),
    },
    children: {},
  },
  seats: {
    help: "A row of seats.",
    attributes: {
      x: required(DISTANCE, "To the right."),
      z: FIRST_Z,
      count: COUNT,
      step: defaulted(DISTANCE, "0.46", "From one to the next."),
      facing: defaulted(keyword("inward", "front", "rear"), "inward", "Which way they face."),
      height: defaulted(
        number("length", { min: 0.25, max: 0.8 }),
        "0.45",
        "Of the cushions, above the floor.",
      ),
      mirror: MIRROR,
    },
    children: {},
  },
  pole: {
    help:
      "A row of upright poles for passengers to hold. If a saloon declares no poles and no rails, they are looked for in the car's model.",
    attributes: {
      x: defaulted(DISTANCE, "0", "To the right."),
      z: FIRST_Z,
      count: COUNT,
      step: defaulted(DISTANCE, "4.5", "From one to the next."),
      mirror: MIRROR,
    },
    children: {},
  },
  "grab-rail": {
    help: "A row of rails along the car, for passengers to hold overhead.",
    attributes: {
      x: required(DISTANCE, "To the right."),
      z: required(DISTANCE, "How far behind the car's middle the middle of the first is."),
      length: required(SIZE, "Of each."),
      height: defaulted(number("length", { min: 1.5, max: 2.1 }), "1.85", "Above the floor."),
      count: COUNT,
      step: defaulted(DISTANCE, "4.5", "From one to the next."),
      mirror: MIRROR,
    },
    children: {},
  },
  person: {
    help:
      "An animated glTF figure. If a world has any, they stand in for the engine's own passengers. Its feet are at its origin, and its front is −z.",
    attributes: {
      walk: optional(NAME, "The clip for two steps; the first if absent."),
      idle: optional(NAME, "The clip for standing; the start of `walk` if absent."),
      sit: optional(NAME, "The clip for sitting; `idle` if absent."),
      stride: optional(
        SIZE,
        "How far it goes in one turn of `walk`; measured from its feet if absent.",
      ),
      blink: optional(
        TEXT,
        "The morph targets that shut its eyes, with commas between; found by their common names if absent.",
      ),
      speak: optional(TEXT, "The same for those that open its mouth."),
      smile: optional(TEXT, "The same for a smile."),
      lookLeft: optional(TEXT, "The same for those that turn its eyes to its left."),
      lookRight: optional(TEXT, "And to its right."),
    },
    children: { mesh: one("mesh") },
  },
} as const satisfies Record<string, Declaration>;
