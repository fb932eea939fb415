import { TICK_S } from "../tick.ts";
import { brakingCurveMps, lowestLimitMps, type SpeedLimits } from "../track/speed_limits.ts";
import { resistanceN, trainEffortN, trainFullEffortN } from "../train/forces.ts";
import type { Formation } from "../train/formation.ts";
import type { Train } from "../train/train.ts";
import type { PlannedBraking } from "./planned_braking.ts";

/** How quickly a difference from the wanted speed is made up. Higher is brisker, and jerkier. */
const URGENCY_PER_S = 0.9;
/** Nearer the mark than this, it puts the brake on and leaves it on. */
const ARRIVED_M = 0.01;
/** It aims this far under a limit, so that it meets one from below. */
const LIMIT_MARGIN_MPS = 0.02;

/** The lowest limit under the train, and never more than its top speed. */
export function limitInForceMps(
  limits: SpeedLimits,
  formation: Formation,
  { path, frontM }: Train,
): number {
  return Math.min(
    formation.maxSpeedMps,
    lowestLimitMps(limits, path, frontM - formation.lengthM, frontM),
  );
}

/** How far ahead the driver must look to be able to stop. */
export function lookAheadM({ forLimitsMps2 }: PlannedBraking, { speedMps }: Train): number {
  const withMarginMps = speedMps + 5;
  return (withMarginMps * withMarginMps) / (2 * forLimitsMps2);
}

/** The acceleration that closes smoothly on a braking curve from below, and then follows it. */
function followCurveMps2(curveMps: number, speedMps: number, brakingMps2: number): number {
  return URGENCY_PER_S * (curveMps - speedMps) - (brakingMps2 * speedMps) / curveMps;
}

function wantedAccelerationMps2(
  limits: SpeedLimits,
  formation: Formation,
  braking: PlannedBraking,
  train: Train,
  toStopM: number,
): number {
  const { forLimitsMps2, forStopMps2 } = braking;
  const { speedMps, frontM, path } = train;
  const limitMps = limitInForceMps(limits, formation, train);
  const aheadMps = brakingCurveMps(
    limits,
    path,
    frontM,
    frontM + lookAheadM(braking, train),
    forLimitsMps2,
    limitMps,
  );
  const stopMps = Math.sqrt(2 * forStopMps2 * toStopM);
  return Math.min(
    URGENCY_PER_S * (limitMps - LIMIT_MARGIN_MPS - speedMps),
    followCurveMps2(aheadMps, speedMps, forLimitsMps2),
    followCurveMps2(stopMps, speedMps, forStopMps2),
  );
}

/** The effort that will be left after this tick if the handle leaves power now. */
function lingeringEffortN({ cars }: Formation, train: Train): number {
  let sheddableN = 0;
  for (const { vehicle } of cars) {
    sheddableN += (vehicle.traction?.jerkMps3 ?? 0) * vehicle.inertiaKg * TICK_S;
  }
  return Math.max(0, trainEffortN(train) - sheddableN);
}

/** Where the automatic driver puts the master handle, to keep the limits and stop in `toStopM`. */
export function chooseMaster(
  limits: SpeedLimits,
  formation: Formation,
  braking: PlannedBraking,
  train: Train,
  toStopM: number,
  gravityN: number,
): number {
  if (toStopM <= ARRIVED_M) return -1;
  const speedMps = Math.abs(train.speedMps);
  const wantedMps2 = wantedAccelerationMps2(limits, formation, braking, train, toStopM);
  const neededN = wantedMps2 * formation.inertiaKg + resistanceN(formation, speedMps) - gravityN;
  const surplusN = lingeringEffortN(formation, train) - neededN;
  const mustBrake = surplusN > 0 && (neededN < 0 || wantedMps2 < 0);
  if (mustBrake) return -Math.min(1, surplusN / formation.serviceBrakeN);
  return neededN > 0 ? Math.min(1, neededN / trainFullEffortN(formation, speedMps)) : 0;
}
