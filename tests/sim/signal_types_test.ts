import { deepStrictEqual, equal, ok } from "node:assert/strict";
import { signalTypeOf } from "../../packs/mod.ts";
import { runToEnd } from "../../runtime/mod.ts";
import { hashState, readerOf, resumeSimulation, startPlay } from "../../sim/mod.ts";
import { aspectText } from "../../ui/kit/text/aspect_text.ts";
import { assertClose } from "../support/close.ts";
import { drive, FULL_POWER, runFor } from "../support/drive.ts";
import { railwayOf } from "../support/packs.ts";
import { play as playScript } from "../support/scripts.ts";
import {
  FOUR_ASPECT,
  GRADE_TIME,
  GREEN,
  HOME_AND_DISTANT,
  signalsAt,
  signalType,
  STOP,
} from "../support/signal_types.ts";
import { applyCommand, ownTrain, snapshotOf } from "../support/simulation.ts";
import {
  alignment,
  path,
  service,
  serviceThrough,
  station,
  straight,
  train,
} from "../support/xml.ts";

const KMH = 1 / 3.6;
const kinds = ({ events }) => events.map(({ kind, reason }) => reason ?? kind);
const line = (body, inside = "") =>
  straight(4000) + train({ inside }) + body + serviceThrough(["main", 100], ["main", 3900]);
/** Service 0 stands with its front at a place until 0:10. */
const standingAt = (atM) =>
  station("X", ["main", atM]) + service("0", ["X", "S1"], 'appear="0:00" depart="0:10"');
/** The rows of a run that began at 100 m, while its front was between two places. */
const between = ({ rows }, fromM, toM) =>
  rows.filter(({ distanceM }) => distanceM + 100 >= fromM && distanceM + 100 <= toM);
const speedsBetween = (...span) => between(...span).map(({ speedMps }) => speedMps);

async function play(body, driver = "manual") {
  return startPlay(await railwayOf(body), { service: "1", driver });
}

function shown(simulation) {
  return snapshotOf(simulation).signalling.displays.map(({ aspect }, index) =>
    signalTypeOf(simulation.railway.world.signals[index]).aspects[aspect].name
  );
}

Deno.test("four-aspect signals behind a train show red, yellow, double yellow and green", async () => {
  const simulation = await play(
    line(FOUR_ASPECT + signalsAt("four", 400, 800, 1200, 1600, 2000, 2400) + standingAt(2200)),
  );
  deepStrictEqual(shown(simulation), [
    "green",
    "green",
    "double-yellow",
    "yellow",
    "stop",
    "green",
  ]);
});

Deno.test("no rule clears a signal into an occupied block", async () => {
  const reckless = signalType(
    "reckless",
    `<aspect name="go" means="clear" lamps="green" when="1"/>${STOP}`,
  );
  const body = line(reckless + signalsAt("reckless", 600, 1400) + standingAt(1500));
  deepStrictEqual(shown(await play(body)), ["go", "stop"]);
  const { at, events } = await drive(body);
  assertClose(at(500).distanceM + 100, 1390, 0.3);
  deepStrictEqual(events, []);
});

const CAREFUL = signalType(
  "careful",
  `${STOP}<aspect name="go" means="clear" lamps="green" when="FREE_BLOCKS >= 2"/>`,
);

Deno.test("a rule may hold a signal whose block is free, and the automatic driver waits at it", async () => {
  const { at, it, events } = await drive(
    line(CAREFUL + signalsAt("careful", 600, 1000, 1400) + standingAt(1500)),
  );
  assertClose(at(500).distanceM + 100, 990, 0.3);
  deepStrictEqual([it.finished, events], [true, []]);
});

Deno.test("to pass a signal that only its rule holds is to pass it at danger", async () => {
  const run = await drive(
    line(CAREFUL + signalsAt("careful", 600, 1000, 1400) + standingAt(1500)),
    { inputs: FULL_POWER, untilS: 62 },
  );
  deepStrictEqual(run.events.map(({ kind, at }) => [kind, at]), [["signal-passed", 1000]]);
});

/** The home signal at 1,500 m leads to a loop, whose own signal is 600 m on. */
const junction = (rail, inside = "") =>
  straight(4000) + train({ inside }) + HOME_AND_DISTANT +
  `<track><turnout name="loop" rail="main" at="1600" offset="5" length="2000"/></track>
  <signal rail="main" at="800" type="vr"><route to="loop" label="L"/></signal>
  <signal rail="main" at="1500" type="hp"><route to="loop" label="L"/><route to="main"/></signal>
  <signal rail="loop" at="500" type="hp"/>` +
  serviceThrough(["main", 100], [rail, rail === "loop" ? 1900 : 3900]);

for (
  const [rail, aspects, routes] of [
    ["loop", ["Vr2", "Hp2"], [1, 1]],
    ["main", ["Vr1", "Hp1"], [0, 2]],
  ]
) {
  Deno.test(`a home signal and its distant show ${aspects} in good time for a route to ${rail}`, async () => {
    const simulation = await play(junction(rail), "auto");
    deepStrictEqual(shown(simulation).slice(0, 2), ["Vr0", "Hp0"]);
    // 20 s to reach 20 m/s, and 15 s more, leave it 200 m before the distant.
    const { signalling } = runFor(simulation, 35);
    deepStrictEqual(shown(simulation).slice(0, 2), aspects);
    deepStrictEqual(signalling.displays.slice(0, 2).map(({ route }) => route), routes);
  });
}

Deno.test("a distant cuts no section, and passing it at caution is no fault", async () => {
  const body = (distant) =>
    line(HOME_AND_DISTANT + distant + signalsAt("hp", 1400) + standingAt(1500));
  const warned = body(signalsAt("vr", 700));
  deepStrictEqual(
    (await railwayOf(warned)).track.sections,
    (await railwayOf(body(""))).track.sections,
  );
  const { at, events } = await drive(warned);
  assertClose(at(500).distanceM + 100, 1390, 0.3);
  deepStrictEqual(events, []);
});

Deno.test("a repeater copies its signal, and a distant on a stop signal's post tells of the next", async () => {
  const banner = signalType("banner", STOP + GREEN, 'kind="repeater"');
  const simulation = await play(line(
    HOME_AND_DISTANT + banner + signalsAt("banner", 500, 1300) + signalsAt("hp", 600, 1400) +
      signalsAt("vr", 600) + standingAt(1500),
  ));
  deepStrictEqual(shown(simulation), ["green", "stop", "Hp1", "Hp0", "Vr0"]);
});

Deno.test("the automatic driver keeps an aspect's speed from the signal until its rear has passed the next", async () => {
  const run = await drive(junction("loop"));
  const speeds = speedsBetween(run, 1500, 2160);
  ok(Math.max(...speeds) <= 40 * KMH && Math.min(...speeds) > 38 * KMH);
  ok(Math.max(...speedsBetween(run, 1200, 1300)) > 70 * KMH);
  ok(Math.max(...speedsBetween(run, 2160, 2200)) > 45 * KMH);
  deepStrictEqual(run.events, []);
});

Deno.test("the cab has an aspect's speed as the next limit, and then as the limit", async () => {
  const simulation = await play(junction("loop"), "auto");
  const { cab, trains } = runFor(simulation, 50);
  assertClose(cab.lowerLimit.speedMps, 40 * KMH, 1e-9);
  assertClose(cab.lowerLimit.distanceM, 1400 - trains[0].distanceM, 0.3);
  assertClose(runFor(simulation, 40).trains[0].limitMps, 40 * KMH, 1e-9);
});

Deno.test("protection keeps a careless driver within 10 km/h of an aspect's speed", async () => {
  const run = await drive(junction("loop", "<protection/>"), { inputs: FULL_POWER, untilS: 200 });
  equal(kinds(run)[0], "limit");
  ok(speedsBetween(run, 1500, 2100).every((speedMps) => speedMps < 50 * KMH));
});

Deno.test("a shunting signal clears only for a route, at 25 km/h, for as far as it says", async () => {
  const ground = signalType(
    "ground",
    `${STOP}<aspect name="shunt" means="caution" lamps="white" length="100"/>`,
    'kind="shunting"',
  );
  const body = line(ground + signalsAt("ground", 2000));
  deepStrictEqual(shown(await play(body)), ["stop"]);
  const run = await drive(body);
  const speeds = speedsBetween(run, 2000, 2160);
  ok(Math.max(...speeds) <= 25 * KMH && Math.min(...speeds) > 23 * KMH);
  ok(Math.max(...speedsBetween(run, 2160, 2200)) > 30 * KMH);
  deepStrictEqual([run.it.finished, run.events], [true, []]);
});

const ONE_SHOT = '<timer speed="36" length="200"/>';
const TWO_SHOT = ONE_SHOT + '<timer speed="36" length="200" before="200"/>';
const timed = (timers, inside = "") =>
  line(
    GRADE_TIME + signalsAt("gt", 800) +
      `<signal rail="main" at="1000" type="gt">${timers}</signal>`,
    inside,
  );
/** At 1 m/s², with nothing to slow it. */
const holding = (speedMps) => [...FULL_POWER, [speedMps, "master", 0]];

// The timer runs for 18 s, so its 200 m may be taken at up to 11.1 m/s.
for (const [speedMps, events] of [[11, []], [11.3, ["signal-passed", "signal-passed"]]]) {
  Deno.test(`a one-shot timer ${events[0] ? "trips" : "clears for"} a train at ${speedMps} m/s`, async () => {
    const run = await drive(timed(ONE_SHOT, '<protection curve="false"/>'), {
      inputs: holding(speedMps),
      untilS: 120,
    });
    deepStrictEqual(kinds(run), events);
  });
}

Deno.test("a timed signal shows its lunar white, and the one before its S, until the timer has run", async () => {
  const simulation = await play(timed(TWO_SHOT));
  applyCommand(simulation, { control: "master", value: 1 });
  runFor(simulation, 10);
  applyCommand(simulation, { control: "master", value: 0 });
  // It is at 150 m, so it enters the first section at 600 m in 45 s, and the timer runs out 18 s later.
  runFor(simulation, 62.8);
  deepStrictEqual(shown(simulation), ["s", "lunar"]);
  const copy = resumeSimulation(
    simulation.railway,
    simulation.setup,
    JSON.parse(JSON.stringify(simulation.state)),
  );
  for (const each of [simulation, copy]) runFor(each, 0.4);
  deepStrictEqual(shown(simulation), ["green", "green"]);
  equal(hashState(copy.state), hashState(simulation.state));
});

Deno.test("a two-shot timer gives a driver who was too fast for the first a second chance", async () => {
  // At 14 m/s it is at 800 m after 57 s, and 6 s of braking leave it at 8 m/s.
  const slowing = [...holding(14), [57, "master", -1], [63, "master", 0]];
  deepStrictEqual(kinds(await drive(timed(TWO_SHOT), { inputs: slowing, untilS: 100 })), []);
  deepStrictEqual(
    kinds(await drive(timed(TWO_SHOT), { inputs: holding(14), untilS: 100 })),
    ["signal-passed"],
  );
});

Deno.test("a signal whose short timing section was taken too fast clears once the train has stopped", async () => {
  const simulation = await play(timed('<timer speed="36" length="50" before="200" time="4.5"/>'));
  applyCommand(simulation, { control: "master", value: 1 });
  runFor(simulation, 20);
  applyCommand(simulation, { control: "master", value: 0 });
  // From 780 m, at 20 m/s, it takes 20 s to stop at 980 m.
  runFor(simulation, 24);
  applyCommand(simulation, { control: "master", value: -1 });
  runFor(simulation, 19.5);
  equal(shown(simulation)[1], "lunar");
  runFor(simulation, 1);
  equal(shown(simulation)[1], "green");
});

for (const timers of [ONE_SHOT, TWO_SHOT, '<timer speed="36" length="30"/>']) {
  Deno.test(`the automatic driver runs through a row of timed signals at their speed: ${timers}`, async () => {
    const row = [1000, 1200, 1400, 1600]
      .map((at) => `<signal rail="main" at="${at}" type="gt">${timers}</signal>`).join("");
    const body = line(GRADE_TIME + row) + service("2", ["S0", "S1"], 'depart="0:05"');
    const run = await drive(body);
    ok(Math.min(...speedsBetween(run, 800, 1600)) > 35 * KMH);
    ok(Math.max(...speedsBetween(run, 1570, 1600)) <= 36 * KMH);
    deepStrictEqual(run.events, []);
    // With the player in the second, the first is a rigid train, on a long step.
    const { services, events } = runToEnd(await railwayOf(body), { service: "2" });
    assertClose(services[0].timeS, run.it.timeS, 2);
    deepStrictEqual(events, []);
  });
}

/** Each beacon's value, as the train hears it, with where. */
async function heard(body, seconds) {
  const systems = `<systems><receiver name="magnet"/>
    <state name="LAST" value="if(MAGNET, MAGNET, LAST)"/><state name="WHERE" value="if(MAGNET, DISTANCE + 100, WHERE)"/></systems>`;
  const simulation = await play(body(systems), "auto");
  const all = new Map();
  for (let second = 0; second < seconds; second++) {
    runFor(simulation, 1);
    const read = readerOf(simulation, ownTrain(simulation));
    if (read("LAST")) all.set(Math.round(read("WHERE") / 10) * 10, read("LAST"));
  }
  return [...all];
}

Deno.test("a type brings its beacons, and each reads its own signal or the one that it names", async () => {
  const body = (systems) =>
    junction("loop", systems)
      .replace('name="hp" >', '$&<beacon for="magnet" before="250" value="SIGNAL_SPEED + ROUTE"/>')
      .replace('at="1500"', '$& name="H"') +
    `<beacon for="magnet" rail="main" at="750" value="IS_VR2 + 10 * NEXT_IS_HP2"/>
    <beacon for="magnet" rail="main" at="700" signal="H" value="SIGNAL_DISTANCE"/>`;
  deepStrictEqual(await heard(body, 150), [[700, 800], [750, 11], [1250, 41], [1850, 999]]);
});

Deno.test("a signal's beacon lies back over a join, whichever way the rail before was drawn", async () => {
  const body = (systems) =>
    path("near", [0, 0, -1000], [0, 0, 0]) + path("main", [0, 0, -1000], [0, 0, -2000]) +
    train({ inside: systems }) + serviceThrough(["near", 900, "backward"], ["main", 900]) +
    '<signal rail="main" at="100"><beacon for="magnet" before="300" value="SIGNAL_DISTANCE"/></signal>';
  deepStrictEqual(await heard(body, 60), [[800, 300]]);
});

Deno.test("the cab names the aspect and the route, and has a distant as its next signal", async () => {
  const simulation = await play(junction("loop"), "auto");
  const { distanceM: _, ...signal } = runFor(simulation, 35).cab.signal;
  deepStrictEqual(signal, { aspect: "caution", name: "Vr2", label: "Vr2", route: "L" });
  equal(aspectText(simulation.railway.world, runFor(simulation, 20).cab.signal), "Hp2, route L");
});

Deno.test("a driver is told to brake for a timed signal only when too fast for it", async () => {
  for (const [speedMps, obstacle] of [[10, undefined], [13, "signal"]]) {
    const simulation = await play(timed(ONE_SHOT));
    applyCommand(simulation, { control: "master", value: 1 });
    runFor(simulation, speedMps);
    applyCommand(simulation, { control: "master", value: 0 });
    // That leaves it 50 m into the section.
    equal(runFor(simulation, 750 / speedMps - speedMps / 2).cab.obstacle?.kind, obstacle);
  }
});

Deno.test("a rule that wants the block beyond a station gets the junction there set early", async () => {
  const { it, events } = await drive(
    straight(4000) + train() + CAREFUL + signalsAt("careful", 1000, 1500) +
      '<track><turnout name="loop" rail="main" at="1600" offset="5" length="300"/></track>' +
      serviceThrough(["main", 100], ["main", 1490], ["main", 3900]),
  );
  deepStrictEqual([it.finished, events], [true, []]);
});

Deno.test("a script reads any signal's aspect by name, and holds the stop signal beyond a distant", async () => {
  const it = await playScript(
    `function on_tick()
      if time() == 30 then print(signal_aspect("main", 1400)) print(train().aspect_name) hold_signal("main", 700) end
      if time() == 31 then print(signal_aspect("main", 700)) end
    end`,
    junction("loop"),
  );
  it.run(32);
  deepStrictEqual(it.said, ["Hp2 clear L", "Vr2", "Vr0 caution nil"]);
});

Deno.test("on a ring, typed signals read one another all the way round", async () => {
  const simulation = await play(
    alignment('<curve radius="300" turn="left" length="1884.9556"/>') + train() + FOUR_ASPECT +
      signalsAt("four", 300, 700, 1100, 1500) + serviceThrough(["main", 100], ["main", 1800]),
  );
  deepStrictEqual(shown(simulation), ["green", "double-yellow", "yellow", "stop"]);
});

Deno.test("a starter is at danger until its train is soon to leave, and clears for one that runs through", async () => {
  const body = (call) =>
    straight(4000) + train() + '<signal rail="main" at="1020" starter="true"/>' +
    station("A", ["main", 100]) + station("B", ["main", 1000]) + station("C", ["main", 3000]) +
    `<service name="1" consist="train" depart="0:00">
      <call station="A"/> <call station="B" ${call}/> <call station="C"/>
    </service>`;
  const simulation = await play(body('depart="0:03"'), "auto");
  const aspects = [50, 110, 12].map((seconds) => {
    runFor(simulation, seconds);
    return shown(simulation)[0];
  });
  deepStrictEqual(aspects, ["danger", "danger", "clear"]);
  const through = await drive(body('pass="true"'));
  assertClose(Math.min(...speedsBetween(through, 600, 1500)), 20, 0.5);
});

Deno.test("a signal that is held until a time keeps a train for that long, with no deadlock", async () => {
  const run = await drive(line('<signal rail="main" at="1000" held-until="0:10"/>'), { everyS: 1 });
  deepStrictEqual([run.it.finished, kinds(run)], [true, []]);
  assertClose(run.rows.find(({ distanceM }) => distanceM > 900).t, 606, 3);
});
