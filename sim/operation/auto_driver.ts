/** Works a train's master handle. One law serves the comfortable driver and the flat-out one. */
import type { SignalledTrain } from "../signalling/interlocking.ts";
import { LimitSurvey, type SpeedLimits } from "../track/speed_limits.ts";
import type { Formation } from "../train/formation.ts";
import { NOTICED_SLIP_MPS } from "../train/grip_rails.ts";
import { matchNotchCurves } from "../train/match_notch_curves.ts";
import { isReverserLocked } from "../train/move_handle.ts";
import type { PlannedBraking } from "../train/planned_braking.ts";
import type { Train } from "../train/train.ts";
import { followMaster } from "../train/twin_handles.ts";

/** How quickly a difference from the wanted speed is made up. Higher is brisker, and jerkier. */
const COMFORTABLE_URGENCY_PER_S = 0.9;
const FLAT_OUT_URGENCY_PER_S = 20;
/** Urgency grows by this over the time left to the end of a braking curve, to end exactly on it. */
const HOMING = 4;
/** Nearer the mark than this, it puts the brake on and leaves it on. */
const ARRIVED_M = 0.01;
/** A train that is standing, or only creeping, does not draw up for less than this. */
const CREEPING_MPS = 0.08;
export const NEAR_ENOUGH_M = 0.29;
/** It aims this far under a limit, so that it meets one from below. */
const LIMIT_MARGIN_MPS = 0.02;
/** A limit from its systems comes with no notice. It brakes for that up to this much harder than it likes to. */
const ADVISED_BRAKING = 1.25;
/** It brakes at this share of a moving block's rate, to keep under the permitted speed. */
const MOVING_BLOCK_SHARE = 0.95;
/** It meets a train that it is to couple to at this speed, and is down to that this far from it. */
const TOUCHING_MPS = 2 / 3.6;
const TOUCHING_FROM_M = 2;
const DRAWING_UP_MPS2 = 0.4;
/** Enough power to release a holding brake. */
const STARTING_MASTER = 0.1;

/** What the driver is to do in this tick. It is written over for each train. */
export class Orders {
  /** Where the front must come to rest for a call, and for anything else in the way. */
  callAtM = NaN;
  dangerAtM = NaN;
  /** Where it waits for a train that it is to join. */
  holdAtM = Infinity;
  /** Where it is to touch a train that stands ahead. */
  touchAtM = Infinity;
  /** What the train's own systems would have it keep under. */
  advisedMps = Infinity;
  forLimitsMps2 = NaN;
  forStopMps2 = NaN;
  /** How far ahead the driver must look to be able to stop. */
  reachM = NaN;
  isFlatOut = false;
  /** It is early, and takes no more power. */
  isCoasting = false;

  /** With `flatOutMps2` it brakes at that rate, as far as the brakes allow. */
  setRates(
    { response }: Formation,
    { speedMps, guidance }: SignalledTrain,
    braking: PlannedBraking,
    pace: { readonly flatOutMps2: number; readonly hurryMps2?: number },
  ): void {
    this.isFlatOut = pace.flatOutMps2 > 0;
    const wishMps2 = Math.min(
      this.isFlatOut ? pace.flatOutMps2 : Math.max(braking.comfortableMps2, pace.hurryMps2 ?? 0),
      MOVING_BLOCK_SHARE * (guidance?.brakingMps2 || Infinity),
    );
    // Slow brakes need more in hand, because each correction comes late.
    const inHand = (this.isFlatOut ? 0.01 : 0.08) + Math.min(0.25, 0.05 * response.delayS);
    this.forLimitsMps2 = Math.min(wishMps2, (1 - inHand) * braking.forLimitsMps2);
    this.forStopMps2 = Math.min(wishMps2, (1 - inHand) * braking.forStopMps2);
    const soonMps = Math.abs(speedMps) + 5;
    this.reachM = (soonMps * soonMps) / (2 * this.forLimitsMps2) +
      2 * soonMps * (response.delayS + response.applyS + response.shedS);
  }
}

/** A braking curve where the train is, and the least acceleration that any curve has asked for. */
class Approach {
  urgencyPerS = NaN;
  curveMps = NaN;
  brakingMps2 = NaN;
  wantedMps2 = NaN;

  /** Closes smoothly on the curve from below, and then follows it. */
  follow({ response, stepS, inertiaKg }: Formation, train: Train): void {
    const { brakingMps2, curveMps } = this;
    if (curveMps === Infinity) return;
    const speedMps = Math.max(0, train.speedMps);
    const effortMps2 = Math.max(0, train.effortN) / inertiaKg;
    const brakeMps2 = train.steadyBrakeN / inertiaKg;
    const rollingMps2 = (train.gravityN - train.resistanceN) / inertiaKg - brakeMps2;
    const shortMps2 = Math.max(-brakeMps2, rollingMps2 + brakingMps2);
    // The speed that the train will gain on the curve before its motors and brakes have caught up.
    const sheddingMps2 = Math.min(effortMps2, Math.max(0, effortMps2 + rollingMps2 + brakingMps2));
    const sheddingMps = (sheddingMps2 * sheddingMps2 * response.shedS) / 2;
    const lateMps = sheddingMps +
      (shortMps2 > 0
        ? shortMps2 * (response.delayS + (shortMps2 * response.applyS) / 2)
        : shortMps2 * (response.pipeS - (shortMps2 * response.releaseS) / 2));
    const peakMps = speedMps +
      Math.max(0, rollingMps2) * (response.delayS + (rollingMps2 * response.applyS) / 2);
    const aimMps = Math.sqrt(Math.max(1e-6, curveMps * curveMps - 2 * peakMps * lateMps));
    const urgencyPerS = Math.min(0.5 / stepS, this.urgencyPerS + (HOMING * brakingMps2) / aimMps);
    this.wantedMps2 = Math.min(
      this.wantedMps2,
      urgencyPerS * (aimMps - speedMps) - (brakingMps2 * speedMps) / aimMps,
    );
  }
}

const survey = new LimitSurvey();
const approach = new Approach();

function chooseAcceleration(
  limits: SpeedLimits,
  formation: Formation,
  train: Train,
  orders: Orders,
): void {
  const { response, stepS } = formation;
  survey.topMps = formation.maxSpeedMps;
  survey.reachM = orders.reachM;
  survey.brakingMps2 = orders.forLimitsMps2;
  survey.leewayMps = 0;
  survey.take(limits, train);

  const lagS = response.delayS + response.applyS / 4;
  const gainingMps2 = Math.max(0, train.accelerationMps2);
  const soonMps = train.speedMps + (gainingMps2 * gainingMps2 * response.shedS) / 2 +
    (train.effortN === 0 ? gainingMps2 * response.delayS : 0);
  approach.urgencyPerS = Math.min(
    orders.isFlatOut ? FLAT_OUT_URGENCY_PER_S : COMFORTABLE_URGENCY_PER_S,
    0.6 / (lagS + stepS),
  );
  const marginMps = orders.isFlatOut ? 0 : LIMIT_MARGIN_MPS + 0.1 * response.pipeS;
  approach.wantedMps2 = approach.urgencyPerS * (survey.inForceMps - marginMps - soonMps);
  if (orders.advisedMps < survey.inForceMps) {
    const advisedMps2 = approach.urgencyPerS * (orders.advisedMps - marginMps - soonMps);
    const firmestMps2 = -ADVISED_BRAKING * orders.forLimitsMps2;
    approach.wantedMps2 = Math.min(approach.wantedMps2, Math.max(firmestMps2, advisedMps2));
  }

  approach.brakingMps2 = orders.forLimitsMps2;
  approach.curveMps = survey.curveMps;
  approach.follow(formation, train);
  approach.curveMps = Math.sqrt(2 * orders.forLimitsMps2 * (orders.dangerAtM - train.frontM));
  approach.follow(formation, train);
  approach.brakingMps2 = orders.forStopMps2;
  approach.curveMps = Math.sqrt(2 * orders.forStopMps2 * (orders.callAtM - train.frontM));
  approach.follow(formation, train);
  if (orders.touchAtM === Infinity) return;
  const toCreepM = orders.touchAtM - TOUCHING_FROM_M - train.frontM;
  if (toCreepM <= 0) {
    const creepingMps2 = approach.urgencyPerS * (TOUCHING_MPS - soonMps);
    approach.wantedMps2 = Math.min(approach.wantedMps2, creepingMps2);
    return;
  }
  approach.brakingMps2 = Math.min(DRAWING_UP_MPS2, orders.forStopMps2);
  approach.curveMps = Math.sqrt(TOUCHING_MPS * TOUCHING_MPS + 2 * approach.brakingMps2 * toCreepM);
  approach.follow(formation, train);
}

/** Sand goes on when a wheel slips, and off once the handle has been eased. */
function workSand({ controls, units }: Train): void {
  if (Math.abs(controls.master) < 0.3) controls.sand = false;
  for (let index = 0; index < units.length; index++) {
    controls.sand ||= Math.abs(units[index]!.slipMps) > NOTICED_SLIP_MPS;
  }
}

/** Puts the master handle where it keeps the limits and stops the train as ordered. */
export function driveTrain(
  limits: SpeedLimits,
  formation: Formation,
  train: Train,
  orders: Orders,
): void {
  const { controls } = train;
  controls.parked = false;
  followMaster(controls);
  const toStandM = Math.min(orders.callAtM, orders.dangerAtM) - train.frontM;
  const nearEnoughM = controls.master === -1 ? NEAR_ENOUGH_M : NEAR_ENOUGH_M / 3;
  const isRollingBack = train.speedMps < 0 && controls.master === -1;
  if (!isReverserLocked(train)) controls.reverser = 1;
  if (
    controls.reverser !== 1 || isRollingBack ||
    toStandM <= (train.speedMps < CREEPING_MPS ? nearEnoughM : ARRIVED_M)
  ) {
    controls.master = -1;
    return;
  }
  if (formation.hasSand) workSand(train);
  chooseAcceleration(limits, formation, train, orders);
  const { wantedMps2 } = approach;
  const neededN = wantedMps2 * formation.inertiaKg + train.resistanceN - train.gravityN;
  // A brake that acts at once can be used against the effort that cannot be shed in this tick.
  const { shedS, applyS } = formation.response;
  const lingeringN = train.effortN - (formation.inertiaKg * formation.stepS) / shedS;
  const surplusN = (applyS === 0 ? Math.max(0, lingeringN) : 0) - neededN;
  if (train.isHeld && wantedMps2 > 0) {
    controls.master = Math.min(1, Math.max(STARTING_MASTER, neededN / (train.fullEffortN || 1)));
  } else if (surplusN > 0 && (neededN < 0 || wantedMps2 < 0)) {
    const workingN = formation.serviceBrakeN * (1 - (train.faults?.brakes ?? 0));
    controls.master = -Math.min(1, surplusN / workingN);
  } else {
    const isPowering = neededN > 0 && !orders.isCoasting;
    controls.master = isPowering ? Math.min(1, neededN / train.fullEffortN) : 0;
  }
  if (formation.hasNotchCurves) matchNotchCurves(formation, train);
}
