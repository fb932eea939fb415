import {
  type Declaration,
  defaulted,
  DEFINITION_ATTRIBUTES,
  DIRECTION,
  DISTANCE,
  EXTENT,
  FLAG,
  keyword,
  list,
  maybe,
  NAME,
  number,
  one,
  optional,
  required,
} from "./declare.ts";
import { PART_KEYS, REPEAT_ATTRIBUTES, TRANSFORM_CHILDREN } from "./model_elements.ts";

const ENTITY_ATTRIBUTES = {
  type: defaulted(keyword("static", "dynamic"), "static", "Whether it is fixed or loose."),
  name: optional(NAME, "Its name."),
  rail: optional(
    NAME,
    "Place it by this rail; its transform is then measured from there, with −z along the rail.",
  ),
  at: optional(DISTANCE, "How far along `rail`."),
  offset: defaulted(DISTANCE, "0", "How far to the right of `rail`, looking in `direction`."),
  direction: defaulted(DIRECTION, "forward", "Which way along `rail` it faces."),
  upright: defaulted(
    FLAG,
    "true",
    "Stand upright. Otherwise it leans with the gradient and cant of `rail`.",
  ),
};

const BODY_CHILDREN = { ...TRANSFORM_CHILDREN, model: maybe("model"), collider: maybe("collider") };
const UPRIGHT = defaulted(FLAG, "false", "Stand upright, in place of leaning with the cant.");

export const PLACE_ELEMENTS = {
  entity: {
    help: "A thing in the world. Entities within it are placed relative to it.",
    attributes: ENTITY_ATTRIBUTES,
    children: { ...BODY_CHILDREN, entities: list(["entity", "entityRepeat"]) },
  },
  entityRepeat: {
    tag: "repeat",
    help: "Copies of some entities, each one `<step>` on from the last.",
    attributes: REPEAT_ATTRIBUTES,
    children: {
      step: one("step"),
      ...TRANSFORM_CHILDREN,
      entities: list(["entity", "entityRepeat"]),
    },
  },
  player: {
    help:
      "Where the player's feet are at the start, and how they look. The menu and the free camera begin here.",
    attributes: ENTITY_ATTRIBUTES,
    children: BODY_CHILDREN,
  },
  scenery: {
    help:
      "What lines a stretch of rail, such as a tunnel or a platform. With `name` it is a definition; with `rail` it is laid. Its `<material>` serves every part that has none.",
    definition: true,
    attributes: {
      ...DEFINITION_ATTRIBUTES,
      rail: optional(NAME, "The rail to lay it along."),
      from: optional(DISTANCE, "Where it begins; the rail's start if absent."),
      to: optional(DISTANCE, "Where it ends; the rail's end if absent."),
      mirror: defaulted(FLAG, "false", "Swap its left and right."),
      enclosed: defaulted(FLAG, "false", "It shuts out daylight."),
    },
    children: { material: maybe("material"), parts: list(["sweep", "every", "scenery"]) },
  },
  sweep: {
    help:
      "A profile carried along the rail. Its origin is the middle of the track, at the rail tops.",
    attributes: { upright: UPRIGHT },
    children: { profile: one("profile"), material: maybe("material") },
  },
  every: {
    help: "Shapes repeated along the rail, with −z along it.",
    attributes: {
      distance: required(number("length", { min: 0.1 }), "From one to the next."),
      first: optional(
        EXTENT,
        "From the scenery's start to the first; half of `distance` if absent.",
      ),
      upright: UPRIGHT,
    },
    children: { ...TRANSFORM_CHILDREN, material: maybe("material"), parts: list(PART_KEYS) },
  },
} as const satisfies Record<string, Declaration>;
