import { deepStrictEqual, equal, ok } from "node:assert/strict";
import { findPack } from "../../host/store/library.ts";
import { loadWorld } from "../../host/store/load_world.ts";
import { english, FIGURE_FLOATS, FIGURE_STATES } from "../../packs/mod.ts";
import { FIRST_PLAYER, leap, reportOn, startPlay, startSimulation } from "../../sim/mod.ts";
import { comeBy } from "../../sim/passengers/demand.ts";
import { waitingAt } from "../../sim/passengers/exchange.ts";
import { SimulationHost } from "../../ui/kit/worker/simulation_host.ts";
import { assertClose } from "../support/close.ts";
import { runFor } from "../support/drive.ts";
import { box, FLOOR_M, line, player, setOut, solid, walkerOn } from "../support/on_foot.ts";
import { assertProblem, railwayOf, worldOf } from "../support/packs.ts";
import { train } from "../support/xml.ts";

const steady = (rate) => `<passengers rate="${rate}"><hour at="0:00" share="1"/></passengers>`;

async function drive(rate, driver = "auto") {
  const host = new SimulationHost(await worldOf(line({ passengers: steady(rate) })));
  return walkerOn(host, await host.start({ service: "1", driver, leadS: 40 }));
}

/** All that are pictured, each in its car's frame or the world's. */
function figuresOf({ frame }) {
  return frame.vicinity.figureBatches.flatMap(({ car, frame: { origin }, floats }) =>
    Array.from({ length: floats.length / FIGURE_FLOATS }, (_, index) => {
      const [x, y, z, , , , , seed, state] = floats.subarray(index * FIGURE_FLOATS);
      return {
        car,
        seed,
        state: FIGURE_STATES[state],
        x: x + origin[0],
        y: y + origin[1],
        z: z + origin[2],
      };
    })
  );
}

Deno.test("the figures in a train stay in their cars as it divides and couples again", async () => {
  const it = await drive(2000, "manual");
  const seated = () =>
    figuresOf(it).filter(({ car }) => car).map(({ car, seed }) => {
      const { carIds } = it.frame.after.trains.find(({ service }) => service === car.service);
      return `${carIds[car.order]} ${seed}`;
    }).sort();
  const work = async (seconds, controls) => {
    for (const [control, value] of Object.entries(controls)) {
      await it.take(it.host.command({ control, value }));
    }
    await it.take(it.host.step(seconds * 100));
  };
  await work(1, { doors: 1 });
  await work(15, {});
  await work(8, { doors: 0 });
  const before = seated();
  ok(before.length > 10, `${before.length} figures`);
  // A few come or go far from the eye, as each part's count is rounded.
  const assertKept = (trains) => {
    equal(it.frame.after.trains.length, trains);
    const kept = new Set(seated()).intersection(new Set(before)).size;
    ok(kept > 0.9 * before.length, `${kept} of ${before.length} are where they were`);
  };
  await work(0, { uncouple: 1 });
  assertKept(2);
  await work(0.1, { reverser: -1, master: 0.2 });
  assertKept(1);
});

Deno.test("people come at a rate that follows the hour", async () => {
  const hours =
    '<hour at="6:00" share="0"/><hour at="8:00" share="1"/><hour at="10:00" share="0"/>';
  const { platforms } = await railwayOf(
    line({ passengers: `<passengers rate="1000">${hours}</passengers>` }),
  );
  assertClose([5, 7, 8, 12, 24 + 8].map((hour) => comeBy(platforms.all[0], hour * 3600)), [
    0,
    250,
    1000,
    2000,
    3000,
  ], 1e-6);
});

Deno.test("no more people wait than have come within their patience", async () => {
  const waitingAfter = async (attribute) => {
    const passengers = steady(3600).replace("<passengers", `<passengers ${attribute}`);
    const simulation = startSimulation(await railwayOf(line({ passengers })), {});
    const { platforms } = simulation.railway;
    const later = {
      ...simulation,
      state: { ...simulation.state, tick: simulation.state.tick + 100 * 7200 },
    };
    return waitingAt(later, platforms.all.findIndex(({ share }) => share === 1));
  };
  equal(await waitingAfter('patience="10 min"'), 600);
  ok(await waitingAfter("") > 3600);
});

Deno.test("passengers are conserved at every hour of the Lantern line's day", async () => {
  const { railway } = await loadWorld(await findPack("lantern-line"));
  const simulation = startSimulation(railway, { driver: "auto" });
  const { state } = simulation;
  const sum = (counts) => counts.reduce((all, count) => all + count, 0);
  const before = sum(state.people.taken);
  for (let hour = 6; hour <= 26; hour++) {
    while (state.tick < hour * 360_000 && leap(simulation, hour * 360_000));
    const come = sum(
      railway.platforms.all.map((platform) => Math.floor(comeBy(platform, state.tick / 100))),
    );
    const waiting = sum(
      railway.platforms.all.map((_, platform) => waitingAt(simulation, platform)),
    );
    const riding = sum(Object.values(state.people.riders).map(({ bound }) => sum(bound)));
    equal(come - before, waiting + riding + state.people.left, `at ${hour}:00`);
    if (hour === 8) ok(riding > 2000, `${riding}`);
    if (hour === 26) deepStrictEqual([riding, state.people.left > 300_000], [0, true]);
  }
});

Deno.test("the automatic driver in the peak is marked against a run like its own", async () => {
  const { railway } = await loadWorld(await findPack("lantern-line"));
  const simulation = startPlay(railway, { service: "N-0800", driver: "auto" });
  runFor(simulation, 880);
  const { note } = reportOn(simulation, FIRST_PLAYER).marks.find(({ name }) => name === "Energy");
  const [usedKwh, parKwh] = english(note).match(/[\d.]+/g).map(Number);
  assertClose(parKwh, usedKwh, 0.02 * usedKwh);
});

Deno.test("a crowd makes the train heavier and its stop longer, and those who do not fit are left", async () => {
  const [quiet, busy] = await Promise.all([drive(360), drive(30_000)]);
  const leave = async (it) => {
    await it.go(200, { until: () => it.train.speedMps > 5 });
    return [it.frame.after.timeS - 8 * 3600, it.train.riders.aboard, it.train.accelerationMps2];
  };
  assertClose(await leave(quiet), [45, 12, 90 / (90 + 12 * 0.075)], 1.5);
  const [leftS, aboard, accelerationMps2] = await leave(busy);
  // 560 people through 7.8 m of doorway at 0.9 a metre a second take 80 s.
  ok(leftS > 85 && leftS < 105, `${leftS} s`);
  equal(aboard, 560);
  assertClose(accelerationMps2, 90 / (90 + 42), 0.02);
  ok(busy.frame.after.platforms[0].waiting > 500);
});

Deno.test("doors opened on the wrong side let nobody on, and doors closed on people cost points", async () => {
  const it = await drive(10_000, "manual");
  const doors = async (value, seconds) => {
    await it.take(it.host.command({ control: "doors", value }));
    await it.go(seconds);
    return it.train.riders.aboard;
  };
  deepStrictEqual([await doors(-1, 10), await doors(0, 10)], [0, 0]);
  ok(await doors(1, 10) > 30);
  await doors(0, 10);
  const { note } = it.host.report().marks.find(({ name }) => /doors/i.test(name));
  equal(english(note), "opened unsafely once; closed on passengers once");
});

for (const [side, sign] of [["right", 1], ["left", -1]]) {
  Deno.test(`figures go round a pillar, and pass only open doorways on the ${side}`, async () => {
    const pillar = solid(box([1.5, 3, 3], [3.5 * sign, 2.5, -70]));
    const it = await setOut(
      line({ passengers: steady(3000), side }) + pillar + player([5 * sign, FLOOR_M, -95]),
    );
    const boarded = new Set();
    await it.go(45, {
      until() {
        for (const { car, seed, state, x, y, z } of figuresOf(it)) {
          assertClose(y, FLOOR_M, 0.01);
          if (!car) {
            ok(
              x * sign > 1.4 && (Math.abs(x - 3.5 * sign) > 0.75 || Math.abs(z + 70) > 1.5),
              `${state} at ${x}, ${z}`,
            );
          }
          if (state === "riding") boarded.add(seed);
          if (!car || Math.abs(x) < 1.25) continue;
          ok(x * sign > 0 && it.train.doorsOpen[Number(sign > 0)] > 0.5, `${state} at ${x}`);
          if (Math.abs(x) < 1.45) assertClose(Math.abs(z), 5, 0.65);
        }
      },
    });
    assertClose(boarded.size, it.train.riders.aboard, 25);
    ok(boarded.size > 60);
  });
}

Deno.test("those aboard get off first, and their figures go through every state", async () => {
  const host = new SimulationHost((await loadWorld(await findPack("lantern-line"))).railway.world);
  const it = walkerOn(host, await host.start({ service: "N-0800", driver: "auto", fromCall: 2 }));
  const own = () => it.frame.after.trains.find(({ service }) => service === "N-0800").riders;
  await it.take(host.step(6500));
  const states = new Set();
  await it.go(45, {
    until() {
      const { leaving, alighted, boarded } = own();
      ok(boarded === 0 || alighted >= leaving, `${alighted} of ${leaving} off, and ${boarded} on`);
      for (const { state } of figuresOf(it)) states.add(state);
      return boarded > 100;
    },
  });
  ok(own().alighted > 30 && own().boarded > 100, JSON.stringify(own()));
  deepStrictEqual(states, new Set(FIGURE_STATES));
});

Deno.test("the result does not depend on where the player looks from", async () => {
  const hashes = await Promise.all([[3, 2, -80], [9000, 0, 0]].map(async (eye) => {
    const { host } = await drive(5000);
    for (let second = 0; second < 60; second++) {
      await host.elapse(1000 / 8, { eye }).then(() => host.step(88, { eye }));
    }
    return (await host.step(0)).hash;
  }));
  equal(hashes[0], hashes[1]);
});

Deno.test("a doorway outside its saloon is named", async () => {
  await assertProblem(
    train({ inside: '<doors/><saloon floor="1" width="2.6"><doorway z="12"/></saloon>' }),
    "error",
    /outside its saloon/,
  );
});

Deno.test("a start that was prepared for is the same as one that was not, figures and all", async () => {
  const { world } = (await loadWorld(await findPack("lantern-line"))).railway;
  const plain = new SimulationHost(world);
  const prepared = new SimulationHost(world);
  const setup = { service: "N-0600", driver: "manual" };
  await prepared.prepare(setup);
  await prepared.furnish({ pack: "lantern-line" });
  const found = await prepared.start(setup);
  const wanted = await plain.start(setup);
  ok(wanted.vicinity.figureBatches.some(({ floats }) => floats.length > 0));
  deepStrictEqual(found, wanted);
});
