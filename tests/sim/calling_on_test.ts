import { deepStrictEqual, equal, ok } from "node:assert/strict";
import { runToEnd } from "../../runtime/mod.ts";
import { readerOf, startPlay, startSimulation } from "../../sim/mod.ts";
import { assertClose } from "../support/close.ts";
import { runFor } from "../support/drive.ts";
import { railwayOf } from "../support/packs.ts";
import { GREEN, signalsAt, signalType, STOP } from "../support/signal_types.ts";
import { applyCommand, ownTrain } from "../support/simulation.ts";
import { service, station, straight, train } from "../support/xml.ts";

const KMH = 1 / 3.6;
const TRIPCOCK =
  `<protection/><systems><receiver name="trip"/><state name="STRUCK" value="STRUCK | TRIP"/>
  <output emergency="STRUCK"/></systems>`;
const PLAIN = signalsAt("", 200, 350, 700);

/** Service 1 joins service 2, whose nearer end is at 440 m. */
const joining = (signalling, isFacing = false) =>
  straight(1000) + train({ inside: TRIPCOCK }) + signalling + station("A", ["main", 100]) +
  station("B", ["main", 500], ["main", 440, "backward"]) +
  station("C", isFacing ? ["main", 250, "backward"] : ["main", 900]) +
  service("1", ["A", "B"], 'depart="0:00:05" join="2"') +
  service("2", ["B", "C"], 'appear="0:00" depart="0:01"');

const SIGNALLINGS = {
  "unsignalled track": ["", []],
  "plain signals": [PLAIN, [1]],
  "train stops with a block of overlap": [
    signalType(
      "guarded",
      `${STOP}<aspect name="go" means="clear" lamps="green" when="FREE_BLOCKS >= 2"/>
      <beacon for="trip" value="ASPECT = 3"/>`,
      'ahead="3"',
    ) + signalsAt("guarded", 200, 350, 700),
    [0, 1],
  ],
  "coded track": [
    `${PLAIN}<track-codes rail="main"><code value="1" speed="25"/><code value="2" speed="70" free="1"/></track-codes>`,
    [1],
  ],
  "moving block": [`${PLAIN}<moving-block rail="main" margin="50" braking="0.8"/>`, []],
};

for (const [name, [signalling, calling]] of Object.entries(SIGNALLINGS)) {
  Deno.test(`on ${name} a train is called on to one that faces either way, and touches it at 2 km/h`, async () => {
    for (const isFacing of [false, true]) {
      const simulation = startSimulation(await railwayOf(joining(signalling, isFacing)), {
        driver: "auto",
      });
      const shown = new Set();
      let lastMetresMps = 0;
      for (let second = 0; second < 200 && simulation.events.length === 0; second++) {
        const { signalling: { displays }, trains } = runFor(simulation, 1);
        displays.forEach(({ isCallingOn }, index) => isCallingOn && shown.add(index));
        const own = trains.find(({ service }) => service === "1");
        if (own?.front.atM > 355) lastMetresMps = Math.max(lastMetresMps, own.speedMps);
      }
      deepStrictEqual(simulation.events.map(({ kind }) => kind), ["coupled"]);
      assertClose(simulation.events[0].speed, 2 * KMH, 0.1);
      ok(lastMetresMps <= 15 * KMH, `It ran at ${lastMetresMps} m/s`);
      deepStrictEqual([...shown].sort(), calling);
    }
  });
}

Deno.test("a driver who is called on sees it and its limit, passes no signal at danger, and is held to the limit", async () => {
  const simulation = startPlay(await railwayOf(joining(PLAIN)), { service: "1", driver: "manual" });
  const { cab, signalling } = runFor(simulation, 1);
  // It begins 100 m from the other train, which is just before the signal.
  deepStrictEqual([cab.lowerLimit.speedMps, cab.lowerLimit.distanceM], [15 * KMH, 240]);
  // The signal before it warns as of a red.
  deepStrictEqual(signalling.aspects.slice(0, 2), ["caution", "caution"]);
  deepStrictEqual(signalling.displays[1], { aspect: 0, route: 0, isCallingOn: true });

  const own = ownTrain(simulation);
  let topMps = 0;
  while (own.frontM < 420) {
    applyCommand(simulation, { control: "master", value: own.protection.tripped ? 0 : 1 });
    runFor(simulation, 0.25);
    if (own.frontM > 350) topMps = Math.max(topMps, own.speedMps);
  }
  assertClose(readerOf(simulation, own)("LIMIT"), 15, 1e-9);
  ok(topMps < 25 * KMH, `It ran at ${topMps} m/s`);
  deepStrictEqual(new Set(simulation.events.map(({ reason }) => reason)), new Set(["limit"]));
  equal(runFor(simulation, 0).signalling.aspects[1], "danger");
});

Deno.test("a cab whose lowest code is higher shows the speed of calling on", async () => {
  const coded = joining(PLAIN).replace(
    "<protection/>",
    '<protection><code speed="25"/><code speed="70"/></protection>',
  );
  const simulation = startPlay(await railwayOf(coded), { service: "1", driver: "auto" });
  while (ownTrain(simulation).frontM < 370) runFor(simulation, 1);
  equal(runFor(simulation, 0).cab.protection.codeMps, 15 * KMH);
});

Deno.test("a signal type shows its own aspect for calling on", async () => {
  const own =
    '<aspect name="draw-ahead" label="Draw ahead" means="caution" lamps="red white" when="CALLING_ON"/>';
  const signalling = signalType("home", STOP + own + GREEN) + signalsAt("home", 350);
  const simulation = startPlay(await railwayOf(joining(signalling)), {
    service: "1",
    driver: "manual",
  });
  const { label, aspect } = runFor(simulation, 1).cab.signal;
  deepStrictEqual([label, aspect], ["Draw ahead", "caution"]);
});

const sharing = (markM) =>
  straight(1000) + train() + PLAIN + station("A", ["main", 100]) + station("C", ["main", 900]) +
  `<station name="B"><stop name="far" rail="main" at="560"/><stop name="near" rail="main" at="${markM}"/></station>
  <service name="1" consist="train" depart="0:00:05"><call station="A"/><call station="B" stop="near"/></service>
  <service name="2" consist="train" appear="0:00" depart="0:03"><call station="B" stop="far"/><call station="C"/></service>`;

Deno.test("a second train is called on into a platform only where its own stop is clear of the first", async () => {
  for (const [markM, isShared] of [[490, true], [510, false]]) {
    const { services, events } = runToEnd(await railwayOf(sharing(markM)), {});
    const { arrivalS, errorM } = services.find(({ name }) => name === "1").stops[1];
    deepStrictEqual([arrivalS < 180, events], [isShared, []]);
    assertClose(errorM, 0, 0.3);
  }
});

Deno.test("the rear portion of a divided train waits for the signal until the front is a block ahead", async () => {
  const railway = await railwayOf(
    straight(2000) + train({ cars: 4 }) + signalsAt("", 350, 510, 900, 1300) +
      station("A", ["main", 100]) + station("B", ["main", 500]) + station("C", ["main", 1900]) +
      `<service name="1" consist="train" depart="0:00"><call station="A"/>
        <call station="B" detach="2" becomes="2"/><call station="C"/></service>
      <service name="2" depart="0:01"><call station="B"/><call station="C"/></service>`,
  );
  const simulation = startSimulation(railway, { driver: "auto" });
  let hasLeft = false;
  for (let second = 0; second < 200; second++) {
    const [front, rear] = ["1", "2"].map((name) =>
      runFor(simulation, 0.5).trains.find(({ service }) => service === name)?.front.atM
    );
    hasLeft ||= rear > 510;
    if (rear > 510) ok(!(front - 40 < 900), `The front was at ${front} m`);
  }
  ok(hasLeft);
  deepStrictEqual(simulation.events.map(({ kind }) => kind), ["uncoupled"]);
});
