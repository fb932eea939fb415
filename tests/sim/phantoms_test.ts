import { deepStrictEqual, equal, ok } from "node:assert/strict";
import * as fc from "fast-check";
import { distance, pointInFrame } from "../../geometry/mod.ts";
import { readRecord } from "../../runtime/records/mod.ts";
import {
  FIRST_PLAYER,
  hashState,
  leap,
  Phantoms,
  startSimulation,
  takeSnapshot,
} from "../../sim/mod.ts";
import { SimulationHost } from "../../ui/kit/worker/simulation_host.ts";
import { assertClose } from "../support/close.ts";
import { load, worldOf } from "../support/packs.ts";
import { KINDS, layoutOf, STOCK, timetableOf, TRIPS } from "../support/random_traffic.ts";
import { service, station, straight, train } from "../support/xml.ts";

const EIGHT_S = 8 * 3600;
const STEP_S = 0.25;

/** A and B have 700 m of track beyond them. Service 0 only starts the clock, far away. */
const line = (services, aM = 760) =>
  straight(2500) + train({ inside: "<doors/>" }) + station("A", ["main", aM]) +
  station("B", ["main", 1800]) +
  '<track><path name="far"><point x="9000"/><point x="9000" z="-900"/></path></track>' +
  station("X", ["far", 100]) + station("Y", ["far", 800]) +
  service("0", ["X", "Y"], 'depart="7:58"') + services;

/** What is seen four times a second: the time from 8:00, and each train or phantom that shows at all. */
async function watch(files, seconds, eye = [0, 0, -1200]) {
  const simulation = startSimulation((await load(files)).railway, {
    driver: "auto",
  });
  const phantoms = new Phantoms();
  const { state } = simulation;
  const frames = [];
  for (let step = 0; step < seconds / STEP_S; step++) {
    const untilTick = state.tick + 100 * STEP_S;
    while (state.tick < untilTick && leap(simulation, untilTick));
    state.tick = untilTick;
    const { timeS, trains, phantoms: only = [] } = takeSnapshot(
      simulation,
      FIRST_PLAYER,
      eye ?? undefined,
      phantoms,
    );
    const shown = [...trains, ...only].filter(({ cars, opacity }) =>
      cars.length > 0 && opacity !== 0
    )
      .map((view) => ({ opacity: 1, ...view, isReal: !only.includes(view) }));
    frames.push({ atS: timeS - EIGHT_S, shown });
  }
  return { frames, hash: hashState(state) };
}

const at = (frames, atS) => frames.find((frame) => frame.atS >= atS).shown;

/** Whatever is shown was nearly there, and nearly as solid, a moment before; and the same a moment after. */
function assertNoPop(frames) {
  const hasLike = (view, others) =>
    view.opacity <= 0.2 || others.some((other) =>
      Math.abs(other.opacity - view.opacity) < 0.2 &&
      [other.position, other.rearPosition].some((end) => distance(end, view.position) < 8)
    );
  frames.slice(1).forEach(({ atS, shown }, index) => {
    const earlier = frames[index].shown;
    const popped = shown.find((view) => !hasLike(view, earlier)) ??
      earlier.find((view) => !hasLike(view, shown));
    ok(!popped, `${popped?.service} pops at ${atS} s`);
  });
}

function assertNoOverlap(frames) {
  for (const { atS, shown } of frames) {
    for (const one of shown.filter(({ isReal }) => !isReal)) {
      const met = shown.find((other) =>
        other !== one && other.cars.some(({ body }) =>
          one.cars.some((car) => {
            const [x, , z] = pointInFrame(car.body, body.origin);
            return Math.abs(x) < 2 && Math.abs(z) < 19;
          })
        )
      );
      ok(!met, `${one.service} is in ${met?.service} at ${atS} s`);
    }
  }
}

Deno.test("a train is seen to brake to its mark as it appears, and to pull away after its last dwell", async () => {
  const { frames } = await watch(line(service("1", ["A", "B"], 'depart="8:00"')), 300);
  const [coming] = at(frames, -10);
  // At 70% of its service brake, 1 m/s².
  assertClose([coming.speedMps, -coming.position[2]], [7, 760 - 35], 0.01);
  ok(!coming.isReal && coming.variables.BRAKING > 0 && coming.variables.LIGHTS === 1);
  deepStrictEqual([coming.destination, at(frames, 0).map(({ isReal }) => isReal)], ["B", [true]]);

  const leftS = frames.findLast(({ shown }) => shown[0]?.isReal).atS;
  const [going] = at(frames, leftS + 15);
  ok(going.speedMps > 9 && -going.position[2] > 1860 && going.variables.TRACTION > 0);
  deepStrictEqual([at(frames, -60), at(frames, leftS + 55)], [[], []]);
  assertNoPop(frames);
});

Deno.test("with no track behind its first stop, a train fades in there", async () => {
  const { frames } = await watch(line(service("1", ["A", "B"], 'depart="8:00"'), 61), 125);
  const [half] = at(frames, -1.25);
  assertClose([half.opacity, half.speedMps, -half.position[2]], [0.5, 0, 61], 0.2);
  assertNoPop(frames);
});

Deno.test("a held train waits behind the one that has its place, and nothing is run through", async () => {
  const { frames } = await watch(
    line(
      service("1", ["A", "B"], 'appear="7:59:50" depart="8:00:30"') +
        service("2", ["A", "B"], 'depart="8:00"') + service("3", ["A", "B"], 'depart="8:00:05"'),
    ),
    200,
  );
  deepStrictEqual(
    at(frames, 20).map((
      { service, isReal, position },
    ) => [service, isReal, Math.round(-position[2])]),
    [["1", true, 760], ["2", false, 760 - 60 - 25]],
  );
  assertNoPop(frames);
  assertNoOverlap(frames);
});

Deno.test("where a next service cannot be reached, one train shuts its doors and leaves, and another comes", async () => {
  const { frames } = await watch(
    line(
      service("1", ["A", "B"], 'depart="8:00" next="2"') +
        service("2", ["A", "B"], 'depart="8:01"'),
    ),
    290,
  );
  const jump = frames.find(({ shown }) => shown.some(({ service }) => service === "2")).atS;
  const [open, shut] = [0, 12].map((afterS) =>
    at(frames, jump + afterS).find(({ isReal }) => !isReal)
  );
  deepStrictEqual([Math.max(...open.doorsOpen), shut.doorsOpen, shut.speedMps > 0], [
    1,
    [0, 0],
    true,
  ]);
  assertNoPop(frames);
});

Deno.test("phantoms are made only near the eye, and leave the run as it was", async () => {
  const files = line(service("1", ["A", "B"], 'depart="8:00"'));
  const [near, far] = await Promise.all([watch(files, 115), watch(files, 115, [-9000, 0, 0])]);
  deepStrictEqual([at(near.frames, -10).length, at(far.frames, -10).length], [1, 0]);
  equal(near.hash, far.hash);
});

Deno.test("in random traffic nothing pops, and no phantom is ever in another train", async () => {
  let seen = 0;
  await fc.assert(
    fc.asyncProperty(KINDS, fc.constantFrom(0, 300), TRIPS, async (kinds, signalEveryM, trips) => {
      const files = layoutOf(kinds, signalEveryM) + STOCK + timetableOf(kinds, trips);
      const { frames } = await watch(files, 400, null);
      seen += frames.filter(({ shown }) => shown.some(({ isReal }) => !isReal)).length;
      assertNoPop(frames);
      assertNoOverlap(frames);
    }),
    { seed: 5, numRuns: 2 },
  );
  ok(seen > 200, `${seen} frames had a phantom`);
});

Deno.test("after seeking in a replay, a train that has left is where it was seen", async () => {
  const world = await worldOf(
    line(service("1", ["A", "B"], 'depart="8:00"') + service("2", ["X", "Y"], 'depart="8:04"')),
  );
  const host = new SimulationHost(world);
  let frame = await host.start({ service: "0", driver: "auto" });
  const leaving = ({ after }) => after.phantoms?.find(({ service }) => service === "1");
  while (!(leaving(frame)?.position[2] < -2300)) frame = await host.step(500);
  await host.step(3000);
  await host.open(readRecord(host.write("replay", { pack: "test", version: "1" })));
  const sought = await host.seek(frame.after.timeS);
  deepStrictEqual([leaving(sought).position, leaving(sought).opacity], [
    leaving(frame).position,
    1,
  ]);
});
