import { deepStrictEqual, equal } from "node:assert/strict";
import { LiveRuntime, runHeadless, saveOf } from "../../runtime/mod.ts";
import { leap, restoreKeyframe, startSimulation } from "../../sim/mod.ts";
import { cli } from "../support/cli.ts";
import { bothWays, doubleLine } from "../support/depots.ts";
import { folderOf, mapOf, railwayOf } from "../support/packs.ts";
import { station, straight, train } from "../support/xml.ts";

const LINE = straight(4000) + train() + station("A", ["main", 100]) + station("B", ["main", 2000]) +
  station("C", ["main", 3000]) + station("D", ["main", 3900]);
const run = (name, from, to, attributes) =>
  `<service name="${name}" ${attributes}><call station="${from}"/><call station="${to}"/></service>`;

Deno.test("a save from before a pack gained its fleet has no train twice, and none works a service that is past", async () => {
  using folder = folderOf({
    "old/map.xml": mapOf(LINE + run("1", "A", "B", 'consist="train" depart="8:00"')),
    "new/map.xml": mapOf(
      `${LINE}<train name="t" consist="train" rail="main" at="100"/><train name="u" consist="train" rail="main" at="3000"/>` +
        run("1", "A", "B", 'train="t" depart="8:00" stable="true"') +
        run("2", "C", "D", 'train="u" depart="6:00" stable="true"'),
    ),
  });
  const cwd = { cwd: folder.path };
  const saved = await cli(
    cwd,
    "run",
    "old",
    "--service",
    "1",
    "--until",
    60,
    "--save",
    "save.json",
  );
  equal(saved.code, 0, saved.err);
  const { code, err, json } = await cli(cwd, "run", "new", "--resume", "save.json", "--json");
  equal(code, 0, err);
  const { trains, services } = json();
  deepStrictEqual(trains.map(({ at }) => Math.round(at)).sort(), [2000, 3900]);
  deepStrictEqual(services.map(({ finished }) => finished), [true, false]);
});

Deno.test("after an edit that gives a depot's spare a day, it works none of that which is past", async () => {
  const depot = '<depot name="W" rail="west" roads="4"><fleet consist="train" count="4"/></depot>';
  const withHeadway = (headwayS) => railwayOf(doubleLine() + depot + bothWays(headwayS, 240));
  const savedS = 8 * 3600 + 45 * 60 + 30;
  const setup = { driver: "auto" };
  const simulation = startSimulation(await withHeadway(480), setup);
  while (simulation.state.tick < savedS * 100) leap(simulation, savedS * 100);
  const { fingerprint, keyframe, gone } = saveOf(simulation, {});

  const edited = await withHeadway(240);
  const resumed = restoreKeyframe(edited, setup, fingerprint, keyframe, gone).simulation;
  const { services, trains, events } = runHeadless(new LiveRuntime(resumed), {});
  const wrong = edited.plans.filter(({ service: { name, departS } }, plan) => {
    const isDue = departS > savedS ||
      keyframe.named.trains.some(({ headcode }) => headcode === name);
    return !gone.some((each) => each.name === name) && services[plan].finished !== isDue;
  });
  deepStrictEqual([wrong.map(({ service }) => service.name), events], [[], []]);
  deepStrictEqual(trains.map(({ rail }) => rail).sort(), ["W 1", "W 2", "W 3", "W 4"]);
});
