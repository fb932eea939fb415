import { deepStrictEqual } from "node:assert/strict";
import { ConsistBook } from "../../packs/mod.ts";
import { CouplingEaser } from "../../render/inputs/coupling_easer.ts";
import { blendTrains } from "../../render/inputs/shown_train.ts";
import { startPlay, startSimulation } from "../../sim/mod.ts";
import { assertClose } from "../support/close.ts";
import { level, runFor } from "../support/drive.ts";
import { railwayOf } from "../support/packs.ts";
import { applyCommand, snapshotOf } from "../support/simulation.ts";
import { service, shuttles, station, straight, train } from "../support/xml.ts";

function shown({ world }, before, after, blend) {
  const consists = new ConsistBook(world);
  return blendTrains({ before, after, blend }, consists).find(({ service }) =>
    service === after.cab.service
  );
}

Deno.test("a train is drawn part of the way from one tick to the next", async () => {
  const railway = await railwayOf(level());
  const simulation = startPlay(railway, { service: "1", driver: "manual" });
  applyCommand(simulation, { control: "master", value: 1 });
  const before = runFor(simulation, 10);
  const { cars } = shown(railway, before, runFor(simulation, 0.01), 0.25);
  // Its middle began 90 m along, and has run 50 m to reach 10 m/s.
  assertClose(cars[0].body.origin[2], -(140 + 0.25 * 0.1), 1e-3);
});

Deno.test("after a change of ends the cars stand as they did, and head the other way", async () => {
  const railway = await railwayOf(shuttles());
  const simulation = startPlay(railway, { service: "up-0800", driver: "auto" });
  const arrived = runFor(simulation, 230);
  applyCommand(simulation, { control: "change-ends", value: 1 });
  const [north, south] = [arrived, runFor(simulation, 0)].map((snapshot) =>
    shown(railway, snapshot, snapshot, 1).cars.map(({ body, heading }) =>
      [body.z[2], heading.z[2]].map(Math.round)
    )
  );
  deepStrictEqual([north, south], [Array(3).fill([1, 1]), Array(3).fill([1, -1])]);
});

Deno.test("the cars of two rigid trains are drawn without a jump as those couple", async () => {
  const railway = await railwayOf(
    `${straight(900)}${train()}${station("A", ["main", 100])}${station("B", ["main", 220])}
    ${station("C", ["main", 800])}${service("1", ["A", "B"], 'depart="0:00" join="2"')}
    ${service("2", ["B", "C"], 'appear="0:00" depart="0:05"')}`,
  );
  const simulation = startSimulation(railway, { driver: "auto" });
  const consists = new ConsistBook(railway.world);
  const easer = new CouplingEaser();
  const places = new Map();
  let before = snapshotOf(simulation);
  let ticksCoupled = 0;
  while (ticksCoupled < 100 && before.timeS < 120) {
    const after = runFor(simulation, 0.02);
    const trains = easer.ease(blendTrains({ before, after, blend: 1 }, consists), after.timeS);
    const isCoupled = trains[0].cars.length === 6;
    if (isCoupled) ticksCoupled += 2;
    for (const { id, body: { origin } } of trains.flatMap(({ cars }) => cars)) {
      if (isCoupled) assertClose(origin[2], places.get(id), 0.02);
      places.set(id, origin[2]);
    }
    before = after;
  }
  deepStrictEqual([ticksCoupled, places.size], [100, 6]);
});
