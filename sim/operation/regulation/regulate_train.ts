/** What a pack's `<regulation>` does to one train, before each of its steps. */
import type { Regulation } from "../../../packs/mod.ts";
import { ticksIn } from "../../core/tick.ts";
import type { OperatedTrain, ServiceTrain } from "../operated_train.ts";
import { hasTimetable, type Operation, planOf } from "../operation.ts";
import { bookedCallsOf } from "./booked_times.ts";
import { latenessS, leewayS } from "./lateness.ts";
import { regulateDwell } from "./regulate_dwell.ts";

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

export function regulateTrain(scene: Operation, rules: Regulation, train: OperatedTrain): void {
  if (!hasTimetable(scene, train)) return;
  const { tick } = scene.state;
  const { working } = train;
  const { progress, call } = working;
  const isReview = tick % REVIEW_TICKS === 0;
  const isNew = progress.kind === "calling" && working.regulating?.call !== call;
  if (
    progress.kind === "calling" && (isNew || (isReview && tick < progress.readyTick - FIRM_TICKS))
  ) {
    const usualS = isNew ? progress.readyS : working.regulating!.usualS;
    working.regulating = { call, usualS, lateS: regulateDwell(scene, rules, train, usualS) };
  }
  if (isNew || isReview) setPace(scene, rules, train);
}
