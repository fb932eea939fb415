import { deepStrictEqual, equal, ok } from "node:assert/strict";
import { hashState, resumeSimulation, startSimulation } from "../../sim/mod.ts";
import { leap } from "../../sim/simulation/step_simulation.ts";
import { assertClose } from "../support/close.ts";
import { snapshotOf } from "../support/simulation.ts";
import { railwayOf } from "../support/packs.ts";
import {
  clock,
  crossing,
  dayOf,
  junction,
  range,
  service,
  singleLine,
  terminus,
} from "../support/regulation.ts";
import { station, straight, train } from "../support/xml.ts";

const stream = (count, make) => range(count, make).join("");
const MID = station("Mid", ["main", 2500]);

/** Each is a stream that fills a platform, when its trains are due there, and the calls of `x`, which is due to appear there at 400 s. */
const STREAMS = {
  "turn back there": [
    terminus,
    60,
    100,
    ["B", "A"],
    (run) =>
      service(`u${run}`, 60 * run, ["A", "B"], `next="d${run}"`) +
      service(`d${run}`, 60 * run + 150, ["B", "A"]),
  ],
  "end there": [
    terminus,
    40,
    100,
    ["B", "A"],
    (run) => service(`u${run}`, 40 * run, ["A", ["B", 'dwell="40"']]),
  ],
  "call there": [
    (isSignalled) => junction(isSignalled) + MID,
    35,
    125,
    ["Mid", "End"],
    (run) => service(`u${run}`, 35 * run, ["West", ["Mid", 'dwell="30"'], "End"]),
  ],
};

for (const [name, [layout, everyS, runS, calls, make]] of Object.entries(STREAMS)) {
  Deno.test(`a train that waits to appear has its turn among those that ${name}, with signals or without`, async () => {
    for (const isSignalled of [true, false]) {
      const day = await dayOf(layout(isSignalled) + stream(16, make) + service("x", 400, calls));
      const before = range(16, (run) => day[`u${run}`]).filter(({ came }) =>
        came[1] < day.x.came[0]
      );
      const dueBefore = (400 - runS) / everyS + 1;
      ok(
        before.length <= dueBefore + 2,
        `${before.length} went first, with signals: ${isSignalled}`,
      );
      ok(day.all.every(({ finished }) => finished));
    }
  });
}

Deno.test("a train that comes to a terminus has its turn among those that appear there", async () => {
  for (const isSignalled of [true, false]) {
    const fresh = stream(
      16,
      (run) => service(`f${run}`, 60 * run + 58, ["B", "A"], `appear="${clock(60 * run)}"`),
    );
    const day = await dayOf(terminus(isSignalled) + fresh + service("x", 120, ["A", "B"]));
    // It is due at 235 s, when four have been due.
    ok(day.x.came[1] < day.f5.came[0], `It came at ${day.x.came[1]} s`);
  }
});

Deno.test("trains that wait at one place appear in the order that they were due, however they are written", async () => {
  const dues = [50, 10, 40, 0, 30, 20, 5, 45];
  const services = dues.map((dueS) => service(dueS, dueS, ["West", dueS % 20 ? "Mid" : "End"]));
  const { all } = await dayOf(junction() + MID + services.join(""));
  deepStrictEqual(
    all.toSorted((a, b) => a.came[0] - b.came[0]).map(({ name }) => Number(name)),
    dues.toSorted((a, b) => a - b),
  );
});

Deno.test("a train whose way is shut does not keep one that goes another way from appearing", async () => {
  const body = singleLine() + station("Near", ["main", 300]) +
    '<train name="dead" consist="train" rail="main" at="1500"/>' +
    service("far", 0, ["Near", "B"]) + service("local", 5, ["A", "Near"]);
  ok((await dayOf(body)).local.finished);
});

/** `first` is due at the junction a minute before `second`, and is kept at a halt for `lateS`. */
const twoTrains = (layout, lateS, end = "End", rules = "") =>
  layout.replace('<signal rail="branch" at="400"/>', "") + station("Halt", ["branch", 300]) +
  service("first", 0, ["Side", ["Halt", `dwell="${lateS}" depart="8:00:32"`], end]) +
  service("second", 60, ["West", "End"]) + rules;

Deno.test("a junction goes by the timetable until the wait costs more than it saves", async () => {
  const isInOrder = async (lateS, rules) => {
    const { first, second } = await dayOf(twoTrains(junction(), lateS, "End", rules));
    return first.came[2] < second.came[1];
  };
  deepStrictEqual(await Promise.all([0, 60, 150, 600].map((lateS) => isInOrder(lateS))), [
    true,
    true,
    false,
    false,
  ]);
  const rules = (worth) => `<regulation least-dwell="999" most-hold="0" keep-order="${worth}"/>`;
  deepStrictEqual([await isInOrder(70, rules(0)), await isInOrder(150, rules(600))], [false, true]);
});

Deno.test("a train that does not wait is not delayed at all, and one that does says for whom", async () => {
  const aloneS = (await dayOf(junction() + service("second", 60, ["West", "End"]))).second.came[1];
  assertClose((await dayOf(twoTrains(junction(), 600))).second.came[1], aloneS, 0.01);
  const { second } = await dayOf(twoTrains(junction(), 60));
  deepStrictEqual(second.regulated.map(({ kind, to }) => [kind, to]), [["gave-way", "first"]]);
});

Deno.test("at a crossing a train waits only for one that it would hold up", async () => {
  const waits = async (lateS) =>
    (await dayOf(twoTrains(crossing(), lateS, "North"))).second.regulated !== undefined;
  deepStrictEqual([await waits(50), await waits(150)], [true, false]);
});

Deno.test("a single line goes to the train that is due on it first", async () => {
  // Each comes to the single line 55 s after it leaves. The first is kept 40 s at a signal.
  const body = singleLine().replace('rail="main" at="400"', '$& held-until="8:00:55"') +
    service("first", 0, ["A", "B"]) + service("second", 35, ["B", "A"]);
  const { first, second } = await dayOf(body);
  ok(first.came[1] < second.came[1] && second.regulated[0].to === "first");
});

Deno.test("nobody waits for a train that cannot come", async () => {
  const aloneS = (await dayOf(junction() + service("second", 60, ["West", "End"]))).second.came[1];
  const both = service("first", 0, ["Side", "End"]) + service("second", 60, ["West", "End"]);
  const days = {
    "kept at a signal": dayOf(
      junction().replace('rail="branch" at="1380"', '$& held-until="9:00"') + both,
    ),
    "behind a dead train": dayOf(
      `${junction()}<train name="dead" consist="train" rail="branch" at="1200"/>${both}`,
    ),
    "parked by its driver": dayOf(junction() + both, { service: "first", inputs: [], untilS: 320 }),
  };
  for (const [name, day] of Object.entries(days)) {
    const { second } = await day;
    ok(Math.abs(second.came[1] - aloneS) < 0.01 && !second.regulated, name);
  }
});

Deno.test("a train that is on time is not kept for a whole backlog that was due before it", async () => {
  const backlog = stream(14, (run) => service(`u${run}`, run, ["West", "End"]));
  const day = await dayOf(junction() + backlog + service("x", 200, ["Side", "End"]));
  // Three minutes, and the turn of the train that has the junction when they end.
  const [{ forS }] = day.x.regulated;
  ok(forS >= 180 && forS < 180 + 75, `It gave way for ${forS} s`);
  ok(day.x.came[1] < day.u13.came[1] - 300);
});

Deno.test("a save made while a train gives way goes on to the same hash, and its driver is told", async () => {
  const railway = await railwayOf(twoTrains(junction(), 60));
  const whole = startSimulation(railway, { service: "second", driver: "auto" });
  while (!whole.state.turns) ok(leap(whole, Infinity));
  for (let step = 0; step < 300; step++) leap(whole, Infinity);
  equal(snapshotOf(whole).cab.givesWayTo, "first");
  const copy = resumeSimulation(railway, whole.setup, JSON.parse(JSON.stringify(whole.state)));
  for (const each of [whole, copy]) while (leap(each, Infinity));
  equal(hashState(copy.state), hashState(whole.state));
  equal(whole.state.turns, undefined);
});

Deno.test("thirty trains queue 10 m apart in one block, and all go on", async () => {
  const body = `${straight(3000)}${train()}<signal rail="main" at="2500" held-until="8:15"/>` +
    station("A", ["main", 100]) + station("B", ["main", 2990]) +
    stream(30, (run) => service(run, 0, ["A", ["B", 'dwell="0"']]));
  const simulation = startSimulation(await railwayOf(body), { driver: "auto" });
  while (simulation.state.tick < 100 * (8 * 3600 + 899)) leap(simulation, Infinity);
  assertClose(
    simulation.state.trains.map(({ frontM }) => frontM),
    range(30, (place) => 2490 - 70 * place),
    3,
  );
  while (leap(simulation, Infinity));
  deepStrictEqual([simulation.events, simulation.state.gone.length], [[], 30]);
});

Deno.test("with `slowest`, a train that is to crawl beyond a junction lets by one that is due sooner at their stop", async () => {
  const { slow, fast } = await dayOf(
    `${junction()}<regulation slowest="12"/>` +
      service("slow", 0, ["West", ["End", `arrive="${clock(600)}"`]]) +
      service("fast", 170, ["Side", ["End", `arrive="${clock(400)}"`]], 'appear="8:00"'),
  );
  assertClose([fast.came[1], slow.came[1]], [400, 600], 15);
});

Deno.test("with `slowest`, a train stops crawling when it holds up one behind it", async () => {
  const { slow, fast } = await dayOf(
    `${junction()}<regulation slowest="12"/>` +
      service("slow", 0, ["West", ["End", `arrive="${clock(900)}"`]]) +
      service("fast", 200, ["West", ["End", `arrive="${clock(420)}"`]]),
  );
  ok(fast.came[1] < 480, `It came at ${fast.came[1]} s`);
  ok(slow.came[1] < fast.came[1]);
});
