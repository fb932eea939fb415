/** What a train does at a call where the timetable has it join, be joined or divide. */
import { canPart } from "../../packs/mod.ts";
import { giveUpAuthority } from "../signalling/hold_authority.ts";
import { consistOf } from "../train/stock.ts";
import { beginService, successionFor } from "./begin_service.ts";
import { adoptCourse, courseFrom, reverseAtCall } from "./change_course.ts";
import { playerInCharge } from "./crew.ts";
import { divideTrain } from "./divide_train.ts";
import { callingUntil, mustReverse } from "./follow_calls.ts";
import type { ServiceTrain } from "./operated_train.ts";
import { type Operation, planOf, timeS } from "./operation.ts";
import { berthOf } from "./planning/berth_of.ts";
import type { Detachment } from "./planning/plan.ts";
import { isOver, isStillToBeJoined } from "./train_to_join.ts";

/** A train has stood this long when it divides, and stands this long again once it has, or has been joined. */
const SETTLING_S = 8;

/** Its braking, and where it will reverse, were planned for other cars. */
export function planAgain(scene: Operation, train: ServiceTrain): void {
  const course = courseFrom(scene, train, berthOf(train, false));
  if (!course) return;
  giveUpAuthority(scene, train);
  adoptCourse(scene, train, course);
}

/** A train that a player has made up otherwise may not have those cars to leave. */
function detach(scene: Operation, train: ServiceTrain, { cars: count, plan }: Detachment): void {
  const { cars } = consistOf(scene.railway, train);
  const ahead = train.turned ? count : cars.length - count;
  if (count >= cars.length || !canPart(cars[ahead - 1]!, cars[ahead]!)) return;
  const rear = divideTrain(scene, train, count);
  planAgain(scene, train);
  const succession = successionFor(scene, rear, plan);
  if (succession) beginService(scene, rear, plan, succession);
  else rear.nextPlan = plan;
}

/** Lets a train that `awaitsPortion` go on, once all that are to join it have, and it has left what it is to. */
export function makeUpTrain(scene: Operation, train: ServiceTrain): void {
  const { working } = train;
  const { progress, call, stops } = working;
  if (progress.kind !== "calling" || train.speedMps !== 0) return;
  const { joins, joinedBy, detaches, service } = planOf(scene, working);
  const isJoining = joins >= 0 && call === service.calls.length - 1;
  if (isJoining && isStillToBeJoined(scene, working.plan)) return;
  if (joinedBy.some((each) => each.call === call && !isOver(scene, each.plan))) return;

  const detachment = detaches.find((each) => each.call === call);
  if (detachment) {
    if (timeS(scene) < stops.at(-1)!.arrivalS + SETTLING_S) return;
    if (detachment.isAfterTurning && mustReverse(working)) {
      if (playerInCharge(scene, train)?.id === train.driver) return;
      reverseAtCall(scene, train);
    }
    detach(scene, train, detachment);
  }
  working.progress = callingUntil(Math.max(progress.readyS, timeS(scene) + SETTLING_S));
}
