/** What is heard: sounds and their voices, and announcements. */
import {
  type Declaration,
  defaulted,
  DEFINITION_ATTRIBUTES,
  EXPRESSION,
  FLAG,
  keyword,
  list,
  maybe,
  NAME,
  number,
  optional,
  path,
  required,
  TEMPLATE,
} from "./declare.ts";

export const OSCILLATORS = ["sine", "triangle", "square", "sawtooth"] as const;
export const NOISES = ["white", "pink", "brown"] as const;
export const ANNOUNCEMENT_TRIGGERS = [
  "next",
  "approach",
  "arrival",
  "terminus",
  "closing",
] as const;

const SECONDS = number("duration", { min: 0, max: 600 });

export const SOUND_ELEMENTS = {
  sound: {
    help:
      "Voices that come from one place. It loops, unless `fire` or `on` is given. It may hold other sounds: their volumes multiply by its own, their positions add to it, and its other attributes serve those that have none. At the top of a map, with no name, it is heard everywhere.",
    definition: true,
    attributes: {
      ...DEFINITION_ATTRIBUTES,
      volume: optional(EXPRESSION, "Multiplies that of each voice."),
      fire: optional(EXPRESSION, "It sounds once each time that this turns true."),
      every: optional(
        number("duration", { min: 0.05 }),
        "With `fire`, it sounds again this often while that stays true.",
      ),
      on: optional(
        keyword("joint", "switch"),
        "On a bogie, it sounds as each axle passes one of these.",
      ),
      range: optional(
        number("length", { min: 0.1, max: 1000 }),
        "It is at full volume within this, and at half twice as far off; 4 m if absent.",
      ),
      inside: optional(FLAG, "It is inside its car. If absent, only those of a cab are."),
      muffled: optional(
        FLAG,
        "False lets it into a cab or a saloon as it is: for a recording that was made there.",
      ),
      bus: optional(
        keyword("train", "world", "voice"),
        "Which of the player's volumes it follows; if absent, `train` on a vehicle and `world` elsewhere.",
      ),
    },
    children: { position: maybe("position"), parts: list(["voice", "sound"]) },
  },
  voice: {
    help: "One recording, tone or noise, with a filter and an envelope.",
    attributes: {
      src: optional(path("sound"), "An Ogg, WAV, FLAC or MP3 file."),
      wave: optional(keyword(...OSCILLATORS, ...NOISES), "A tone or a noise, in place of `src`."),
      pitch: optional(
        EXPRESSION,
        "Hertz for a tone. For a recording or a noise it is the speed of playing, and 1 if absent.",
      ),
      volume: defaulted(EXPRESSION, "1", "From 0 to 1, which is full scale."),
      filter: optional(keyword("lowpass", "highpass", "bandpass"), "What it lets through."),
      cutoff: optional(EXPRESSION, "The filter's frequency, in hertz."),
      resonance: defaulted(
        number("number", { min: 0.1, max: 100 }),
        "0.7",
        "The filter's Q: higher is narrower.",
      ),
      smooth: defaulted(SECONDS, "0.04", "How long a loop takes to follow most of a change."),
      delay: defaulted(SECONDS, "0", "From the firing to its start."),
      attack: defaulted(SECONDS, "0", "When fired, how long it takes to rise."),
      hold: optional(SECONDS, "How long it then stays; if absent, 0, or all of a recording."),
      release: optional(
        SECONDS,
        "How long it then takes to die away; if absent, 0.2, or 0 for a recording.",
      ),
    },
    children: { curves: list(["voiceCurve"]) },
  },
  voiceCurve: {
    tag: "curve",
    help:
      "Multiplies a voice's pitch, volume or cutoff by a value that is linear between points, and level beyond them. Two points at one place make a step.",
    attributes: {
      sets: required(keyword("pitch", "volume", "cutoff"), "What it multiplies."),
      of: required(EXPRESSION, "What it follows, such as `SPEED`."),
      change: defaulted(FLAG, "false", "Follow how much that changes each second instead."),
    },
    children: { points: list(["curvePoint"], 1, 200) },
  },
  curvePoint: {
    tag: "point",
    help: "A point of a voice's curve.",
    attributes: {
      at: required(number("number"), "The value of `of`. It may not fall from point to point."),
      value: required(number("number", { min: 0 }), "The curve's value there."),
    },
    children: {},
  },
  announcement: {
    help:
      "What passengers are told, with a caption. One in the station concerned comes before one in a map, and that before one in a vehicle.",
    attributes: {
      on: required(
        keyword(...ANNOUNCEMENT_TRIGGERS),
        "On setting off for a station, on nearing it, on stopping there, on stopping at the last one, or as the doors are about to close.",
      ),
      text: required(TEMPLATE, "The words, such as `Next station: {STATION}`."),
      src: optional(path("sound"), "A recording of them. If absent, the browser speaks them."),
      language: defaulted(NAME, "en", "The code of the language that they are written in."),
    },
    children: { chime: maybe("sound") },
  },
} as const satisfies Record<string, Declaration>;
