/** Notes the time that a driver loses to things that are not their doing. */
import { RIGID_TICKS, TICK_S } from "../core/tick.ts";
import { nextStopIndex } from "../operation/next_stop_index.ts";
import type { ServiceTrain } from "../operation/operated_train.ts";
import { type Operation, planOf, timeS } from "../operation/operation.ts";
import { LimitSurvey } from "../track/speed_limits.ts";
import { PathSweep } from "../track/path_sweep.ts";
import type { Formation } from "../train/formation.ts";
import type { Train } from "../train/train.ts";
import type { Conduct, Hindrance } from "./conduct.ts";
import { awaitsPortion } from "../operation/working.ts";

/** A driver begins to slow for a signal or a train where this rate would stop them this far short of it. */
const WARY_BRAKING_MPS2 = 0.5;
const WARY_MARGIN_M = 80;
const EVERY_S = RIGID_TICKS * TICK_S;

const survey = new LimitSurvey();
const ahead = new PathSweep();

export function addHindrance(
  conduct: Conduct,
  call: number,
  kind: keyof Hindrance,
  lostS: number,
): void {
  conduct.hindrances ??= {};
  conduct.hindrances[call] ??= { detainedS: 0, checkedS: 0 };
  conduct.hindrances[call][kind] += lostS;
}

/** Whether a signal, a junction or a train bars the way before the next stop, and near enough to matter. */
function isWayBarred(scene: Operation, train: ServiceTrain): boolean {
  const { working, authority } = train;
  const { course } = working;
  const plan = planOf(scene, working);
  const markM = course.calls[nextStopIndex(plan, working, scene.state.tick)]!.atM;
  const brakingM = (train.speedMps * train.speedMps) / (2 * WARY_BRAKING_MPS2);
  ahead.fromM = train.frontM;
  ahead.toM = Math.max(train.frontM, Math.min(markM, train.frontM + brakingM + WARY_MARGIN_M));
  const endM = Math.min(authority.endM, train.frontM + (train.guidance?.stopM ?? Infinity));
  return endM < ahead.toM || scene.occupancy.firstTrain(train, ahead) !== undefined;
}

/** Whether an aspect or a code holds the train down while it is being refused the way ahead. */
function isSlowedBySignalling({ state }: Operation, train: ServiceTrain): boolean {
  return train.authority.waitTick > state.tick &&
    (train.restrictions?.some(({ aheadM }) => aheadM <= 0) ?? false);
}

/** Whether a script has weakened the train, or has laid a lower limit where it is. */
function isSlowedByScript({ railway }: Operation, formation: Formation, train: Train): boolean {
  if (train.faults?.motors || train.faults?.brakes) return true;
  if (!railway.written || railway.limits === railway.written.limits) return false;
  survey.topMps = formation.maxSpeedMps;
  survey.reachM = 0;
  survey.take(railway.written.limits, train);
  const writtenMps = survey.inForceMps;
  survey.take(railway.limits, train);
  return survey.inForceMps < writtenMps;
}

/** To be run at each step of the rigid trains. */
export function watchHindrance(
  scene: Operation,
  formation: Formation,
  train: ServiceTrain,
  conduct: Conduct,
): void {
  const { progress, call, course, regulating } = train.working;
  if (progress.kind === "approaching") {
    const isChecked = isWayBarred(scene, train) || isSlowedBySignalling(scene, train) ||
      isSlowedByScript(scene, formation, train);
    if (isChecked) addHindrance(conduct, call, "checkedS", EVERY_S);
  } else if (progress.kind === "calling" && call + 1 < course.calls.length) {
    const overdueS = timeS(scene) - progress.readyS;
    const closingS = formation.doors ? formation.doors.warningS + formation.doors.travelS : 0;
    const isKeptOpen = overdueS > -closingS &&
      (train.areDoorwaysBusy || train.faults?.doors || awaitsPortion(train.working));
    const isHeld = overdueS <= 0 && regulating?.call === call && timeS(scene) > regulating.usualS;
    const isDetained = isKeptOpen || isHeld || (overdueS > 0 && isWayBarred(scene, train));
    if (isDetained) addHindrance(conduct, call + 1, "detainedS", EVERY_S);
  }
}
