import type { OperatedTrain, ServiceTrain } from "../operated_train.ts";
import { type Operation, planOf, timeS } from "../operation.ts";
import { goesStraightOn, staysAtEnd } from "../planning/plan.ts";
import { isCutShort } from "../planning/take_up_short.ts";
import { awaitsPortion, stageOf } from "../working.ts";
import { runningTimesOf } from "./running_times.ts";

/** For a train that has turned back to get out of the way. */
const LEAVING_S = 30;
/** A driver who stands this long past the time to leave may be going nowhere. */
const TARDY_S = 10;

/** Whether a train can be counted on to go when it may: it has a service and a route, and nobody has parked it. */
export function isUnderWay(scene: Operation, train: OperatedTrain): train is ServiceTrain {
  const { working, failure, authority, driver, speedMps, faults } = train;
  if (!working || failure || authority.isLost || speedMps < 0 || awaitsPortion(working)) {
    return false;
  }
  if (speedMps > 0) return true;
  const { progress } = working;
  if (progress.kind === "calling" && timeS(scene) < progress.readyS + TARDY_S) return true;
  return driver === "automatic" && !faults?.doors && (faults?.motors ?? 0) < 1;
}

/**
 * When a train's front will be at a place on its stage, if nothing stops it but its calls. For a place
 * beyond the stage's end, that is when it will have gone from there, which may be never.
 */
export function expectedAtS(scene: Operation, train: ServiceTrain, atM: number): number {
  const { working, frontM, speedMps } = train;
  const { course, stage, progress } = working;
  const plan = planOf(scene, working);
  const times = runningTimesOf(scene.railway, plan, course, stage);
  const nowS = timeS(scene);
  if (atM <= frontM) return nowS;

  let fromM = frontM;
  let leavesS = progress.kind === "calling"
    ? Math.max(nowS, progress.readyS)
    : nowS + times.regainingS(frontM, speedMps);
  let index = working.call + (progress.kind === "calling" ? 1 : 0);
  for (; index < course.calls.length && course.calls[index]!.stage <= stage; index++) {
    const markM = course.calls[index]!.atM;
    const { pass, dwellS, departS = -Infinity } = plan.service.calls[index]!;
    if (markM >= atM) return leavesS + times.untilS(atM) - times.untilS(fromM);
    leavesS += Math.max(0, times.untilS(markM) - times.untilS(fromM));
    if (!pass) leavesS = Math.max(leavesS + dwellS, departS);
    fromM = markM;
  }

  const { endM } = stageOf(working);
  if (endM !== undefined) {
    leavesS += times.untilS(Math.min(atM, endM)) - times.untilS(fromM);
    if (atM <= endM) return leavesS;
  }
  if (index < course.calls.length || isCutShort(plan, course)) return leavesS + LEAVING_S;
  const { plans } = scene.railway;
  if (goesStraightOn(plan)) {
    return Math.max(leavesS, plans[plan.next]!.service.departS) + LEAVING_S;
  }
  return staysAtEnd(plans, plan) ? Infinity : leavesS;
}
