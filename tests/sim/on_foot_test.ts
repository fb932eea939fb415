import { deepStrictEqual, equal, ok } from "node:assert/strict";
import { distance } from "../../geometry/mod.ts";
import { findPack } from "../../host/store/library.ts";
import { loadWorld } from "../../host/store/load_world.ts";
import { readRecord } from "../../runtime/records/mod.ts";
import { SimulationHost } from "../../ui/kit/worker/simulation_host.ts";
import { assertClose } from "../support/close.ts";
import {
  box,
  dynamic,
  FLOOR_M,
  line,
  player,
  SALOON_CARS,
  setOut,
  solid,
  walkerOn,
} from "../support/on_foot.ts";
import { assertProblem, worldOf } from "../support/packs.ts";
import { shuttles } from "../support/xml.ts";

/** On the platform, facing the front doorway of the first car. */
const atTheDoor = (eastM = 0) => player([eastM + 3, FLOOR_M, -95], 90);
/** Somewhere to walk, well away from the track. */
const YARD = solid(box([60, 1, 60], [50, -0.5, 0]));
const inTheYard = (more) => setOut(line() + YARD + player([50, 0, 0]) + more);

async function aboard(more = "", eastM = 0) {
  const it = await setOut(line({ eastM }) + atTheDoor(eastM) + more);
  await it.go(8);
  await it.go(5, { yawDeg: 90, until: () => it.me.car && it.me.feet[0] < 0.2 });
  await it.go(0.5);
  equal(it.me.car?.order, 0);
  return it;
}

for (const eastM of [0, 100_000]) {
  Deno.test(`a standing player drifts under 1 cm in 2.6 km at 80 km/h, ${eastM} m from the origin`, async () => {
    const it = await aboard("", eastM);
    const start = it.me.feet;
    const seen = { driftM: 0, speedMps: 0 };
    await it.go(240, {
      until() {
        seen.driftM = Math.max(seen.driftM, distance(it.me.feet, start));
        seen.speedMps = Math.max(seen.speedMps, it.train.speedMps);
        return it.train.distanceM > 2599;
      },
    });
    ok(it.train.distanceM > 2599 && seen.speedMps > 79 / 3.6, JSON.stringify(seen));
    ok(seen.driftM < 0.01, `${seen.driftM} m`);
  });
}

Deno.test("walking in a moving car is as it is at rest", async () => {
  const it = await aboard();
  await it.go(200, { until: () => it.train.distanceM > 750 });
  const from = it.me.feet;
  await it.go(1.5, { yawDeg: 180 });
  assertClose(it.me.feet, [from[0], from[1], from[2] + 1.5 * 1.9 - 0.1], 0.05);
});

Deno.test("the player passes no wall, no shut door and no door on the far side", async () => {
  const outside = await setOut(line() + player([3, FLOOR_M, -90], 90));
  await outside.go(12, { yawDeg: 90, runs: true, jumps: true });
  deepStrictEqual([outside.me.car, outside.me.feet[0] > 1.6], [undefined, true]);

  const inside = await aboard();
  await inside.go(3, { yawDeg: 90, runs: true });
  assertClose(inside.me.feet[0], -1.3 + 0.29, 0.03);
  await inside.go(60, { until: () => inside.train.speedMps > 1 });
  await inside.go(5, { yawDeg: -90, runs: true });
  assertClose(inside.me.feet[0], 1.3 - 0.29, 0.03);
});

Deno.test("a train that the player steps off goes on without them", async () => {
  const it = await aboard();
  await it.go(2, { yawDeg: -90 });
  await it.go(60);
  deepStrictEqual([it.me.car, it.walkNotices, it.train.distanceM > 100], [undefined, [], true]);
  assertClose(it.me.feet.slice(1), [FLOOR_M, -95], 0.05);
});

Deno.test("the player sits, walks the train to its cab, drives, and gets up again", async () => {
  const it = await setOut(line() + player([3, FLOOR_M, -75], 90), { mayWait: true });
  await it.go(6);
  await it.go(5, { yawDeg: 90, until: () => it.me.car && it.me.feet[0] < 0.2 });
  await it.go(5, { yawDeg: 180, until: () => it.me.offer?.kind === "sit" });
  await it.use();
  await it.go(1);
  deepStrictEqual([it.me.car.order, it.me.offer.kind], [1, "stand"]);
  assertClose(it.me.eye[1], FLOOR_M + 1.2, 0.01);
  await it.use();
  await it.go(30, { yawDeg: 0, until: () => !it.me });
  deepStrictEqual([it.me, it.frame.after.cab.driver], [undefined, "manual"]);
  await it.use();
  deepStrictEqual([it.me.car.order, it.frame.after.cab.driver], [0, "auto"]);
});

Deno.test("getting up keeps the score, is refused in an emergency stop, and a retry is still the player's", async () => {
  const it = await aboard();
  const command = (control, value) => it.take(it.host.command({ control, value }));
  const walkIn = () => it.go(9, { yawDeg: 0, until: () => !it.me });
  await walkIn();
  await command("doors", 0).then(() => it.go(8)).then(() => command("doors", -1));
  await it.use().then(() => it.go(60)).then(walkIn);
  equal(it.host.report().marks.find(({ name }) => name === "Doors").points < 100, true);
  await it.go(1).then(() => command("emergency", 1)).then(it.use);
  deepStrictEqual([it.me, it.walkNotices], [undefined, ["emergency"]]);
  await it.take(it.host.retry());
  deepStrictEqual([it.me, it.frame.after.cab.driver], [undefined, "manual"]);
});

for (const cars of [1, 3]) {
  Deno.test(`at a terminus the player walks to the other cab of ${cars} cars, and has the next service`, async () => {
    const host = new SimulationHost(await worldOf(shuttles({ ...SALOON_CARS, cars })));
    const it = walkerOn(
      host,
      await host.start({ service: "up-0800", driver: "auto", fromCall: 1 }),
    );
    await it.go(120, { until: () => it.frame.after.cab.finished });
    await it.take(host.command({ control: "auto", value: 0 }));
    await it.use();
    await it.go(60, { yawDeg: 180, until: () => !it.me });
    deepStrictEqual([it.me, it.frame.after.cab.service], [undefined, "down-0804"]);
  });
}

Deno.test("a start with nothing under it gets a floor, and so does a save made there", async () => {
  const files = line() + player([200, 5, 0]);
  const it = await setOut(files);
  const host = new SimulationHost(await worldOf(files));
  const again = walkerOn(
    host,
    await host.open(readRecord(it.host.write("save", { pack: "test", version: "1" }))),
  );
  await again.go(5);
  deepStrictEqual([it.walkNotices, again.walkNotices], [["no-floor"], []]);
  assertClose(again.me.feet, [200, 5, 0], 0.03);
});

Deno.test("a save made on foot in a moving train resumes there", async () => {
  const it = await aboard();
  await it.go(200, { until: () => it.train.distanceM > 900 });
  const host = new SimulationHost(await worldOf(line() + atTheDoor()));
  const text = it.host.write("save", { pack: "test", version: "1" });
  // As the first release wrote it.
  equal(readRecord(text).vicinity.pedestrian.car, "0 1");
  const again = walkerOn(host, await host.open(readRecord(text)));
  await Promise.all([it.go(10), again.go(10)]);
  deepStrictEqual([again.me.car, again.frame.hash], [it.me.car, it.frame.hash]);
  assertClose(again.feetInWorld, it.feetInWorld, 0.005);
  ok(again.train.speedMps > 20);
});

Deno.test("the player runs, jumps, climbs stairs and is carried by an escalator, and a wall stops them", async () => {
  const stairs = Array.from(
    { length: 10 },
    (_, step) => box([2, 0.17, 0.3], [50, 0.085 + 0.17 * step, -3 - 0.3 * step]),
  );
  const belt = box(
    [2, 0.2, 10],
    [50, 1.6, -10.85],
    '<material><carry value="0.5 m/s"/></material>',
  );
  const it = await inTheYard(solid(...stairs, belt, box([2, 4, 0.05], [50, 2, -15])));
  let highestM = 0;
  await it.go(0.2).then(() => it.go(0.05, { jumps: true }));
  await it.go(1, { until: () => void (highestM = Math.max(highestM, it.me.feet[1])) });
  assertClose([highestM, it.me.feet[1]], [0.78, 0], 0.06);
  await it.go(5, { yawDeg: 0, until: () => it.me.feet[2] < -7 });
  await it.go(0.5);
  const fromM = it.me.feet[2];
  await it.go(4);
  assertClose(it.me.feet, [50, 1.7, fromM - 2], 0.05);
  await it.go(3, { yawDeg: 0, runs: true });
  assertClose(it.me.feet[2], -15 + 0.315, 0.02);
});

Deno.test("a fall out of the world, or a train, puts the player on a platform", async () => {
  const faller = await inTheYard("");
  await faller.go(38);
  await faller.go(20, { yawDeg: -90, runs: true, until: () => faller.walkNotices.length > 0 });
  const trespasser = await setOut(line() + player([0, 0, -140]));
  await trespasser.go(90, { until: () => trespasser.walkNotices.length > 0 });
  deepStrictEqual([faller.walkNotices, trespasser.walkNotices], [["fell"], ["hit"]]);
  for (const { me } of [faller, trespasser]) assertClose(me.feet, [2.7, FLOOR_M, -65], 0.6);
});

Deno.test("a player placed in a wall is moved clear and told, and with no player the game starts in the cab", async () => {
  const it = await inTheYard(solid(box([1, 3, 20], [50, 1.5, 0])));
  await it.go(1);
  deepStrictEqual(it.walkNotices, ["moved-clear"]);
  assertClose([Math.abs(it.me.feet[0] - 50), it.me.feet[1]], [0.9, 0], 0.2);
  equal((await setOut(line())).frame.vicinity, undefined);
});

Deno.test("a collider with no volume is named", async () => {
  await assertProblem(solid(box([1, 0, 1])), "warning", /volume/);
});

Deno.test("dynamic entities fall, bounce by their restitution, and can be pushed and carried", async () => {
  const ball = (restitution) =>
    `<sphere><radius value="0.2"/><material><restitution value="${restitution}"/></material></sphere>`;
  const it = await inTheYard(
    dynamic("dead", [55, 2.2, 0], ball(0)) + dynamic("lively", [57, 2.2, 0], ball(0.8)) +
      dynamic("crate", [50, 0.3, -2], box([0.6, 0.6, 0.6]), 'mass="10"'),
  );
  const named = (name) =>
    it.frame.vicinity.things.toSorted((a, b) =>
      a.index - b.index
    )[["dead", "lively", "crate"].indexOf(name)].frame.origin;
  await it.go(1.15);
  assertClose([named("dead")[1], named("lively")[1]], [0.2, 0.2 + 2 * 0.64], 0.1);
  await it.go(3, { yawDeg: 0 });
  ok(named("crate")[2] < -3, `${named("crate")}`);
  await it.go(1);
  deepStrictEqual(it.me.offer, { kind: "pick-up", name: "crate" });
  await it.use();
  await it.go(2, { yawDeg: 90 });
  await it.use();
  await it.go(2);
  assertClose([distance(named("crate"), it.me.feet), named("crate")[1]], [0.7, 0.3], 0.15);
});

Deno.test("a fast thing does not pass through a thin floor", async () => {
  const it = await inTheYard(
    solid(box([4, 0.01, 4], [55, 5, 0])) + dynamic("pebble", [55, 50, 0], box([0.05, 0.05, 0.05])),
  );
  await it.go(6);
  assertClose(it.thing().frame.origin[1], 5.03, 0.01);
});

Deno.test("a suitcase rides still under service braking, and slides in an emergency stop", async () => {
  const it = await aboard(
    dynamic(
      "case",
      [0, FLOOR_M + 0.15, -87],
      box([0.5, 0.25, 0.7], [0, 0, 0], '<material><friction value="0.115"/></material>'),
    ),
  );
  await it.go(200, { until: () => it.train.distanceM > 400 });
  assertClose(it.thing().frame.origin, [0, FLOOR_M + 0.125, 3], 0.02);
  await it.take(it.host.command({ control: "emergency", value: 1 }));
  await it.go(10);
  ok(it.thing().frame.origin[2] < 1, `${it.thing().frame.origin}`);
});

Deno.test("physics holds no more for a line with a thousand things along it", async () => {
  const far = Array.from(
    { length: 1000 },
    (_, index) => solid(box([1, 1, 1], [8, 0, -400 - index])),
  ).join("");
  const [bare, dressed] = await Promise.all(
    ["", far].map((more) => setOut(line() + atTheDoor() + more)),
  );
  await Promise.all([bare.go(1), dressed.go(1)]);
  ok(bare.frame.vicinity.colliders > 10);
  equal(dressed.frame.vicinity.colliders, bare.frame.vicinity.colliders);
});

Deno.test("on the Lantern line the escalator carries the player down, and the tube's walls are solid", async () => {
  const host = new SimulationHost((await loadWorld(await findPack("lantern-line"))).railway.world);
  const setup = { service: "N-0800", driver: "manual", leadS: 25 };
  const begin = async () =>
    walkerOn(host, await host.start(setup, { at: "player", mayWait: false }));
  const rider = await begin();
  await rider.go(3, { yawDeg: -90, until: () => rider.me.feet[0] > 5.9 });
  await rider.go(0.3).then(() => rider.go(4, { yawDeg: 0 })).then(() => rider.go(0.3));
  const from = rider.me.feet;
  await rider.go(2);
  assertClose([distance(from, rider.me.feet), rider.me.feet[1] - from[1]], [1.3, -0.61], 0.05);

  const it = await begin();
  await it.go(1.7, { yawDeg: 90 }).then(() => it.go(1));
  await it.go(6, { yawDeg: 0, runs: true });
  for (const way of [-1, 1]) {
    await it.go(4, { yawDeg: -90 * way, runs: true, jumps: true });
    assertClose(it.me.feet[0], 2.1 * way, 0.3);
  }
});
