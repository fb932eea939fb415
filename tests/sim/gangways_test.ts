import { deepStrictEqual, equal, ok } from "node:assert/strict";
import { distance, pointInFrame } from "../../geometry/mod.ts";
import { readRecord } from "../../runtime/records/mod.ts";
import { SimulationHost } from "../../ui/kit/worker/simulation_host.ts";
import { assertClose } from "../support/close.ts";
import { SALOON_CARS, walkerOn } from "../support/on_foot.ts";
import { assertProblem, worldOf } from "../support/packs.ts";
import {
  alignment,
  path,
  service,
  serviceThrough,
  station,
  straight,
  train,
} from "../support/xml.ts";

const carsWith = (gangway) =>
  train({ ...SALOON_CARS, inside: SALOON_CARS.inside.replace("<gangway/>", gangway) });

/** The player has just got up from the driver's seat. */
async function outOfTheCab(files, setup = { service: "1", driver: "auto" }) {
  const host = new SimulationHost(await worldOf(files));
  const it = walkerOn(host, await host.start(setup));
  await it.use();
  return it;
}

Deno.test("gangways are walked at speed through reverse curves, hugging a wall, with no jump and no fall", async () => {
  const bends =
    '<curve radius="90" length="25" turn="left"/><curve radius="90" length="25" turn="right"/>';
  const it = await outOfTheCab(
    alignment(`<straight length="150"/>${bends.repeat(30)}<straight length="100"/>`) +
      carsWith('<gangway width="1.2"/>').replace(
        '<car use="car" count="3"/>',
        '<car use="car" count="2"/><car use="car" reversed="true"/>',
      ) + '<limit rail="main" speed="30"/>' + serviceThrough(["main", 100], ["main", 1700]),
  );
  await it.take(it.host.step(2500));
  const seen = { strideM: 0, lowestM: Infinity, inGangway: 0 };
  let was;
  for (const order of [2, 1]) {
    for (
      let step = 0;
      step < 600 && (it.me.car.order !== order || Math.abs(it.me.feet[2]) > 5);
      step++
    ) {
      // A little askew, so as to rub along the side of each gangway.
      const isAtEnd = Math.abs(it.me.feet[2]) > 9;
      const way = (order === 2) === (it.me.car.order === 2) ? -1 : 1;
      const askewDeg = isAtEnd ? 25 : -40 * it.me.feet[0];
      await it.go(0.05, { yawDeg: way < 0 ? -askewDeg : 180 + askewDeg });
      const { body } = it.train.cars[1];
      const here = pointInFrame(body, it.feetInWorld);
      if (was && isAtEnd && Math.abs(here[2]) < 12) {
        seen.strideM = Math.max(seen.strideM, distance(was, here));
      }
      was = here;
      seen.lowestM = Math.min(seen.lowestM, it.me.feet[1]);
      seen.inGangway += Number(Math.abs(it.me.feet[2]) > 9.7);
    }
    equal(it.me.car.order, order);
  }
  deepStrictEqual(it.walkNotices, []);
  ok(it.train.speedMps > 8 && seen.inGangway > 15, JSON.stringify(seen));
  ok(seen.strideM < 0.2 && seen.lowestM > 1.09, JSON.stringify(seen));
});

const SHORT_LINE = straight(900) + serviceThrough(["main", 100], ["main", 800]);

Deno.test("a car's end with no gangway is a wall, which the player is told, and one with a door is passed through", async () => {
  const walled = await outOfTheCab(SHORT_LINE + carsWith('<gangway end="rear"/>'));
  await walled.go(6, { yawDeg: 180, runs: true }).then(walled.use);
  deepStrictEqual([walled.me.car.order, walled.walkNotices], [0, ["no-gangway"]]);
  assertClose(walled.me.feet[2], 9.7 - 0.29, 0.03);

  const doored = await outOfTheCab(SHORT_LINE + carsWith('<gangway door="true"/>'));
  await doored.go(6, { yawDeg: 180, runs: true });
  equal(doored.me.car.order, 1);
});

Deno.test("the rear cab of a service that runs on is refused, with the reason", async () => {
  const it = await outOfTheCab(SHORT_LINE + carsWith("<gangway/>"));
  await it.go(15, { yawDeg: 180, runs: true, until: () => it.me.offer?.kind === "rear-cab" }).then(
    it.use,
  );
  deepStrictEqual([it.me.car.order, it.walkNotices], [2, ["rear-cab"]]);
});

Deno.test("a gangway that does not fit, or is there twice, is named", async () => {
  await assertProblem(SHORT_LINE + carsWith('<gangway width="3"/>'), "error", /fits its saloon/);
  await assertProblem(SHORT_LINE + carsWith('<gangway/><gangway end="rear"/>'), "error", /already/);
});

/** Two units stand side by side on level ground. The last car of each faces the rear. */
const YARD = straight(900) + path("road", [8, 0, 0], [8, 0, -400]) + '<terrain level="-0.65"/>' +
  carsWith("<gangway/>").replace(
    '<car use="car" count="3"/>',
    '<car use="car"/><car use="car" reversed="true"/>',
  ) + `<train name="own" consist="train" rail="main" at="100"/>
  <train name="spare" consist="train" rail="road" at="100"/>` +
  serviceThrough(["main", 500], ["main", 800]);

Deno.test("the player climbs down in a yard, and drives a standing train from its far cab; and that replays", async () => {
  const host = new SimulationHost(await worldOf(YARD));
  const it = walkerOn(host, await host.start({ service: "1", driver: "manual" }));
  await it.take(host.command({ control: "take-over", value: "own" })).then(it.use);
  const offered = (kind) => ({ until: () => it.me.offer?.kind === kind });
  await it.go(5, { yawDeg: 180, until: () => it.me.feet[2] > -5.2 });
  await it.go(2, { yawDeg: -90, ...offered("climb-out") }).then(it.use);
  await it.go(1);
  deepStrictEqual([it.me.car, it.me.feet[1] < 0], [undefined, true]);

  await it.go(5, { yawDeg: -90, ...offered("climb-in") }).then(it.use);
  deepStrictEqual(it.me.car, { service: "spare", order: 0 });
  ok(
    it.frame.after.trains.filter(({ hasTimetable }) => !hasTimetable).every((each) =>
      each.variables.KEY === 0
    ),
  );
  await it.go(2, { yawDeg: -90, until: () => it.me.feet[0] > -0.15 });
  await it.go(12, { yawDeg: 180, runs: true, until: () => it.me.car.order === 1 });
  await it.go(12, { yawDeg: 0, runs: true, until: () => !it.me });
  for (const [control, value] of [["key", 1], ["reverser", 1], ["master", 1]]) {
    await it.take(it.host.command({ control, value }));
  }
  await it.go(6);
  const spareIn = ({ after }) => after.trains.find(({ service }) => service === "spare");
  const { speedMps, front } = spareIn(it.frame);
  deepStrictEqual([it.frame.after.cab.service, front.direction], ["spare", "backward"]);
  ok(speedMps > 3 && front.atM < 55, `${speedMps} m/s at ${front.atM} m`);

  await it.host.open(readRecord(it.host.write("replay", { pack: "test", version: "1" })));
  const replayed = await it.host.seek(it.frame.after.timeS);
  deepStrictEqual([replayed.hash, replayed.notices, it.walkNotices], [it.frame.hash, [], []]);
});

Deno.test("one who stands in a train stays put as it joins another, and can then walk into that", async () => {
  const it = await outOfTheCab(
    straight(900) + carsWith("<gangway/>") + station("A", ["main", 100]) +
      station("B", ["main", 300]) + station("C", ["main", 800]) +
      service("1", ["A", "B"], 'depart="8:00" join="2"') +
      service("2", ["B", "C"], 'appear="8:00" depart="8:05"'),
  );
  await it.go(1);
  const { feet } = it.me;
  await it.take(it.host.step(3000));
  while (it.frame.after.trains.length > 1 && it.frame.after.timeS < 8.1 * 3600) {
    await it.take(it.host.step(100));
  }
  await it.go(1);
  deepStrictEqual([it.me.car, it.me.feet, it.walkNotices], [{ service: "2", order: 3 }, feet, []]);
  await it.go(2, { yawDeg: 0 });
  deepStrictEqual(it.me.car, { service: "2", order: 2 });
});

Deno.test("a shunt that the automatic driver makes goes on when the player gets up", async () => {
  const host = new SimulationHost(await worldOf(YARD));
  const it = walkerOn(host, await host.start({ service: "1", driver: "manual" }));
  const commands = [["take-over", "spare"], ["route", { rail: "road", at: 300 }], ["auto", 1]];
  for (const [control, value] of commands) await it.take(host.command({ control, value }));
  await it.take(host.step(800)).then(it.use).then(() => it.take(host.step(300)));
  const { speedMps } = it.frame.after.trains.find(({ service }) => service === "spare");
  deepStrictEqual([it.me.car.service, it.frame.after.cab.driver, speedMps > 2], [
    "spare",
    "auto",
    true,
  ]);
});
