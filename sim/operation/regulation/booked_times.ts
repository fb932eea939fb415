/** When the timetable has a service at each call and between them. Where it gives no time, the running times do. */
import type { OperatedRailway } from "../operation.ts";
import { type Plan, stageEndM } from "../planning/plan.ts";
import type { Working } from "../working.ts";
import { runningTimesOf } from "./running_times.ts";

export interface BookedCall {
  readonly arriveS: number;
  readonly departS: number;
  /** The time allowed from the call before, over the time needed. */
  readonly pace: number;
  /** How much of the way to `departS` is running time that was worked out, and not written. */
  readonly guessedS: number;
}

const known = new WeakMap<Plan, readonly BookedCall[]>();

function runningS(railway: OperatedRailway, plan: Plan, index: number): number {
  const { stage, atM } = plan.course.calls[index]!;
  const before = plan.course.calls[index - 1]!;
  const times = runningTimesOf(railway, plan, plan.course, stage);
  return times.untilS(atM) - (before.stage === stage ? times.untilS(before.atM) : 0);
}

function bookCalls(railway: OperatedRailway, plan: Plan): BookedCall[] {
  const { appearS, departS, calls } = plan.service;
  const leavesS = Math.max(departS, calls[0]!.departS ?? -Infinity);
  const booked: BookedCall[] = [{ arriveS: appearS, departS: leavesS, pace: 1, guessedS: 0 }];
  for (let index = 1; index < calls.length; index++) {
    const call = calls[index]!;
    const before = booked[index - 1]!;
    const neededS = runningS(railway, plan, index);
    const arriveS = call.arriveS ?? (call.pass ? call.departS : undefined) ??
      Math.min(before.departS + neededS, call.departS ?? Infinity);
    booked.push({
      arriveS,
      departS: call.departS ?? arriveS + (call.pass ? 0 : call.dwellS),
      pace: neededS > 0 ? Math.max(0, arriveS - before.departS) / neededS : 1,
      guessedS: (call.arriveS ?? call.departS) === undefined ? before.guessedS + neededS : 0,
    });
  }
  return booked;
}

export function bookedCallsOf(railway: OperatedRailway, plan: Plan): readonly BookedCall[] {
  const booked = known.get(plan) ?? bookCalls(railway, plan);
  known.set(plan, booked);
  return booked;
}

/** When a service is due to have its front at a place on the stage that it is running. */
export function bookedAtS(railway: OperatedRailway, working: Working, atM: number): number {
  const { course, stage } = working;
  const plan = railway.plans[working.plan]!;
  const booked = bookedCallsOf(railway, plan);
  const times = runningTimesOf(railway, plan, course, stage);
  let index = working.call;
  for (; index < course.calls.length; index++) {
    const call = course.calls[index]!;
    if (call.stage > stage) break;
    if (call.stage < stage || call.atM < atM) continue;
    const { arriveS, pace } = booked[index]!;
    return arriveS - pace * (times.untilS(call.atM) - times.untilS(atM));
  }
  if (index > 0) return booked[index - 1]!.departS;
  // It is running empty, and has yet to change ends on the way to its first call.
  let leftS = times.untilS(stageEndM(course, stage)) - times.untilS(atM);
  for (let later = stage + 1; later <= course.calls[0]!.stage; later++) {
    const endM = course.stages[later]!.endM ?? course.calls[0]!.atM;
    leftS += runningTimesOf(railway, plan, course, later).untilS(endM);
  }
  return booked[0]!.arriveS - leftS;
}
