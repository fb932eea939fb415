/** What a pack's `<regulation>` does to one train, before each of its steps. */
import type { Regulation } from "../../../packs/mod.ts";
import { ticksIn } from "../../core/tick.ts";
import type { OperatedTrain, ServiceTrain } from "../operated_train.ts";
import { hasTimetable, type Operation, planOf } from "../operation.ts";
import { isCutShort } from "../planning/take_up_short.ts";
import { noteRegulated } from "../regulated.ts";
import { bookedCallsOf } from "./booked_times.ts";
import { latenessS, leewayS } from "./lateness.ts";
import { regulateDwell } from "./regulate_dwell.ts";
import { turnShort } from "./turn_short.ts";

/** How often the regulator looks at a train again. */
const REVIEW_TICKS = ticksIn(5);
/** A time to leave is not changed once it is this near: the route is being set, and the doors will close. */
const FIRM_TICKS = ticksIn(15);
/** The automatic driver hurries when it is this much later than it should be. */
const HURRY_S = 10;

/** It brakes less hard again only from a stand, since it may already be too near the mark for that. */
function setPace(scene: Operation, rules: Regulation, train: ServiceTrain): void {
  const { working, auto, speedMps } = train;
  const booked = bookedCallsOf(scene.railway, planOf(scene, working))[working.call]!;
  const allowedS = HURRY_S + (working.regulating?.lateS || leewayS(booked));
  if (latenessS(scene, train) > allowedS) auto.hurryMps2 = rules.brakingMps2;
  else if (speedMps === 0 && auto.hurryMps2 !== undefined) auto.hurryMps2 = 0;
}

/** When a train that has just come to a call would leave it with no more regulation. */
function usualDepartureS(
  scene: Operation,
  { leastLayoverS }: Regulation,
  { working }: ServiceTrain,
  readyS: number,
): number {
  const { call, course, stops } = working;
  const plan = planOf(scene, working);
  const { station, arrivalS } = stops.at(-1)!;
  if (isCutShort(plan, course) && call === course.calls.length - 1) {
    return Math.max(arrivalS + leastLayoverS, readyS);
  }
  if (call === 0 || stops.length > 1) return readyS;
  noteRegulated(working, { kind: "started-short", atS: arrivalS, station });
  return Math.max(arrivalS, bookedCallsOf(scene.railway, plan)[call]!.departS);
}

export function regulateTrain(scene: Operation, rules: Regulation, train: OperatedTrain): void {
  if (!hasTimetable(scene, train)) return;
  const { tick } = scene.state;
  const { working } = train;
  const { progress, call } = working;
  const isNew = progress.kind === "calling" && working.regulating?.call !== call;
  if (!isNew && tick % REVIEW_TICKS !== 0) return;
  if (rules.turns.length > 0) turnShort(scene, rules, train, isNew);
  if (progress.kind === "calling" && (isNew || tick < progress.readyTick - FIRM_TICKS)) {
    const usualS = isNew
      ? usualDepartureS(scene, rules, train, progress.readyS)
      : working.regulating!.usualS;
    working.regulating = { call, usualS, lateS: regulateDwell(scene, rules, train, usualS) };
  }
  setPace(scene, rules, train);
}
