/** A train in a queue has only to see that what stopped it is still there, which costs a fraction of looking ahead. */
import { STANDING_OFF_M } from "../signalling/claim_route.ts";
import { guideTrain } from "../signalling/guide_train.ts";
import { isHeldAt } from "../signalling/interlocking.ts";
import { RETRY_TICKS } from "../signalling/set_route.ts";
import { PathSweep } from "../track/path_sweep.ts";
import { NEAR_ENOUGH_M } from "./auto_driver.ts";
import type { ServiceTrain } from "./operated_train.ts";
import { type Operation, planOf } from "./operation.ts";
import { stageOf } from "./working.ts";

/** The automatic driver does not draw up to what is this near. */
const HELD_WITHIN_M = STANDING_OFF_M + NEAR_ENOUGH_M - 0.01;

const ahead = new PathSweep();

function isTrainBefore({ occupancy }: Operation, train: ServiceTrain, toM: number): boolean {
  ahead.fromM = train.frontM;
  ahead.toM = toM;
  return occupancy.firstTrain(train, ahead) !== undefined;
}

/** Whether a train that has asked for its next block would again be refused, and not be called on into it. */
function isBlockTaken(scene: Operation, train: ServiceTrain, markM: number): boolean {
  const { railway: { isGuarded, signalling }, bookings } = scene;
  const { authority: { lockedTo }, path: { startsM }, working } = train;
  const { route } = stageOf(working);
  if (isHeldAt(scene, route[lockedTo - 1]!)) return true;
  const next = route[lockedTo]!;
  return isGuarded[next] === 1 && bookings.locks[next]! > 0 &&
    signalling.movingBlocksOn.size === 0 &&
    (markM > startsM[startsM.length - 1]! || isTrainBefore(scene, train, markM));
}

function isStillBarred(scene: Operation, train: ServiceTrain, isAsking: boolean): boolean {
  const { working, authority, frontM } = train;
  const { course, stage, call, progress } = working;
  const target = course.calls[progress.kind === "calling" ? call + 1 : call];
  const heldToM = frontM + HELD_WITHIN_M;
  if (target?.stage !== stage || target.atM < heldToM + 1) return false;
  const { joins, joinedBy } = planOf(scene, working);
  if (joins >= 0 || joinedBy.length > 0) return false;
  if (isAsking && authority.endM < heldToM) return isBlockTaken(scene, train, target.atM);
  return authority.endM >= heldToM && isTrainBefore(scene, train, heldToM);
}

/** Leaves a rigid train that stands blocked just as `lookAhead` would, if it is sure to stay so. Otherwise it does nothing. */
export function stayQueued(scene: Operation, train: ServiceTrain, fromTick: number): boolean {
  const { auto, authority, controls } = train;
  const isSettled = train.driver === "automatic" && train.speedMps === 0 &&
    controls.master === -1 && train.doors.kind === "shut" && !auto.isCoasting && !auto.room &&
    !authority.isLost && !authority.callOn && authority.clearedTo === authority.lockedTo;
  const isAsking = authority.waitTick === fromTick + RETRY_TICKS;
  if (!isSettled || !isStillBarred(scene, train, isAsking)) return false;
  if (isAsking) authority.waitTick = scene.state.tick + RETRY_TICKS;
  guideTrain(scene, train, fromTick);
  return true;
}
