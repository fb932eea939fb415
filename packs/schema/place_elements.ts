import {
  type Declaration,
  defaulted,
  DIRECTION,
  DISTANCE,
  FLAG,
  keyword,
  list,
  maybe,
  NAME,
  number,
  one,
  optional,
} from "./declare.ts";
import { REPEAT_ATTRIBUTES, TRANSFORM_CHILDREN } from "./model_elements.ts";

export const ENTITY_KEYS = ["entity", "entityRepeat", "trigger", "marker", "camera"] as const;

export const SWITCHED_ON = defaulted(
  FLAG,
  "true",
  "False leaves it out, with all that it holds, until a script switches it on.",
);

export const PLACING_ATTRIBUTES = {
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

const ENTITY_ATTRIBUTES = {
  type: defaulted(keyword("static", "dynamic"), "static", "Whether it is fixed or loose."),
  name: optional(NAME, "Its name."),
  ...PLACING_ATTRIBUTES,
};

const BODY_CHILDREN = { ...TRANSFORM_CHILDREN, model: maybe("model"), collider: maybe("collider") };

export const PLACE_ELEMENTS = {
  entity: {
    help: "A thing in the world. Entities within it are placed relative to it.",
    attributes: {
      ...ENTITY_ATTRIBUTES,
      on: SWITCHED_ON,
      mass: optional(
        number("mass", { min: 0.01, max: 1e6 }),
        "If it is dynamic; 300 kg for each cubic metre if absent.",
      ),
      solid: defaulted(FLAG, "true", "If it is static and has no collider, its model is solid."),
    },
    children: {
      ...BODY_CHILDREN,
      sounds: list(["sound"]),
      besides: list(["beside"]),
      script: maybe("script"),
      entities: list(ENTITY_KEYS),
    },
  },
  beside: {
    help:
      "Says whose variables the parts and sounds of an entity, or of laid scenery, read, where the nearest would be wrong. Entities within an entity follow it.",
    attributes: {
      rail: optional(NAME, "Its track. With a `<beside>` for each, it watches several."),
      station: optional(NAME, "The station of its platform."),
      stop: optional(NAME, "The stop of `station`; the nearest if absent."),
      signal: optional(NAME, "Its signal."),
    },
    children: {},
  },
  entityRepeat: {
    tag: "repeat",
    help: "Copies of some entities, each one `<step>` on from the last.",
    attributes: REPEAT_ATTRIBUTES,
    children: {
      step: one("step"),
      ...TRANSFORM_CHILDREN,
      entities: list(ENTITY_KEYS),
    },
  },
  player: {
    help:
      "Where the player's feet are at the start, and how they look. The menu and the free camera begin here too. Its collider gives their height and width.",
    attributes: ENTITY_ATTRIBUTES,
    children: BODY_CHILDREN,
  },
} as const satisfies Record<string, Declaration>;
