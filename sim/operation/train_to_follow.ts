import { itineraryOf } from "../signalling/hold_authority.ts";
import { PathSweep } from "../track/path_sweep.ts";
import { hasFinished, mustReverse } from "./follow_calls.ts";
import type { OperatedTrain, ServiceTrain } from "./operated_train.ts";
import { type Operation, planOf } from "./operation.ts";

/** A stop is clear of a train that stands this far beyond it, and shares a platform with one up to this far. */
const CLEAR_M = 2;
const SAME_PLATFORM_M = 400;

const sweep = new PathSweep();

/** It is stabled, or calls at this station and will leave the way that it faces. */
function isLeavingRoom(scene: Operation, { working }: OperatedTrain, station: string): boolean {
  if (!working) return true;
  const plan = planOf(scene, working);
  return working.progress.kind === "calling" && !mustReverse(working) &&
    plan.service.calls[working.call]!.station === station &&
    !(hasFinished(plan, working) && plan.next >= 0);
}

/** The train behind which this one may be called on to the `call` at `markM`, if a signal holds it short of that. */
export function trainToFollow(
  scene: Operation,
  train: ServiceTrain,
  call: number,
  markM: number,
): OperatedTrain | undefined {
  const { authority, frontM } = train;
  const isAsking = authority.waitTick > 0 && scene.state.tick >= authority.waitTick &&
    authority.endM < markM;
  if (!isAsking && !authority.callOn) return undefined;
  sweep.fromM = frontM;
  sweep.toM = markM + SAME_PLATFORM_M;
  // Only the state's own trains are ever recorded.
  const other = scene.occupancy.firstTrain(train, sweep) as OperatedTrain | undefined;
  if (!other || other.speedMps !== 0 || other.failure || sweep.toM < markM + CLEAR_M) {
    return undefined;
  }
  const { route, startsM } = itineraryOf(scene, train);
  const leg = route[startsM.findLastIndex((startM) => startM < markM)]!;
  const { station } = planOf(scene, train.working).service.calls[call]!;
  const isSameWay = !other.working || other.path.legs.includes(leg);
  return scene.railway.isGuarded[leg] && isSameWay && isLeavingRoom(scene, other, station)
    ? other
    : undefined;
}
