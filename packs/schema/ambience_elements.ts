/** What changes along a rail: light, fog, the horizon, the state of the rails, and what the driver is told. */
import {
  ANGLE,
  COLOUR,
  type Declaration,
  defaulted,
  DIRECTION,
  DISTANCE,
  EXPRESSION,
  FLAG,
  list,
  NAME,
  number,
  optional,
  path,
  required,
  SHARE,
  TEXT,
  TIME,
} from "./declare.ts";

const AT = defaulted(DISTANCE, "0", "How far along the rail.");
const STRETCH = {
  from: optional(DISTANCE, "Where it begins; the rail's start if absent."),
  to: optional(DISTANCE, "Where it ends; the rail's end if absent."),
};
const TIMED = {
  at: AT,
  time: defaulted(TIME, "0:00", "When it takes over from the others with the same `at`, each day."),
  fade: defaulted(number("duration", { min: 0, max: 86_400 }), "60", "How long that takes."),
};
const ELEVATION = number("angle", { min: -Math.PI / 2, max: Math.PI / 2 });
const SOUND_NUMBER = number("number", { min: 0, whole: true });

export const AMBIENCE_ELEMENTS = {
  railAmbience: {
    tag: "ambience",
    help:
      "What changes along one rail. The camera takes its backdrop, light and fog from the nearest rail that has one.",
    attributes: { rail: required(NAME, "The rail.") },
    children: {
      backdrops: list(["backdrop"]),
      lights: list(["light"]),
      fogs: list(["fog"]),
      brightnesses: list(["brightness"]),
      covers: list(["cover"]),
      surfaces: list(["surface"]),
      knocks: list(["knock"]),
      notices: list(["notice"]),
    },
  },
  backdrop: {
    help:
      "A picture wrapped round the horizon, from here on. The sky shows where it is transparent, and otherwise takes the colour of its top.",
    attributes: {
      ...TIMED,
      src: optional(path("texture"), "The picture; none from here if absent."),
      repeat: defaulted(
        number("number", { min: 1, max: 1000, whole: true }),
        "1",
        "How many times it goes round, from north.",
      ),
      top: defaulted(ELEVATION, "20", "How far its top is above the horizon."),
      bottom: defaulted(ELEVATION, "-7", "The same for its bottom."),
    },
    children: {},
  },
  light: {
    help:
      "Light from here on, in place of the sky's, for scenery whose pictures have their own light and shade.",
    attributes: {
      ...TIMED,
      shade: required(COLOUR, "How white looks in the shade."),
      sun: optional(COLOUR, "How it looks facing the sun; there is no sun if absent."),
      bearing: defaulted(ANGLE, "180", "Where the sun is, clockwise from north."),
      elevation: defaulted(ELEVATION, "50", "How high it is."),
      daylight: defaulted(SHARE, "1", "The value of `DAYLIGHT`. At 0, what glows by night is lit."),
    },
    children: {},
  },
  fog: {
    help: "The fog while the camera is here. It changes evenly from one to the next.",
    attributes: {
      at: AT,
      start: defaulted(DISTANCE, "0", "How far from the camera it begins; it may be below 0."),
      end: optional(DISTANCE, "Where it hides everything; there is no fog if absent."),
      hex: defaulted(COLOUR, "#808080", "Its colour."),
    },
    children: {},
  },
  brightness: {
    help:
      "How much of the daylight falls on a train here, as under a bridge. It changes evenly from one to the next.",
    attributes: { at: AT, value: required(SHARE, "The value of `BRIGHTNESS`.") },
    children: {},
  },
  cover: {
    help:
      "A tunnel that is made of models, not of enclosed scenery. It echoes, and keeps sunbeams and rain out.",
    attributes: STRETCH,
    children: {},
  },
  surface: {
    help: "The state of the rails from here on. What it does not say stays as it was.",
    attributes: {
      at: AT,
      grip: optional(
        number("share", { min: 0.05, max: 5 }),
        "Multiplies the adhesion that the weather gives; 1 at first.",
      ),
      roughness: optional(
        number("length", { min: 0, max: 0.05 }),
        "How far out of line they may be, which rocks a car; 0 at first.",
      ),
      runSound: optional(SOUND_NUMBER, "The value of `RUN_SOUND`; 0 at first."),
      flangeSound: optional(SOUND_NUMBER, "The value of `FLANGE_SOUND`; 0 at first."),
    },
    children: {},
  },
  knock: {
    help: "A place where wheels sound as they do on a switch, though the track has none.",
    attributes: { at: AT },
    children: {},
  },
  notice: {
    help:
      "What the player is shown while the front of their train is on a stretch. Its sounds are heard once aboard, as it comes up, and can read the cab's variables.",
    attributes: {
      ...STRETCH,
      direction: optional(DIRECTION, "Only for a train that faces this way."),
      when: optional(EXPRESSION, "Only while this is true."),
      text: optional(TEXT, "Its words."),
      hex: optional(COLOUR, "The colour of the bar beside them."),
      src: optional(path("texture"), "Its picture."),
      document: defaulted(
        FLAG,
        "false",
        "It is shown only when the player asks, as a working timetable is.",
      ),
    },
    children: { sounds: list(["sound"]) },
  },
} as const satisfies Record<string, Declaration>;
