import {
  COLOUR,
  type Declaration,
  FLAG,
  list,
  NAME,
  optional,
  REFERENCE,
  required,
  TEXT,
  TIME,
} from "./declare.ts";

export const DAYS_ATTRIBUTE = optional(
  TEXT,
  "The names of the `<day>`s on which it runs, with commas between; every day if absent.",
);

export const TIMETABLE_ELEMENTS = {
  day: {
    help:
      "A kind of day with a timetable of its own, such as weekdays. The first is played unless another is chosen.",
    attributes: {
      name: required(NAME, "Its name, for the Play screen and `--day`. It has no comma."),
      dates: optional(
        TEXT,
        "The dates by which it can be chosen too, as `2026-01-05..2026-01-09 2026-01-12`.",
      ),
    },
    children: {},
  },
  transitLine: {
    tag: "line",
    help:
      "A line as passengers know it. Signs, boards and the Play screen show its services by it.",
    attributes: {
      name: required(NAME, "Its letter, number or short name, as signs show it."),
      title: optional(TEXT, "Its full name."),
      colour: optional(COLOUR, "Its colour."),
      textColour: optional(COLOUR, "Of its name on that colour; black or white if absent."),
    },
    children: {},
  },
  run: {
    help:
      "One run of a service: a column of the printed timetable. What it does not say is as its service has it.",
    attributes: {
      name: optional(NAME, "Its name; its service's and its departure, as `N-0805`, if absent."),
      days: DAYS_ATTRIBUTE,
      times: optional(
        TEXT,
        "A word for each call: its departure (at the last, its arrival), or `arrival/departure`, or `arrival/`, or `-` for none. A time is as `8:05:30`, or `+90` for seconds after the one before.",
      ),
      depart: optional(TIME, "In place of `times`: the service's own are shifted to leave then."),
      appear: optional(TIME, "When it appears at its first call, if that is before it leaves."),
      next: optional(NAME, "The run or service that the train becomes."),
      destination: optional(TEXT, "What its signs say."),
      consist: optional(REFERENCE, "The cars that appear for it."),
      train: optional(NAME, "The `<train>` that it takes."),
      stable: optional(FLAG, "The train stays where the run ends."),
    },
    children: { nexts: list(["dayNext"]) },
  },
  dayNext: {
    tag: "next",
    help: "What the train becomes on some days, in place of `next`.",
    attributes: {
      days: required(TEXT, "The names of those `<day>`s, with commas between."),
      service: optional(NAME, "The run or service; none if absent."),
    },
    children: {},
  },
} as const satisfies Record<string, Declaration>;
