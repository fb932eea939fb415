/** Rails that are laid from others, each in one line. */
import {
  type Declaration,
  defaulted,
  DIRECTION,
  DISTANCE,
  EXTENT,
  list,
  NAME,
  optional,
  required,
  SIZE,
} from "./declare.ts";

export const RAIL_ATTRIBUTES = {
  name: optional(NAME, "The name by which places on it are given."),
  oneWay: optional(DIRECTION, "Services are routed along it only this way."),
};

const LEAVING = {
  rail: required(NAME, "The rail that it leaves."),
  at: required(DISTANCE, "Where the switch is on that rail."),
  direction: defaulted(DIRECTION, "forward", "Which way along that rail it sets off."),
  radius: defaulted(SIZE, "190", "Of its two curves."),
};

export const LAYOUT_ELEMENTS = {
  turnout: {
    help:
      "A switch in the middle of a rail, and a branch that curves out and straightens beside it.",
    attributes: {
      ...RAIL_ATTRIBUTES,
      ...LEAVING,
      offset: required(DISTANCE, "How far to the right the branch ends up; negative is left."),
      length: defaulted(EXTENT, "0", "How much siding follows the curves."),
    },
    children: {},
  },
  crossover: {
    help: "A link from one rail to its neighbour, with a switch at each end.",
    attributes: { ...RAIL_ATTRIBUTES, ...LEAVING, to: required(NAME, "The rail that it joins.") },
    children: {},
  },
  parallel: {
    help:
      "A rail beside another, running the same way, with its height and cant. An end whose offset is 0 joins that rail.",
    attributes: {
      ...RAIL_ATTRIBUTES,
      rail: required(NAME, "The rail that it follows."),
      from: optional(DISTANCE, "Where it begins, on that rail; the start if absent."),
      to: optional(DISTANCE, "Where it ends, on that rail; the end if absent."),
      offset: required(DISTANCE, "How far to the right it begins; negative is left."),
    },
    children: { shifts: list(["shift"], 0, 1000) },
  },
  shift: {
    help: "A smooth change of a parallel rail's offset, as round an island platform.",
    attributes: {
      at: required(DISTANCE, "Where the change begins, on the rail that is followed."),
      offset: required(DISTANCE, "The new offset."),
      length: defaulted(SIZE, "80", "How long the change takes."),
    },
    children: {},
  },
} as const satisfies Record<string, Declaration>;
