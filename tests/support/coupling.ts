import { ok } from "node:assert/strict";
import { distance, dot } from "../../geometry/mod.ts";
import { startPlay, stepSimulation } from "../../sim/mod.ts";
import { setSpeed } from "../../sim/train/train.ts";
import { railwayOf } from "./packs.ts";
import { applyCommand, ownTrain, snapshotOf } from "./simulation.ts";
import { serviceThrough, straight, train } from "./xml.ts";

export function standing(name, at, direction = "forward", consist = "train") {
  return `<train name="${name}" consist="${consist}" rail="main" at="${at}" direction="${direction}"/>`;
}

/** Service 1 has its front at 200 m of a level line. */
export function yard(more, options) {
  return straight(2000) + train(options) + serviceThrough(["main", 200], ["main", 1900]) + more;
}

export async function inCab(map, setup) {
  return startPlay(await railwayOf(map), { service: "1", driver: "manual", ...setup });
}

export function work(simulation, controls) {
  for (const [control, value] of Object.entries(controls)) {
    applyCommand(simulation, { control, value });
  }
}

/** Lets the player's train roll at a speed until something happens or it stops, and gives what happened. */
export function rollAt(simulation, speedMps) {
  const own = ownTrain(simulation);
  work(simulation, { master: 0 });
  for (let tick = 0; tick < 300; tick++) stepSimulation(simulation);
  own.isHeld = false;
  setSpeed(own, speedMps);
  for (let tick = 0; tick < 5000 && simulation.events.length === 0 && own.speedMps !== 0; tick++) {
    stepSimulation(simulation);
  }
  return simulation.events.splice(0);
}

/** Each train's name and its number of cars. */
export function lengthsOf(simulation) {
  return Object.fromEntries(
    snapshotOf(simulation).trains.map(({ service, cars }) => [service, cars.length]),
  );
}

/** The body of every car in the world, by its id. */
export function bodiesOf(simulation) {
  return new Map(
    snapshotOf(simulation).trains.flatMap(({ cars, carIds }) =>
      cars.map(({ body }, order) => [carIds[order], body])
    ),
  );
}

/** The same cars, each facing the same way, and no further than this from where it was. */
export function assertUnmoved(before, after, withinM) {
  ok(before.size === after.size, `There were ${before.size} cars, and are ${after.size}`);
  for (const [id, was] of before) {
    const is = after.get(id);
    ok(is, `Car ${id} has gone`);
    const movedM = distance(was.origin, is.origin);
    ok(movedM <= withinM, `Car ${id} moved ${movedM} m`);
    ok(dot(was.z, is.z) > 0.999, `Car ${id} turned`);
  }
}
