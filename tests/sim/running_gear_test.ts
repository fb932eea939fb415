import { deepStrictEqual, equal, ok } from "node:assert/strict";
import { distance, dot, transformPoint } from "../../geometry/mod.ts";
import { withFreeDrive } from "../../packs/mod.ts";
import { buildRailway, startSimulation } from "../../sim/mod.ts";
import { assertClose } from "../support/close.ts";
import { drive, FULL_POWER, level } from "../support/drive.ts";
import { assertProblem, railwayOf, worldOf } from "../support/packs.ts";
import { applyCommand, snapshotOf } from "../support/simulation.ts";
import { alignment, serviceThrough, station, straight, train } from "../support/xml.ts";

const G = 9.80665;

function hauled(wagons, coupler) {
  return `${straight(9000)}${train({ inside: coupler }).replace(/<consist.*/, "")}
    <vehicle name="wagon" length="10" mass="30 t"><axle offset="3"/><axle offset="-3"/><brake service="1"/>${coupler}</vehicle>
    <consist name="train"><car use="car"/><car use="wagon" count="${wagons}"/></consist>
    ${serviceThrough(["main", 1100], ["main", 8900])}`;
}

Deno.test("a coupler swings at its natural frequency, and settles on the force that its wagon needs", async () => {
  const { rows, last } = await drive(hauled(1, '<coupler stiffness="60" damping="0.05"/>'), {
    inputs: FULL_POWER,
    untilS: 38,
  });
  const peaksS = rows.filter((row, index) =>
    row.couplerN > rows[index - 1]?.couplerN && row.couplerN > rows[index + 1]?.couplerN
  ).map(({ t }) => t);
  assertClose((peaksS[8] - peaksS[0]) / 8, (2 * Math.PI) / Math.sqrt(60_000 / 15_000), 0.02);
  assertClose([last.couplerN / 15_000, last.speedMps], [1, 19], 0.03);
});

for (
  const coupler of [
    '<coupler stiffness="1000 MN/m" damping="1"/>',
    '<coupler slack="50 mm" damping="0.05"/>',
  ]
) {
  Deno.test(`100 wagons on ${coupler} gain the momentum that they are given, and then stand dead still`, async () => {
    const { at, rows } = await drive(hauled(100, coupler), {
      inputs: [...FULL_POWER, [40, "master", -1]],
      untilS: 50,
    });
    assertClose(at(40).speedMps, 40 / 101, 1e-9);
    ok(rows.slice(0, 400).every(({ couplerN }) => Math.abs(couplerN) < 250_000));
    deepStrictEqual([at(50).speedMps, at(50).cars], [0, at(48).cars]);
  });
}

Deno.test("slack lets the engine move before the last wagon does", async () => {
  const { at } = await drive(hauled(20, '<coupler slack="100 mm"/>'), {
    inputs: FULL_POWER,
    untilS: 2,
  });
  ok(at(1.5).distanceM > 0.25);
  assertClose(at(1.5).cars[20].body.origin, at(0).cars[20].body.origin, 0.002);
});

const curve = (radiusM, cant, options) =>
  alignment(
    `<straight length="900"/><clothoid length="100"/><curve radius="${radiusM}" turn="right" length="400" cant="${cant}"/><clothoid length="100"/><straight length="900"/>`,
  ) + train(options) + serviceThrough(["main", 100], ["main", 2300]);

Deno.test("in a curve the train feels v²/R less the cant, meets resistance, and leans outwards", async () => {
  const inside = '<suspension roll="2" sway="30 mm"/><resistance curve="0.6"/>';
  const { rows } = await drive(curve(200, 3, { inside }), { inputs: FULL_POWER, untilS: 80 });
  const { lateralMps2, resistanceN, cars: [{ body }] } = rows.find(({ distanceM }) =>
    distanceM > 1250
  );
  const cantRad = Math.PI / 60;
  const feltMps2 = 2 * Math.cos(cantRad) - G * Math.sin(cantRad);
  assertClose([lateralMps2, resistanceN / ((90_000 * G * 0.6) / 200)], [-feltMps2, 1], 0.002);
  assertClose((-Math.asin(body.x[1]) * 180) / Math.PI, 3 - 2 * feltMps2, 0.01);
});

Deno.test("a car overturns just above the speed at which its inner wheels lift, and cant raises that", async () => {
  const liftKmh = 3.6 * Math.sqrt((100 * G * 0.75) / 1.5);
  const reasonAt = async (share, cant) => {
    const body = curve(100, cant, { top: liftKmh * share, vehicle: 'centre-of-mass="1.5"' });
    return (await drive(body, { inputs: FULL_POWER, untilS: 90 })).events[0]?.reason;
  };
  deepStrictEqual([await reasonAt(0.98, 0), await reasonAt(1.02, 0), await reasonAt(1.02, 6)], [
    undefined,
    "overturn",
    undefined,
  ]);
});

Deno.test("the automatic driver slows for a curve that has no limit", async () => {
  const { it, rows } = await drive(curve(100, 0, { top: 120 }));
  ok(it.finished && rows.every(({ lateralMps2 }) => Math.abs(lateralMps2) < 1.4));
});

Deno.test("hung sections stay joined in a tight curve, and axles turn with their body", async () => {
  const stock =
    `<vehicle name="end" length="6" mass="9 t" max-speed="15"><bogie offset="0"/><traction><effort speed="0" force="9 kN"/></traction></vehicle>
    <vehicle name="hung" length="7" mass="4 t"><articulation end="both"/></vehicle>
    <vehicle name="trailer" length="8" mass="6 t"><axle offset="2"/><axle offset="-2"/></vehicle>
    <consist name="train"><car use="end"/><car use="hung"/><car use="end"/><car use="trailer"/></consist>`;
  const rail = alignment(
    '<straight length="50"/><curve radius="20" turn="left" length="60"/><straight length="90"/>',
  );
  const { rows, it } = await drive(rail + stock + serviceThrough(["main", 40], ["main", 180]));
  ok(it.finished);
  for (const { cars: [first, hung, , trailer] } of rows) {
    assertClose(
      transformPoint(first.body, [0, 0, 3]),
      transformPoint(hung.body, [0, 0, -3.5]),
      1e-9,
    );
    equal(hung.bogies.length, 0);
    assertClose(trailer.bogies.map(({ z }) => dot(z, trailer.body.z)), [1, 1], 1e-12);
  }
});

Deno.test("a shared bogie is one pivot, whatever the couplers say", async () => {
  const body = curve(200, 0, { inside: '<coupler slack="0.5"/>', vehicle: "" }).replaceAll(
    '7"/>',
    '10"/>',
  );
  for (const { cars } of (await drive(body)).rows) {
    assertClose(distance(cars[0].bogies[1].origin, cars[1].bogies[0].origin), 0, 1e-6);
  }
});

Deno.test("on a free drive the driver changes ends only where there is a cab, and the train stays put", async () => {
  const changed = async (inside) => {
    const world = await worldOf(level({ inside }));
    const { railway } = buildRailway(
      withFreeDrive(world, { kind: "stop", station: 0, stop: 0 }, world.services[0].consist),
    );
    const simulation = startSimulation(railway, { service: "", driver: "manual" });
    const before = snapshotOf(simulation).trains[0];
    applyCommand(simulation, { control: "change-ends", value: 1 });
    const { turned, cars, front } = snapshotOf(simulation).trains[0];
    assertClose(cars.at(turned ? -1 : 0).body.origin, before.cars[0].body.origin, 1e-9);
    return front.direction;
  };
  deepStrictEqual([await changed('<cab ends="both"/>'), await changed("<cab/>")], [
    "backward",
    "forward",
  ]);
});

const behindAnother = (top) =>
  straight(200_000) + train({ top }) + serviceThrough(["main", 100], ["main", 199_000]) +
  station("X", ["main", top > 100 ? 150_000 : 200]) +
  '<service name="2" consist="train" appear="0:00" depart="9:00"><call station="X"/><call station="S1"/></service>';

Deno.test("at 1,500 km/h a train still hits the one ahead, and both are wrecked", async () => {
  const { events, it } = await drive(behindAnother(1500), { inputs: FULL_POWER, untilS: 900 });
  deepStrictEqual(
    events.map((event) => [event.service, event.kind, event.with, event.other]),
    [["1", "collision", "train", "2"], ["2", "collision", "train", "1"]],
  );
  assertClose([it.distanceM, events[0].speed * 3.6], [149_840, 1500], 1e-3);
});

Deno.test("a touch of another train is a wreck at 5 km/h, and couples just under that", async () => {
  const kindsAt = async (speedKmh) =>
    (await drive(behindAnother(speedKmh), { inputs: FULL_POWER, untilS: 35 })).events
      .map(({ kind }) => kind);
  deepStrictEqual([await kindsAt(4.9), await kindsAt(5)], [["coupled"], [
    "collision",
    "collision",
  ]]);
});

const limited = (speed, cant) => `${curve(200, cant)}<limit rail="main" speed="${speed}"/>`;

const MISTAKES = {
  "no mass": [train().replace("30 t", "0"), "error", /mass/],
  "a negative payload": [train({ vehicle: 'payload="-1 t"' }), "error", /payload/],
  "an axle outside the body": [
    train({ inside: '<axle offset="11"/>' }),
    "error",
    /<axle> is outside/,
  ],
  "an end hung on nothing": [
    train({ inside: '<articulation end="rear"/>' }),
    "error",
    /Car 3 .*nothing to rest on/,
  ],
  "a fade that ends above its start": [
    train({ brakes: '<electric force="1" fade-to="20"/>' }),
    "error",
    /fade-to/,
  ],
  "track brakes beyond the emergency brake": [
    train({ brakes: '<magnetic braking="2"/>' }),
    "error",
    /at most 1.25/,
  ],
  "a limit too fast for its curve": [
    limited(80, 2),
    "warning",
    /80 km\/h is too fast.*radius 200 m.*at most 65 km\/h/,
  ],
  "cant the wrong way": [curve(200, -3), "warning", /wrong way.*right-hand/],
};

for (const [name, [body, severity, pattern]] of Object.entries(MISTAKES)) {
  Deno.test(`${name} gives one ${severity}`, async () =>
    void await assertProblem(body, severity, pattern));
}

Deno.test("a line's limit may be too fast for a curve that has a lower one of its own", async () => {
  const { limits } =
    (await railwayOf(`${limited(120, 2)}<limit rail="main" from="900" to="1500" speed="60"/>`))
      .world;
  equal(limits.length, 2);
});

/** Three sections of 10 t. The motors could give far more than the rails take. */
function tram(middle, ends = '<bogie offset="0"/>') {
  const motors = '<traction><effort speed="0" force="200 kN"/></traction>';
  return `${straight(2000)}
    <vehicle name="end" length="10" mass="10 t" rotating-mass="1">${ends}${motors}<brake service="5" emergency="5"/></vehicle>
    <vehicle name="middle" length="10" mass="10 t" rotating-mass="1">${middle}</vehicle>
    <consist name="train"><car use="end"/><car use="middle"/><car use="end" reversed="true"/></consist>
    ${serviceThrough(["main", 100], ["main", 1900])}`;
}

for (
  const [what, body, drivenT] of [
    ["a hung section bears on its neighbours' wheels", tram('<articulation end="both"/>'), 30],
    ["a trailer bears on its own", tram('<bogie offset="0"/>'), 20],
    // Each end's bogie is 2.5 m ahead of its middle and 7.5 m from its joint, which takes a third.
    [
      "a car that is hung at one end leans on its neighbour by the lever rule",
      tram('<bogie offset="0"/>', '<bogie offset="2.5"/><articulation end="rear"/>'),
      (20 * 2) / 3,
    ],
  ]
) {
  Deno.test(`for adhesion, ${what}`, async () => {
    const { rows } = await drive(body, { inputs: [[0, "master", 1]], untilS: 0.05, everyS: 0.01 });
    assertClose(rows[1].effortN, 0.3 * drivenT * 1000 * 9.80665, 100);
  });
}
