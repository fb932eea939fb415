import { deepStrictEqual } from "node:assert/strict";
import { ConsistBook } from "../../packs/mod.ts";
import { blendTrains } from "../../render/inputs/shown_train.ts";
import { startPlay } from "../../sim/mod.ts";
import { assertClose } from "../support/close.ts";
import { level, runFor } from "../support/drive.ts";
import { railwayOf } from "../support/packs.ts";
import { applyCommand } from "../support/simulation.ts";
import { shuttles } from "../support/xml.ts";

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
