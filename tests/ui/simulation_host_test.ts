import { equal } from "node:assert/strict";
import * as fc from "fast-check";
import { SimulationHost } from "../../ui/worker/simulation_host.ts";
import { assertClose } from "../support/close.ts";
import { worldOf } from "../support/packs.ts";
import { serviceThrough, straight, train } from "../support/xml.ts";

const world = await worldOf(
  straight(3000) + train() + serviceThrough(["main", 100], ["main", 2900]),
);

function started() {
  const host = new SimulationHost(world);
  host.start({ service: "1", driver: "auto", fromDeparture: true });
  return host;
}

Deno.test("the result does not depend on how ticks fall into frames", async () => {
  await fc.assert(
    fc.property(
      fc.array(fc.double({ min: 0, max: 400, noNaN: true }), { minLength: 1, maxLength: 60 }),
      (framesMs) => {
        const host = started();
        const { after, blend, hash } = framesMs.map((elapsedMs) => host.elapse(elapsedMs)).at(-1);
        assertClose(
          after.timeS * 1000 + blend * 10,
          framesMs.reduce((sum, frameMs) => sum + frameMs),
          1e-6,
        );
        equal(hash, started().step(Math.round(after.timeS * 100)).hash);
      },
    ),
    { seed: 4, numRuns: 30 },
  );
});

Deno.test("a two-second hitch moves the train on by half a second, and leaves two ticks to blend", () => {
  const { before, after } = started().elapse(2000);
  assertClose([before.timeS, after.timeS], [0.49, 0.5], 1e-12);
});
