import { deepStrictEqual, equal, ok } from "node:assert/strict";
import { leap, startSimulation } from "../../sim/mod.ts";
import { portionsOf } from "../../sim/train/stock.ts";
import { load } from "./packs.ts";

/** Each car by the train that it came into the world in, and its place there. */
function carsOf(railway, train) {
  return portionsOf(railway, train).flatMap(({ origin, from, count }) =>
    Array.from({ length: count }, (_, index) => `${origin}.${from + index}`)
  );
}

/** Holds that a car is in one train at a time, and comes and goes only where the timetable says. */
function ledgerOf({ railway, state }) {
  const services = new Map(railway.world.services.map((service) => [service.name, service]));
  const formed = new Set(
    railway.world.services.flatMap(({ next, calls }) => [
      next,
      ...calls.map(({ detach }) => detach?.becomes),
    ]),
  );
  const seen = new Set();
  let holders = new Map();
  let trains;
  return () => {
    if (state.trains === trains) return;
    const isStart = trains === undefined;
    trains = state.trains;
    const now = trains.flatMap((train) =>
      carsOf(railway, train).map((car) => [car, train.headcode])
    );
    const nowHolders = new Map(now);
    equal(nowHolders.size, now.length, "A car is in two trains");
    for (const [car, headcode] of now.filter(([car]) => !holders.has(car))) {
      const isDue = isStart || !(formed.has(headcode) || services.get(headcode).train);
      ok(isDue, `A car came from nowhere in ${headcode}`);
      ok(!seen.has(car), `A car came back in ${headcode}`);
      seen.add(car);
    }
    for (const [, headcode] of holders.entries().filter(([car]) => !nowHolders.has(car))) {
      const { next, isStabled, join } = services.get(headcode);
      const isOver = state.gone.some(({ name, finished }) => name === headcode && finished);
      ok(isOver && !next && !isStabled && !join, `A car vanished from ${headcode}`);
    }
    holders = nowHolders;
  };
}

/** Runs a railway to its end, and throws unless all its services finish safely. Gives how many there were. */
export async function workToEnd(xml) {
  const { diagnostics, railway } = await load(xml);
  // These timetables leave no room, so a train may be late from its depot.
  deepStrictEqual(diagnostics.filter(({ message }) => !message.includes(" in time for ")), []);
  const simulation = startSimulation(railway, { driver: "auto" });
  const { state, events } = simulation;
  const account = ledgerOf(simulation);
  do account(); while (leap(simulation, Infinity));
  account();
  const mishaps = events.filter(({ kind, planned }) => kind !== "uncoupled" && !planned);
  deepStrictEqual(mishaps.map(({ service, kind }) => `${service} ${kind}`), []);
  equal(state.gone.filter(({ finished }) => finished).length, railway.plans.length, "Not all ran");
  return railway.plans.length;
}
