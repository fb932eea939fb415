import {
  type Declaration,
  defaulted,
  EXPRESSION,
  keyword,
  list,
  maybe,
  NAME,
  number,
  optional,
  path,
  REFERENCE,
  required,
} from "./declare.ts";

const POSITIVE = number("number", { above: 0 });

export const MUSIC_ELEMENTS = {
  music: {
    help: "A scene that the world plays. Several may play together.",
    attributes: {
      scene: required(REFERENCE, "Its name: `name`, or `pack-id:name`."),
      during: defaulted(keyword("ride", "menu"), "ride", "When it plays."),
    },
    children: {},
  },
  scenes: {
    help: "The root of a music file.",
    attributes: {},
    children: { scenes: list(["scene"]) },
  },
  scene: {
    help: "A piece of adaptive music.",
    attributes: {
      name: required(NAME, "Its name."),
      defaultPattern: optional(NAME, "The pattern that it starts from; the first if absent."),
    },
    children: { patterns: list(["pattern"], 1) },
  },
  pattern: {
    help: "Tracks that start together and loop.",
    attributes: {
      name: required(NAME, "Its name."),
      bpm: required(POSITIVE, "Beats a minute."),
      measure: defaulted(POSITIVE, "4", "Beats a bar."),
      duration: required(POSITIVE, "Bars until it starts again."),
      fadeOutDuration: optional(
        number("number", { min: 0 }),
        "Bars over which it fades when another begins.",
      ),
    },
    children: { transitions: maybe("transitions"), tracks: list(["musicTrack"]) },
  },
  transitions: {
    help: "The ways out of a pattern; the first true one is taken.",
    attributes: {},
    children: { transitions: list(["transition"]) },
  },
  transition: {
    help: "A change of pattern.",
    attributes: {
      pattern: required(NAME, "The next pattern."),
      when: required(EXPRESSION, "It is taken if this is true."),
    },
    children: {},
  },
  musicTrack: {
    tag: "track",
    help: "One layer of a pattern.",
    attributes: {
      name: required(NAME, "Its name."),
      file: required(path("sound"), "The recording."),
      volume: defaulted(EXPRESSION, "100", "A percentage."),
    },
    children: {},
  },
} as const satisfies Record<string, Declaration>;
