import { deepEqual, equal, ok } from "node:assert/strict";
import { cabOf } from "../support/cab.ts";
import { assertClose } from "../support/close.ts";
import { drive, level } from "../support/drive.ts";
import { snapshotOf } from "../support/simulation.ts";

const SEPARATE = level({ inside: '<handles kind="separate"/>' });
const lapping = (more = "") =>
  level({ inside: `<handles kind="lapping" apply-time="4" ${more}/>`, brakes: "<pipe/>", cars: 1 });
/** It reaches 20 m/s in 20 s, and then coasts. */
const RUN_UP = [[0, "master", 1], [25, "power", 0]];

/** 30 t cars. Series and parallel start alike, and series runs out at half the speed. */
const CAMSHAFT = level().replace(
  '<effort speed="0" force="30 kN"/>',
  `<notch name="Shunt"><effort speed="0" force="15 kN" current="150"/><effort speed="18" force="0" current="0"/></notch>
  <notch name="Series"><effort speed="18" force="30 kN" current="300"/><effort speed="36" force="0" current="0"/></notch>
  <notch name="Parallel"><effort speed="36" force="30 kN" current="300"/><effort speed="72" force="15 kN" current="200"/></notch>`,
);

Deno.test("with two handles the brake cuts the power, which comes back when it is released", async () => {
  const { at } = await drive(SEPARATE, {
    inputs: [[0, "power", 2], [2, "train-brake", 0], [12, "train-brake", 1], [
      17,
      "train-brake",
      0,
    ]],
    untilS: 20,
  });
  equal(at(2).distanceM, 0);
  assertClose([7, 15, 19].map((t) => at(t).accelerationMps2), [0.5, -0.2, 0.5], 1e-9);
});

Deno.test("a brake handle of its own shows that it is on in a train that has just appeared", async () => {
  const { simulation } = await cabOf(SEPARATE);
  const { notch, brakeNotches } = snapshotOf(simulation).cab;
  equal(notch, -brakeNotches);
});

Deno.test("the notch keys take one of two handles off before they put the other on", async () => {
  const steps = [1, 1, -1, -1, -1, -1, 1].map((step, index) => [10 + index, "notch", step]);
  const { at } = await drive(SEPARATE, {
    inputs: [[0, "master", 1], [9, "master", 0], ...steps],
    untilS: 18,
  });
  assertClose(
    steps.map(([t]) => at(t + 0.5).accelerationMps2),
    [0.25, 0.5, 0.25, 0, -0.2, -0.4, -0.2],
    1e-9,
  );
});

Deno.test("a train with one handle refuses the commands for two", async () => {
  const { events } = await drive(level(), { inputs: [[0, "power", 1]], untilS: 1 });
  deepEqual(events.map(({ reason }) => reason), ["no-handle"]);
});

Deno.test("a lapping valve lowers the pipe while it is in service, and holds it in lap", async () => {
  const { at, last } = await drive(lapping(), {
    inputs: [...RUN_UP, [30, "train-brake", 2], [32, "train-brake", 1]],
    untilS: 80,
  });
  assertClose([30, 31, 32, 50].map((t) => at(t).pipePa / 1e5), [5, 4.625, 4.25, 4.25], 0.01);
  // Braking grows evenly to 0.5 m/s² in 2 s, which leaves 19.5 m/s.
  assertClose(last.distanceM - at(30).distanceM, 40 - 1 / 3 + 19.5 ** 2, 0.3);
});

for (const [kind, more, leftMps2] of [["direct", "", 0], ["graduated", 'release-time="4"', 0.75]]) {
  Deno.test(`a second of ${kind} release leaves ${leftMps2} of a full application`, async () => {
    const { at } = await drive(lapping(more), {
      inputs: [...RUN_UP, [30, "train-brake", 2], [35, "train-brake", 0], [36, "train-brake", 1]],
      untilS: 40,
    });
    assertClose([at(35).accelerationMps2, at(39).accelerationMps2], [-1, -leftMps2], 0.01);
  });
}

Deno.test("the notch keys go through a lapping valve's positions, as far as emergency", async () => {
  const { at } = await drive(lapping(), {
    inputs: [...RUN_UP, [30, "notch", -1], [31, "notch", -1], [33, "notch", -1], [35, "notch", 1]],
    untilS: 37,
  });
  assertClose([30.9, 33, 34, 36].map((t) => at(t).accelerationMps2), [0, -0.5, -1.25, -1], 0.01);
});

Deno.test("each notch takes a train to the speed at which its own curve gives out", async () => {
  const { at } = await drive(CAMSHAFT, {
    inputs: [[0, "notch", 1], [80, "notch", 1], [130, "notch", 1]],
    untilS: 160,
  });
  // In shunt the effort falls evenly to nothing at 5 m/s, so v = 5 (1 − e^(−t/10)).
  assertClose(at(10).speedMps, 5 * (1 - Math.exp(-1)), 0.01);
  assertClose([80, 130, 160].map((t) => at(t).speedMps), [5, 10, 20], 0.01);
});

Deno.test("the automatic driver keeps a limit and stops on the mark with uneven notches", async () => {
  const { it, rows } = await drive(
    CAMSHAFT.replace("<bogie", '<resistance a="3000"/><bogie') + '<limit rail="main" speed="50"/>',
  );
  ok(it.finished);
  assertClose(it.stops.at(-1).errorM, 0, 0.1);
  assertClose(rows[1000].speedMps, 50 / 3.6, 0.05);
});

Deno.test("the ammeter follows the notch's curve, and the cab names the notch", async () => {
  const { simulation, work, after } = await cabOf(CAMSHAFT);
  work("notch", 1);
  assertClose(after(10).MOTOR_CURRENT, 150 * Math.exp(-1), 0.2);
  work("notch", 1);
  equal(after(0.1).MOTOR_CURRENT, 300);
  equal(snapshotOf(simulation).cab.notchName, "Series");
});

Deno.test("two handles follow the automatic driver, and stay where it left them", async () => {
  const { work, after } = await cabOf(SEPARATE);
  const positions = (seconds) => {
    const { POWER_HANDLE, BRAKE_HANDLE } = after(seconds);
    return [POWER_HANDLE, BRAKE_HANDLE];
  };
  work("train-brake", 6);
  deepEqual(positions(1), [0, 6]);
  work("auto", 1);
  deepEqual(positions(5), [4, 0]);
  work("train-brake", 2);
  deepEqual(positions(1), [4, 2]);
});
