import {
  type Declaration,
  defaulted,
  DEFINITION_ATTRIBUTES,
  DISTANCE,
  FLAG,
  list,
  maybe,
  number,
  optional,
  REFERENCE,
  required,
} from "./declare.ts";
import { GAUGE } from "./track_elements.ts";

const NOTCHES = number("number", { min: 1, max: 20, whole: true });
const BRAKING = number("acceleration", { min: 0 });
const COEFFICIENT = number("number", { min: 0 });

export const TRAIN_ELEMENTS = {
  vehicle: {
    help:
      "One kind of car. Its origin is its middle, at the rail tops, and its front is −z. Beside `use`, each part given replaces the definition's.",
    definition: true,
    attributes: {
      ...DEFINITION_ATTRIBUTES,
      length: required(number("length", { min: 0.1, max: 1000 }), "Over the couplers."),
      mass: required(number("mass", { min: 1 }), "What gravity acts on."),
      rotatingMass: defaulted(
        number("number", { min: 1, max: 10 }),
        "1",
        "Inertia is `mass` times this.",
      ),
      maxSpeed: optional(
        number("speed", { above: 0 }),
        "There is no effort above it, and no limit is higher.",
      ),
      gauge: GAUGE,
    },
    children: {
      bogies: list(["bogie"], 1, 20),
      resistance: maybe("resistance"),
      traction: maybe("traction"),
      brake: maybe("brake"),
      protection: maybe("protection"),
      model: maybe("model"),
      collider: maybe("collider"),
      cab: maybe("cab"),
    },
  },
  bogie: {
    help: "A bogie. Its model's origin is on the rail under its pivot.",
    attributes: { offset: required(DISTANCE, "How far ahead of the car's middle.") },
    children: { model: maybe("model") },
  },
  resistance: {
    help: "Running resistance: a + b·v + c·v² newtons, with v in m/s.",
    attributes: {
      a: defaulted(number("force", { min: 0 }), "0", "At any speed."),
      b: defaulted(COEFFICIENT, "0", "For each m/s."),
      c: defaulted(COEFFICIENT, "0", "For each (m/s)²."),
    },
    children: {},
  },
  traction: {
    help: "The motors. Effort is linear between rows, and the last row holds up to `max-speed`.",
    attributes: {
      jerk: optional(
        number("jerk", { above: 0 }),
        "How fast the acceleration from effort may change; at once if absent.",
      ),
      notches: defaulted(NOTCHES, "4", "Power steps of the master handle."),
    },
    children: { efforts: list(["effort"], 1) },
  },
  effort: {
    help: "One row of the effort curve. Rows go from slow to fast.",
    attributes: {
      speed: required(number("speed", { min: 0 }), "The speed."),
      force: required(number("force", { min: 0 }), "This car's effort at that speed."),
    },
    children: {},
  },
  brake: {
    help:
      "The brakes. A car without them is unbraked, unless no car of its consist has any: then all brake at 1 m/s², and 1.3 in emergency.",
    attributes: {
      service: required(BRAKING, "What the full service brake alone gives this car."),
      emergency: optional(BRAKING, "The same for the emergency brake; as `service` if absent."),
      notches: defaulted(NOTCHES, "5", "Brake steps of the master handle."),
    },
    children: {},
  },
  protection: {
    help: "Train protection. It is read, but does not act yet.",
    attributes: {},
    children: {},
  },
  cab: {
    help: "The driver's place. From it, the cab's model is drawn instead of the car's.",
    attributes: {},
    children: { eye: maybe("eye"), model: maybe("model") },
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
    children: { cars: list(["car"], 1) },
  },
  car: {
    help: "One or more cars of a consist.",
    attributes: {
      use: required(REFERENCE, "The vehicle."),
      count: defaulted(number("number", { min: 1, whole: true }), "1", "How many."),
      reversed: defaulted(FLAG, "false", "It faces the rear."),
    },
    children: {},
  },
} as const satisfies Record<string, Declaration>;
