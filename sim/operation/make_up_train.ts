/** What a train does at a call where the timetable has it join, be joined or divide. */
import { canPart } from "../../packs/mod.ts";
import { giveUpAuthority } from "../signalling/hold_authority.ts";
import { consistOf } from "../train/stock.ts";
import { beginService, successionFor } from "./begin_service.ts";
import { adoptCourse, courseFrom, renewItinerary, reverseAtCall } from "./change_course.ts";
import { playerInCharge } from "./crew.ts";
import { divideTrain } from "./divide_train.ts";
import { callingUntil, mustReverse } from "./follow_calls.ts";
import type { ServiceTrain } from "./operated_train.ts";
import { type Operation, planOf, timeS } from "./operation.ts";
import { berthOf } from "./planning/berth_of.ts";
import type { Detachment } from "./planning/plan.ts";
import { isOver, makingUpOf, trainWorking } from "./train_to_join.ts";
import { enterService } from "./enter_service.ts";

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
  if (makingUpOf(scene, working)?.kind === "joining") return;

  const detachment = planOf(scene, working).detaches.find((each) => each.call === call);
  if (detachment) {
    if (timeS(scene) < stops.at(-1)!.arrivalS + SETTLING_S) return;
    if (detachment.isAfterTurning && mustReverse(working)) {
      if (playerInCharge(scene, train)?.id === train.driver) return;
      reverseAtCall(scene, train);
    }
    detach(scene, train, detachment);
  }
  working.progress = callingUntil(Math.max(progress.readyS, timeS(scene) + SETTLING_S));
  renewItinerary(scene, train);
}

/** A driver this near the end of their service may soon see the platform. */
const IN_SIGHT_M = 1000;

/** A train that would appear where a player is about to join it does so now, since nothing may stop them short. */
export function bringInJoined(scene: Operation, train: ServiceTrain): void {
  const { state, railway: { plans } } = scene;
  const { course, stage } = train.working;
  const { joins } = planOf(scene, train.working);
  const { formedBy, takesTrain, joinedBy, service } = plans[joins]!;
  const last = course.calls.at(-1)!;
  const isNear = last.stage === stage && last.atM - train.frontM < IN_SIGHT_M;
  const isEarly = formedBy < 0 && !takesTrain && timeS(scene) < service.appearS &&
    joinedBy.some(({ plan, call }) => plan === train.working.plan && call === 0);
  if (!isNear || !isEarly || trainWorking(scene, joins) || isOver(scene, joins)) return;
  if (enterService(scene, joins, true)) state.begunEarly.push(joins);
}
