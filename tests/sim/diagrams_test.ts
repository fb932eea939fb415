import { deepStrictEqual, equal, ok } from "node:assert/strict";
import { timeOfDay } from "../../packs/mod.ts";
import { checkTimetable } from "../../runtime/mod.ts";
import {
  buildRailway,
  fingerprintOf,
  leap,
  listDiagrams,
  startSimulation,
  viewDepartures,
  viewTrain,
} from "../../sim/mod.ts";
import { randomFrom } from "../support/city.ts";
import { cli } from "../support/cli.ts";
import { bothWays, daysOf, doubleLine, every, run } from "../support/depots.ts";
import { assertProblem, folderOf, mapOf, railwayOf, worldOf } from "../support/packs.ts";
import { station, straight, train } from "../support/xml.ts";

const LINE = doubleLine();
const depot = (roads, inside = "", more = "") =>
  `<depot name="W" rail="west" roads="${roads}" ${more}>${inside}</depot>`;
const SHORT = '<consist name="short"><car use="car" count="2"/></consist>';

/** Runs the day, in which no car may come or go, and which must end with each train in a road of its own. */
function workDay(railway, watch = () => {}) {
  const simulation = startSimulation(railway, { driver: "auto" });
  const { state } = simulation;
  const lengthM = () =>
    Math.round(state.trains.reduce((sum, each) => sum + each.frontM - each.rearM, 0));
  const atFirstM = lengthM();
  while (state.gone.length < railway.plans.length && leap(simulation, Infinity)) {
    equal(lengthM(), atFirstM);
    watch(simulation);
  }
  deepStrictEqual(
    simulation.events.filter(({ planned, kind }) => !planned && kind !== "uncoupled"),
    [],
  );
  equal(state.gone.filter(({ finished }) => finished).length, railway.plans.length);
  const roads = railway.world.depots.flatMap(({ roads }) => roads);
  const taken = state.trains.map((each) => {
    const { front } = viewTrain(simulation, each);
    return roads.findIndex(({ rail, fromM, toM }) =>
      rail === front.rail && front.atM > fromM - 1 && front.atM < toM + 1
    );
  });
  ok(!taken.includes(-1) && new Set(taken).size === taken.length, `The trains end in ${taken}`);
  return new Map(state.gone.map((result) => [result.name, result]));
}

/** The most that any service with passengers leaves its first call late. */
function worstStartS({ world }, results) {
  return Math.max(
    ...world.services.filter(({ isEmpty }) => !isEmpty)
      .map(({ name, departS }) => results.get(name).stops[0].departureS - departS),
  );
}

Deno.test("the fleet is the round trip divided by the headway", async () => {
  for (const [headwayS, halfS] of [[480, 240], [240, 240], [160, 240], [120, 240], [300, 300]]) {
    const world = await worldOf(LINE + depot(6) + bothWays(headwayS, halfS));
    deepStrictEqual(world.fleetNeeds.map(({ count }) => count), [(2 * halfS) / headwayS]);
    equal(world.trains.length, (2 * halfS) / headwayS);
  }
});

Deno.test("a turn-round that is too short costs a train", async () => {
  // The way takes 2 min 40 s, so 80 s are left at each end.
  const needed = async (turnRoundS) =>
    (await worldOf(LINE + depot(4, "", `turn-round="${turnRoundS}"`) + bothWays(480, 240))).trains
      .length;
  equal(await needed(70), 1);
  ok(await needed(90) > 1);
});

Deno.test("a day with two peaks keeps its times, and the extra trains go home between them", async () => {
  const peaks = (minute) =>
    [[160, "7:16"], [480, "8:44"], [160, "9:00"]]
      .map(([headwayS, until]) =>
        every(headwayS, until.replace(/\d+$/, (at) => String(+at + minute).padStart(2, "0")))
      )
      .join("");
  const railway = await railwayOf(
    LINE + depot(3, "<wash/>") + run("up", "AMB", "7:00", "", peaks(0)) +
      run("down", "BMA", "7:04", "", peaks(4)),
  );
  const outings = daysOf(railway.world).map((day) =>
    day.filter((name) => name.endsWith("-out")).length
  );
  deepStrictEqual(outings.sort(), [1, 2, 2]);
  ok(worstStartS(railway, workDay(railway)) < 15);
});

Deno.test("an empty run is timed from the running time, and comes just before its service", async () => {
  const railway = await railwayOf(
    straight(3000) + train() + station("A", ["main", 200]) + station("B", ["main", 2900]) +
      '<depot name="W" rail="main" roads="1"/>' + run("1", "AB", "8:00"),
  );
  const out = railway.world.services.find(({ name }) => name === "1-out");
  // 180 m of yard at 25 km/h, 2,800 m at 72 km/h, and 20 s lost in starting and stopping.
  const runS = out.calls.at(-1).arriveS - out.departS;
  ok(Math.abs(runS - (180 / 6.94 + 140 + 20)) < 12, `It is given ${runS} s`);
  const earlyS = 8 * 3600 - workDay(railway).get("1-out").stops.at(-1).arrivalS;
  ok(earlyS > 15 && earlyS < 40, `It comes ${earlyS} s before it leaves`);
});

Deno.test("a train goes home through the wash at walking pace, and out at the yard's speed", async () => {
  const railway = await railwayOf(LINE + depot(1, "<wash/>") + run("1", "BMA", "8:00"));
  const wash = railway.world.limits.find(({ direction }) => direction);
  const fastest = {};
  workDay(railway, (simulation) => {
    const { front, speedMps, service } = viewTrain(simulation, simulation.state.trains[0]);
    if (front.rail !== wash.rail || front.atM < wash.fromM || front.atM > wash.toM) return;
    fastest[service] = Math.max(fastest[service] ?? 0, Math.round(speedMps * 3.6));
  });
  deepStrictEqual(fastest, { "1-out": 25, "1-home": 5 });
});

Deno.test("an empty train opens no door, carries nobody, says so, and is on no departure board", async () => {
  const railway = await railwayOf(
    doubleLine({ vehicle: 'payload="10 t"', inside: "<doors/>" })
      .replaceAll("</station>", '<passengers rate="3000"/></station>') +
      depot(2) + run("1", "AMB", "8:00", 'appear="7:59"') + run("2", "AM", "8:30", 'empty="true"'),
  );
  const seen = new Set();
  let most = 0;
  workDay(railway, (simulation) => {
    const [own] = simulation.state.trains;
    const { destination, doorsOpen, service } = viewTrain(simulation, own);
    most = Math.max(most, own.passengers);
    if (!own.working || service === "1") return;
    seen.add(service);
    deepStrictEqual([destination, doorsOpen, own.passengers], ["Not in service", [0, 0], 0]);
    const listed = viewDepartures(simulation).flatMap(({ trains }) => trains);
    equal(listed.length, service === "1-out" ? 3 : 0);
  });
  ok(most > 0 && seen.has("1-out") && seen.has("2") && seen.has("2-home"));
});

/** One-way tracks, joined only by a turn-back siding beyond each end. */
const TURN_BACKS = `${train()}
  <track>
    <path name="south"><point/><point z="-200"/></path>
    <path name="up" one-way="forward"><point z="-200"/><point z="-2200"/></path>
    <path name="north"><point z="-2200"/><point z="-2400"/></path>
    <parallel name="down" rail="up" offset="0" one-way="backward"><shift at="0" offset="4"/><shift at="1920" offset="0"/></parallel>
  </track>
  <signals rail="up"/><signals rail="down" direction="backward"/>
  <signal rail="south" at="190"/><signal rail="north" at="10" direction="backward"/>
  ${station("A", ["up", 200], ["down", 140, "backward"])}${
  station("B", ["up", 1850], ["down", 1790, "backward"])
}
  <station name="S" public="false"><stop rail="south" at="80" direction="backward"/></station>
  <station name="N" public="false"><stop rail="north" at="120"/></station>
  <depot name="W" rail="north" roads="4"/>`;

const callsOf = ({ services }, name) =>
  services.find((service) => service.name === name).calls.filter(({ pass }) => !pass)
    .map(({ station, reverse }) => reverse ? station.toLowerCase() : station).join("");

Deno.test("empty runs change ends in turn-back sidings, and one takes a train to a next that it has no track to", async () => {
  const railway = await railwayOf(
    TURN_BACKS + run("1", "AB", "8:00", 'next="2"') + run("2", "BA", "8:06") +
      run("3", "AB", "8:12"),
  );
  const { world } = railway;
  deepStrictEqual(daysOf(world), [["1-out", "1", "1-on", "2", "2-on", "3", "3-home"]]);
  deepStrictEqual(
    ["1-out", "1-on", "2-on", "3-home"].map((name) => callsOf(world, name)),
    ["WsA", "BnB", "AsA", "BW"],
  );
  ok(worstStartS(railway, workDay(railway)) < 5);
});

Deno.test("a next at another station is reached empty", async () => {
  const railway = await railwayOf(
    LINE + depot(2) + run("1", "AM", "8:00", 'next="2"') + run("2", "BMA", "8:06"),
  );
  deepStrictEqual(daysOf(railway.world), [["1-out", "1", "1-on", "2", "2-home"]]);
  ok(worstStartS(railway, workDay(railway)) < 5);
});

Deno.test("a train waits at a platform only while no other needs it", async () => {
  const waits = LINE + depot(3) + SHORT + run("1", "BMA", "8:00") + run("2", "AMB", "8:40");
  deepStrictEqual(daysOf(await worldOf(waits)), [["1-out", "1", "2", "2-home"]]);
  const railway = await railwayOf(waits + run("3", "BMaMB", "8:20", 'consist="short"'));
  deepStrictEqual(daysOf(railway.world)[0], ["1-out", "1", "1-home", "2-out", "2", "2-home"]);
  deepStrictEqual(checkTimetable(railway), []);
});

Deno.test("an empty run goes early, and waits in a siding, to keep ahead of a stopping train", async () => {
  const railway = await railwayOf(
    TURN_BACKS + SHORT + station("M", ["down", 1000, "backward"]) + run("1", "AB", "8:00") +
      run("slow", "BMA", "7:55", 'consist="short"').replace('"M"', '"M" dwell="240"'),
  );
  const { departS, calls } = railway.world.services.find(({ name }) => name === "1-out");
  ok(
    departS < 7 * 3600 + 54 * 60 &&
      calls.find(({ reverse }) => reverse).departS > 7 * 3600 + 58 * 60,
  );
  ok(worstStartS(railway, workDay(railway)) < 5);
});

Deno.test("an empty run keeps to the track that services take its way, though the other is shorter", async () => {
  const railway = await railwayOf(LINE + depot(1) + run("1", "AMB", "8:00"));
  const rails = new Set();
  workDay(railway, (simulation) => {
    const { service, front } = viewTrain(simulation, simulation.state.trains[0]);
    if (service === "1-out") rails.add(railway.track.rails[front.rail].name);
  });
  ok(rails.has("east"));
});

Deno.test("an empty run that cannot come in time, and a next of other cars, are warned of", async () => {
  await assertProblem(
    LINE + depot(2) + run("1", "AMB", "8:00", 'next="2"') + run("2", "AMB", "8:04"),
    "warning",
    /No empty run from "B" can bring a train to "A" in time for "2"/,
  );
  await assertProblem(
    LINE + SHORT + depot(2) + run("1", "AMB", "8:00", 'next="2"') +
      run("2", "BMA", "8:20", 'consist="short"'),
    "warning",
    /A train cannot change its cars, so "2" gets another/,
  );
});

Deno.test("with two platforms at a terminus, trains may lay over for longer than the headway", async () => {
  const platforms = (frontM, backM) =>
    ["w", "e"].flatMap((rail) => [[rail, frontM], [rail, backM, "backward"]]);
  const railway = await railwayOf(`${straight(2000, "w")}${train()}
    <track><parallel name="e" rail="w" offset="4.5"/>
      <crossover rail="w" at="200" to="e"/><crossover rail="e" at="320" to="w"/>
      <crossover rail="w" at="1600" to="e"/><crossover rail="e" at="1720" to="w"/></track>
    <signals rail="w"/><signals rail="e" direction="backward"/>
    <signal rail="e" at="110"/><signal rail="w" at="1880" direction="backward"/>
    ${station("A", ...platforms(100, 40))}${station("B", ...platforms(1960, 1900))}
    ${station("M", ["w", 1200], ["e", 1140, "backward"])}
    <depot name="W" rail="w" at="1000" direction="backward" roads="6"/>
    ${run("up", "AMB", "8:00", "", every(180, "8:18"))}${
    run("down", "BMA", "8:06", "", every(180, "8:24"))
  }`);
  // A round trip of 12 minutes, with a train every 3.
  deepStrictEqual(
    daysOf(railway.world).map((day) => day.filter((name) => /-(out|on)$/.test(name)).length),
    [1, 1, 1, 1],
  );
  workDay(railway);
});

Deno.test("each train comes from the nearest depot that keeps it, and goes to the nearest with room", async () => {
  const south = (inside = "") =>
    `<depot name="S" rail="west" direction="backward" roads="1">${inside}</depot>`;
  const roadsOf = (world) => listDiagrams(world).map(({ from, to }) => from.depot + to.depot);
  const both = run("1", "AMB", "8:00") + run("2", "AMB", "8:03");
  const railway = await railwayOf(LINE + depot(2) + south() + both);
  deepStrictEqual(roadsOf(railway.world), ["SW", "WW"]);
  workDay(railway);
  deepStrictEqual(
    roadsOf(await worldOf(LINE + SHORT + depot(2) + south('<fleet consist="short"/>') + both)),
    ["WW", "WW"],
  );
});

Deno.test("sidings laid by hand are a depot, and the pack's own train keeps its road", async () => {
  const railway = await railwayOf(`${LINE}
    <track><turnout name="s1" rail="west" at="400" offset="-5" length="120"/>
      <turnout name="s2" rail="west" at="1600" direction="backward" offset="5" length="120"/></track>
    <depot name="W"><road rail="s1"/><road rail="s2"/></depot>
    <train name="own" consist="train" rail="s1" at="100" direction="backward"/>
    ${run("1", "AMB", "8:00", 'train="own"')}${run("2", "BMA", "8:00")}`);
  deepStrictEqual(
    listDiagrams(railway.world).map(({ train, from, to }) => [train.name, from.road, to.road]),
    [["own", "1", "1"], ["W 2", "2", "2"]],
  );
  workDay(railway);
});

Deno.test("a service may start and end in a depot, as its train's own run out and home", async () => {
  const railway = await railwayOf(
    LINE + depot(2) + run("1", "WBMaMBW", "8:00") + run("2", "WBMaMBW", "8:04") +
      run("3", "WBMaMBW", "8:30"),
  );
  deepStrictEqual(daysOf(railway.world), [["1", "3"], ["2"]]);
  workDay(railway);
});

Deno.test("trains that join go home as one, and cars that are detached get a road", async () => {
  const joined = await railwayOf(
    doubleLine({ cars: 1 }) + depot(2) + run("1", "AMB", "8:00", 'join="2"') +
      run("2", "AMB", "7:58").replace('<call station="B"', '<call depart="8:05" station="B"'),
  );
  deepStrictEqual(daysOf(joined.world), [["2-out", "2", "2-home"], ["1-out", "1"]]);
  workDay(joined);
  const divided = await railwayOf(
    LINE + depot(2) +
      run("1", "AMB", "8:00").replace('station="M"', 'station="M" detach="1" becomes="2"') +
      '<service name="2" depart="8:06"><call station="M"/><call station="B"/></service>',
  );
  deepStrictEqual(daysOf(divided.world), [["1-out", "1", "1-home"], ["2", "2-home"]]);
  workDay(divided);
});

Deno.test("a fleet's spares stand in the roads that are left", async () => {
  const world = await worldOf(
    LINE + depot(5, '<fleet consist="train" count="4"/>') + bothWays(240, 240),
  );
  deepStrictEqual(listDiagrams(world).map(({ services }) => services.length > 0), [
    true,
    true,
    false,
    false,
  ]);
});

Deno.test("a timetable that its depots cannot work is an error, with the place and the figures", async () => {
  const wrong = async (body, pattern, line) => {
    const found = await assertProblem(body, "error", pattern);
    ok(
      mapOf(body).split("\n")[found.line - 1].slice(found.column - 1).startsWith(line),
      found.message,
    );
  };
  const four = bothWays(120, 240);
  await wrong(
    LINE + depot(6, '<fleet consist="train" count="3"/>') + four,
    /^Too few trains: the timetable needs 4 trains of "train" at 8:06:00, and the fleet has 3$/,
    "count",
  );
  await wrong(
    LINE + depot(2) + four,
    /^Too few roads: .* needs 4 trains .* at 8:06:00, .* room for 2$/,
    "roads",
  );
  await wrong(
    LINE + depot(5, '<fleet consist="train" count="6"/>') + four,
    /^Too few roads: this fleet has 6 trains, one to a road, and there is room for 5$/,
    "count",
  );
  await wrong(
    LINE + depot(6, "", 'length="70"') + four,
    /"train" is 60 m long, and the longest holds 56 m/,
    "length",
  );
  await wrong(
    LINE + SHORT + depot(2, '<fleet consist="short"/>') + run("1", "AMB", "8:00"),
    /No depot keeps the train "train"/,
    "consist",
  );
  await wrong(
    LINE + '<depot name="W" rail="east" at="900" roads="2"/>' + run("1", "AMB", "8:00"),
    /No track leads from "B", where "1" ends, to a road of "W"/,
    "station",
  );
});

Deno.test("a scenario may be of an empty run, at a time of its own", async () => {
  const body = LINE + depot(1) + run("1", "AMB", "8:00");
  const world = await worldOf(body + '<scenario name="s" service="1-out" time="5:00"/>');
  const { departS } = world.services.find(({ name }) => name === "1-out");
  deepStrictEqual([world.scenarios[0].service, departS + world.scenarios[0].shiftS], [
    "1-out",
    5 * 3600,
  ]);
  await assertProblem(
    body + '<scenario name="s" service="2-out"/>',
    "error",
    /Did you mean "1-out"/,
  );
});

Deno.test("diagrams are worked out once, and the same each time", async () => {
  const body = LINE + depot(4) + bothWays(160, 240);
  const railway = await railwayOf(body);
  equal(buildRailway(railway.world).railway.world, railway.world);
  equal(fingerprintOf(await railwayOf(body)), fingerprintOf(railway));
});

Deno.test("inspect shows the depots, the fleet needed and each train's diagram", async () => {
  using folder = folderOf({
    "map.xml": mapOf(LINE + depot(3) + run("1", "AMB", "8:00") + run("2", "BMA", "8:05")),
  });
  const { depots, fleet, diagrams } = (await cli("inspect", folder.path, "--json")).json();
  deepStrictEqual(depots[0].roads[2], { name: "3", rail: "W 3", length: 66 });
  deepStrictEqual(fleet, [{ consist: "train", needed: 1, at: 8 * 3600 }]);
  deepStrictEqual(
    diagrams[0].services.map(({ name, empty, from, to }) => [name, empty, from + to]),
    [["1-out", true, "WA"], ["1", false, "AB"], ["2", false, "BA"], ["2-home", true, "AW"]],
  );
  const { out } = await cli("inspect", folder.path);
  ok(/1 train needed[^]*W 1 +W 1 +out 7:5\d:\d\d 1, 2 in 8:1/.test(out), out);
});

function randomDay(seed) {
  const random = randomFrom(seed * 7919);
  const pick = (list) => list[Math.floor(random() * list.length)];
  const places = [
    'rail="west"',
    'rail="west" direction="backward"',
    'rail="west" at="450"',
    'rail="west" at="1600" direction="backward"',
  ];
  const depots = [...new Set([pick(places), pick(places)])]
    .map((place, index) => `<depot name="W${index}" ${place} roads="6"/>`);
  const services = Array.from({ length: 6 }, (_, index) =>
    run(
      index,
      pick(["AMB", "BMA", "AM", "MB", "BM", "MA", "AMbMA"]),
      timeOfDay(8 * 3600 + 60 * Math.floor(random() * 30)),
      `consist="${pick(["train", "train", "short"])}"`,
    ));
  return LINE + SHORT + depots.join("") + services.join("");
}

Deno.test("on random days, every service is worked and every train ends in a road", async () => {
  for (let seed = 1; seed <= 5; seed++) workDay(await railwayOf(randomDay(seed)));
});
