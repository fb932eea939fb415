import { clamp } from "../../geometry/mod.ts";
import { TICK_S } from "../tick.ts";
import { brakeN, fullEffortN, resistanceN, trainEffortN } from "./forces.ts";
import type { Formation } from "./formation.ts";
import type { Train } from "./train.ts";

/** Moves each car's effort towards what the handle asks. Returns whether any is still building. */
function followHandle({ cars }: Formation, { controls, effortsN, speedMps }: Train): boolean {
  const demand = Math.max(0, controls.master) * controls.reverser;
  let isBuilding = false;
  for (let index = 0; index < cars.length; index++) {
    const { traction, inertiaKg } = cars[index]!.vehicle;
    if (!traction) continue;
    const wantedN = demand * fullEffortN(traction, Math.abs(speedMps));
    const stepN = traction.jerkMps3 * inertiaKg * TICK_S;
    const effortN = controls.emergency
      ? 0
      : clamp(wantedN, effortsN[index]! - stepN, effortsN[index]! + stepN);
    isBuilding ||= demand !== 0 && effortN !== wantedN;
    effortsN[index] = effortN;
  }
  return isBuilding;
}

/** Eases the motors so that they take the train up to its top speed, and no further. */
function governEffort(formation: Formation, train: Train, otherForcesN: number): void {
  const effortN = trainEffortN(train);
  const way = Math.sign(effortN);
  const headroomMps = formation.maxSpeedMps - train.speedMps * way;
  const mostN = Math.max(0, (headroomMps * formation.inertiaKg) / TICK_S - otherForcesN * way);
  if (Math.abs(effortN) <= mostN) return;
  for (let index = 0; index < train.effortsN.length; index++) {
    train.effortsN[index]! *= mostN / Math.abs(effortN);
  }
}

/**
 * Advances the train's speed by one tick, and returns how far it wants to move. Brakes and resistance
 * are friction: they can stop the train and hold it, but never push it the other way.
 */
export function stepTrain(formation: Formation, train: Train, gravityN: number): number {
  const { speedMps, controls } = train;
  const { inertiaKg } = formation;
  const isBuilding = followHandle(formation, train);
  const frictionN = brakeN(formation, controls) + resistanceN(formation, Math.abs(speedMps));
  governEffort(formation, train, gravityN - Math.sign(speedMps) * frictionN);

  const effortN = trainEffortN(train);
  const freeMps = speedMps + ((effortN + gravityN) / inertiaKg) * TICK_S;
  const lossMps = (frictionN / inertiaKg) * TICK_S;
  // On a hill start the brakes stay on until the motors have taken the weight.
  const isHeld = isBuilding && speedMps === 0 && freeMps * controls.reverser < 0;
  const nextMps = isHeld || Math.abs(freeMps) <= lossMps
    ? 0
    : freeMps - Math.sign(freeMps) * lossMps;

  const moveM = ((speedMps + nextMps) / 2) * TICK_S;
  train.accelerationMps2 = (nextMps - speedMps) / TICK_S;
  train.speedMps = nextMps;
  train.energyJ += Math.max(0, effortN * moveM);
  return moveM;
}
