import {
  type Declaration,
  defaulted,
  DEFINITION_ATTRIBUTES,
  DISTANCE,
  FLAG,
  keyword,
  list,
  maybe,
  number,
  optional,
  REFERENCE,
  required,
  SIZE,
} from "./declare.ts";
import { GAUGE } from "./track_elements.ts";

export const LOAD = number("share", { min: 0, max: 2 });

const RATIO = number("share", { min: 0.1, max: 10 });
const OFFSET = required(DISTANCE, "How far ahead of the car's middle.");

export const TRAIN_ELEMENTS = {
  vehicle: {
    help:
      "One kind of car. Its origin is its middle, at the rail tops, and its front is −z. Beside `use`, each part given replaces the definition's.",
    definition: true,
    attributes: {
      ...DEFINITION_ATTRIBUTES,
      length: required(number("length", { min: 0.1, max: 1000 }), "Over the couplers."),
      mass: required(number("mass", { min: 1 }), "Empty. Gravity acts on this and the load."),
      payload: defaulted(number("mass", { min: 0 }), "0", "What a full load adds."),
      rotatingMass: defaulted(
        number("number", { min: 1, max: 10 }),
        "1",
        "Inertia is `mass` times this, plus the load.",
      ),
      maxSpeed: optional(
        number("speed", { above: 0 }),
        "There is no effort above it, and no limit is higher.",
      ),
      gauge: GAUGE,
      centreOfMass: optional(
        SIZE,
        "Its height above the rail tops, which decides overturning; 1.2 gauges if absent.",
      ),
      auxiliary: defaulted(
        number("power", { min: 0 }),
        "0",
        "What lights, heating and the like draw all the time.",
      ),
    },
    children: {
      supports: list(["bogie", "axle", "articulation"], 1, 20),
      resistance: maybe("resistance"),
      traction: maybe("traction"),
      brake: maybe("brake"),
      rerate: maybe("rerate"),
      handles: maybe("handles"),
      reservoir: maybe("reservoir"),
      compressor: maybe("compressor"),
      pickups: maybe("pickups"),
      wheels: maybe("wheels"),
      coupler: maybe("coupler"),
      suspension: maybe("suspension"),
      doors: maybe("doors"),
      protection: maybe("protection"),
      systems: list(["systems"]),
      model: maybe("model"),
      collider: maybe("collider"),
      cab: maybe("cab"),
      seat: maybe("seat"),
      saloon: maybe("saloon"),
      sounds: list(["sound"]),
      announcements: list(["announcement"]),
    },
  },
  rerate: {
    help:
      "Makes a car's motors and brakes stronger or weaker than they are written. Above its last `<effort>`, its power then holds up to its `max-speed`.",
    attributes: {
      effort: defaulted(RATIO, "1", "Times its starting effort, and its most acceleration."),
      power: defaulted(RATIO, "1", "Times its power, in motoring and in the electric brake."),
      brake: defaulted(RATIO, "1", "Times the rates of its brakes."),
    },
    children: {},
  },
  bogie: {
    help:
      "A bogie. Its model's origin is on the rail under its pivot. Two cars that each put one at the end where they meet share it.",
    attributes: {
      offset: OFFSET,
      wheelbase: defaulted(
        number("length", { min: 0, max: 10 }),
        "2.1",
        "Between its two axles, for the rhythm of its sounds.",
      ),
      shoes: defaulted(
        FLAG,
        "false",
        "It has collector shoes, which spark at gaps, though its car declares no `<pickups>`. This is only for the look.",
      ),
    },
    children: { model: maybe("model"), sounds: list(["sound"]) },
  },
  axle: {
    help: "A wheelset that turns with the body, as under a two-axle wagon.",
    attributes: { offset: OFFSET },
    children: { model: maybe("model"), sounds: list(["sound"]) },
  },
  articulation: {
    help: "An end that rests on the neighbouring car, as in an articulated tram.",
    attributes: { end: required(keyword("front", "rear", "both"), "Which end.") },
    children: {},
  },

  cab: {
    help:
      "The driver's place. From it, the cab's model or its panel is drawn instead of the car's.",
    attributes: {
      ends: defaulted(
        keyword("front", "both"),
        "front",
        "With `both`, the rear has a cab like it.",
      ),
      driver: defaulted(FLAG, "true", "From outside, a driver is seen seated at its `<eye>`."),
    },
    children: {
      eye: maybe("eye"),
      headlight: maybe("headlight"),
      model: maybe("model"),
      panel: maybe("panel"),
      hud: maybe("hud"),
      sounds: list(["sound"]),
    },
  },
  eye: {
    help: "Where the driver's eyes are, in the car's own frame.",
    attributes: {
      x: defaulted(DISTANCE, "0", "To the right."),
      y: required(DISTANCE, "Above the rail tops."),
      z: required(DISTANCE, "Behind the car's middle, so negative."),
    },
    children: {},
  },
  consist: {
    help: "A train, from the front.",
    definition: true,
    attributes: DEFINITION_ATTRIBUTES,
    children: { cars: list(["car"], 1), repaints: list(["repaint"]) },
  },
  car: {
    help: "One or more cars of a consist.",
    attributes: {
      use: required(REFERENCE, "The vehicle."),
      count: defaulted(number("number", { min: 1, whole: true }), "1", "How many."),
      reversed: defaulted(FLAG, "false", "It faces the rear."),
      load: optional(LOAD, "The share of its payload that it carries; the service's if absent."),
    },
    children: {},
  },
} as const satisfies Record<string, Declaration>;
