/** Ends a late train's service at a station short of its last, so that its next one can run on time from there. */
import type { Regulation } from "../../../packs/mod.ts";
import { stockOf } from "../../train/stock.ts";
import { tryCourse } from "../change_course.ts";
import { isSelfDriving, type ServiceTrain } from "../operated_train.ts";
import { type Operation, planOf, timeS } from "../operation.ts";
import { berthOf } from "../planning/berth_of.ts";
import { courseOnward } from "../planning/course_onward.ts";
import { isCutShort, returnCallOf } from "../planning/take_up_short.ts";
import { noteRegulated } from "../regulated.ts";
import { successionAfter } from "../succession.ts";
import { trainWorking } from "../train_to_join.ts";
import { isRunningEmpty, type Working } from "../working.ts";
import { latenessS } from "./lateness.ts";
import { departureOf } from "./neighbours.ts";

/** The call that a train has just come to, if any, and the next at which it stops. */
function callsInSight(scene: Operation, working: Working, hasJustCome: boolean): number[] {
  const { calls } = planOf(scene, working).service;
  const from = working.call + (working.progress.kind === "calling" ? 1 : 0);
  const next = calls.findIndex(({ pass }, index) => index >= from && !pass);
  return [...hasJustCome ? [working.call] : [], next]
    .filter((call) => call > working.stops[0]!.call && call < calls.length - 1);
}

function wasTurnedShort(scene: Operation, plan: number): boolean {
  const { name } = scene.railway.plans[plan]!.service;
  const run = trainWorking(scene, plan)?.working ??
    scene.state.gone.findLast((result) => result.name === name);
  return run?.regulated?.some(({ kind }) => kind === "turned-short") ?? false;
}

/** The stations beyond never lose their last train, nor two in a row. */
function canBeSpared(scene: Operation, plan: number, call: number): boolean {
  const departure = departureOf(scene.railway, plan, call);
  if (!departure) return true;
  const { leader, follower } = departure;
  return follower !== undefined && !wasTurnedShort(scene, follower.plan) &&
    !(leader && wasTurnedShort(scene, leader.plan));
}

function cutAt(scene: Operation, train: ServiceTrain, last: number): boolean {
  const { railway } = scene;
  const { working } = train;
  const { course, stage, call, progress } = working;
  const isCalling = progress.kind === "calling";
  const cut = courseOnward(
    railway.planner,
    planOf(scene, working).service.calls,
    stockOf(railway, train).formation,
    {
      course: { ...course, calls: course.calls.slice(0, last + 1) },
      stage,
      call: isCalling ? call : call - 1,
      isCalling,
    },
    { start: berthOf(train, false) },
  );
  return cut !== undefined && successionAfter(railway, working.plan, cut) !== undefined &&
    tryCourse(scene, train, cut);
}

/** It is decided at a stand, since the train's route is taken back; and for a player, not once they may be starting. */
export function turnShort(
  scene: Operation,
  { turns }: Regulation,
  train: ServiceTrain,
  hasJustCome: boolean,
): void {
  const { working, speedMps, authority } = train;
  const { progress } = working;
  const plan = planOf(scene, working);
  if (speedMps !== 0 || authority.isLost || isRunningEmpty(working)) return;
  if (isCutShort(plan, working.course) || authority.clearedTo < authority.lockedTo) return;
  const isDwelling = progress.kind === "calling" && scene.state.tick < progress.readyTick;
  if (!isSelfDriving(train) && !isDwelling && !hasJustCome) return;

  for (const call of callsInSight(scene, working, hasJustCome)) {
    const { station } = plan.service.calls[call]!;
    const rule = turns.find((turn) => turn.station === station);
    const lateS = rule ? latenessS(scene, train) : 0;
    if (!rule || lateS <= rule.lateS || returnCallOf(scene.railway.plans, plan, call) < 0) continue;
    if (!canBeSpared(scene, working.plan, call) || !cutAt(scene, train, call)) continue;
    return noteRegulated(working, { kind: "turned-short", atS: timeS(scene), lateS, station });
  }
}
