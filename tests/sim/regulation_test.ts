import { deepStrictEqual, equal, ok } from "node:assert/strict";
import { runToEnd } from "../../runtime/mod.ts";
import { hashState, resumeSimulation, startSimulation } from "../../sim/mod.ts";
import { leap } from "../../sim/simulation/step_simulation.ts";
import { reportOn } from "../../sim/simulation/report_on.ts";
import { startPlay } from "../../sim/simulation/start_play.ts";
import { viewDepartures } from "../../sim/views/view_departures.ts";
import { viewTrain } from "../../sim/views/view_train.ts";
import { OrderNotices } from "../../ui/kit/session/order_notices.ts";
import { cli } from "../support/cli.ts";
import { assertClose } from "../support/close.ts";
import { applyCommand, ownTrain, snapshotOf } from "../support/simulation.ts";
import { assertProblem, folderOf, mapOf, railwayOf } from "../support/packs.ts";
import { dayOf, HEADWAY_S, HOP_S, metro } from "../support/regulation.ts";
import { station, straight, train } from "../support/xml.ts";

const EIGHT_S = 8 * 3600;
const RECOVERY = '<regulation most-hold="0"/>';
const TURNING = '<regulation most-hold="0"><turn-short station="S" late="2 min"/></regulation>';
const kinds = ({ regulated = [] }) => regulated.map(({ kind }) => kind);

/** How late `u2` comes to the call at an index, by the timetable that `metro` writes. */
const lateAt = ({ u2 }, call) => u2.came[call] - (2 * HEADWAY_S + call * HOP_S - 30);

function runUntil(simulation, isThere) {
  while (!isThere(simulation)) ok(leap(simulation, Infinity), "The day ended first");
  return simulation;
}

const punctualityOf = (simulation) =>
  reportOn(simulation, 0).marks.find(({ name }) => name === "Punctuality").points;
const signOf = (simulation) => viewTrain(simulation, ownTrain(simulation)).destination;
const trainOf = ({ state }, name) => state.trains.find(({ headcode }) => headcode === name);

Deno.test("a day on which nobody is late is the same with regulation as without", async () => {
  const times = ({ all }) => all.map(({ came, left }) => [came, left]);
  const regulated = await dayOf(metro({ count: 4, regulation: TURNING.replace('"0"', '"90"') }));
  deepStrictEqual(times(regulated), times(await dayOf(metro({ count: 4 }))));
  deepStrictEqual(regulated.all.flatMap(kinds), []);
});

Deno.test("a late train makes up what its dwells and its braking allow, and no more than it has lost", async () => {
  const plain = await dayOf(metro({ lateS: 150, count: 3 }));
  const day = await dayOf(metro({ lateS: 150, count: 3, regulation: RECOVERY }));
  const dwells = ({ came, left }) => came.slice(1, -1).map((cameS, at) => left[at + 1] - cameS);
  assertClose(dwells(plain.u2), [30, 30, 30, 30], 0.6);
  assertClose(dwells(day.u2), [12, 12, 12, 12], 0.6);
  // From 20 m/s, braking at 0.92 m/s² in place of 0.75 saves v/2 × (1/0.75 − 1/0.92) at each of five stops.
  assertClose(lateAt(plain, 5) - lateAt(day, 5), 4 * 18 + 5 * 2.46, 2);
  ok(day.u2.stops.every(({ errorM }) => Math.abs(errorM) < 0.3));
  assertClose([plain.d2.left[0], day.d2.left[0]], [1184, 1120], 1);
  assertClose(dwells(day.d2), [30, 30, 30, 30], 0.6);
});

Deno.test("with `slowest`, a train that has minutes in hand arrives on time and not early", async () => {
  const earlyS = async (regulation) => {
    const railway = await railwayOf(`${straight(2000)}${train()}${regulation}
      ${station("A", ["main", 100])}${station("B", ["main", 1100])}
      <service name="1" consist="train" depart="8:00"><call station="A"/><call station="B" arrive="8:04"/></service>`);
    return EIGHT_S + 240 - runToEnd(railway, {}).services[0].stops[1].arrivalS;
  };
  ok(await earlyS("<regulation/>") > 60);
  assertClose(await earlyS('<regulation slowest="10"/>'), 0, 15);
});

Deno.test("a layover is cut to its least, and only as far as the next service needs", async () => {
  const layover = async (lateS) => {
    const { u2, d2 } = await dayOf(metro({ lateS, count: 3, regulation: RECOVERY }));
    return [u2.left[5] - u2.came[5], d2.left[0] - 1120];
  };
  const [cutS, lateS] = await layover(190);
  ok(cutS > 31 && cutS < 59 && lateS < 1, `It stood ${cutS} s, and left ${lateS} s late`);
  assertClose((await layover(300))[0], 30, 0.6);
});

Deno.test("the train ahead of a gap is held until the gaps on each side of it are even, within the most", async () => {
  const gaps = async (rules) => {
    const regulation = `<regulation least-dwell="30" braking="0" ${rules}/>`;
    const { u0, u1, u2 } = await dayOf(metro({ lateS: 150, count: 3, regulation }));
    return [u1.left[4] - u0.left[4], u2.left[4] - u1.left[4]];
  };
  const [beforeS, behindS] = await gaps('most-hold="0"');
  assertClose([beforeS, behindS], [HEADWAY_S, HEADWAY_S + 133], 2);
  // Half of the gap is passed on to `u1`, and half of that to `u0`.
  const even = await gaps("");
  ok(even[1] < behindS - 60 && Math.abs(even[0] - even[1]) < 30, `The gaps are ${even} s`);
  // Left alone, it is 6 s early.
  assertClose((await gaps('most-hold="20"'))[1], behindS - 26, 2);
});

Deno.test("a train that is turned short ends at that station, and its next service runs on time from there", async () => {
  const plain = await dayOf(metro({ lateS: 230, count: 4 }));
  const day = await dayOf(metro({ lateS: 230, count: 4, regulation: TURNING }));
  const stations = ({ stops }) => stops.map(({ station }) => station).join("");
  deepStrictEqual([stations(day.u2), stations(day.d2), day.events], ["BayPQRS", "SRQPA", []]);
  deepStrictEqual(kinds(day.d2), ["started-short"]);
  // `d2` is due away from B at 1,120 s, and from each station a hop later.
  assertClose([day.d2.left[0], day.d2.came.at(-1)], [1120 + HOP_S, 1090 + 5 * HOP_S], 7);
  ok(plain.d2.left[1] > 1120 + HOP_S + 120);
  ok(day.all.every(({ finished }) => finished));
});

Deno.test("no train is turned short that is not late enough, is the last, or follows one that was", async () => {
  const turned = async (options) =>
    (await dayOf(metro({ regulation: TURNING, ...options }))).all
      .filter((service) => kinds(service).includes("turned-short")).map(({ name }) => name);
  deepStrictEqual(await turned({ lateS: 150, count: 4 }), []);
  deepStrictEqual(await turned({ lateS: 230, count: 3 }), []);
  // A signal before Q keeps three in a row for a quarter of an hour.
  const blocked = metro({ regulation: TURNING, count: 4 })
    .replace('rail="up" at="1620"', '$& held-until="8:20"');
  const names = (await dayOf(blocked)).all.filter((each) => kinds(each).includes("turned-short"));
  deepStrictEqual(names.map(({ name }) => name), ["u0", "u2"]);
});

Deno.test("passengers are put off to wait for the next train, and signs and boards say where theirs ends", async () => {
  const vehicle = { vehicle: 'payload="10 t"', inside: "<doors/>" };
  const inStation = '<passengers rate="600"/>';
  const railway = await railwayOf(
    metro({ lateS: 230, count: 4, regulation: TURNING, vehicle, inStation }),
  );
  const simulation = startSimulation(railway, { service: "u2", driver: "auto" });
  const isAt = (call) => () => {
    const working = trainOf(simulation, "u2")?.working;
    return working?.call === call && working.progress.kind === "calling" &&
      working.regulating.call === call;
  };
  runUntil(simulation, isAt(3));
  const { cab } = snapshotOf(simulation);
  deepStrictEqual([cab.turnsShort.station, signOf(simulation)], ["S", "S"]);
  equal(cab.calls.at(-1).station, "S");
  const board = (station, stop) =>
    viewDepartures(simulation).find((each) => each.stop.join() === `${station},${stop}`).trains;
  deepStrictEqual(board(3, 0).map(({ destination }) => destination), ["S", "B"]);

  runUntil(simulation, isAt(4));
  const { people } = simulation.state;
  const { id, passengers } = trainOf(simulation, "u2");
  const platform = railway.platforms.indexes.get(railway.world.stations[4].stops[0]);
  const goingOn = people.riders[id].bound[5];
  const before = { taken: people.taken[platform], left: people.left };
  ok(goingOn > 0 && goingOn < passengers);
  runUntil(simulation, () => trainOf(simulation, "d2")?.working.call === 2);
  equal(trainOf(simulation, "d2").passengers, 0);
  equal(people.taken[platform], before.taken - goingOn);
});

Deno.test("a state that is saved while trains are held and turned goes on to the same hash", async () => {
  const regulation = TURNING.replace('"0"', '"90"');
  const railway = await railwayOf(metro({ lateS: 230, count: 4, regulation }));
  const whole = startSimulation(railway, { driver: "auto" });
  let resumed = startSimulation(railway, { driver: "auto" });
  for (let tick = 100 * (EIGHT_S + 500); tick < 100 * (EIGHT_S + 1400); tick += 3700) {
    for (const each of [whole, resumed]) runUntil(each, ({ state }) => state.tick >= tick);
    resumed = resumeSimulation(railway, resumed.setup, JSON.parse(JSON.stringify(resumed.state)));
  }
  ok(whole.state.gone.flatMap(kinds).includes("turned-short"));
  equal(hashState(resumed.state), hashState(whole.state));
});

Deno.test("a player who is held is told why once, and is not marked late for it", async () => {
  const railway = await railwayOf(metro({ lateS: 150, count: 3, regulation: "<regulation/>" }));
  const simulation = startPlay(railway, { service: "u1", driver: "auto", fromCall: 2 });
  const notices = new OrderNotices();
  const told = [];
  runUntil(simulation, ({ state }) => {
    if (state.tick % 100 === 0) told.push(notices.update(snapshotOf(simulation).cab));
    return trainOf(simulation, "u1").working.stops.length === 5;
  });
  deepStrictEqual(told.filter(Boolean), ["Control: wait here. u2, behind you, is running late"]);
  const { arrivalS } = trainOf(simulation, "u1").working.stops[4];
  const lateS = arrivalS - (EIGHT_S + HEADWAY_S + 4 * HOP_S - 30);
  ok(lateS > 45, `It is ${lateS} s late`);
  ok(simulation.state.conducts[0].hindrances[4].detainedS >= lateS);
  equal(punctualityOf(simulation), 100);
});

Deno.test("a player who is turned short is told, is marked only on the calls left to them, and drives on", async () => {
  const railway = await railwayOf(metro({ lateS: 230, count: 4, regulation: TURNING }));
  const simulation = startPlay(railway, { service: "u2", driver: "auto", fromCall: 3 });
  equal(
    new OrderNotices().update(snapshotOf(simulation).cab),
    "Control: you are 3 min late. End at S, and turn back there",
  );
  runUntil(simulation, () => ownTrain(simulation).working.stops.length === 5);
  const { isFinished, calls } = reportOn(simulation, 0);
  deepStrictEqual([isFinished, calls.map(({ station }) => station)], [true, ["S"]]);
  equal(punctualityOf(simulation), 100);

  applyCommand(simulation, { control: "change-ends", value: 1 });
  runUntil(simulation, () => ownTrain(simulation).working.stops.length === 2);
  const { cab } = snapshotOf(simulation);
  deepStrictEqual(
    [cab.service, signOf(simulation), cab.calls.map(({ station }) => station).join("")],
    ["d2", "A", "SRQPA"],
  );
  equal(punctualityOf(simulation), 100);
});

Deno.test("run tells what the regulator did", async () => {
  using pack = folderOf({ "map.xml": mapOf(metro({ lateS: 230, count: 4, regulation: TURNING })) });
  const { out } = await cli("run", pack.path);
  ok(/Service u2 was turned short at S: /.test(out), out);
  ok(/Service u2 had its dwell at P cut by 18 s\n/.test(out), out);
  const { services } = (await cli("run", pack.path, "--json")).json();
  deepStrictEqual(
    services.find(({ name }) => name === "u2").regulation.filter(({ late }) => late > 120)
      .map(({ kind, station }) => [kind, station]),
    [["turned-short", "S"]],
  );
});

const MISTAKES = {
  "a station that is not there": [
    '<regulation><turn-short station="Z"/></regulation>',
    "error",
    /"Z"/,
  ],
  "a second <regulation>": ["<regulation/><regulation/>", "error", /one <regulation> at most/],
  "a station with no way back": [
    '<regulation><turn-short station="Q"/></regulation>',
    "warning",
    /at "Q": no track leads back/,
  ],
  "the end of the line": [
    '<regulation><turn-short station="B"/></regulation>',
    "warning",
    /at "B": none stops there on its way/,
  ],
};

for (const [name, [regulation, severity, pattern]] of Object.entries(MISTAKES)) {
  Deno.test(`${name} gives one ${severity}`, async () =>
    void await assertProblem(metro({ count: 1, regulation }), severity, pattern));
}
