import { deepStrictEqual, ok } from "node:assert/strict";
import { findPack } from "../../host/store/library.ts";
import { loadWorld } from "../../host/store/load_world.ts";
import { withConditions } from "../../packs/mod.ts";
import { runToEnd } from "../../runtime/mod.ts";
import { buildRailway } from "../../sim/mod.ts";
import { assertClose } from "../support/close.ts";
import { drive, FULL_POWER } from "../support/drive.ts";
import { mapOf } from "../support/packs.ts";
import { serviceThrough, straight } from "../support/xml.ts";

const worldNamed = async (name) => (await loadWorld(await findPack(name))).railway.world;

for (
  const name of [
    "ats-atc",
    "lantern-line",
    "metro-import",
    "metro-kit",
    "metro-stock",
    "metro-systems",
    "proving-ground",
  ]
) {
  Deno.test(`${name} has no problem at all`, async () => {
    deepStrictEqual((await loadWorld(await findPack(name))).diagnostics, []);
  });
}

function runAlone(world, service, conditions) {
  const services = world.services.filter(({ name }) => name === service);
  // With no trains the other way, all of a station's passengers would wait for this one.
  const stations = world.stations.map((station) => ({ ...station, demand: undefined }));
  const { railway } = buildRailway(withConditions({ ...world, services, stations }, conditions));
  const rows = [];
  const traces = [{ everyS: 0.5, write: (_, train) => rows.push(train) }];
  const { services: [result], events } = runToEnd(railway, { service, traces });
  return { ...result, events, rows, calls: services[0].calls };
}

for (
  const [pack, service] of [
    ["lantern-line", "N-0800"],
    ...["ring", "hill", "hairpin", "freight"].map((name) => ["proving-ground", name]),
  ]
) {
  Deno.test(`service ${service} of ${pack} keeps its times, its limits and its marks`, async () => {
    const { stops, events, finished, calls, rows } = runAlone(await worldNamed(pack), service, {});
    deepStrictEqual([finished, events], [true, []]);
    assertClose(stops.map(({ errorM }) => errorM), calls.map(() => 0), 0.1);
    ok(stops.every(({ arrivalS }, index) => arrivalS <= (calls[index].arriveS ?? Infinity)));
    ok(rows.every(({ speedMps, limitMps }) => speedMps < limitMps + 0.1));
    if (service !== "ring") return;
    const cruise = rows.filter(({ distanceM }) => distanceM > 25_000 && distanceM < 65_000);
    assertClose(cruise.map(({ speedMps }) => speedMps * 3.6), cruise.map(() => 350), 0.1);
    ok(cruise.every(({ accelerationMps2 }) => Math.abs(accelerationMps2) < 0.001));
  });
}

Deno.test("the Lantern line's day, with 90 s peaks, starts and ends with every train in a road, and has no wreck, no deadlock and no train 15 s late", async () => {
  const { railway } = await loadWorld(await findPack("lantern-line"));
  const { services, trains, events } = runToEnd(railway, {});
  const { world } = railway;
  const roadsAtStart = world.trains.map(({ rail }) => world.track.rails[rail].name);
  const formed = new Set(world.services.map(({ next }) => next));
  ok(roadsAtStart.length === 22 && roadsAtStart.every((name) => /^Osier depot \d+$/.test(name)));
  deepStrictEqual(
    trains.map(({ rail, cars, service }) => [rail, cars, service]).sort(),
    roadsAtStart.map((name) => [name, 5, null]).sort(),
  );
  deepStrictEqual(world.services.filter(({ name, train }) => !train && !formed.has(name)), []);
  deepStrictEqual(world.services.filter(({ next, isStabled }) => !next && !isStabled), []);

  const departuresS = services.filter(({ name }) => /^N-\d+$/.test(name)).map(({ stops }) =>
    stops[0].departureS
  );
  const delaysS = services.flatMap(({ stops }, index) =>
    railway.plans[index].service.isEmpty
      ? []
      : stops.map(({ call, arrivalS }) =>
        arrivalS - (railway.plans[index].service.calls[call].arriveS ?? Infinity)
      )
  );
  deepStrictEqual([events, services.every(({ finished }) => finished)], [[], true]);
  assertClose([(departuresS.at(-1) - departuresS[0]) / 3600, departuresS[41] - departuresS[40]], [
    19.3,
    90,
  ], 0.1);
  ok(delaysS.filter(Number.isFinite).length > services.length && Math.max(...delaysS) < 15);
});

Deno.test("the Lantern line keeps every run that saves and replays of its first release can name", async () => {
  const runs = new Set(
    (await worldNamed("lantern-line")).services.map((run) => `${run.pattern} ${run.departS}`),
  );
  const HEADWAYS = [[360, 6.5], [180, 7], [90, 9.5], [180, 16], [90, 19], [180, 21], [360, 24.5]];
  for (const [pattern, firstS] of [["N", 5.5 * 3600], ["S", 5.45 * 3600]]) {
    const departuresS = [firstS];
    for (const [everyS, untilH] of HEADWAYS) {
      while (departuresS.at(-1) + everyS <= untilH * 3600) {
        departuresS.push(departuresS.at(-1) + everyS);
      }
    }
    deepStrictEqual(departuresS.filter((departS) => !runs.has(`${pattern} ${departS}`)), []);
  }
});

Deno.test("the full metro train stops on the mark downhill in the wet", async () => {
  const { stops } = runAlone(await worldNamed("proving-ground"), "hill", { weather: "wet" });
  assertClose(stops.map(({ errorM }) => errorM), [0, 0, 0, 0], 0.1);
});

for (const [load, tonnes] of [[0, 133], [1, 243]]) {
  Deno.test(`at ${tonnes} t the metro train has the figures of Prague's M1`, async () => {
    const read = (name) => Deno.readTextFileSync(`content/metro-stock/${name}`);
    const files = {
      "map.xml": mapOf(
        `${straight(5000)}<consist name="train" use="five-car-unprotected"/>` +
          serviceThrough(["main", 200], ["main", 4900]),
      ),
      "desk.xml": read("desk.xml"),
      "sounds.xml": read("sounds.xml"),
      "textures/beam.svg": read("textures/beam.svg"),
      "train.xml": read("train.xml").replace(/<model use="[^"]*"(\/>|>.*?<\/model>)/g, ""),
    };
    const run = (control, value) =>
      drive(files, {
        load,
        inputs: [...FULL_POWER, [50, "master", 0], [52, control, value]],
        untilS: 85,
      });
    const { rows, at } = await run("master", -1);
    const emergency = await run("emergency", 1);
    const first = at(0).cars[0];
    const last = at(0).cars[4];
    assertClose(last.body.origin[2] - first.body.origin[2] + 19.332, 96.66, 0.001);
    assertClose(first.bogies[1].origin[2] - first.bogies[0].origin[2], 12.6, 1e-6);
    assertClose(at(0).massKg, tonnes * 1000, 1);

    const starting = rows.slice(20, 500).filter(({ speedMps }) => speedMps < 30 / 3.6);
    assertClose(starting.map((row) => row.accelerationMps2), starting.map(() => 1.2), 0.02);
    const mostW = Math.max(...rows.map(({ effortN, speedMps }) => effortN * speedMps));
    assertClose(mostW / 1e6, 2.8, 0.05);
    assertClose(at(49).speedMps * 3.6, 80, 0.01);

    const braking = rows.slice(535).filter(({ speedMps }) => speedMps > 0.1);
    assertClose(braking.map((row) => row.accelerationMps2), braking.map(() => -1.02), 0.04);
    assertClose((at(52.2).accelerationMps2 - at(52.7).accelerationMps2) / 0.5, 1.2, 0.05);
    const meanMps2 = emergency.at(52).speedMps ** 2 /
      (2 * (emergency.last.distanceM - emergency.at(52).distanceM));
    ok(meanMps2 >= 1.2, `${meanMps2} m/s² in emergency, from the moment that it is called for`);
  });
}
