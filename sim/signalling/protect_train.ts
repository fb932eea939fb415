/** Train protection. It watches a manual driver; the automatic one keeps inside it by design. */
import { blankSample, GRAVITY_MPS2, resampleCurve } from "../../geometry/mod.ts";
import { CALLING_ON_MPS, isBackward, type Protection, sectionOf } from "../../packs/mod.ts";
import { TICK_S, ticksIn } from "../core/tick.ts";
import { LimitSurvey } from "../track/speed_limits.ts";
import type { Formation } from "../train/formation.ts";
import { keepPathAround, mirroredPath } from "../train/place_train.ts";
import { usableBrakingMps2 } from "../train/planned_braking.ts";
import type { Train } from "../train/train.ts";
import { EMERGENCY_LEVEL } from "../train/work_brakes.ts";
import type { Interlocking, SignalledTrain } from "./interlocking.ts";
import { dangerSignalIndex, redSignalIndex } from "./look_for_signal.ts";
import type { Danger, ProtectionState } from "./protection_state.ts";

/** It brakes at this much over a limit, so that the train is never 10 km/h over, and warns at this much. */
const BRAKED_OVER_MPS = 8.5 / 3.6;
const WARNED_OVER_MPS = 3 / 3.6;
/** It counts on this share of the emergency brake. Codes step down along a gentler curve than that. */
const RELIED_ON = 0.93;
const CODE_CURVE_SHARE = 0.75;
/** A driver with the handle this far into brake is answering a code. */
const ANSWERING_MASTER = -0.3;
const SLOPE_TICKS = ticksIn(0.5);
const SLOPE_SAMPLES = 8;

const SETTING_BACK = [{ aheadM: 0, speedMps: CALLING_ON_MPS }];

const survey = new LimitSurvey();
const sample = blankSample();

function rateLevelBraking(
  { railway }: Interlocking,
  formation: Formation,
  protection: ProtectionState,
): void {
  const magneticN = formation.units.reduce((sum, unit) => sum + unit.magneticBrakeN, 0);
  protection.levelMps2 = RELIED_ON *
    (usableBrakingMps2(railway, formation, "emergencyBrakeN") + magneticN / formation.inertiaKg);
}

/** The emergency brake's rate, less the worst mean fall from here to any place that the train could stop at. */
function rateBraking(
  { railway }: Interlocking,
  formation: Formation,
  train: Train,
  protection: ProtectionState,
): void {
  const { inertiaKg, massKg, lengthM } = formation;
  const { path: { legs, startsM } } = train;
  const reachM = 20 + (train.speedMps * train.speedMps) / Math.max(0.1, protection.levelMps2);
  let fall = Math.max(0, train.gravityN / (massKg * GRAVITY_MPS2));
  let heightM = 0;
  for (let step = 0, index = 0; step <= SLOPE_SAMPLES; step++) {
    const aheadM = (reachM * step) / SLOPE_SAMPLES;
    const atM = train.frontM - lengthM / 2 + aheadM;
    while (index + 1 < legs.length && startsM[index + 1]! <= atM) index++;
    const { rail, fromM, toM } = sectionOf(railway.track, legs[index]!);
    sample.atM = isBackward(legs[index]!)
      ? toM - (atM - startsM[index]!)
      : fromM + (atM - startsM[index]!);
    resampleCurve(railway.track.rails[rail]!.curve, sample);
    if (step === 0) heightM = sample.y;
    else fall = Math.max(fall, (heightM - sample.y) / aheadM);
  }
  protection.brakingMps2 = Math.max(
    0.05,
    protection.levelMps2 - (GRAVITY_MPS2 * fall * massKg) / inertiaKg,
  );
}

/** What lies ahead of the train, and whether it is too fast for that. */
class Supervision {
  toSignalM = NaN;
  /** The driver has this much longer than the brakes need. */
  graceS = NaN;
  overMps = NaN;

  danger(
    { railway }: Interlocking,
    { response, maxSpeedMps, inertiaKg }: Formation,
    train: Train,
    { brakingMps2 }: ProtectionState,
  ): Danger | null {
    const shortMps2 = Math.max(0, brakingMps2 - train.steadyBrakeN / inertiaKg);
    const lagS = 2 * TICK_S +
      (shortMps2 / brakingMps2) * (response.delayS + (shortMps2 * response.applyS) / 2);
    const peakMps = Math.abs(train.speedMps) +
      Math.max(0, train.gravityN / inertiaKg, train.accelerationMps2) * lagS;
    const lateM = peakMps * (lagS + this.graceS);
    survey.topMps = maxSpeedMps;
    survey.reachM = lateM + (peakMps * peakMps) / (2 * brakingMps2);
    survey.brakingMps2 = brakingMps2;
    survey.leewayMps = this.overMps;
    survey.take(railway.limits, train);
    if (train.speedMps > 0 && survey.reachM >= this.toSignalM) return "signal";
    const isTooFast = train.speedMps > 0 &&
      peakMps * peakMps + 2 * brakingMps2 * lateM >= survey.curveMps * survey.curveMps;
    return isTooFast || peakMps >= survey.inForceMps + this.overMps ? "limit" : null;
  }
}

const supervision = new Supervision();

/** The highest code that is under the limit, and under a gentle curve to each lower limit and signal at danger. */
function readCode(
  { railway }: Interlocking,
  formation: Formation,
  { codesMps, warningS }: Protection,
  train: SignalledTrain,
  protection: ProtectionState,
): void {
  const brakingMps2 = protection.brakingMps2 * CODE_CURVE_SHARE;
  const topMps = codesMps[codesMps.length - 1]!;
  survey.topMps = formation.maxSpeedMps;
  survey.reachM = (topMps * topMps) / (2 * brakingMps2) + topMps * warningS;
  survey.brakingMps2 = brakingMps2;
  survey.leewayMps = 0;
  survey.take(railway.limits, train);
  const mostMps = Math.min(
    survey.inForceMps,
    survey.curveMps,
    Math.sqrt(2 * brakingMps2 * Math.max(0, supervision.toSignalM)),
  );
  protection.codeMps = 0;
  for (let index = 0; index < codesMps.length; index++) {
    if (codesMps[index]! <= mostMps + 1e-6) protection.codeMps = codesMps[index]!;
  }
  const { callOn, isSettingBack } = train.authority;
  // A train that is called on, or sets back, has a code of its own for that.
  if ((callOn || isSettingBack) && CALLING_ON_MPS <= mostMps + 1e-6) {
    protection.codeMps = Math.max(protection.codeMps, CALLING_ON_MPS);
  }
  // Code 0 means "prepare to stop". It leaves the last metres to the driver and the curve.
  const isOver = Math.abs(train.speedMps) > (protection.codeMps || codesMps[0]!) + WARNED_OVER_MPS;
  if (!isOver) protection.overCodeTicks = 0;
  else if (train.controls.master > ANSWERING_MASTER) protection.overCodeTicks++;
  if (isOver) protection.warning = "code";
}

/** Gives whether it was not braking the train already. */
export function trip(train: SignalledTrain, reason: Danger): boolean {
  const isNew = train.protection.tripped === null;
  train.protection.tripped = reason;
  train.forcedLevel = reason === "code" ? 1 : EMERGENCY_LEVEL;
  return isNew;
}

export function releaseTrip(train: SignalledTrain): void {
  const { protection } = train;
  protection.tripped = protection.warning = null;
  protection.idleTicks = protection.overCodeTicks = train.forcedLevel = 0;
}

/** It answers the vigilance warning, and releases any trip once the train stands. */
export function acknowledge(train: SignalledTrain): void {
  train.protection.idleTicks = 0;
  if (train.speedMps === 0 && train.controls.master <= 0) releaseTrip(train);
}

/** With the handle out of power, a trip for speed ends once the speed is safe, and one for a signal at rest. */
function hasRecovered({ protection, controls, speedMps }: SignalledTrain): boolean {
  const { tripped, warning } = protection;
  if (controls.master > 0) return false;
  if (tripped === "signal") return speedMps === 0;
  return (tripped === "limit" || tripped === "code") && warning === null &&
    Math.abs(speedMps) <= survey.inForceMps;
}

/** A train that is setting back, as if its rear were its front. */
function seenBackwards({ railway, lieOf }: Interlocking, train: SignalledTrain): SignalledTrain {
  const seen = {
    ...train,
    path: mirroredPath(train.path),
    frontM: -train.rearM,
    rearM: -train.frontM,
    speedMps: -train.speedMps,
    accelerationMps2: -train.accelerationMps2,
    gravityN: -train.gravityN,
    restrictions: train.authority.isSettingBack ? SETTING_BACK : undefined,
  };
  keepPathAround(railway.track, [], seen, 0, lieOf);
  return seen;
}

/** Gives its reason, if it has begun to brake the train in this tick. */
export function protectTrain(
  scene: Interlocking,
  formation: Formation,
  fitted: Protection,
  own: SignalledTrain,
  isDrivenByHand: boolean,
): Danger | null {
  const { protection } = own;
  const isSettingBack = own.speedMps < 0;
  const train = isSettingBack ? seenBackwards(scene, own) : own;
  if (protection.brakingMps2 === 0) rateLevelBraking(scene, formation, protection);
  if (protection.brakingMps2 === 0 || scene.state.tick % SLOPE_TICKS === 0) {
    rateBraking(scene, formation, train, protection);
  }
  const signal = isSettingBack ? redSignalIndex(scene, train, own) : dangerSignalIndex(scene, own);
  supervision.toSignalM = signal < 0 ? Infinity : train.path.startsM[signal + 1]! - train.frontM;
  if (own.guidance && !isSettingBack) {
    const { authorityM, stopM } = own.guidance;
    supervision.toSignalM = Math.min(supervision.toSignalM, authorityM < 0 ? stopM : authorityM);
  }

  protection.warning = null;
  if (fitted.codesMps.length > 0) readCode(scene, formation, fitted, train, protection);
  if (!isDrivenByHand) {
    protection.warning = null;
    protection.idleTicks = protection.overCodeTicks = 0;
    return null;
  }
  protection.idleTicks = train.speedMps === 0 || train.controls.isVigilanceOff
    ? 0
    : protection.idleTicks + 1;
  const idleS = protection.idleTicks * TICK_S - fitted.vigilanceS;
  if (idleS > 0) protection.warning = "vigilance";
  let reason: Danger | null = null;
  if (protection.overCodeTicks * TICK_S > fitted.warningS) reason = "code";
  if (fitted.watchesCurve) {
    const isBraking = train.controls.master <= ANSWERING_MASTER && protection.tripped === null;
    supervision.graceS = isBraking ? fitted.warningS / 4 : fitted.warningS;
    supervision.overMps = WARNED_OVER_MPS;
    protection.warning = supervision.danger(scene, formation, train, protection) ??
      protection.warning;
    supervision.graceS = 0;
    supervision.overMps = BRAKED_OVER_MPS;
    reason = supervision.danger(scene, formation, train, protection) ?? reason;
  }
  if (idleS > fitted.warningS) reason = "vigilance";

  const isWorse = protection.tripped === null || protection.tripped === "code" ||
    (protection.tripped === "limit" && reason === "signal");
  if (reason !== null && isWorse && reason !== protection.tripped) {
    return trip(own, reason) ? reason : null;
  }
  if (reason === null && hasRecovered(own)) releaseTrip(own);
  return null;
}
