/** Depots, and the trains that are kept in them. */
import { LIMITS } from "../limits.ts";
import {
  type Declaration,
  defaulted,
  DIRECTION,
  DISTANCE,
  keyword,
  list,
  maybe,
  NAME,
  number,
  optional,
  REFERENCE,
  required,
} from "./declare.ts";

const ROAD_COUNT = number("number", { min: 1, max: LIMITS.depotRoads, whole: true });

export const DEPOT_ELEMENTS = {
  depot: {
    help:
      "A fan of roads in which trains spend the night, one to a road. With a depot, the engine works out which train works which service, and the empty runs out and home.",
    attributes: {
      name: required(NAME, "Its name, which is that of its station too."),
      rail: optional(NAME, "The rail that it leaves. Absent if all its roads are laid by hand."),
      at: optional(DISTANCE, "Where its switch is. If absent, it runs on from the rail's end."),
      direction: defaulted(DIRECTION, "forward", "Which way along that rail trains go into it."),
      roads: optional(ROAD_COUNT, "How many roads it lays."),
      side: optional(
        keyword("left", "right", "both"),
        "Where the roads lie, as seen going in. If absent, `both` at a rail's end, or else the side that has room.",
      ),
      angle: defaulted(
        number("angle", { min: 0, max: Math.PI / 2 }),
        "0",
        "How far the roads are turned from the line, towards their side; for `both`, to the right.",
      ),
      spacing: defaulted(number("length", { min: 4, max: 20 }), "5", "From one road to the next."),
      length: optional(
        number("length", { min: 25, max: 5000 }),
        "Of each road; 20 m more than the longest train if absent.",
      ),
      lead: optional(
        number("length", { min: 30, max: 5000 }),
        "The straight between the line and the fan; 40 m more than the longest train and the wash if absent.",
      ),
      radius: defaulted(number("length", { min: 20, max: 1000 }), "100", "Of the fan's curves."),
      speed: defaulted(number("speed", { above: 0 }), "25", "The limit on the rails that it lays."),
      turnRound: defaulted(
        number("duration", { min: 0, max: 3600 }),
        "30",
        "The least time between two services that the engine gives to one train. The longest of any depot's holds.",
      ),
    },
    children: {
      sheds: list(["depotShed"]),
      wash: maybe("depotWash"),
      fleets: list(["depotFleet"]),
      sidings: list(["depotRoad"], 0, LIMITS.depotRoads),
      scenery: list(["scenery"]),
    },
  },
  depotShed: {
    tag: "shed",
    help: "A shed over some of the roads that a depot lays. They are numbered from the left.",
    attributes: {
      first: defaulted(ROAD_COUNT, "1", "The first road under it."),
      last: optional(ROAD_COUNT, "The last; the depot's last if absent."),
    },
    children: {},
  },
  depotWash: {
    tag: "wash",
    help: "A washing plant on a depot's lead.",
    attributes: {
      length: defaulted(number("length", { min: 5, max: 200 }), "30", "How long it is."),
      speed: defaulted(number("speed", { above: 0 }), "5", "The limit in it, for trains going in."),
    },
    children: {},
  },
  depotFleet: {
    tag: "fleet",
    help:
      "Trains that a depot keeps. One that names its fleet takes no other trains; one that does not has whatever the timetable needs.",
    attributes: {
      consist: required(REFERENCE, "The kind of train."),
      count: optional(ROAD_COUNT, "How many, with any spares; as many as are needed if absent."),
    },
    children: {},
  },
  depotRoad: {
    tag: "road",
    help: "A siding laid by hand, as one more of a depot's roads.",
    attributes: {
      rail: required(NAME, "The siding."),
      from: optional(DISTANCE, "Where the road begins; the rail's start if absent."),
      to: optional(DISTANCE, "Where it ends; the rail's end if absent."),
      direction: defaulted(DIRECTION, "forward", "Which way along the rail trains go into it."),
    },
    children: {},
  },
} as const satisfies Record<string, Declaration>;
