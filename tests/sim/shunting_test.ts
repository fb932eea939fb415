import { deepStrictEqual, equal, ok } from "node:assert/strict";
import { english } from "../../packs/mod.ts";
import { saveOf } from "../../runtime/mod.ts";
import {
  hashState,
  restoreKeyframe,
  resumeSimulation,
  startPlay,
  startSimulation,
} from "../../sim/mod.ts";
import { assertClose } from "../support/close.ts";
import { runFor } from "../support/drive.ts";
import { railwayOf } from "../support/packs.ts";
import { scripted, scriptedRailway } from "../support/scripts.ts";
import { applyCommand, ownTrain, snapshotOf } from "../support/simulation.ts";
import { path, service, station, straight, train } from "../support/xml.ts";

const KMH = 1 / 3.6;

/** Two sidings face the same way off a line, each with a signal at its exit. */
const yard = (body) =>
  `${straight(900)}${train({ inside: "<protection/>" })}
  <track><turnout name="east" rail="main" at="300" offset="5" length="220"/>
    <turnout name="west" rail="main" at="400" offset="-5" length="220"/></track>
  <signal rail="main" at="280"/><signal rail="main" at="480" direction="backward"/>
  <signal rail="east" at="70" direction="backward"/><signal rail="west" at="70" direction="backward"/>
  ${station("A", ["main", 100])}${station("B", ["main", 880])}${body}`;

const standing = (name, rail, at, direction = "forward") =>
  `<train name="${name}" consist="train" rail="${rail}" at="${at}" direction="${direction}"/>`;
/** A world needs a service, and this one runs on a line of its own. */
const ELSEWHERE = path("far", [100, 0, 0], [100, 0, -200]) + station("X", ["far", 70]) +
  station("Y", ["far", 190]) + service("far", ["X", "Y"]);

const work = (simulation, control, value) => applyCommand(simulation, { control, value });
const happened = ({ events }) => events.splice(0).map(({ kind, reason }) => reason ?? kind);
const placeOf = (simulation, name = "own") =>
  snapshotOf(simulation).trains.find(({ service }) => service === name).front;
const railOf = (simulation, place) => simulation.railway.track.rails[place.rail].name;

async function inCab(body) {
  const simulation = startSimulation(await railwayOf(yard(body)), { driver: "auto" });
  work(simulation, "take-over", "own");
  work(simulation, "key", 1);
  return simulation;
}

function runShunt(simulation, each = () => {}) {
  for (let second = 0; ownTrain(simulation).shunt; second++) {
    ok(second < 900, "The shunt has not ended");
    each(runFor(simulation, 0.5));
  }
}

/** Drives by hand at about `topMps`, and stops at the end of each move. */
function driveByHand(simulation, topMps) {
  runShunt(simulation, ({ cab: { shunt } }) => {
    if (!shunt) return work(simulation, "master", -1);
    const speedMps = Math.abs(ownTrain(simulation).speedMps);
    if (speedMps === 0) work(simulation, "reverser", shunt.isSettingBack ? -1 : 1);
    const roomM = shunt.progress.kind === "set" ? Math.max(0, shunt.toGoM - 3) : 0;
    const wantedMps = Math.min(topMps, Math.sqrt(0.6 * roomM) + (shunt.isDrawingUp ? 0.6 : 0));
    work(
      simulation,
      "master",
      wantedMps === 0 ? -1 : Math.max(-1, Math.min(1, wantedMps - speedMps)),
    );
  });
}

Deno.test("the automatic driver takes a train from one siding to the next, reversing beyond the signal", async () => {
  const simulation = await inCab(standing("own", "east", 200) + ELSEWHERE);
  work(simulation, "route", { rail: "west", at: 200 });
  const { moveEnds, isSettingBack } = snapshotOf(simulation).cab.shunt;
  // Its trailing end draws 10 m beyond the signal at 280 m.
  deepStrictEqual([moveEnds.map(({ atM }) => Math.round(atM)), isSettingBack], [[210, 200], true]);
  work(simulation, "auto", 1);
  runShunt(simulation);
  const front = placeOf(simulation);
  deepStrictEqual([railOf(simulation, front), front.direction, happened(simulation)], [
    "west",
    "forward",
    [],
  ]);
  assertClose(front.atM, 200, 0.5);
  ok(runFor(simulation, 1).signalling.sections.every((state) => /free|occupied/.test(state)));
});

Deno.test("a driver sets back out of one siding, is called on into the next, and couples", async () => {
  const simulation = await inCab(
    standing("own", "east", 200) + standing("other", "west", 200) + ELSEWHERE,
  );
  work(simulation, "route", { train: "other" });
  const { cab, trains } = runFor(simulation, 8);
  deepStrictEqual([cab.signal.aspect, Math.round(cab.signal.distanceM)], ["clear", 70]);
  equal(trains[0].limitMps, 15 * KMH);
  driveByHand(simulation, 14 * KMH);
  deepStrictEqual(happened(simulation), ["coupled"]);
  deepStrictEqual([railOf(simulation, placeOf(simulation)), simulation.state.trains.length], [
    "west",
    1,
  ]);
});

Deno.test("a driver is called on backwards, or changes ends and keeps the route", async () => {
  for (const changesEnds of [false, true]) {
    const simulation = await inCab(
      standing("own", "main", 180, "backward") + standing("other", "east", 200) + ELSEWHERE,
    );
    work(simulation, "route", { train: "other" });
    runFor(simulation, 1);
    if (changesEnds) work(simulation, "change-ends", 1);
    const { cab } = runFor(simulation, 8);
    deepStrictEqual([cab.shunt.isSettingBack, cab.signal.isCallingOn], [!changesEnds, true]);
    driveByHand(simulation, 14 * KMH);
    deepStrictEqual(happened(simulation), ["coupled"]);
  }
});

Deno.test("a route into a road that has a train ends short of it, if there is room", async () => {
  const simulation = await inCab(
    standing("own", "main", 200) + standing("other", "east", 215) + ELSEWHERE,
  );
  work(simulation, "route", { rail: "east", at: 215, direction: "forward" });
  work(simulation, "auto", 1);
  runShunt(simulation);
  assertClose(placeOf(simulation).atM, 153, 0.5);
  deepStrictEqual(happened(simulation), []);
});

Deno.test("a route that cannot be had is refused with its reason, and the train keeps its timetable", async () => {
  const railway = await railwayOf(
    yard(standing("other", "east", 100) + service("own", ["A", "B"])),
  );
  const simulation = startPlay(railway, { service: "own", driver: "manual" });
  const ends = [
    { rail: "north", at: 5 },
    { rail: "main", at: NaN },
    { train: "nobody" },
    { rail: "main", at: 70 },
    { rail: "east", at: 215, direction: "forward" },
    { rail: "main", at: 10, direction: "forward" },
    null,
  ];
  for (const end of ends) work(simulation, "route", end);
  work(simulation, "master", 1);
  runFor(simulation, 1);
  work(simulation, "route", { rail: "west", at: 200 });
  equal(simulation.events[4].other, "other");
  deepStrictEqual(happened(simulation), [
    ...Array(3).fill("route-nowhere"),
    "route-here",
    "route-blocked",
    "route-no-way",
    "no-route",
    "route-moving",
  ]);
  ok(ownTrain(simulation).working);
});

Deno.test("a route waits for a train that has the track, and says which", async () => {
  const simulation = await inCab(
    standing("own", "west", 80, "backward") + service("through", ["A", "B"]),
  );
  runFor(simulation, 15);
  work(simulation, "route", { rail: "main", at: 20 });
  work(simulation, "auto", 1);
  const { cab } = runFor(simulation, 1);
  deepStrictEqual([cab.shunt.progress, cab.signal.aspect], [
    { kind: "train", other: "through" },
    "danger",
  ]);
  ok(!cab.shunt.stretches.at(-1).isSet);
  runShunt(simulation);
  deepStrictEqual([Math.round(placeOf(simulation).atM), happened(simulation)], [20, []]);
});

Deno.test("a cancelled route stays locked before a train that could not stop, until it has", async () => {
  for (const [cancelledAtM, aspect, state] of [[150, "danger", "free"], [270, "clear", "locked"]]) {
    const simulation = await inCab(standing("own", "main", 100) + ELSEWHERE);
    work(simulation, "route", { rail: "east", at: 200 });
    work(simulation, "auto", 1);
    while (placeOf(simulation).atM < cancelledAtM) runFor(simulation, 0.25);
    work(simulation, "route", null);
    const { signalling, cab } = runFor(simulation, 0.1);
    deepStrictEqual(
      [signalling.aspects[0], signalling.switches[0].state, cab.shunt.progress.kind],
      [aspect, state, "cancelled"],
    );
    runShunt(simulation);
    ok(snapshotOf(simulation).signalling.sections.every((each) => /free|occupied/.test(each)));
    deepStrictEqual(happened(simulation), []);
  }
});

Deno.test("a shunt that is saved while it sets back goes on to the same state", async () => {
  const simulation = await inCab(
    standing("own", "east", 200) + standing("other", "west", 200) + ELSEWHERE,
  );
  work(simulation, "route", { train: "other" });
  runFor(simulation, 8);
  work(simulation, "reverser", -1);
  work(simulation, "master", 0.3);
  runFor(simulation, 10);
  const { railway, setup, state } = simulation;
  const resumed = resumeSimulation(railway, setup, JSON.parse(JSON.stringify(state)));
  for (const each of [simulation, resumed]) driveByHand(each, 14 * KMH);
  deepStrictEqual([hashState(resumed.state), happened(resumed)], [hashState(state), ["coupled"]]);
});

Deno.test("a driver leaves the timetable for a route, and stables the train only clear of the junction", async () => {
  const railway = await railwayOf(yard(service("own", ["A", "B"])));
  const simulation = startPlay(railway, { service: "own", driver: "manual" });
  work(simulation, "stable", 1);
  for (const at of [40, 200]) {
    work(simulation, "route", { rail: "east", at });
    work(simulation, "auto", 1);
    runShunt(simulation);
    work(simulation, "stable", 1);
  }
  deepStrictEqual(happened(simulation), ["stable-timetabled", "stable-foul"]);
  deepStrictEqual(simulation.state.gone.map(({ name, finished }) => [name, finished]), [[
    "own",
    false,
  ]]);
  ok(runFor(simulation, 1).trains[0].isShutDown);
});

Deno.test("a script sends a standing train to couple to another, and then into a siding", async () => {
  const lua = `function on_load() route_onto("other", "own") end
    function on_couple() route_to("west", 210, nil, "own") end
    function on_shunted(event) print(event.service) end`;
  const map = yard(standing("own", "main", 100) + standing("other", "main", 250) + ELSEWHERE);
  const simulation = startSimulation(await scriptedRailway(scripted(lua, map)), { driver: "auto" });
  const { trains } = runFor(simulation, 200);
  const front = placeOf(simulation);
  deepStrictEqual([railOf(simulation, front), Math.round(front.atM), happened(simulation)], [
    "west",
    210,
    ["coupled"],
  ]);
  deepStrictEqual([trains[0].isShutDown, simulation.cues.map(({ message }) => english(message))], [
    true,
    ["a.lua: own"],
  ]);
});

Deno.test("a shunt goes on to its end from a save whose pack has been edited", async () => {
  const body = standing("own", "east", 200) + ELSEWHERE;
  const edited = await railwayOf(yard(`${body}<limit rail="main" speed="30"/>`));
  const simulation = await inCab(body);
  work(simulation, "route", { rail: "west", at: 200 });
  work(simulation, "auto", 1);
  for (const seconds of [0, 20, 50]) {
    runFor(simulation, seconds);
    const { setup, fingerprint, keyframe, gone } = JSON.parse(
      JSON.stringify(saveOf(simulation, {})),
    );
    const resumed = restoreKeyframe(edited, setup, fingerprint, keyframe, gone).simulation;
    runShunt(resumed);
    const front = placeOf(resumed);
    deepStrictEqual([railOf(resumed, front), Math.round(front.atM), happened(resumed)], [
      "west",
      200,
      [],
    ]);
  }
});

Deno.test("the automatic driver shuts the doors of a train that leaves its service at a platform", async () => {
  const map = straight(900) + train({ inside: "<doors/>" }) + station("A", ["main", 100]) +
    station("B", ["main", 880]) + service("1", ["A", "B"]);
  const simulation = startPlay(await railwayOf(map), { service: "1", driver: "manual" });
  work(simulation, "doors", 1);
  equal(runFor(simulation, 10).cab.doors.kind, "open");
  work(simulation, "route", { rail: "main", at: 200 });
  work(simulation, "auto", 1);
  runShunt(simulation);
  assertClose(placeOf(simulation, "1").atM, 200, 0.5);
});

Deno.test("a train that is half out of a siding keeps its rear there in a save that goes on by name", async () => {
  const body = standing("own", "east", 200) + ELSEWHERE;
  const simulation = await inCab(body);
  work(simulation, "route", { rail: "main", at: 285 });
  work(simulation, "auto", 1);
  runShunt(simulation);
  const { setup, fingerprint, keyframe, gone } = saveOf(simulation, {});
  const edited = await railwayOf(yard(`${body}<limit rail="main" speed="30"/>`));
  const resumed = restoreKeyframe(edited, setup, fingerprint, keyframe, gone).simulation;
  const rearOf = (each) =>
    snapshotOf(each).trains.find(({ service }) => service === "own").rearPosition;
  ok(rearOf(simulation)[0] > 1, "Its rear is not off the main line");
  assertClose(rearOf(resumed)[0], rearOf(simulation)[0], 0.05);
});
