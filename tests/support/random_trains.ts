import * as fc from "fast-check";

export const whole = (min, max) => fc.integer({ min, max });
const maybe = (part) => fc.option(part, { nil: "", freq: 3 });
const element = (name, attributes) =>
  fc.record(attributes).map((values) =>
    `<${name} ${Object.entries(values).map(([key, value]) => `${key}="${value}"`).join(" ")}/>`
  );
const tenths = (min, max) => whole(min * 10, max * 10).map((value) => value / 10);

const vehicles = fc.record({
  tonnes: whole(8, 90),
  payload: whole(0, 30),
  rotating: tenths(1, 1.3),
  jerk: maybe(tenths(0.3, 3).map((jerk) => `jerk="${jerk}"`)),
  service: tenths(0.7, 1.4),
  brake: fc.subarray(['holding="0.8"', 'jerk="1"']),
  brakes: fc.tuple(
    maybe(
      element("air", {
        "delay": tenths(0, 1.5),
        "build-up": tenths(0, 5),
        "release": tenths(0, 8),
      }),
    ),
    maybe(element("electric", { force: whole(0, 90_000), power: whole(1e5, 1e6) })),
    maybe(element("pipe", { speed: whole(400, 1000) })),
  ),
  gear: fc.tuple(
    maybe(element("resistance", { a: whole(0, 900), c: whole(0, 5), curve: tenths(0, 1) })),
    maybe(
      element("wheels", {
        "slip-protection": fc.boolean(),
        "slide-protection": fc.boolean(),
        "sand": fc.boolean(),
      }),
    ),
    maybe(
      element("coupler", {
        slack: fc.constantFrom(0, 0.002, 0.04),
        stiffness: fc.constantFrom(2000, 9000, 1e6),
        damping: tenths(0.1, 1),
      }),
    ),
    maybe(element("suspension", { frequency: tenths(0.5, 5), damping: tenths(0.1, 1) })),
  ),
  count: whole(1, 4),
});

/** The XML of a consist named `train`, of one to three kinds of car with any equipment. It is under 200 m long. */
export const randomTrains = fc.array(vehicles, { minLength: 1, maxLength: 3 }).map((kinds) =>
  kinds.map(({ tonnes, payload, rotating, jerk, service, brake, brakes, gear }, index) =>
    `<vehicle name="v${index}" length="16" mass="${tonnes} t" payload="${payload} t" rotating-mass="${rotating}" max-speed="80">
      <bogie offset="5"/><bogie offset="-5"/>
      <traction ${jerk}><effort speed="20" force="${
      tonnes + payload
    } kN"/><effort speed="80" force="${tonnes / 2} kN"/></traction>
      <brake service="${service}" emergency="1.5" ${brake.join(" ")}>${brakes.join("")}</brake>${
      gear.join("")
    }
    </vehicle>`
  ).join("") +
  `<consist name="train">${
    kinds.map(({ count }, index) => `<car use="v${index}" count="${count}"/>`).join("")
  }</consist>`
);

/** The pieces of an alignment 3,000 m long. */
export const randomPieces = fc.array(
  fc.tuple(whole(150, 2000), fc.constantFrom("left", "right"), whole(-30, 30)),
  { minLength: 6, maxLength: 6 },
).map((stretches) =>
  stretches.map(([radius, turn, permille], index) =>
    `<straight length="300"/><curve radius="${radius}" turn="${turn}" length="200"/><grade at="${
      index * 500
    }" permille="${permille}" length="60"/>`
  ).join("")
);
