import { deepStrictEqual, equal, ok } from "node:assert/strict";
import { distance } from "../../geometry/mod.ts";
import { assertClose } from "../support/close.ts";
import { drive, FULL_POWER, hill, level } from "../support/drive.ts";
import { alignment, path, serviceThrough, straight, train } from "../support/xml.ts";

const G = 9.80665;

Deno.test("effort acts on the rotating mass too, and its work is the kinetic energy", async () => {
  const { last, it } = await drive(level({ vehicle: 'rotating-mass="1.25"' }), {
    inputs: FULL_POWER,
    untilS: 10,
  });
  assertClose([last.speedMps, last.distanceM], [8, 40], 1e-9);
  assertClose(it.energyJ, 0.5 * 90_000 * 1.25 * 64, 1e-3);
});

Deno.test("a train settles where resistance equals effort", async () => {
  const { last } = await drive(level({ inside: '<resistance a="2000" b="800" c="200"/>' }), {
    inputs: FULL_POWER,
    untilS: 120,
  });
  assertClose(last.speedMps, 10, 1e-4);
});

Deno.test("a train reaches its top speed and holds it without a tremor", async () => {
  const { rows } = await drive(level({ inside: '<resistance a="500"/>' }), {
    inputs: FULL_POWER,
    untilS: 40,
  });
  for (const { speedMps, accelerationMps2 } of rows.slice(250)) {
    assertClose([speedMps, accelerationMps2], [20, 0], 1e-9);
  }
});

Deno.test("effort builds at the jerk limit", async () => {
  const { at } = await drive(level({ traction: 'jerk="0.5"' }), { inputs: FULL_POWER, untilS: 5 });
  assertClose([at(1).accelerationMps2, at(3).accelerationMps2], [0.5, 1], 1e-9);
});

for (
  const [control, value, distanceM] of [["master", -1, 200], ["master", -0.5, 400], [
    "emergency",
    1,
    160,
  ]]
) {
  Deno.test(`${control} at ${value} stops a train from 72 km/h in ${distanceM} m, and holds it`, async () => {
    const { last, at } = await drive(level(), {
      inputs: [...FULL_POWER, [25, control, value]],
      untilS: 80,
    });
    assertClose(last.distanceM - at(25).distanceM, distanceM, 0.01);
    equal(last.speedMps, 0);
  });
}

Deno.test("a new train stands on a hill until its handle is moved, and then rolls", async () => {
  const { at } = await drive(hill(40), { inputs: [[5, "master", 0]], untilS: 15 });
  equal(at(5).distanceM, 0);
  assertClose(at(15).speedMps, -10 * G * Math.sin(Math.atan(0.04)), 1e-6);
});

Deno.test("a hill start does not roll back while the effort builds", async () => {
  const { rows, last } = await drive(hill(40, { traction: 'jerk="0.3"' }), {
    inputs: FULL_POWER,
    untilS: 8,
  });
  ok(rows.every(({ speedMps }) => speedMps >= 0) && last.speedMps > 1);
});

Deno.test("the reverser drives backwards, and in neutral gives no effort", async () => {
  const { at } = await drive(level(), {
    inputs: [[0, "reverser", 0], ...FULL_POWER, [2, "reverser", -1]],
    untilS: 5,
  });
  assertClose([at(2).speedMps, at(5).speedMps], [0, -3], 1e-9);
});

Deno.test("in a tight S-bend bogies keep their distance, and each body hangs between its own", async () => {
  const bends =
    '<straight length="100"/><curve radius="25" turn="left" length="40" cant="-5"/><curve radius="30" turn="right" length="60"/><straight length="200"/><grade at="110" permille="50"/>';
  const { rows, it } = await drive(
    alignment(bends) + train({ top: 20 }) + serviceThrough(["main", 80], ["main", 380]),
  );
  ok(it.finished);
  for (const { body, bogies: [front, rear] } of rows.flatMap(({ cars }) => cars)) {
    assertClose(
      [
        distance(front.origin, rear.origin),
        distance(front.origin, body.origin),
        distance(rear.origin, body.origin),
      ],
      [14, 7, 7],
      1e-6,
    );
  }
});

Deno.test("a train on a rail drawn the other way leans the same way", async () => {
  const rail =
    '<track><path name="main"><point z="-500" cant="-10"/><point cant="-10"/></path></track>';
  const { last } = await drive(
    rail + train() + serviceThrough(["main", 400, "backward"], ["main", 100, "backward"]),
    { untilS: 1 },
  );
  assertClose(last.cars[0].body.y, [Math.sin(Math.PI / 18), Math.cos(Math.PI / 18), 0], 1e-9);
});

for (const [way, reverser, distanceM] of [["forwards", 1, 203], ["backwards", -1, -43]]) {
  Deno.test(`running ${way} off a free end derails as the bogie leaves it`, async () => {
    const body = straight(200) + path("b", [0, 0, -300], [0, 0, -200]) + train() +
      serviceThrough(["main", 100], ["main", 190]);
    const { events, it } = await drive(body, {
      inputs: [[0, "reverser", reverser], ...FULL_POWER],
    });
    deepStrictEqual(events.map(({ kind, reason }) => [kind, reason]), [[
      "derailment",
      "end-of-track",
    ]]);
    assertClose(it.distanceM, distanceM, 0.21);
  });
}

Deno.test("a buffer stop takes a gentle touch, and wrecks a fast train", async () => {
  const body = straight(200) + train() + serviceThrough(["main", 100], ["main", 140]) +
    '<buffer rail="main" at="150"/>';
  const gentle = await drive(body, { inputs: [...FULL_POWER, [1, "master", 0]], untilS: 80 });
  const hard = await drive(body, { inputs: FULL_POWER, untilS: 80 });
  assertClose([gentle.it.distanceM, hard.it.distanceM, hard.events[0].speed], [50, 50, 10], 0.02);
  deepStrictEqual([gentle.events.length, hard.events[0].kind], [0, "collision"]);
});

Deno.test("bogies keep their distance across a 9 mm gap between rails", async () => {
  const body = straight(110) + path("b", [0.004, 0, -110.008], [0.004, 0, -300]) +
    train({ top: 1 }) + serviceThrough(["main", 100], ["b", 40]);
  for (const { bogies: [front, rear] } of (await drive(body)).rows.flatMap(({ cars }) => cars)) {
    assertClose(distance(front.origin, rear.origin), 14, 1e-6);
  }
});
