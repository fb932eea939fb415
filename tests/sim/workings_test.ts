import { deepStrictEqual, equal, ok } from "node:assert/strict";
import { english, FREE_DRIVE, withFreeDrive, withScenario } from "../../packs/mod.ts";
import { LiveRuntime, runHeadless, runToEnd, saveOf, ticksToWait } from "../../runtime/mod.ts";
import {
  buildRailway,
  FIRST_PLAYER,
  leap,
  reportOn,
  restoreKeyframe,
  startPlay,
  startSimulation,
} from "../../sim/mod.ts";
import { assertClose } from "../support/close.ts";
import { runFor } from "../support/drive.ts";
import { railwayOf } from "../support/packs.ts";
import { applyCommand, ownTrain, snapshotOf } from "../support/simulation.ts";
import {
  LINE,
  NETWORK,
  SIGNALS,
  standing,
  stock,
  trainsOf,
  working,
  WORKINGS,
} from "../support/workings.ts";
import { station, straight } from "../support/xml.ts";

const STABLE = 'stable="true"';
const AUTO = { driver: "auto" };
const FITTED = { inside: "<doors/><protection/>", vehicle: 'payload="8 t"' };

const railwayWith = (line, ...parts) => railwayOf(line + stock() + parts.join(""));
const stopOf = ({ services }, name, index) =>
  services.find((each) => each.name === name).stops.at(index);
const toEnd = (simulation) => runHeadless(new LiveRuntime(simulation), {});
const give = (simulation, control, value = 1) => applyCommand(simulation, { control, value });

function runUntil(simulation, isDone) {
  const lastTick = simulation.state.tick + 360_000;
  while (!isDone()) {
    ok(simulation.state.tick < lastTick && leap(simulation, Infinity), "It never did");
  }
}

function assertEnds(result, expected, context) {
  const mishaps = result.events.filter(({ kind }) => !kind.endsWith("coupled"));
  deepStrictEqual([mishaps, trainsOf(result)], [[], expected], context);
}

/** One of `WORKINGS`, with signals, doors and passengers. */
function fullXmlOf(sentence) {
  const [, line, parts, ends] = WORKINGS.find(([name]) => name.includes(sentence));
  const peopled = line.replace(/<station name="[AB]">/g, '$&<passengers rate="30000"/>');
  return [peopled + SIGNALS.get(line) + stock(FITTED) + parts.join(""), ends];
}

for (const [sentence, line, parts, ends] of WORKINGS) {
  Deno.test(sentence, async () => {
    for (const xml of [line + stock() + parts.join(""), fullXmlOf(sentence)[0]]) {
      const result = runToEnd(await railwayOf(xml), {});
      assertEnds(result, ends);
      deepStrictEqual(result.services.filter(({ finished }) => !finished), []);
    }
  });
}

Deno.test("a train sets off empty in time for its service, and not long before", async () => {
  const railway = await railwayWith(
    NETWORK,
    '<limit rail="siding" speed="10"/>',
    standing("t", "siding", 240),
    working("1", 'train="t" depart="6:00"', "D", "C"),
  );
  const result = runToEnd(railway, {});
  const { arrivalS, departureS } = stopOf(result, "1", 0);
  ok(arrivalS > 21_600 - 120 && arrivalS <= 21_600 - 20, `It came at ${arrivalS}`);
  assertClose(departureS, 21_600, 1);
  assertClose(result.services[0].distanceM, 350, 0.5);
});

Deno.test("a standing train stays for good in a world with no service, and stops one that it is in the way of", async () => {
  const alone = runToEnd(await railwayWith(LINE, standing("t", "main", 600)), {});
  deepStrictEqual(alone.trains, [{
    headcode: "t",
    service: null,
    cars: 3,
    rail: "main",
    atM: 600,
  }]);
  const barred = runToEnd(
    await railwayWith(LINE, standing("t", "main", 600), working("1", "", "A", "B")),
    {},
  );
  deepStrictEqual([barred.events.map(({ kind }) => kind), trainsOf(barred)], [["stalled"], [
    "3 main 530",
    "3 main 600",
  ]]);
});

Deno.test("a rear portion that is early is not in the platform before the front one", async () => {
  for (
    const [sentence, call] of [["waits for the front one to appear", 0], ["waits on its branch", 1]]
  ) {
    const result = runToEnd(await railwayOf(fullXmlOf(sentence)[0]), {});
    const front = stopOf(result, "2", call);
    const { arrivalS } = stopOf(result, "1", -1);
    ok(front.arrivalS < arrivalS && arrivalS < front.departureS, sentence);
  }
});

Deno.test("passengers stay aboard their cars as trains join and divide, and none is left in a stabled one", async () => {
  const simulation = startSimulation(
    await railwayOf(
      fullXmlOf("part, and join again")[0].replace('depart="0:00"', 'appear="0:00" depart="0:01"'),
    ),
    AUTO,
  );
  const { state } = simulation;
  const aboard = () => state.trains.map(({ passengers }) => passengers);
  runUntil(simulation, () => state.trains.length === 2);
  const [front, rear] = aboard();
  assertClose(rear / (front + rear), 2 / 5, 0.05);
  runFor(simulation, 20);
  ok(aboard()[1] >= rear, "Those in the rear cars got off");
  let before;
  runUntil(simulation, () => state.trains.length === 1 || !(before = aboard()));
  deepStrictEqual(aboard(), [before[0] + before[1]]);
  toEnd(simulation);
  deepStrictEqual([aboard(), state.people.riders], [[0], {}]);
});

Deno.test("a save goes on exactly, or by name after an edit, whatever its trains are doing", async () => {
  const sentences = [
    "out of a siding",
    "keep their names",
    "come from both ways",
    "at its first call and at its last",
  ];
  for (const [xml, ends] of sentences.map(fullXmlOf)) {
    const railway = await railwayOf(xml);
    const edited = await railwayOf(`${xml}<limit rail="main" speed="71"/>`);
    const { hash } = runToEnd(railway, {});
    const simulation = startSimulation(railway, AUTO);
    for (let step = 0; leap(simulation, Infinity); step++) {
      if (step % 290 !== 5) continue;
      const { fingerprint, keyframe, gone } = JSON.parse(JSON.stringify(saveOf(simulation, {})));
      const resume = (onto) => restoreKeyframe(onto, AUTO, fingerprint, keyframe, gone);
      equal(toEnd(resume(railway).simulation).hash, hash);
      const named = resume(edited);
      deepStrictEqual(named.notices.slice(1).map(english), []);
      assertEnds(toEnd(named.simulation), ends, `from tick ${simulation.state.tick}`);
    }
  }
});

Deno.test("after an edit, a train that has not moved stands where the pack now puts it, and a new one comes", async () => {
  const parts = [standing("t", "main", 200), working("1", `train="t" ${STABLE}`, "A", "B")];
  const simulation = startSimulation(
    await railwayWith(LINE, standing("u", "main", 1500), ...parts),
    AUTO,
  );
  toEnd(simulation);
  const { fingerprint, keyframe, gone } = saveOf(simulation, {});
  const edited = await railwayWith(
    LINE,
    standing("u", "main", 1600),
    standing("v", "main", 1900),
    ...parts,
  );
  const resumed = restoreKeyframe(edited, AUTO, fingerprint, keyframe, gone).simulation;
  assertEnds(toEnd(resumed), ["3 main 1000", "3 main 1600", "3 main 1900"]);
});

Deno.test("a save goes on by name after the standing train that its player rode has taken a service", async () => {
  const parts = [standing("t", "main", 200), working("1", `train="t" depart="0:01"`, "A", "B")];
  const simulation = startSimulation(
    await railwayWith(LINE, ...parts, working("0", "", "D", "C")),
    AUTO,
  );
  give(simulation, "ride", "t");
  runUntil(simulation, () => simulation.state.trains.some(({ headcode }) => headcode === "1"));
  const { fingerprint, keyframe, gone } = saveOf(simulation, {});
  const edited = await railwayWith(LINE, ...parts);
  const resumed = restoreKeyframe(edited, AUTO, fingerprint, keyframe, gone).simulation;
  ok(toEnd(resumed).services[0].finished);
});

Deno.test("a train that has come empty to its first call, and is yet to change ends, stays where it is by name", async () => {
  const line = straight(2000) + station("A", ["main", 120], ["main", 100, "backward"]) +
    station("B", ["main", 1000]);
  const parts = [
    standing("t", "main", 500, 'direction="backward"'),
    working("1", `train="t" depart="0:05" ${STABLE}`, 'A dwell="60"', "B"),
  ];
  const simulation = startSimulation(await railwayWith(line, ...parts), AUTO);
  runUntil(simulation, () => simulation.state.trains[0].working?.progress.kind === "calling");
  const { fingerprint, keyframe, gone } = saveOf(simulation, {});
  const edited = await railwayWith(line, ...parts, '<limit rail="main" speed="71"/>');
  const { simulation: resumed, notices } = restoreKeyframe(
    edited,
    AUTO,
    fingerprint,
    keyframe,
    gone,
  );
  const { atM, direction } = snapshotOf(resumed).trains[0].front;
  deepStrictEqual([notices.slice(1).map(english), Math.round(atM), direction], [
    [],
    100,
    "backward",
  ]);
  assertEnds(toEnd(resumed), ["3 main 1000"]);
});

/** Train `t` shuttles from 6:00 to 8:00 and from 16:00 to 18:00, and is stabled in the siding between. */
const DAY = [6, 16].flatMap((hour) => {
  const every = (until) => `|<headway every="20 min" until="${until}"/>`;
  return [
    working(`out${hour}`, `train="t" depart="${hour - 1}:52" next="U${hour}"`, "S", "A"),
    working(
      `U${hour}`,
      `-depart="${hour}:00" next="D${hour}" ${every(`${hour + 1}:40`)}`,
      "A",
      "C",
    ),
    working(
      `D${hour}`,
      `-depart="${hour}:10" next="U${hour}" ${every(`${hour + 1}:30`)}`,
      "C",
      "A",
    ),
  ];
}).join("").replaceAll(/(name="U\d+"[^>]*) next="(D\d+)"/g, `$1 next="$2" ${STABLE}`)
  .replaceAll('<call station="S"/>', '<call station="S" reverse="true"/>');

Deno.test("a game at any hour has each train once, after a warm-up of one round trip", async () => {
  const railway = await railwayWith(
    NETWORK,
    standing("t", "siding", 240),
    standing("u", "branch", 560),
    DAY,
    working("noon", `train="u" depart="12:00" ${STABLE}`, "E", 'B reverse="true"', "E"),
  );
  for (const service of ["out6", "U6-0700", "noon", "out16", "D16-1730"]) {
    const simulation = startPlay(railway, { service, ...AUTO });
    const { state } = simulation;
    const { departS } = railway.plans[railway.planIndexes.get(service)].service;
    deepStrictEqual([ownTrain(simulation).headcode, state.trains.length], [service, 2]);
    assertClose(state.tick / 100, departS, 1, service);
    ok(state.gone.length <= 2, `${state.gone.length} services were run before ${service}`);
  }
});

Deno.test("a game that starts between two portions' departures has the cars of both", async () => {
  for (
    const [xml, ends] of ["waits long for the rear", "keep their names", "detached join"].map(
      fullXmlOf,
    )
  ) {
    const railway = await railwayOf(xml);
    for (const { service } of railway.plans) {
      assertEnds(toEnd(startSimulation(railway, AUTO, service.appearS)), ends, service.name);
    }
  }
});

Deno.test("a scenario that shifts the timetable shifts the empty run too", async () => {
  const { world } = await railwayWith(
    LINE,
    standing("t", "main", 600),
    working("1", 'train="t" depart="1:00"', "A", "B"),
  );
  const { railway } = buildRailway(
    withScenario(world, { entities: [], running: [], shiftS: 7200 }),
  );
  assertClose(stopOf(runToEnd(railway, {}), "1", 0).departureS, 10_800, 1);
});

Deno.test("a free drive has the standing trains, but for one that stands in its place", async () => {
  const { world } = await railwayWith(LINE, standing("t", "main", 230), standing("u", "main", 600));
  const { railway } = buildRailway(
    withFreeDrive(world, { kind: "stop", station: 0, stop: 0 }, world.trains[0].consist),
  );
  const { state } = startPlay(railway, { service: FREE_DRIVE, driver: "manual" });
  deepStrictEqual(state.trains.map(({ headcode }) => headcode), [FREE_DRIVE, "u"]);
});

Deno.test("a player takes over a cold train, moves it, and its service then fetches it from there", async () => {
  const railway = await railwayWith(
    LINE,
    standing("t", "main", 200),
    working("1", `train="t" depart="0:10" ${STABLE}`, "A", "B"),
    working("0", "", "D", "C"),
  );
  const simulation = startSimulation(railway, AUTO);
  give(simulation, "take-over", "t");
  const { cab } = snapshotOf(simulation);
  deepStrictEqual([cab.isKeyOff, cab.service], [true, "t"]);
  for (const control of ["key", "reverser", "master"]) give(simulation, control);
  runFor(simulation, 15);
  give(simulation, "master", -1);
  const moved = runFor(simulation, 20);
  ok(
    moved.cab.awaited.fromS < 540 && ticksToWait(moved) > 30_000,
    JSON.stringify(moved.cab.awaited),
  );
  give(simulation, "leave");
  const result = toEnd(simulation);
  assertEnds(result, ["3 main 1000"]);
  assertClose(stopOf(result, "1", 0).departureS, 600, 1);
});

Deno.test("a player in a standing train is given its service, changes ends on the way, and stables it", async () => {
  const railway = await railwayWith(
    LINE,
    standing("t", "main", 400),
    working("1", `train="t" depart="0:02" ${STABLE}`, "A", "B"),
    working("0", "", "D", "C"),
  );
  const simulation = startSimulation(railway, AUTO);
  give(simulation, "take-over", "t");
  const train = ownTrain(simulation);
  runUntil(simulation, () => train.speedMps > 0);
  runUntil(simulation, () => train.frontM > train.working.course.stages[0].endM - 0.2);
  give(simulation, "master", -1);
  ok(runFor(simulation, 3).cab.mustReverse);
  give(simulation, "change-ends");
  give(simulation, "auto");
  runUntil(simulation, () => train.working.call === 1 && train.working.progress.kind === "calling");
  const { cab } = runFor(simulation, 30);
  deepStrictEqual([cab.service, cab.finished, cab.isStabled], ["1", true, true]);
  ok(reportOn(simulation, FIRST_PLAYER));
  give(simulation, "leave");
  assertEnds(toEnd(simulation), ["3 main 1000"]);
});

Deno.test("a player in either portion is in charge of the joined train, and stays with the front as it divides", async () => {
  const railway = await railwayWith(
    LINE,
    working("1", 'join="2"', "A", "B"),
    working("2", 'depart="0:00:30"', "B", 'D detach="3" becomes="3"', "C"),
    working("3", '-depart="0:30"', "D", "C"),
  );
  for (const service of ["1", "2"]) {
    const simulation = startPlay(railway, { service, ...AUTO });
    const { state } = simulation;
    if (service === "2") {
      deepStrictEqual(snapshotOf(simulation).cab.makingUp, { kind: "joining", service: "1" });
    }
    runUntil(simulation, () => state.trains.some(({ headcode }) => headcode === "3"));
    deepStrictEqual([snapshotOf(simulation).cab.service, state.players[0].isInCharge], ["2", true]);
    ok(reportOn(simulation, FIRST_PLAYER));
  }
});

Deno.test("a player who drives a joining service has its result until the joined train leaves", async () => {
  const railway = await railwayWith(
    LINE,
    working("1", 'join="2"', "A", "B"),
    working("2", 'depart="0:00:30"', "B", "C"),
  );
  const simulation = startPlay(railway, { service: "1", ...AUTO });
  const shown = () => {
    const { service, isFinished, calls } = reportOn(simulation, FIRST_PLAYER);
    return [snapshotOf(simulation).joinedAs, service, isFinished, calls.length];
  };
  runUntil(simulation, () => ownTrain(simulation).headcode === "2");
  deepStrictEqual(shown(), ["1", "1", true, 1]);
  runUntil(simulation, () => ownTrain(simulation).speedMps > 5);
  deepStrictEqual(shown(), [undefined, "2", false, 0]);
  ok(!("joinedRuns" in simulation.state));
});

Deno.test("a train that a player is coming to join appears early, so that it is there to be joined", async () => {
  const railway = await railwayWith(
    LINE,
    working("1", 'join="2"', "A", "B"),
    working("2", `depart="0:20" ${STABLE}`, "B", "C"),
  );
  const simulation = startPlay(railway, { service: "1", driver: "manual" });
  deepStrictEqual(runFor(simulation, 2).trains.map(({ service }) => service), ["1", "2"]);
  give(simulation, "leave");
  const result = toEnd(simulation);
  assertEnds(result, ["6 main 1900"]);
  assertClose(stopOf(result, "2", 0).departureS, 1200, 1);
});

Deno.test("a portion whose train has gone without it is stabled where it ends", async () => {
  const railway = await railwayWith(
    LINE,
    working("1", 'join="2" depart="0:03"', "A", "B"),
    working("2", STABLE, "B", "C"),
  );
  const simulation = startPlay(railway, { service: "2", driver: "manual" });
  give(simulation, "master");
  runFor(simulation, 10);
  give(simulation, "auto");
  give(simulation, "leave");
  assertEnds(toEnd(simulation), ["3 main 1000", "3 main 1900"]);
});

Deno.test("a run of one service ends with it, though its train goes on in another", async () => {
  const railway = await railwayWith(
    LINE,
    working("1", 'join="2"', "A", "B"),
    working("2", "", "B", "C"),
  );
  const { services, trains } = runToEnd(railway, { service: "1" });
  deepStrictEqual([services.map(({ finished }) => finished), trainsOf({ trains })], [
    [true, false],
    ["6 main 1000"],
  ]);
});

Deno.test("a train does not wait for cars that a player has carried past where they were to be left", async () => {
  const railway = await railwayWith(
    LINE,
    working("1", "", "A", 'B detach="1" becomes="2"', "D"),
    working("2", '-depart="0:05" join="3"', "B", "C"),
    working("3", STABLE, "D", "C"),
  );
  const simulation = startPlay(railway, { service: "1", driver: "manual" });
  give(simulation, "master");
  runUntil(simulation, () => ownTrain(simulation).working.call === 2);
  give(simulation, "leave");
  const { services, trains } = toEnd(simulation);
  deepStrictEqual(
    [services.map(({ finished }) => finished), trains.map(({ service }) => service)],
    [[true, false, true], [null]],
  );
});
