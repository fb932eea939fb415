/**
 * Claims keep single lines flowing, but ask for more than safety does, and each train looks only
 * for its own way. So trains can all be waiting although there is an order in which they can finish.
 * Then the first move of that order is made.
 */

import { ticksIn } from "../core/tick.ts";
import { lockedBy, type Move } from "../foresight/list_moves.ts";
import { changeAuthority, giveUpAuthority, itineraryOf } from "../signalling/hold_authority.ts";
import { formationOf } from "../train/stock.ts";
import { adoptCourse } from "./change_course.ts";
import { enterUrgently, isDue } from "./dispatch_trains.ts";
import { courseAvoiding } from "./duty.ts";
import { isActive, type OperatedTrain, type ServiceTrain } from "./operated_train.ts";
import { hasTimetable, type Operation } from "./operation.ts";
import { outlookOf } from "./outlook.ts";
import { awaitedPosition, isRunning, plansAwaited, positionOf } from "./train_positions.ts";
import { isBusy, trainsAround } from "./trains_around.ts";
import { awaitsPortion } from "./working.ts";

/** It is done this long after each time that trains have looked for their own ways round. */
const EVERY_TICKS = ticksIn(15);
const AFTER_TICKS = ticksIn(10);
/** A train that will not leave its call for this long is no reason to wait and see. */
const LAYOVER_TICKS = ticksIn(120);
/** On a busy railway, a train that has waited less than this is taken to be waiting its turn. */
const LONG_WAIT_TICKS = ticksIn(60);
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
function order(scene: Operation, train: ServiceTrain, move: Move): void {
  if (move.avoided) {
    const { plan, course: old, stage } = train.working;
    const { lengthM } = formationOf(scene.railway, train);
    const duty = { plan, course: old, lengthM };
    const course = courseAvoiding(scene.railway, duty, stage, train.frontM, move.avoided);
    if (!course) return;
    giveUpAuthority(scene, train);
    adoptCourse(scene, train, course);
  }
  const mostTo = itineraryOf(scene, train).route.length;
  const claimedTo = Math.max(train.authority.lockedTo, Math.min(lockedBy(move), mostTo));
  changeAuthority(scene, train, { claimedTo });
}

function isStanding(scene: Operation, train: OperatedTrain): boolean {
  return !isActive(train) || isKeptWaiting(scene, train) || isLayingOver(scene, train);
}

/** Moves one of those that are `jammed`, which are some or all of `trains`. */
function clearJam(
  scene: Operation,
  trains: readonly OperatedTrain[],
  jammed: readonly OperatedTrain[],
): void {
  const awaited = plansAwaited(scene, trains);
  const canGo = [
    ...trains.map((train) => isKeptWaiting(scene, train) && jammed.includes(train)),
    ...awaited.map((plan) => isDue(scene, plan)),
  ];
  const move = canGo.includes(true) && outlookOf(scene).foresight.findMove(
    [
      ...trains.map((train) => positionOf(scene, train)),
      ...awaited.map((plan) => awaitedPosition(scene, plan)),
    ],
    [...canGo.keys()].filter((index) => canGo[index]),
  );
  if (!move) return;
  for (const train of jammed.filter((each) => isRunning(scene, each))) {
    changeAuthority(scene, train, { claimedTo: train.authority.lockedTo, isTurning: false });
  }
  const train = trains[move.train];
  if (train) order(scene, train as ServiceTrain, move);
  else enterUrgently(scene, awaited[move.train - trains.length]!);
}

/** Those of some trains that have long stood, and wait only for others that have. */
function findJammed(scene: Operation, trains: readonly OperatedTrain[]): OperatedTrain[] {
  const { foresight } = outlookOf(scene);
  const blockers = foresight.blockers(trains.map((train) => positionOf(scene, train)));
  return trains.filter((_, first) => {
    const chain = new Set([first]);
    for (const index of chain) if (trains[blockers[index]!]) chain.add(blockers[index]!);
    return chain.values().map((index) => trains[index]!).every((train) =>
      isKeptWaiting(scene, train) ? hasWaitedLong(scene, train) : isStanding(scene, train)
    );
  });
}

function hasWaitedLong({ state: { tick } }: Operation, { auto }: OperatedTrain): boolean {
  return tick - (auto.waitingTick ?? tick) >= LONG_WAIT_TICKS;
}

/** A busy railway never stands as a whole, so each place where trains have long waited is looked at by itself. */
function clearLocalJams(scene: Operation): void {
  const outlook = outlookOf(scene);
  const { trains, tick } = scene.state;
  const isOpen = (train: OperatedTrain): boolean => !outlook.isPlain(outlook.districtOf(train));
  for (const train of trains) {
    if (isKeptWaiting(scene, train) && isOpen(train)) train.auto.waitingTick ??= tick;
    else if (train.auto.waitingTick !== undefined) delete train.auto.waitingTick;
  }
  const seen = new Set<OperatedTrain>();
  for (const train of trains) {
    if (seen.has(train) || !hasWaitedLong(scene, train)) continue;
    const near = [train, ...trainsAround(scene, train)].sort((a, b) => a.id - b.id);
    const jammed = findJammed(scene, near);
    for (const other of near) seen.add(other);
    if (jammed.length > 0) clearJam(scene, near, jammed);
  }
}

export function clearJams(scene: Operation): void {
  const { tick, trains } = scene.state;
  if (tick % EVERY_TICKS !== AFTER_TICKS) return;
  if (isBusy(scene)) clearLocalJams(scene);
  const isWaiting = (train: OperatedTrain): boolean =>
    (train.working !== null && awaitsPortion(train.working)) || isKeptWaiting(scene, train);
  if (!trains.some(isWaiting)) return;
  const outlook = outlookOf(scene);
  const byDistrict = Map.groupBy(trains, (train) => outlook.districtOf(train));
  for (const [district, there] of byDistrict) {
    if (outlook.isPlain(district) || !there.every((train) => isStanding(scene, train))) continue;
    const jammed = there.toSorted((a, b) => a.id - b.id);
    clearJam(scene, jammed, jammed);
  }
}
