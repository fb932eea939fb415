import { deepStrictEqual, equal, ok } from "node:assert/strict";
import { leavingS } from "../../packs/world/service_times.ts";
import { LiveRuntime, saveOf } from "../../runtime/mod.ts";
import {
  FarViews,
  fingerprintOf,
  FIRST_PLAYER,
  hashState,
  isBusy,
  leap,
  leaveUnattended,
  reportOn,
  startPlay,
  takeSnapshot,
  timeS,
} from "../../sim/mod.ts";
import { takeRunTimes, withRunTimes } from "../../ui/kit/worker/run_times.ts";
import { bareCity } from "../support/generated_city.ts";
import { railwayOf } from "../support/packs.ts";
import { crowdedLine, randomRailway } from "../support/random_railway.ts";
import { ownTrain } from "../support/simulation.ts";
import { workToEnd } from "../support/work_to_end.ts";
import { serviceThrough, straight, train } from "../support/xml.ts";

const railway = await railwayOf(bareCity(2, 10));
const SETUP = { service: "0 up 120", driver: "auto", fromCall: 10, leadS: 8 };

function runFor(simulation, seconds) {
  const lastTick = simulation.state.tick + seconds * 100;
  while (simulation.state.tick < lastTick && leap(simulation, lastTick));
  return simulation;
}

function headcodesOf({ state }) {
  return state.trains.map(({ headcode }) => headcode).sort();
}

/** The runs that the timetable has under way, and not within a minute of either end. */
function runsDue(simulation) {
  const nowS = timeS(simulation);
  return railway.world.services
    .filter((run) => run.departS < nowS - 60 && leavingS(run) > nowS + 60).map(({ name }) => name);
}

Deno.test("a city's game begins with every train where its timetable has it, and they keep to that", () => {
  const simulation = startPlay(railway, SETUP);
  leaveUnattended(simulation);
  const { working, passengers } = ownTrain(simulation);
  equal(timeS(simulation), 8 * 3600 + 30 + 10 * 110 - 8);
  deepStrictEqual([working.call, working.progress.kind], [10, "calling"]);
  ok(passengers > 20, `${passengers} are aboard`);
  ok(isBusy(simulation) && simulation.state.gone.length === 0, "Nothing was simulated to get here");

  for (const seconds of [0, 600]) {
    const headcodes = headcodesOf(runFor(simulation, seconds));
    deepStrictEqual(runsDue(simulation).filter((name) => !headcodes.includes(name)), []);
    equal(new Set(headcodes).size, headcodes.length, "A service has two trains");
  }
  deepStrictEqual([simulation.events, simulation.state.held], [[], []]);
  for (const { working } of simulation.state.trains) {
    const { call, arrivalS } = working.stops.at(-1);
    const { name, calls } = railway.plans[working.plan].service;
    ok(arrivalS < (calls[call].arriveS ?? Infinity) + 15, `${name} is late at call ${call}`);
  }
  ok(reportOn(simulation, FIRST_PLAYER), "The run is marked");
});

Deno.test("such a game is saved and resumed, exactly or by name, with no train doubled", () => {
  const simulation = runFor(startPlay(railway, SETUP), 5);
  const save = JSON.parse(JSON.stringify(saveOf(simulation, { drive: { pack: "test" } })));
  const exact = LiveRuntime.resume(railway, save).simulation;
  const named = LiveRuntime.resume(railway, { ...save, fingerprint: "other" }).simulation;
  for (const each of [simulation, exact, named]) runFor(each, 360);
  equal(hashState(exact.state), hashState(simulation.state));
  deepStrictEqual([headcodesOf(named), named.state.held], [headcodesOf(simulation), []]);
});

Deno.test("far trains are shown at most a step late, and near ones as they are", () => {
  const simulation = startPlay(railway, SETUP);
  const far = new FarViews();
  const eye = takeSnapshot(simulation, FIRST_PLAYER).trains[0].position;
  let keptCount = 0;
  for (let frame = 0; frame < 20; frame++) {
    const { trains } = takeSnapshot(runFor(simulation, 0.07), FIRST_PLAYER, eye, undefined, far);
    takeSnapshot(simulation, FIRST_PLAYER, eye).trains.forEach((fresh, index) => {
      const behindM = fresh.distanceM - trains[index].distanceM;
      if (fresh.passage) deepStrictEqual(trains[index], fresh);
      else ok(behindM <= 0.5 * 80 / 3.6 + 0.01, `${fresh.service} is ${behindM} m behind`);
      if (behindM > 0) keptCount++;
    });
  }
  ok(keptCount > 0);
});

Deno.test("a timetable comes to the worker as it left the page", () => {
  const { world, runTimes } = structuredClone(takeRunTimes(railway.world));
  equal(world.services[0].calls, world.services[1].calls);
  equal(
    fingerprintOf({ ...railway, world: withRunTimes(world, runTimes) }),
    fingerprintOf(railway),
  );
});

Deno.test("trains that are foreseen only with their neighbours still finish", async () => {
  const parked = Array.from(
    { length: 50 },
    (_, index) =>
      `<train name="parked ${index}" consist="parked" rail="far" at="${30 * index + 30}"/>`,
  );
  const yard =
    `<track><path name="far"><point x="90000"/><point x="90000" z="-1600"/></path></track>
    ${train({ cars: 1 }).replaceAll('"car"', '"parked"').replace('"train"', '"parked"')}${
      parked.join("")
    }`;
  for (let seed = 1; seed <= 25; seed++) await workToEnd(randomRailway(seed).xml + yard);
  await workToEnd(crowdedLine(3) + yard);
});

Deno.test("a train comes to a stop that lies just within the clearance of a switch", async () => {
  for (const atM of [497.5, 498.5, 499.5]) {
    await workToEnd(`${straight(1000)}${train()}
      <track><turnout name="siding" rail="main" at="500" offset="5" length="150"/></track>
      ${serviceThrough(["main", 100], ["main", atM], ["main", 900])}`);
  }
});
