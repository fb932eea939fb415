/** What makes things happen: scripts, the places that they refer to, and scenarios. */
import {
  type Declaration,
  defaulted,
  DISTANCE,
  FLAG,
  keyword,
  list,
  maybe,
  NAME,
  number,
  optional,
  path,
  required,
  TEXT,
  TIME,
} from "./declare.ts";
import { TRANSFORM_CHILDREN } from "./model_elements.ts";
import { ENTITY_KEYS, PLACING_ATTRIBUTES, SWITCHED_ON } from "./place_elements.ts";
import { LOAD } from "./train_elements.ts";

const NAMED_PLACE = {
  name: required(NAME, "The name by which scripts know it."),
  ...PLACING_ATTRIBUTES,
};

export const SCRIPT_ELEMENTS = {
  script: {
    help:
      "A Lua script. In a map or a scenario it hears of everything. In an entity or a trigger, `self` is that thing's name, and of triggers it hears only of those that it is or holds.",
    attributes: {
      src: required(path("script"), "The file."),
      name: optional(NAME, "The name by which `set_script` finds it; `src` if absent."),
      start: defaulted(FLAG, "true", "False keeps it only for `set_script`."),
    },
    children: {},
  },
  trigger: {
    help:
      "A volume that tells scripts of the trains and the player in it: a box with `<size>`, a sphere with `<radius>`, or a stretch of rail with `from` and `to`.",
    attributes: {
      ...NAMED_PLACE,
      from: optional(DISTANCE, "Where its stretch of `rail` begins."),
      to: optional(DISTANCE, "Where that ends."),
      on: SWITCHED_ON,
      solid: defaulted(FLAG, "false", "People cannot walk into it, and enter it by touching it."),
      action: optional(TEXT, "A prompt, such as `Ring the bell`, for a player who is in it."),
    },
    children: {
      ...TRANSFORM_CHILDREN,
      size: maybe("size"),
      radius: maybe("radius"),
      script: maybe("script"),
    },
  },
  marker: {
    help:
      "A named place, for scripts to measure from and for `go_to` to bring the player to. A driver who comes from another world to one on a rail, with no offset, gets a train there.",
    attributes: NAMED_PLACE,
    children: TRANSFORM_CHILDREN,
  },
  camera: {
    help: "A view that a script can cut or fade to. It looks along −z.",
    attributes: {
      ...NAMED_PLACE,
      fov: defaulted(
        number("angle", { min: 0.02, max: 2.4 }),
        "50",
        "From the top of the picture to the bottom.",
      ),
      follow: defaulted(FLAG, "false", "Turn to keep the player's train in the middle."),
      title: optional(TEXT, "With one, it is a viewpoint that the player can step to."),
    },
    children: TRANSFORM_CHILDREN,
  },
  video: {
    help: "A video that `play_video` can show over the whole screen.",
    attributes: {
      name: required(NAME, "The name by which scripts know it."),
      src: required(path("video"), "A WebM file."),
    },
    children: {},
  },
  intro: {
    help: "A video that is shown over the whole screen as the scenario begins.",
    attributes: { src: required(path("video"), "A WebM file.") },
    children: {},
  },
  variable: {
    help: "A variable that scripts set, for parts, HUDs, sounds and music to read.",
    attributes: {
      name: required(NAME, "Letters, digits and underscores, in any letter case."),
      value: defaulted(number("number"), "0", "What it is at first."),
    },
    children: {},
  },
  scenario: {
    help:
      "A drive with a story, listed on the Play screen. What it holds is in the world only while it is played.",
    attributes: {
      name: required(NAME, "The name by which `--scenario` and `?scenario=` choose it."),
      service: required(NAME, "The service that the player drives."),
      day: optional(NAME, "The `<day>` on which it is played; the first if absent."),
      time: optional(
        TIME,
        "Of a repeated service, the first run that leaves at or after this is driven. Otherwise the whole timetable is shifted, so that the service leaves then.",
      ),
      from: optional(NAME, "The station at which the player gets the train; its first if absent."),
      weather: optional(keyword("clear", "rain", "snow"), "The line's own if absent."),
      load: optional(LOAD, "The share of each car's payload that the player's train carries."),
      cold: defaulted(
        FLAG,
        "false",
        "The player finds the cab off and the train's systems cold, up to two minutes before it is due to leave.",
      ),
      lesson: defaulted(FLAG, "false", "The menu offers it to a player who has not yet driven."),
    },
    children: {
      title: maybe("title"),
      description: maybe("description"),
      intro: maybe("intro"),
      scores: list(["score"]),
      scripts: list(["script"]),
      entities: list(ENTITY_KEYS),
    },
  },
} as const satisfies Record<string, Declaration>;
