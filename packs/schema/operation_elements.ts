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
  optional,
  REFERENCE,
  required,
  SIZE,
  TEXT,
  TIME,
} from "./declare.ts";
import { DAYS_ATTRIBUTE } from "./timetable_elements.ts";
import { RAIL_PLACE_ATTRIBUTES } from "./track_elements.ts";

import { LOAD } from "./train_elements.ts";

const FACING = defaulted(DIRECTION, "forward", "The direction of the trains that it is for.");

export const OPERATION_ELEMENTS = {
  limit: {
    help: "A speed limit. It holds until the train's rear has left it, and the lowest applies.",
    attributes: {
      rail: RAIL_PLACE_ATTRIBUTES.rail,
      from: optional(
        DISTANCE,
        "Where it begins; the rail's start if absent. On a ring it runs forward from here, past the start if need be.",
      ),
      to: optional(DISTANCE, "Where it ends; the rail's end if absent."),
      speed: required(number("speed", { above: 0 }), "The limit."),
      direction: optional(DIRECTION, "The one direction in which it holds; both if absent."),
    },
    children: {},
  },
  station: {
    help: "A station, with a stop for each platform and direction.",
    attributes: {
      name: required(NAME, "Its name, as calls and the HUD give it."),
      public: defaulted(FLAG, "true", "False for a siding or depot, which has no passengers."),
    },
    children: {
      stops: list(["stop"], 1),
      sidings: list(["siding"]),
      passengers: maybe("passengers"),
      sounds: list(["sound"]),
      announcements: list(["announcement"]),
    },
  },
  stop: {
    help: "Where the front of a train comes to rest.",
    attributes: {
      ...RAIL_PLACE_ATTRIBUTES,
      direction: FACING,
      name: optional(NAME, "A name by which a call can choose it."),
      side: defaulted(
        keyword("left", "right", "both", "none"),
        "both",
        "The platform's side, as the driver sees it.",
      ),
      length: optional(
        SIZE,
        "The platform's length, back from the mark. Doors beyond it stay shut.",
      ),
    },
    children: {},
  },
  siding: {
    help:
      "A stop of a station that is at no platform, as in a turn-back siding or a depot's road. Only a call that names it goes there.",
    attributes: {
      name: required(NAME, "The name by which a call chooses it, as it would a stop."),
      ...RAIL_PLACE_ATTRIBUTES,
      direction: FACING,
    },
    children: {},
  },
  train: {
    help:
      "A train that stands in the world from the start, braked. It is in the way like any other, until a service takes it.",
    attributes: {
      name: required(NAME, "Its name, by which a service takes it."),
      consist: required(REFERENCE, "Its cars."),
      rail: RAIL_PLACE_ATTRIBUTES.rail,
      at: required(DISTANCE, "How far along the rail its front is."),
      direction: defaulted(DIRECTION, "forward", "The way that it faces."),
      load: defaulted(LOAD, "0", "The share of each car's payload that it carries."),
    },
    children: {},
  },
  service: {
    help: "One train's journey. It takes the shortest way through its calls.",
    attributes: {
      name: required(NAME, "Its name."),
      consist: optional(
        REFERENCE,
        "The cars that appear for it. It needs none if it has a `train`, or another service becomes it.",
      ),
      train: optional(
        NAME,
        "The `<train>` that it takes, which runs empty to the first call from wherever it stands.",
      ),
      depart: optional(
        TIME,
        "When it leaves its first call; `24:20` is after the day's end. It needs none if its `<run>`s have their times.",
      ),
      appear: optional(
        TIME,
        "When it appears at its first call with its doors open, if that is before `depart`.",
      ),
      load: defaulted(
        LOAD,
        "0",
        "The share of each car's payload that it carries, beside any passengers.",
      ),
      next: optional(NAME, "The service that the train becomes; a late arrival delays it."),
      stable: defaulted(FLAG, "false", "The train stays where the service ends."),
      join: optional(
        NAME,
        "The service whose train it couples to at its last call. That one waits, and goes on with both.",
      ),
      empty: defaulted(FLAG, "false", "It carries no passengers, and opens no doors."),
      line: optional(NAME, "The `<line>` that it belongs to."),
      destination: optional(TEXT, "What its signs say; its last station this way if absent."),
      days: DAYS_ATTRIBUTE,
    },
    children: {
      headways: list(["headway"]),
      calls: list(["call"], 2),
      runs: list(["run"]),
      nexts: list(["dayNext"]),
    },
  },
  headway: {
    help:
      "Repeats a service with all its times shifted. Each run is named for its departure, as `N-0805`. `next`, `join` and `becomes` then mean the first run of that service to leave after this one has come.",
    attributes: {
      every: required(number("duration", { min: 1 }), "The time between departures."),
      until: required(
        TIME,
        "None leaves after this; the next `<headway>` goes on from the last that did.",
      ),
    },
    children: {},
  },
  call: {
    help: "A station on a service's way.",
    attributes: {
      station: required(NAME, "The station."),
      stop: optional(NAME, "One of its named stops; the nearest if absent."),
      dwell: defaulted(number("duration", { min: 0 }), "20", "The least time that it stands."),
      arrive: optional(TIME, "When it is due. The automatic driver coasts if it is early."),
      depart: optional(TIME, "It does not leave before this."),
      pass: defaulted(FLAG, "false", "Run through without stopping."),
      reverse: defaulted(FLAG, "false", "Leave the way it came."),
      detach: optional(
        number("number", { min: 1, whole: true }),
        "How many cars are left off the rear here.",
      ),
      becomes: optional(NAME, "The service that those cars become, from where they stand."),
    },
    children: {},
  },
} as const satisfies Record<string, Declaration>;
