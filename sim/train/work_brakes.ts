/** From the handle to each unit's brakes: along the pipe, through its controller, into its cylinder. */

import { returningCars } from "./fed_cars.ts";
import type { Formation } from "./formation.ts";
import { outputsOf } from "./outputs.ts";
import { levelAt } from "./pressures.ts";
import type { Controls, Train, UnitState } from "./train.ts";
import type { Unit } from "./unit.ts";

export const EMERGENCY_LEVEL = 2;
/** A pipe this near the pressure ahead has reached it. */
const SETTLED_LEVEL = 0.002;
/** The electric brake asks no more than this of its wheels' grip, and leaves the rest to the air. */
const ELECTRIC_GRIP_SHARE = 0.9;

/** A falling main reservoir is this far below the pipe before the pipe follows it. */
const PIPE_LAG_SHARE = 0.05;

const SMOOTHING_S = 0.3;

/** It comes on when a braked train stops, and off once the motors can move the train their way. */
function workHoldingBrake({ holdingShare }: Formation, train: Train): void {
  const { master, reverser, parked, emergency } = train.controls;
  if (holdingShare === 0) return;
  if (master > 0 && train.cutOut === null) {
    const isStrongEnough = (train.effortN + train.gravityN) * reverser > 0;
    if (isStrongEnough) train.isHeld = false;
  } else if (train.speedMps === 0 && (master < 0 || parked || emergency || train.forcedLevel > 0)) {
    train.isHeld = true;
  }
}

export function driversLevel({ master, emergency, parked }: Controls): number {
  return Math.max(emergency ? EMERGENCY_LEVEL : parked ? 1 : 0, -master);
}

/** Each pipe follows the one ahead of it, so a change runs down the train and spreads as it goes. */
function tellUnits({ units, stepS, holdingShare }: Formation, train: Train): void {
  const outputs = outputsOf(train);
  const handleLevel = Math.max(
    driversLevel(train.controls),
    holdingShare * (train.isHeld ? 1 : 0),
    train.forcedLevel,
    outputs.brake,
    outputs.emergency * EMERGENCY_LEVEL,
  );
  let aheadLevel = handleLevel;
  let feedLevel = NaN;
  for (let index = 0; index < units.length; index++) {
    const { vehicle, pipeM } = units[index]!;
    const state = train.units[index]!;
    const pipe = vehicle.brake?.pipe;
    if (!pipe) {
      state.level = vehicle.brake ? handleLevel : 0;
      continue;
    }
    if (Number.isNaN(feedLevel)) {
      const mainPa = train.air?.mainPa ?? Infinity;
      // A pipe is charged no higher than the main reservoir, and follows that down.
      aheadLevel = feedLevel = mainPa >= pipe.pressurePa ? handleLevel : Math.max(
        handleLevel,
        Math.min(state.level, levelAt(pipe, mainPa)),
        levelAt(pipe, mainPa * (1 + PIPE_LAG_SHARE)),
      );
    }
    const gap = aheadLevel - state.level;
    const runM = (gap > 0 ? pipe.applyMps : pipe.releaseMps) * stepS;
    const isSettled = Math.abs(gap) < SETTLED_LEVEL && aheadLevel === feedLevel;
    aheadLevel = state.level = isSettled ? aheadLevel : state.level + (gap * runM) / (pipeM + runM);
  }
}

function askForBraking(
  { stepS }: Formation,
  { faults }: Train,
  unit: Unit,
  state: UnitState,
): void {
  const { serviceBrakeN, emergencyBrakeN, inertiaKg, vehicle } = unit;
  state.magneticN = unit.magneticBrakeN * Math.max(0, state.level - 1);
  if (state.level > 1) {
    // Track brakes may leave the wheels less to do in an emergency than in service.
    const mostN = unit.magneticBrakeN > 0
      ? emergencyBrakeN
      : Math.max(serviceBrakeN, emergencyBrakeN);
    state.askedN = serviceBrakeN + (state.level - 1) * (mostN - serviceBrakeN);
    return;
  }
  const stepN = vehicle.brake!.jerkMps3 * inertiaKg * stepS;
  state.askedN = Math.min(
    state.askedN + stepN,
    Math.max(state.askedN - stepN, state.level * serviceBrakeN * (1 - (faults?.brakes ?? 0))),
  );
}

/** The electric brake gives what it can, and the air brake, which is slower, the rest. */
function blend({ stepS }: Formation, train: Train, unit: Unit, state: UnitState): void {
  const { air, electric, pipe } = unit.vehicle.brake!;
  let electricN = 0;
  let airTargetN = state.askedN;
  if (electric && state.level <= 1 && state.askedN > 0 && !train.parkingShare) {
    const { forceN, powerW, fadeFromMps, fadeToMps, isRheostatic } = electric;
    const workingCars = isRheostatic ? unit.cars.length : returningCars(unit, train);
    const speedMps = Math.abs(train.bodies[unit.body]!.speedMps);
    const mostN = Math.min(
      workingCars * Math.min(forceN, powerW / speedMps),
      state.gripN * unit.brakingLoad * (unit.vehicle.wheels?.drivenShare ?? 1) *
        ELECTRIC_GRIP_SHARE,
    );
    const fadeMps = fadeFromMps - fadeToMps + 1e-9;
    electricN = mostN * Math.min(1, Math.max(0, (speedMps - fadeToMps) / fadeMps));
    // The air is called for early, by as long as it takes to build up, so that the braking does not dip.
    const soonMps = speedMps - ((air?.buildUpS ?? 0) * state.askedN) / unit.inertiaKg / 2;
    airTargetN = Math.max(
      0,
      state.askedN - mostN * Math.min(1, Math.max(0, (soonMps - fadeToMps) / fadeMps)),
    );
  }

  // A car on a brake pipe has a reservoir of its own. Any other fills its cylinder from the main one.
  if (air && train.air && !pipe) {
    airTargetN = Math.min(airTargetN, (unit.ratedBrakeN * train.air.mainPa) / air.pressurePa);
  }

  if (!air) state.airN = airTargetN;
  else if (state.askedN > 0 && state.primedS < air.delayS - 1e-9) state.primedS += stepS;
  else if (airTargetN > state.airN) {
    const buildUpS = state.level > 1 ? air.emergencyBuildUpS ?? air.buildUpS : air.buildUpS;
    const fillN = (Math.max(airTargetN, unit.serviceBrakeN) * stepS) / buildUpS;
    state.airN = Math.min(airTargetN, state.airN + fillN);
  } else {
    const ventN = ((unit.serviceBrakeN || unit.emergencyBrakeN || 1) * stepS) / air.releaseS;
    state.airN = Math.max(airTargetN, state.airN - ventN);
  }
  if (state.askedN === 0 && state.airN === 0) state.primedS = 0;
  state.electricN = Math.min(electricN, Math.max(0, state.askedN - state.airN));
}

export function workBrakes(formation: Formation, train: Train): void {
  workHoldingBrake(formation, train);
  tellUnits(formation, train);
  train.brakeN = 0;
  for (let index = 0; index < formation.units.length; index++) {
    const unit = formation.units[index]!;
    const state = train.units[index]!;
    if (!unit.vehicle.brake) continue;
    askForBraking(formation, train, unit, state);
    blend(formation, train, unit, state);
    train.brakeN += state.airN + state.electricN + state.magneticN;
  }
  const changeN = train.brakeN - train.steadyBrakeN;
  train.steadyBrakeN = Math.abs(changeN) < 1
    ? train.brakeN
    : train.steadyBrakeN + (changeN * formation.stepS) / (SMOOTHING_S + formation.stepS);
}
