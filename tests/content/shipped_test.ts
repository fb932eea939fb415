import { deepStrictEqual, ok } from "node:assert/strict";
import { findPack } from "../../host/store/library.ts";
import { loadWorld } from "../../host/store/load_world.ts";
import { runToEnd } from "../../sim/mod.ts";
import { assertClose } from "../support/close.ts";

for (const name of ["lantern-line", "metro-kit", "metro-stock"]) {
  Deno.test(`${name} has no problem at all`, async () => {
    deepStrictEqual((await loadWorld(await findPack(name))).diagnostics, []);
  });
}

Deno.test("the Lantern line's five cars keep their timetable under the automatic driver", async () => {
  const { railway } = await loadWorld(await findPack("lantern-line"));
  const { services: [{ stops }], events } = runToEnd(railway, {});
  const [{ stages: [{ formation }], service }] = railway.plans;
  assertClose([formation.cars.length, formation.lengthM], [5, 96.66], 1e-9);
  assertClose(stops.map(({ errorM }) => errorM), [0, 0, 0], 0.05);
  ok(stops.every(({ arrivalS }, index) => arrivalS <= (service.calls[index].arriveS ?? Infinity)));
  deepStrictEqual(events, []);
});
