/** What moves, stops and carries a vehicle. Whatever it does not declare is ideal. */
import {
  type Declaration,
  defaulted,
  FLAG,
  keyword,
  list,
  maybe,
  NAME,
  number,
  optional,
  required,
  SHARE,
} from "./declare.ts";

const MOST_NOTCHES = 100;
const NOTCHES = number("number", { min: 1, max: MOST_NOTCHES, whole: true });
const BRAKING = number("acceleration", { min: 0 });
const COEFFICIENT = number("number", { min: 0 });
const FORCE = number("force", { min: 0 });
const SPEED = number("speed", { min: 0 });
const LAG = number("duration", { min: 0, max: 600 });
const JERK = number("jerk", { above: 0 });
const PRESSURE = number("pressure", { above: 0 });
const CURRENT = number("current", { min: 0 });
const NOTCH_NAME = required(NAME, "What the cab calls it.");
const EFFICIENCY = number("share", { min: 0.01, max: 1 });

export const EQUIPMENT_ELEMENTS = {
  resistance: {
    help: "Running resistance: a + b·v + c·v² newtons, with v in m/s.",
    attributes: {
      a: defaulted(FORCE, "0", "At any speed."),
      b: defaulted(COEFFICIENT, "0", "For each m/s."),
      c: defaulted(COEFFICIENT, "0", "For each (m/s)²."),
      curve: defaulted(
        number("length", { min: 0, max: 10 }),
        "0",
        "A curve adds the car's weight times this, over the radius; about 0.6 on standard gauge.",
      ),
      tunnel: defaulted(
        number("number", { min: 1, max: 100 }),
        "1",
        "`c` is multiplied by this in enclosed scenery.",
      ),
    },
    children: {},
  },
  traction: {
    help: "The motors. Effort is linear between rows, and the last row holds up to `max-speed`.",
    attributes: {
      jerk: optional(JERK, "How fast the acceleration from effort may change; at once if absent."),
      releaseJerk: optional(JERK, "How fast it may fall; as `jerk` if absent."),
      delay: optional(LAG, "From the handle's coming to power until there is any effort."),
      notches: defaulted(NOTCHES, "4", "Power steps of the handle, unless it has `<notch>`es."),
      acceleration: optional(
        number("acceleration", { above: 0 }),
        "Effort is held down to give this car no more than this, so a light train starts as a full one does.",
      ),
      efficiency: defaulted(
        EFFICIENCY,
        "1",
        "The share of the energy drawn that reaches the wheels.",
      ),
    },
    children: { efforts: list(["effort"]), steps: list(["powerNotch"], 0, MOST_NOTCHES) },
  },
  powerNotch: {
    tag: "notch",
    help:
      "A power notch, from the weakest. With no rows of its own, it gives its even share of those of the `<traction>`.",
    attributes: { name: NOTCH_NAME },
    children: { efforts: list(["effort"]) },
  },
  effort: {
    help: "One row of the effort curve. Rows go from slow to fast.",
    attributes: {
      speed: required(SPEED, "The speed."),
      force: required(FORCE, "This car's effort at that speed."),
      current: optional(CURRENT, "What the ammeter reads there. Give it in every row, or in none."),
    },
    children: {},
  },
  brake: {
    help:
      "The brakes. A car without them is unbraked, unless no car of its consist has any: then all brake at 1 m/s², and 1.3 in emergency.",
    attributes: {
      service: required(BRAKING, "What the full service brake alone gives this car."),
      emergency: optional(BRAKING, "The same for the emergency brake; as `service` if absent."),
      notches: defaulted(NOTCHES, "5", "Brake steps of the handle, unless it has `<notch>`es."),
      jerk: optional(JERK, "How fast service braking may change; at once if absent."),
      loadCompensation: defaulted(
        FLAG,
        "true",
        "If false, the force stays that for the empty car, so a loaded one stops more slowly.",
      ),
      holding: defaulted(
        SHARE,
        "0",
        "This share of the service brake stays on after a stop, until the motors can take the weight.",
      ),
    },
    children: {
      air: maybe("air"),
      electric: maybe("electric"),
      pipe: maybe("pipe"),
      magnetic: maybe("magnetic"),
      parking: maybe("parking"),
      steps: list(["brakeNotch"], 0, MOST_NOTCHES),
    },
  },
  brakeNotch: {
    tag: "notch",
    help: "A brake notch, from the weakest. They share the service brake evenly.",
    attributes: { name: NOTCH_NAME },
    children: {},
  },
  handles: {
    help: "What the driver works power and brake with. Without it there is one handle for both.",
    attributes: {
      kind: defaulted(
        keyword("combined", "separate", "lapping"),
        "combined",
        "One handle; one for power and one for the brake; or one for power, and an air brake valve with release, lap, service and emergency.",
      ),
      coast: optional(NAME, "What the cab calls the position with neither power nor brake."),
      applyTime: defaulted(
        number("duration", { min: 0.1, max: 600 }),
        "4",
        "How long a lapping valve must be in service to apply the full service brake.",
      ),
      releaseTime: optional(
        number("duration", { min: 0.1, max: 600 }),
        "How long it must be in release to take that off. If absent the release is direct: once begun, it cannot be lapped.",
      ),
    },
    children: {},
  },
  air: {
    help: "How the friction brake lags. Without it, that brake acts at once.",
    attributes: {
      delay: defaulted(LAG, "0.3", "From the call for braking until a released brake bites."),
      buildUp: defaulted(LAG, "1.2", "From there to the full service brake, or to emergency."),
      emergencyBuildUp: optional(LAG, "The same in an emergency, if that differs."),
      release: defaulted(LAG, "1.5", "From the full service brake to none."),
      pressure: defaulted(PRESSURE, "3.8", "In the cylinder, at full service with a full load."),
      volume: optional(
        number("volume", { above: 0 }),
        "Of this car's cylinders, which a `<reservoir>` has to fill; 10 l if absent.",
      ),
    },
    children: {},
  },
  electric: {
    help:
      "Braking by the motors. It is used first, and the friction brake makes up the rest. Emergency braking does without it.",
    attributes: {
      force: required(FORCE, "The most that it gives."),
      power: optional(
        number("power", { above: 0 }),
        "The most power that it takes, at the wheels.",
      ),
      fadeFrom: defaulted(SPEED, "10", "Below this speed it fades."),
      fadeTo: defaulted(SPEED, "3", "Below this speed it is gone."),
      efficiency: defaulted(SHARE, "1", "The share of its work that goes back to the supply."),
      current: optional(CURRENT, "What the ammeter reads at its full `force`."),
      rheostatic: defaulted(
        FLAG,
        "false",
        "Resistors take what the line will not. Otherwise the friction brake has to.",
      ),
    },
    children: {},
  },
  pipe: {
    help:
      "An automatic air brake: this car learns of the driver's handle through the brake pipe, from the car ahead.",
    attributes: {
      speed: defaulted(
        number("speed", { above: 0 }),
        "250 m/s",
        "How fast an application travels.",
      ),
      releaseSpeed: defaulted(
        number("speed", { above: 0 }),
        "80 m/s",
        "How fast a release travels.",
      ),
      pressure: defaulted(PRESSURE, "5", "In the pipe, with the brakes off."),
    },
    children: {},
  },
  magnetic: {
    help: "Track brakes. They need no adhesion, and give part of the emergency brake.",
    attributes: {
      braking: required(BRAKING, "The part of `emergency` that they give the empty car."),
    },
    children: {},
  },
  parking: {
    help:
      "A spring parking brake. It comes on with the output `parking-brake`, or as the main reservoir empties.",
    attributes: {
      gradient: defaulted(
        number("gradient", { above: 0, max: 1 }),
        "50",
        "The steepest on which it holds this car with a full load.",
      ),
      time: defaulted(LAG, "3", "To come on, or off."),
      release: defaulted(
        PRESSURE,
        "4.5",
        "The least in the main reservoir that holds it right off.",
      ),
    },
    children: {},
  },
  wheels: {
    help:
      "Wheels that can spin and slide. Without this, effort and braking are held at the limit of adhesion.",
    attributes: {
      driven: defaulted(
        number("share", { above: 0, max: 1 }),
        "1",
        "The share of the car's weight that is on driven wheels.",
      ),
      adhesion: optional(
        number("share", { min: 0.05, max: 1 }),
        "Their coefficient on dry rails, at any speed: about 0.6 for rubber tyres. If absent it is that of steel, which falls with speed.",
      ),
      slipProtection: defaulted(FLAG, "true", "Effort is eased when the wheels spin."),
      slideProtection: defaulted(FLAG, "true", "The brake is eased when the wheels slide."),
      sand: defaulted(FLAG, "false", "It can sand the rails."),
    },
    children: {},
  },
  coupler: {
    help:
      "The couplers at both ends. Without this they are rigid, as is a joint over a shared bogie.",
    attributes: {
      type: optional(
        NAME,
        "Any name, such as `scharfenberg`. Two trains do not couple if both give one, and they differ.",
      ),
      slack: defaulted(
        number("length", { min: 0, max: 1 }),
        "0",
        "The free play between two such cars.",
      ),
      stiffness: defaulted(
        number("stiffness", { min: 1e4 }),
        "5000",
        "Of the joint between two such cars.",
      ),
      damping: defaulted(
        number("share", { min: 0.05, max: 1 }),
        "0.3",
        "As a share of critical damping.",
      ),
    },
    children: {},
  },
  suspension: {
    help: "Lets the body lean outwards in a curve. Without it the body is rigid on its bogies.",
    attributes: {
      roll: defaulted(number("angle", { min: 0, max: 0.1 }), "1.5", "For each m/s² felt sideways."),
      sway: defaulted(
        number("length", { min: 0, max: 0.2 }),
        "20 mm",
        "For each m/s² felt sideways.",
      ),
      frequency: defaulted(number("frequency", { min: 0.1, max: 5 }), "0.8", "Of its free swing."),
      damping: defaulted(
        number("share", { min: 0.05, max: 1 }),
        "0.25",
        "As a share of critical damping.",
      ),
    },
    children: {},
  },
} as const satisfies Record<string, Declaration>;
