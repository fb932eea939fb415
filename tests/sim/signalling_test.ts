import { deepStrictEqual, equal, ok } from "node:assert/strict";
import { withFreeDrive } from "../../packs/mod.ts";
import { runToEnd } from "../../runtime/mod.ts";
import { buildRailway, startPlay } from "../../sim/mod.ts";
import { assertClose } from "../support/close.ts";
import { drive, FULL_POWER, level, runFor } from "../support/drive.ts";
import { railwayOf, worldOf } from "../support/packs.ts";
import { applyCommand, snapshotOf } from "../support/simulation.ts";
import {
  alignment,
  path,
  service,
  serviceThrough,
  station,
  straight,
  train,
} from "../support/xml.ts";

const signals = (...places) => places.map((at) => `<signal rail="main" at="${at}"/>`).join("");
const kinds = ({ events }) => events.map(({ kind, reason }) => reason ?? kind);

/** Service 0 stands with its rear at 1,440 m until 0:10, with service 1 behind it. */
const queue = (inside, signalling = signals(200, 600, 1000, 1400, 1800)) =>
  straight(3000) + train({ inside }) + signalling + serviceThrough(["main", 100], ["main", 2900]) +
  station("X", ["main", 1500]) + service("0", ["X", "S1"], 'appear="0:00" depart="0:10"');

Deno.test("a signal shows danger for a train in its block, and the one before it caution", async () => {
  const { signalling } = snapshotOf(
    startPlay(await railwayOf(queue()), { service: "1", driver: "manual" }),
  );
  deepStrictEqual(signalling.aspects, ["clear", "clear", "caution", "danger", "clear"]);
});

for (
  const [what, signalling, waitsAtM] of [
    ["the signal", undefined, 1290],
    [
      "the signal before an overlap",
      signals(200, 1000) + '<signal rail="main" at="1400" overlap="50"/>',
      890,
    ],
    ["the train ahead, with no signals", "", 1330],
  ]
) {
  Deno.test(`a follower waits 10 m short of ${what}`, async () => {
    const { at, it, events } = await drive(queue("", signalling));
    assertClose(at(500).distanceM, waitsAtM, 0.3);
    deepStrictEqual([it.finished, events], [true, []]);
  });
}

Deno.test("protection stops a careless driver just short of a signal, and lets go once the handle is eased", async () => {
  const run = await drive(queue("<protection/>"), {
    inputs: [...FULL_POWER, [650, "master", 0], [651, "master", 1]],
    untilS: 660,
  });
  deepStrictEqual([kinds(run), run.at(649).speedMps], [["signal"], 0]);
  assertClose(run.at(649).distanceM, 1290, 10);
  assertClose(run.last.speedMps, 9, 0.1);
});

Deno.test("a trip stop brakes a train that has passed the signal, until the driver acknowledges", async () => {
  const body = queue('<protection curve="false"/>', signals(200, 1000));
  const run = await drive(body, {
    inputs: [...FULL_POWER, [90, "master", 0], [91, "master", 0.1], [100, "master", 0], [
      101,
      "acknowledge",
      1,
    ], [102, "master", 1]],
    untilS: 105,
  });
  deepStrictEqual([kinds(run), run.at(100).speedMps], [["signal-passed", "signal-passed"], 0]);
  assertClose([run.at(100).distanceM, run.last.speedMps], [900.5 + 160, 3], 0.5);
});

for (const permille of [0, -40]) {
  Deno.test(`at ${permille}‰ protection keeps a train within 10 km/h of a limit, and warns first`, async () => {
    const body = alignment(`<start permille="${permille}"/><straight length="4000"/>`) +
      '<limit rail="main" from="900" to="2000" speed="30"/>' +
      train({ top: 100, brakes: "<air/>", inside: "<protection/>" }) +
      serviceThrough(["main", 100], ["main", 3900]);
    const simulation = startPlay(await railwayOf(body), { service: "1", driver: "manual" });
    applyCommand(simulation, { control: "master", value: 1 });
    const seen = Array.from({ length: 900 }, () => runFor(simulation, 0.1));
    const [warned, tripped] = ["warning", "tripped"].map((state) =>
      seen.findIndex(({ cab }) => cab.protection[state])
    );
    ok(warned > 0 && tripped - warned >= 20, `Warned at ${warned}, and braked at ${tripped}`);
    ok(seen.every(({ trains: [{ speedMps, limitMps }] }) => speedMps < limitMps + 10 / 3.6));
    ok(seen.at(-1).trains[0].distanceM > 650);
  });
}

Deno.test("protection leaves alone a driver who is 5 km/h over", async () => {
  const body = `${level({ inside: "<protection/>" })}<limit rail="main" speed="36"/>`;
  deepStrictEqual(
    (await drive(body, { inputs: [...FULL_POWER, [11.4, "master", 0]], untilS: 100 })).events,
    [],
  );
});

Deno.test("codes step down towards a signal at danger, and a driver who ignores one is braked", async () => {
  const codes = [80, 70, 60, 40].map((speed) => `<code speed="${speed}"/>`).join("");
  const simulation = startPlay(
    await railwayOf(
      queue(`<protection>${codes}</protection>`).replace('max-speed="72"', 'max-speed="80"'),
    ),
    { service: "1", driver: "manual" },
  );
  applyCommand(simulation, { control: "master", value: 1 });
  const seen = Array.from(
    { length: 200 },
    () => Math.round(runFor(simulation, 0.5).cab.protection.codeMps * 3.6),
  );
  deepStrictEqual([[...new Set(seen)], kinds(simulation)[0]], [[80, 70, 60, 40, 0], "code"]);
});

Deno.test("vigilance brakes a train whose driver touches nothing", async () => {
  const run = await drive(level({ inside: '<protection vigilance="20"/>' }), {
    inputs: [...FULL_POWER, [21, "acknowledge", 1]],
    untilS: 70,
  });
  deepStrictEqual([kinds(run), Math.round(run.events[0].t), run.last.speedMps], [
    ["vigilance"],
    44,
    0,
  ]);
});

Deno.test("vigilance that is switched off leaves the driver be", async () => {
  const run = await drive(level({ inside: '<protection vigilance="20"/>' }), {
    inputs: [...FULL_POWER, [1, "vigilance", 0]],
    untilS: 70,
  });
  deepStrictEqual([kinds(run), run.last.speedMps > 0], [[], true]);
});

const SIDING = straight(2000) +
  '<track switch-time="5"><turnout name="siding" rail="main" at="300" offset="5" length="300"/></track>';
const SWITCH = { control: "switch", value: { rail: "main", at: 300, direction: "forward" } };

async function freeDrive(body, rail, direction) {
  const world = await worldOf(body + train() + serviceThrough(["main", 100], ["main", 900]));
  const { railway } = buildRailway(
    withFreeDrive(world, { kind: "rail", rail, direction }, world.services[0].consist),
  );
  return startPlay(railway, { service: "", driver: "manual" });
}

Deno.test("a thrown switch takes time to move, sends the train the other way, and is locked under it", async () => {
  const simulation = await freeDrive(SIDING, 0, "forward");
  applyCommand(simulation, SWITCH);
  applyCommand(simulation, { control: "master", value: 0.3 });
  const states = [2.9, 0.2, 37.9].map((seconds) =>
    runFor(simulation, seconds).signalling.switches[0].state
  );
  applyCommand(simulation, SWITCH);
  const { trains: [{ front }], signalling } = runFor(simulation, 5);
  deepStrictEqual([states, front.rail, signalling.switches[0].lie, simulation.events], [
    ["moving", "free", "locked"],
    1,
    1,
    [],
  ]);
});

Deno.test("trailing through a switch that is set the other way derails", async () => {
  const run = async (commands) => {
    const simulation = await freeDrive(SIDING, 0, "backward");
    for (const command of [...commands, { control: "master", value: 1 }]) {
      applyCommand(simulation, command);
    }
    runFor(simulation, 100);
    return kinds(simulation);
  };
  deepStrictEqual([await run([]), await run([SWITCH])], [[], ["switch"]]);
});

Deno.test("a switch that a route is locked over cannot be thrown", async () => {
  const simulation = startPlay(
    await railwayOf(SIDING + train() + serviceThrough(["main", 100], ["siding", 200])),
    { service: "1", driver: "manual" },
  );
  runFor(simulation, 4);
  applyCommand(simulation, SWITCH);
  deepStrictEqual(runFor(simulation, 1).signalling.switches, [{ lie: 1, state: "locked" }]);
});

Deno.test("trains take turns over a flat crossing, and a careless one hits the other there", async () => {
  const body = straight(1000) + path("across", [-500, 0, -500], [500, 0, -500]) + train() +
    station("W", ["across", 120]) + station("E", ["across", 900]) + service("0", ["W", "E"]) +
    serviceThrough(["main", 100], ["main", 900]);
  const { services: [first, second], events } = runToEnd(await railwayOf(body), {});
  ok(events.length === 0 && second.timeS > first.timeS + 3);
  const across = body.replace('at="120"', 'at="520"').replace(
    'depart="0:00"',
    'appear="0:00" depart="0:09"',
  );
  deepStrictEqual(kinds(await drive(across, { inputs: FULL_POWER, untilS: 40 })), [
    "collision",
    "collision",
  ]);
});

const LOOP = straight(4000) +
  '<track><parallel name="loop" rail="main" from="1800" to="2200" offset="0"><shift at="1800" offset="5"/><shift at="2120" offset="0"/></parallel></track>';
const ENDS = station("A", ["main", 100], ["main", 40, "backward"]) +
  station("B", ["main", 3900], ["main", 3840, "backward"]);

Deno.test("opposing trains pass at a loop that neither would take alone, and without one the second waits", async () => {
  const run = async (rails) =>
    runToEnd(
      await railwayOf(rails + train() + ENDS + service("1", ["A", "B"]) + service("2", ["B", "A"])),
      {},
    );
  const passing = await run(LOOP);
  const waiting = await run(straight(4000));
  ok(passing.services.every(({ finished, stops }) => finished && stops[1].arrivalS < 260));
  ok(
    waiting.services[1].finished &&
      waiting.services[1].stops[0].departureS > waiting.services[0].stops[1].arrivalS,
  );
});

Deno.test("a train that would fill a ring waits to appear until there is room", async () => {
  const ring = alignment(`<curve radius="100" turn="left" length="${200 * Math.PI}"/>`) +
    signals(110, 410);
  const railway = await railwayOf(
    ring + train() + station("A", ["main", 100]) + station("B", ["main", 400]) +
      service("1", ["A", "B"]) + service("2", ["B", "A"]),
  );
  const { events, services: [first, second] } = runToEnd(railway, {});
  deepStrictEqual([events, first.finished, second.finished], [[], true, true]);
  ok(second.stops[0].arrivalS > first.stops[0].departureS);
});

Deno.test("a service waits to appear until its place is free", async () => {
  const body = level() + service("2", ["S0", "S1"]);
  const { services: [, second], events } = runToEnd(await railwayOf(body), {});
  ok(second.finished && events.length === 0);
  equal(second.stops[0].arrivalS, Math.ceil(Math.sqrt(2 * 60.5)));
});

Deno.test("protection looks behind a train that is setting back", async () => {
  const line = straight(3000) + train({ inside: "<protection/>" }) +
    serviceThrough(["main", 2000], ["main", 2900]);
  const inputs = [[0, "reverser", -1], ...FULL_POWER];
  const limited = await drive(
    `${line}<limit rail="main" to="1200" speed="20" direction="backward"/>`,
    { inputs, untilS: 90 },
  );
  ok(
    limited.rows.every(({ distanceM, speedMps }) => distanceM > -740 || -speedMps * 3.6 < 30) &&
      limited.last.distanceM < -600,
  );
  const blocker = station("X", ["main", 900]) + station("Y", ["main", 950]) +
    service("0", ["X", "Y"], 'appear="0:00" depart="1:00"');
  const signalled = await drive(
    `${line}${blocker}<signal rail="main" at="1200" direction="backward"/>`,
    { inputs, untilS: 90 },
  );
  deepStrictEqual([kinds(signalled), Math.round(signalled.last.distanceM / 40)], [["signal"], -18]);
});

Deno.test("protection leaves alone a train that passes a clear signal beyond its last call", async () => {
  const body = straight(3000) + train({ inside: "<protection/>" }) +
    serviceThrough(["main", 100], ["main", 300]) + signals(600);
  deepStrictEqual((await drive(body, { inputs: FULL_POWER, untilS: 60 })).events, []);
});

Deno.test("protection allows for wheels that lock on wet rails", async () => {
  const body = queue('<protection/><wheels slide-protection="false"/>').replace(
    'emergency="1.25"',
    'emergency="1.6"',
  );
  deepStrictEqual(kinds(await drive(body, { weather: "wet", inputs: FULL_POWER, untilS: 150 })), [
    "signal",
  ]);
});
