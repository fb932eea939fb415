import { deepStrictEqual, equal, match, ok } from "node:assert/strict";
import { callsAt, clock, feedOf } from "../../support/city.ts";
import { driven, workedFeed } from "./worked.ts";

const EIGHT_S = 8 * 3600;
const north = (alongM, eastM = 0) => ({ x: eastM, z: -alongM });
const PLACES = { Ash: north(0), Beech: north(900), Cedar: north(1800), Dell: north(2700) };
const OUT = Object.keys(PLACES);
const BACK = OUT.toReversed();

const feed = (trips, places = PLACES, more = {}) => feedOf({ places, trips, ...more });
const every = (headwayS, count, names, fromS, more = {}) =>
  Array.from({ length: count }, (_, index) => ({
    calls: callsAt(names, EIGHT_S + fromS + index * headwayS),
    ...more,
  }));
/** As most feeds have them, with one time for each call. */
const leaving = (timesS) => ({
  calls: Object.entries(timesS).map((
    [name, atS],
  ) => [name, clock(EIGHT_S + atS), clock(EIGHT_S + atS)]),
});
const afterS = (stops) => stops.slice(0, -1).map(({ departureS }) => departureS - EIGHT_S);

Deno.test("trains turn at both ends by one crossover each, and an easy timetable is left as it is", async () => {
  const it = await workedFeed(feed([...every(480, 3, OUT, 0), ...every(480, 3, BACK, 480)]));
  equal(it.added, "crossover crossover");
  deepStrictEqual(it.trips.map(({ name, next }) => `${name} ${next}`).sort(), [
    "7-0800N 7-0808S",
    "7-0808N 7-0816S",
    "7-0808S 7-0816N",
    "7-0816N 7-0824S",
    "7-0816S undefined",
    "7-0824S undefined",
  ]);
  equal(it.changes, "");
  equal(it.trips.find(({ name }) => name === "7-0800N").destination, "Dell");
  driven(it);
});

Deno.test("layovers that overlap take both platforms, and a block outranks the first train out", async () => {
  const it = await workedFeed(feed([
    ...every(0, 1, OUT, 0, { block: "a" }),
    ...every(0, 1, OUT, 180, { block: "b" }),
    ...every(0, 1, BACK, 720, { block: "b" }),
    ...every(0, 1, BACK, 900, { block: "a" }),
  ]));
  equal(it.added, "crossover crossover");
  const nextOf = (name) => it.trips.find((trip) => trip.name === name).next;
  deepStrictEqual(["7-0800N", "7-0803N"].map(nextOf), ["7-0815S", "7-0812S"]);
  driven(it);
});

Deno.test("two trains that are due 10 s apart are moved apart, each by under a minute, and reported", async () => {
  const it = await workedFeed(feed([
    leaving({ Ash: 0, Beech: 120, Cedar: 240, Dell: 360 }),
    leaving({ Ash: 70, Beech: 180, Cedar: 250, Dell: 480 }),
  ]));
  const [first, second] = [...driven(it).values()].map((stops) => afterS(stops)[2]).sort((a, b) =>
    a - b
  );
  ok(
    first > 180 && first < 240 && second > 250 && second < 310,
    `They left at ${[first, second]}`,
  );
  match(it.changes, /Trip t0 \(7, 8:00:00\) is retimed.*Cedar [+-]\d+/);
  match(it.changes, /Trip t1 .*Cedar [+-]\d+/);
});

Deno.test("at a junction the train goes first that is due first beyond it", async () => {
  const places = { Ash: north(0), Elm: north(400, 500), Cedar: north(2600), Dell: north(3500) };
  const it = await workedFeed(feed([
    leaving({ Elm: 0, Cedar: 420, Dell: 540 }),
    leaving({ Ash: 30, Cedar: 270, Dell: 390 }),
  ], places));
  const runs = driven(it);
  deepStrictEqual(
    ["7-0800N", "7-0800N.2"].map((name) => Math.round(afterS(runs.get(name))[1] / 30)),
    [14, 9],
  );
  equal(it.warnings.includes("minute late"), false);
});

Deno.test("a run that no train could make is eased by under a minute, and one beyond that is warned of", async () => {
  const eased = await workedFeed(feed([leaving({ Ash: 0, Beech: 120, Cedar: 150, Dell: 400 })]));
  match(eased.changes, /Beech -\d+, Cedar \+\d+$/m);
  const offS = afterS(driven(eased).get("7-0800N")).map((leftS, stop) =>
    leftS - [0, 120, 150][stop]
  );
  ok(offS.every((each) => Math.abs(each) < 60), `${offS}`);
  const hopeless = await workedFeed(feed([leaving({ Ash: 0, Beech: 10, Cedar: 20, Dell: 30 })]));
  match(hopeless.warnings, /7: .* over a minute late: 1, .* from Cedar on|from Dell on/);
});

Deno.test("a train with minutes to spare for its last run arrives on time, and not early", async () => {
  const it = await workedFeed(feed([leaving({ Ash: 0, Beech: 120, Cedar: 330 })]));
  const { arrivalS } = driven(it).get("7-0800N").at(-1);
  ok(Math.abs(arrivalS - EIGHT_S - 330) < 20, `It came after ${arrivalS - EIGHT_S} s`);
});

Deno.test("a short working waits in a siding, out of the way of the trains that go on", async () => {
  const short = OUT.slice(0, 3);
  const it = await workedFeed(feed([
    ...every(600, 8, short, 0),
    ...every(600, 8, OUT, 180),
    ...every(600, 8, BACK, 420),
    ...every(600, 8, short.toReversed(), 720),
  ]));
  match(it.added, /crossover siding$/);
  const chain = ["7-0800N"];
  while (chain.length < 4) chain.push(it.services.find(({ name }) => name === chain.at(-1)).next);
  deepStrictEqual(chain, ["7-0800N", "7-0800N-on", "7-0812S-out", "7-0812S"]);
  equal(it.railway.world.stations.length, 4);
  driven(it, { fromS: 0, toS: EIGHT_S + 1500 });
});

Deno.test("a busy line gets a depot, which its first trains come out of and its last go home to", async () => {
  const it = await workedFeed(feed([...every(480, 32, OUT, 0), ...every(480, 32, BACK, 480)]));
  match(it.guessed, /no depot, so one is built behind: Ash/);
  const empties = it.services.filter(({ isEmpty }) => isEmpty).map(({ name }) => name).sort();
  deepStrictEqual(empties, ["7-0800N-out", "7-0808N-out", "7-1208S-home", "7-1216S-home"]);
  equal(it.railway.world.trains.length, 2);
  driven(it, { fromS: 0, toS: EIGHT_S + 600 });
  driven(it, { fromS: 12 * 3600, toS: 24 * 3600 });
});

Deno.test("trams run with no signals", async () => {
  const it = await workedFeed(
    feed([...every(300, 2, OUT, 0), ...every(300, 2, BACK, 450)], PLACES, { type: 0 }),
  );
  equal(it.railway.world.signals.length, 0);
  driven(it);
});

Deno.test("an express overtakes between two stations, and no time is moved", async () => {
  const places = { Ash: north(0), Beech: north(4000), Cedar: north(10_000), Dell: north(14_000) };
  const local = leaving({ Ash: 0, Beech: 360, Cedar: 900, Dell: 1200 });
  const express = leaving({ Ash: 300, Dell: 930 });
  const it = await workedFeed(feed([local, express], places, { type: 2 }));
  deepStrictEqual([it.warnings, it.changes], ["", ""]);
  driven(it);
});

Deno.test("a train that comes into service where others run through does so on its own side", async () => {
  const it = await workedFeed(feed([
    ...every(0, 1, OUT.slice(0, 3), 0),
    ...every(0, 1, BACK.slice(1), 480),
    ...every(0, 1, OUT, 3000),
    leaving({ Cedar: 1500, Beech: 1620, Ash: 1740 }),
    leaving({ Dell: 1410, Cedar: 1530, Beech: 1680, Ash: 1800 }),
  ]));
  const stopOf = (name, call) => it.trips.find((trip) => trip.name === name).calls[call].stops[0];
  equal(stopOf("7-0825S", 0).rail, stopOf("7-0823S", 1).rail);
  driven(it);
});
