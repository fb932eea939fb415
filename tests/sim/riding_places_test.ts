import { deepStrictEqual, ok } from "node:assert/strict";
import { randomsAt } from "../../geometry/mod.ts";
import { FIGURE_FIELDS, FIGURE_FLOATS, handholdsOf, vehiclesOf } from "../../packs/mod.ts";
import { CarCrowd } from "../../sim/crowds/car_crowd.ts";
import { writeFigures } from "../../sim/crowds/write_figures.ts";
import { box } from "../support/on_foot.ts";
import { assertProblem, mapOf, worldOf } from "../support/packs.ts";
import { service, station, straight, train } from "../support/xml.ts";

const MODEL = `<model>
  <cylinder><radius value="0.02"/><height value="2.2"/><position y="2.2" z="3"/></cylinder>
  ${box([0.03, 0.03, 4], [0.7, 3, -2])}
  ${box([0.03, 2, 0.03], [1.28, 2.1, 0])}${box([0.03, 0.03, 4], [0, 3.3, 0])}${
  box([0.5, 2, 0.03], [0, 2.1, -6])
}
</model>`;

function carOf(declared) {
  return straight(900) + station("A", ["main", 100]) + station("B", ["main", 800]) +
    service("1", ["A", "B"]) + train({
      inside: `${MODEL}<seat x="1" y="2.3" z="6" yaw="90"/>
      <saloon floor="1.1" width="2.6"><seats x="1.05" z="5" count="5" height="0.5"/>${declared}</saloon>`,
    });
}

async function vehicleOf(declared = "") {
  return vehiclesOf(await worldOf(carOf(declared)))[0];
}

function rounded(handholds) {
  return handholds.map((each) =>
    Object.values(each).map((value) => value.toFixed?.(2) ?? value).join(" ")
  );
}

function fullCarOf(vehicle) {
  const crowd = new CarCrowd(vehicle, vehicle.saloon, randomsAt(1, 0, 0));
  for (let count = 0; count < 200; count++) crowd.addRider();
  const { floats } = writeFigures(crowd.figures);
  return Array.from(crowd.figures, (_, index) => {
    const own = floats.subarray(index * FIGURE_FLOATS);
    const fields = Object.fromEntries(
      Object.entries(FIGURE_FIELDS).map(([name, at]) => [name, own[at]]),
    );
    return {
      ...fields,
      x: own[0],
      z: own[2],
      grip: [...own.subarray(FIGURE_FIELDS.grip, FIGURE_FIELDS.grip + 3)],
    };
  });
}

Deno.test("a pole and a rail are found in a model, but not a frame, a ceiling strip or a screen", async () => {
  const { saloon, model } = await vehicleOf();
  deepStrictEqual(rounded(handholdsOf(saloon, model)), [
    "pole 0.00 3.00",
    "rail 0.70 1.90 -4.00 0.00",
  ]);
});

Deno.test("the handholds that a saloon declares stand in for its model's, and lie within it", async () => {
  const { saloon, model } = await vehicleOf(
    '<pole x="0.5" z="1"/><grab-rail x="0" z="2" length="3"/>',
  );
  deepStrictEqual(rounded(handholdsOf(saloon, model)), [
    "pole 0.50 1.00",
    "pole -0.50 1.00",
    "rail 0.00 1.85 0.50 3.50",
  ]);
  await assertProblem(
    { "map.xml": mapOf(carOf('<grab-rail x="0.7" z="5" length="12"/>')) },
    "error",
    /outside its saloon/,
  );
});

Deno.test("in a full car, those by a handhold hold it, the seated are on their seats, and the camera is clear", async () => {
  const figures = fullCarOf(await vehicleOf());
  const holders = figures.filter(({ held, sat }) => held === 1 && sat === 0);
  ok(
    holders.some(({ isGripLevel }) => isGripLevel) &&
      holders.some(({ isGripLevel }) => !isGripLevel),
  );
  for (const { x, z, yawRad, grip: [gripX, gripY, gripZ], isGripLevel } of holders) {
    ok(
      isGripLevel ? Math.hypot(gripX - 0.7, gripY - 3) < 1e-6 : Math.hypot(gripX, gripZ - 3) < 1e-6,
    );
    ok(Math.hypot(gripX - x, gripZ - z) < 0.51, "It is out of reach");
    ok((x - gripX) * Math.sin(yawRad) + (z - gripZ) * Math.cos(yawRad) > 0, "It is behind them");
  }
  const seated = figures.filter(({ sat }) => sat === 1);
  ok(
    seated.length >= 5 &&
      seated.every(({ x, seatM }) => Math.abs(Math.abs(x) - 1.05) < 1e-3 && seatM === 0.5),
  );
  ok(figures.every(({ x, z }) => Math.hypot(x - 1, z - 6) > 0.7));
  const talkers = figures.filter(({ chatting }) => chatting === 1);
  ok(
    talkers.length > 0 &&
      talkers.every(({ chat }) => talkers.some((other) => other.chat === -chat)),
  );
});
