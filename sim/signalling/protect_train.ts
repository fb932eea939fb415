/** Train protection. It watches a manual driver; the automatic one keeps inside it by design. */
import { blankSample, GRAVITY_MPS2, resampleCurve } from "../../geometry/mod.ts";
import { isBackward, type Protection, sectionOf } from "../../packs/mod.ts";
import { report, type Scene } from "../state.ts";
import { TICK_S, ticksIn } from "../tick.ts";

import { LimitSurvey } from "../track/speed_limits.ts";
import type { Journey } from "../traffic/journey.ts";
import { usableBrakingMps2 } from "../traffic/planned_braking.ts";
import type { Formation } from "../train/formation.ts";
import { EMERGENCY_LEVEL } from "../train/work_brakes.ts";
import { keepPathAround, mirroredPath } from "../train/place_train.ts";
import type { Train } from "../train/train.ts";
import type { Danger, Guard } from "./guard.ts";
import { nextSignalIndex, redSignalIndex } from "./look_for_signal.ts";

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

const survey = new LimitSurvey();
const sample = blankSample();

function rateLevelBraking({ railway }: Scene, formation: Formation, { guard }: Journey): void {
  const magneticN = formation.units.reduce((sum, unit) => sum + unit.magneticBrakeN, 0);
  guard.levelMps2 = RELIED_ON *
    (usableBrakingMps2(railway, formation, "emergencyBrakeN") + magneticN / formation.inertiaKg);
}

/** The emergency brake's rate, less the worst mean fall from here to any place that the train could stop at. */
function rateBraking({ railway }: Scene, formation: Formation, train: Train, guard: Guard): void {
  const { inertiaKg, massKg, lengthM } = formation;
  const { path: { legs, startsM } } = train;
  const reachM = 20 + (train.speedMps * train.speedMps) / Math.max(0.1, guard.levelMps2);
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
  guard.brakingMps2 = Math.max(
    0.05,
    guard.levelMps2 - (GRAVITY_MPS2 * fall * massKg) / inertiaKg,
  );
}

/** What lies ahead of the train, and whether it is too fast for that. */
class Outlook {
  toSignalM = NaN;
  /** The driver has this much longer than the brakes need. */
  graceS = NaN;
  overMps = NaN;

  danger(
    { railway }: Scene,
    { response, maxSpeedMps, inertiaKg }: Formation,
    train: Train,
    { brakingMps2 }: Guard,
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

const outlook = new Outlook();

/** The highest code that is under the limit, and under a gentle curve to each lower limit and signal at danger. */
function readCode(
  { railway }: Scene,
  formation: Formation,
  { codesMps, warningS }: Protection,
  train: Train,
  guard: Guard,
): void {
  const brakingMps2 = guard.brakingMps2 * CODE_CURVE_SHARE;
  const topMps = codesMps[codesMps.length - 1]!;
  survey.topMps = formation.maxSpeedMps;
  survey.reachM = (topMps * topMps) / (2 * brakingMps2) + topMps * warningS;
  survey.brakingMps2 = brakingMps2;
  survey.leewayMps = 0;
  survey.take(railway.limits, train);
  const mostMps = Math.min(
    survey.inForceMps,
    survey.curveMps,
    Math.sqrt(2 * brakingMps2 * Math.max(0, outlook.toSignalM)),
  );
  guard.codeMps = 0;
  for (let index = 0; index < codesMps.length; index++) {
    if (codesMps[index]! <= mostMps + 1e-6) guard.codeMps = codesMps[index]!;
  }
  // Code 0 means "prepare to stop". It leaves the last metres to the driver and the curve.
  const isOver = Math.abs(train.speedMps) > Math.max(guard.codeMps, codesMps[0]!) + WARNED_OVER_MPS;
  if (!isOver) guard.overCodeTicks = 0;
  else if (train.controls.master > ANSWERING_MASTER) guard.overCodeTicks++;
  if (isOver) guard.warning = "code";
}

export function trip(scene: Scene, journey: Journey, reason: Danger): void {
  const { guard, train, conduct } = journey;
  if (guard.tripped === null) {
    report(scene, journey, { kind: "protection", reason });
    if (conduct) conduct.interventions++;
  }
  guard.tripped = reason;
  train.forcedLevel = reason === "code" ? 1 : EMERGENCY_LEVEL;
}

export function releaseTrip({ guard, train }: Journey): void {
  guard.tripped = guard.warning = null;
  guard.idleTicks = guard.overCodeTicks = train.forcedLevel = 0;
}

/** It answers the vigilance warning, and releases any trip once the train stands. */
export function acknowledge(journey: Journey): void {
  journey.guard.idleTicks = 0;
  if (journey.train.speedMps === 0 && journey.train.controls.master <= 0) releaseTrip(journey);
}

/** With the handle out of power, a trip for speed ends once the speed is safe, and one for a signal at rest. */
function hasRecovered({ guard, train }: Journey): boolean {
  if (train.controls.master > 0) return false;
  if (guard.tripped === "signal") return train.speedMps === 0;
  return (guard.tripped === "limit" || guard.tripped === "code") && guard.warning === null &&
    Math.abs(train.speedMps) <= survey.inForceMps;
}

/** A train that is setting back, as if its rear were its front. */
function seenBackwards({ railway, lieOf }: Scene, train: Train): Train {
  const seen = {
    ...train,
    path: mirroredPath(train.path),
    frontM: -train.rearM,
    rearM: -train.frontM,
    speedMps: -train.speedMps,
    accelerationMps2: -train.accelerationMps2,
    gravityN: -train.gravityN,
  };
  keepPathAround(railway.track, [], seen, 0, lieOf);
  return seen;
}

export function protectTrain(
  scene: Scene,
  formation: Formation,
  protection: Protection,
  journey: Journey,
): void {
  const { guard } = journey;
  const isSettingBack = journey.train.speedMps < 0;
  const train = isSettingBack ? seenBackwards(scene, journey.train) : journey.train;
  if (guard.brakingMps2 === 0) rateLevelBraking(scene, formation, journey);
  if (guard.brakingMps2 === 0 || scene.state.tick % SLOPE_TICKS === 0) {
    rateBraking(scene, formation, train, guard);
  }
  const signal = isSettingBack
    ? redSignalIndex(scene, train, journey.train)
    : nextSignalIndex(scene, journey, true);
  outlook.toSignalM = signal < 0 ? Infinity : train.path.startsM[signal + 1]! - train.frontM;

  guard.warning = null;
  if (protection.codesMps.length > 0) readCode(scene, formation, protection, train, guard);
  if (journey.driver === "auto") {
    guard.warning = null;
    guard.idleTicks = guard.overCodeTicks = 0;
    return;
  }
  guard.idleTicks = train.speedMps === 0 || train.controls.isUnwatched ? 0 : guard.idleTicks + 1;
  const idleS = guard.idleTicks * TICK_S - protection.vigilanceS;
  if (idleS > 0) guard.warning = "vigilance";
  let reason: Danger | null = null;
  if (guard.overCodeTicks * TICK_S > protection.warningS) reason = "code";
  if (protection.watchesCurve) {
    const isBraking = train.controls.master <= ANSWERING_MASTER && guard.tripped === null;
    outlook.graceS = isBraking ? protection.warningS / 4 : protection.warningS;
    outlook.overMps = WARNED_OVER_MPS;
    guard.warning = outlook.danger(scene, formation, train, guard) ?? guard.warning;
    outlook.graceS = 0;
    outlook.overMps = BRAKED_OVER_MPS;
    reason = outlook.danger(scene, formation, train, guard) ?? reason;
  }
  if (idleS > protection.warningS) reason = "vigilance";

  const isWorse = guard.tripped === null || guard.tripped === "code" ||
    (guard.tripped === "limit" && reason === "signal");
  if (reason !== null && isWorse && reason !== guard.tripped) trip(scene, journey, reason);
  else if (reason === null && hasRecovered(journey)) releaseTrip(journey);
}
