import { type Declaration, defaulted, list, NAME, number, optional, required } from "./declare.ts";

/** What the timetable's order at a junction is worth, in seconds of delay, where a pack does not say. */
export const STANDARD_KEEP_ORDER_S = 90;

const DURATION = number("duration", { min: 0 });

export const REGULATION_ELEMENTS = {
  regulation: {
    help:
      "Has late trains make up time, and holds those ahead of a gap. Without it every train stands for its whole `dwell`. A pack has one at most.",
    attributes: {
      leastDwell: defaulted(DURATION, "12", "A late train's dwell is cut to no less than this."),
      leastLayover: defaulted(
        DURATION,
        "30",
        "The same, where it reverses or becomes its next service.",
      ),
      braking: defaulted(
        number("acceleration", { min: 0, max: 3 }),
        "1",
        "The automatic driver of a late train brakes at up to this rate, if that is more than usual.",
      ),
      mostHold: defaulted(
        DURATION,
        "90",
        "A train whose follower is late is held, until it is at most this late itself. 0 holds none.",
      ),
      keepOrder: defaulted(
        DURATION,
        String(STANDARD_KEEP_ORDER_S),
        "How much more delay a train takes, beyond what it saves the other, to keep the timetable's order at a junction.",
      ),
      slowest: optional(
        number("speed", { above: 0 }),
        "An early train goes as slowly as this to arrive on time; 40% of its limit if absent, or if that is less.",
      ),
    },
    children: { turns: list(["turnShort"]) },
  },
  turnShort: {
    tag: "turn-short",
    help:
      "A late train that would come back through this station as its `next` service ends here instead, reverses in the platform, and takes that service up.",
    attributes: {
      station: required(NAME, "The station."),
      late: defaulted(number("duration", { above: 0 }), "5 min", "How late the train must be."),
    },
    children: {},
  },
} as const satisfies Record<string, Declaration>;
