import { planBraking, type PlannedBraking } from "../train/planned_braking.ts";
import { type Stock, stockOf } from "../train/stock.ts";
import type { ServiceTrain } from "./operated_train.ts";
import type { OperatedRailway } from "./operation.ts";
import type { PlannedCall } from "./planning/plan.ts";

interface Replanned {
  readonly stock: Stock;
  readonly adhesion: number;
  readonly workingShare: number;
  readonly braking: PlannedBraking;
}

/** It only saves work: what it holds follows from the call and the conditions. */
const replanned = new WeakMap<PlannedCall, Replanned>();

/** The braking for a train's call as its course planned it, or afresh if the rails, the brakes or the cars have since changed. */
export function brakingNow(
  railway: OperatedRailway,
  train: ServiceTrain,
  index: number,
): PlannedBraking {
  const { working: { plan, course: { calls, stages } }, faults, portions } = train;
  const call = calls[index]!;
  const { adhesion, written = railway } = railway;
  if ((adhesion === written.adhesion && !faults?.brakes && !portions) || call.stage < 0) {
    return call.braking;
  }
  const workingShare = 1 - (faults?.brakes ?? 0);
  const known = replanned.get(call);
  const stock = stockOf(railway, train);
  if (
    known?.adhesion === adhesion && known.workingShare === workingShare && known.stock === stock
  ) return known.braking;

  const { service } = railway.plans[plan]!;
  const { route, startsM, startM } = stages[call.stage]!;
  const lastStop = calls.findLast(({ stage }, place) =>
    place < index && stage === call.stage && !service.calls[place]!.pass
  );
  const path = { firstIndex: 0, legs: [...route], startsM: [...startsM] };
  const fromM = lastStop?.atM ?? startM;
  const braking = planBraking(railway, path, stock.formation, fromM, call.atM, workingShare);
  replanned.set(call, { stock, adhesion, workingShare, braking });
  return braking;
}
