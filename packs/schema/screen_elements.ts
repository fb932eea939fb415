/** A pack's own passes over the whole picture. */
import {
  type Declaration,
  EXPRESSION,
  list,
  one,
  optional,
  required,
  single,
  TEXT,
} from "./declare.ts";

const MOST_PARAMETERS = 16;

export const SCREEN_ELEMENTS = {
  screenPass: {
    tag: "screen-pass",
    help: "GLSL that is run for every pixel of the finished picture, above the lowest quality.",
    attributes: { when: optional(EXPRESSION, "It is skipped while this is 0.") },
    children: {
      parameters: list(["screenParameter"], 0, MOST_PARAMETERS),
      colour: one("screenCode"),
    },
  },
  screenParameter: {
    tag: "parameter",
    help: "A `float` that the pass's GLSL can read.",
    attributes: {
      name: required(
        TEXT,
        "Its name in the GLSL: letters and digits, starting with a small letter.",
      ),
      value: required(EXPRESSION, "It is worked out for each frame."),
    },
    children: {},
  },
  screenCode: {
    tag: "colour",
    ...single(
      TEXT,
      "Changes `vec3 colour`. It can read `uv`, `depth`, `size`, `time`, `frameAt(uv)` and `depthAt(uv)`.",
    ),
  },
} as const satisfies Record<string, Declaration>;
