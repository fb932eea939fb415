/**
 * Claims keep single lines flowing, but ask for more than safety does, and each train looks only
 * for its own way. So trains can all be waiting although there is an order in which they can finish.
 * Then the first move of that order is made.
 */

import { ticksIn } from "../core/tick.ts";
import type { Move } from "../foresight/list_moves.ts";
import { changeAuthority, giveUpAuthority } from "../signalling/hold_authority.ts";
import { adoptCourse, courseFrom } from "./change_course.ts";
import { outlookOf, positionOf } from "./foresee.ts";
import { isActive, type OperatedTrain, type ServiceTrain } from "./operated_train.ts";
import { hasTimetable, type Operation } from "./operation.ts";
import { berthOf } from "./planning/berth_of.ts";
import { weightAvoiding } from "./trip_planner.ts";
import { stageOf } from "./working.ts";

/** It is done this long after each time that trains have looked for their own ways round. */
const EVERY_TICKS = ticksIn(15);
const AFTER_TICKS = ticksIn(10);
/** A train that will not leave its call for this long is no reason to wait and see. */
const LAYOVER_TICKS = ticksIn(120);
/** A player who stands this near the end of their authority is waiting for more. */
const WAITING_WITHIN_M = 200;

function isKeptWaiting(scene: Operation, train: OperatedTrain): train is ServiceTrain {
  const { authority, auto, driver, frontM, speedMps, failure } = train;
  if (!hasTimetable(scene, train) || failure || authority.isLost) return false;
  if (speedMps !== 0 || authority.clearedTo < authority.lockedTo) return false;
  return driver === "automatic"
    ? auto.isBlocked
    : authority.waitTick > scene.state.tick && authority.endM - frontM < WAITING_WITHIN_M;
}

function isLayingOver({ state }: Operation, { working }: OperatedTrain): boolean {
  return working?.progress.kind === "calling" &&
    working.progress.readyTick > state.tick + LAYOVER_TICKS;
}

/** The move becomes the train's claim, which the interlocking then gives it as it would any. */
function order(scene: Operation, train: ServiceTrain, { avoided, to }: Move): void {
  if (avoided) {
    const course = courseFrom(scene, train, berthOf(train, false), weightAvoiding(avoided));
    if (!course) return;
    giveUpAuthority(scene, train);
    adoptCourse(scene, train, course);
  }
  const mostTo = stageOf(train.working).route.length;
  const claimedTo = Math.max(train.authority.lockedTo, Math.min(to, mostTo));
  changeAuthority(scene, train, { claimedTo, isTurning: false });
}

function clearJam(scene: Operation, trains: readonly OperatedTrain[]): void {
  const waiting = trains.filter((train) => isKeptWaiting(scene, train));
  const isJammed = trains.every((train) =>
    !isActive(train) || isKeptWaiting(scene, train) || isLayingOver(scene, train)
  );
  if (!isJammed || waiting.length === 0 || trains.length === 1) return;
  const move = outlookOf(scene).foresight.findMove(
    trains.map((train) => positionOf(scene, train)),
    waiting.map((train) => trains.indexOf(train)),
  );
  if (!move) return;
  for (const train of waiting) {
    changeAuthority(scene, train, { claimedTo: train.authority.lockedTo });
  }
  order(scene, trains[move.train] as ServiceTrain, move);
}

export function clearJams(scene: Operation): void {
  const { tick, trains } = scene.state;
  if (tick % EVERY_TICKS !== AFTER_TICKS) return;
  if (!trains.some((train) => isKeptWaiting(scene, train))) return;
  const outlook = outlookOf(scene);
  const byDistrict = Map.groupBy(trains, (train) => outlook.districtOf(train));
  for (const [district, there] of byDistrict) {
    if (!outlook.isPlain(district)) clearJam(scene, there.toSorted((a, b) => a.id - b.id));
  }
}
