import { leadingM } from "../signalling/setting_back.ts";
import { firstStopBeyond } from "../track/stops_ahead.ts";
import { hasFinished, OVERRUN_M } from "./follow_calls.ts";
import { nextStopIndex } from "./next_stop_index.ts";
import type { OperatedTrain } from "./operated_train.ts";
import { hasTimetable, type Operation, planOf, timeS } from "./operation.ts";
import type { Plan } from "./planning/plan.ts";
import type { Shunt } from "./shunt.ts";
import { isRunningEmpty, stageOf } from "./working.ts";

export interface StopAhead {
  readonly station: string;
  /** Its mark, on the train's path. */
  readonly atM: number;
  /** When the timetable has the train there. */
  readonly dueS?: number;
}

/** A train that moves this far past the mark where it called is leaving, even if it is early. */
const LEAVING_M = 1;

export function dueAt({ service }: Plan, call: number): number | undefined {
  const { arriveS, departS } = service.calls[call]!;
  return call === 0 ? service.departS : arriveS ?? departS;
}

/** It has no station. For a train that sets back, it is as far ahead as it is really behind. */
function endOfMove(train: OperatedTrain, { moves, isCancelled }: Shunt): StopAhead | undefined {
  if (isCancelled || train.authority.isLost) return undefined;
  return { station: "", atM: train.frontM + moves[0]!.endM - leadingM(train) };
}

/** The one that a train stands at, or makes for. With no timetable it is merely the next along the line. */
export function nextStop(scene: Operation, train: OperatedTrain): StopAhead | undefined {
  if (train.shunt) return endOfMove(train, train.shunt);
  if (!hasTimetable(scene, train)) {
    const fromM = train.frontM + (train.speedMps === 0 ? LEAVING_M : 0);
    return firstStopBeyond(scene.railway.stops, train.path, fromM);
  }
  const { working, authority } = train;
  const { stage, stops, course } = working;
  const plan = planOf(scene, working);
  if (isRunningEmpty(working)) {
    const { station } = plan.service.calls[0]!;
    const atM = stageOf(working).endM ?? course.calls[0]!.atM;
    return authority.isLost ? undefined : { station, atM, dueS: dueAt(plan, 0) };
  }
  const pastM = train.frontM - course.calls[working.call]!.atM;
  const hasTurned = course.calls[working.call]!.stage !== stage;
  const isLeaving = hasTurned ||
    (train.speedMps > 0 && pastM > Math.max(0, stops.at(-1)!.errorM) + LEAVING_M);
  const onward = nextStopIndex(plan, working, isLeaving ? Infinity : scene.state.tick);
  const index = course.calls[onward]!.stage === stage ? onward : working.call;
  const { station, pass } = plan.service.calls[index]!;
  if (pass || authority.isLost || (hasFinished(plan, working) && Math.abs(pastM) > OVERRUN_M)) {
    return undefined;
  }
  return { station, atM: course.calls[index]!.atM, dueS: dueAt(plan, index) };
}

/** As late as a train was at its last call, or as it already is for the next. */
export function latenessS(scene: Operation, { working }: OperatedTrain): number {
  if (!working) return 0;
  const plan = planOf(scene, working);
  const { calls } = plan.service;
  const nowS = timeS(scene);
  const last = working.stops.findLast(({ call }) => !calls[call]!.pass);
  const thereS = (last?.call === 0 ? last.departureS : last?.arrivalS) ?? nowS;
  const first = working.call + Number(working.progress.kind === "calling");
  const next = working.course.calls.findIndex((_, index) => index >= first && !calls[index]!.pass);
  return Math.max(
    0,
    thereS - ((last && dueAt(plan, last.call)) ?? thereS),
    nowS - ((next < 0 ? undefined : dueAt(plan, next)) ?? nowS),
  );
}
