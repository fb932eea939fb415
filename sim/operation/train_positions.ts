/** Where the trains are now, as the foresight takes them. */

import { oppositeLeg } from "../../packs/mod.ts";
import { ticksIn } from "../core/tick.ts";
import type { TrainPosition } from "../foresight/foresight.ts";
import { obstacleAt } from "../foresight/obstacle_at.ts";
import { startingToken, tokenAt } from "../foresight/token.ts";
import type { Grant } from "../signalling/set_route.ts";
import { formationOf } from "../train/stock.ts";
import { changesOf } from "./duty.ts";
import { legsShutBy } from "./legs_shut_by.ts";
import type { OperatedTrain, ServiceTrain } from "./operated_train.ts";
import { hasTimetable, type Operation, planOf } from "./operation.ts";
import { outlookOf } from "./outlook.ts";
import type { Course } from "./planning/plan.ts";
import { isOver } from "./train_to_join.ts";
import { awaitsPortion, stageOf, type Working } from "./working.ts";

/** Of the trains that wait to appear, this many are foreseen. */
const MOST_HELD = 8;

export function isRunning(scene: Operation, train: OperatedTrain): train is ServiceTrain {
  return hasTimetable(scene, train) && !train.failure && !train.authority.isLost;
}

function fixedAt(train: OperatedTrain, role: "obstacle" | "aside"): TrainPosition {
  return { token: obstacleAt(train, role), claimedTo: 0 };
}

/** How many of the changes to its cars a service has made. */
function changesMade(scene: Operation, working: Working): number {
  const { joins, joinedBy, detaches } = planOf(scene, working);
  if (joins < 0 && joinedBy.length + detaches.length === 0) return 0;
  const changes = changesOf(scene.railway.plans, working.plan);
  const toCome = changes.findIndex((change) => {
    if (change.call !== working.call) return change.call > working.call;
    if (working.progress.kind !== "calling") return true;
    return awaitsPortion(working) && !(change.kind === "joined" && isOver(scene, change.joiner));
  });
  return toCome < 0 ? changes.length : toCome;
}

/** Whether a train has begun a service, but holds only the track where it was stabled in nobody's way. */
function isStillAside(scene: Operation, train: ServiceTrain, { claimedTo }: Grant): boolean {
  const { working } = train;
  if (working.stage > 0 || working.call > 1 || !planOf(scene, working).takesTrain) return false;
  const { junctionAtEnd, fouls } = scene.railway;
  const legs = stageOf(working).route.slice(0, claimedTo);
  return legs.every((leg, index) =>
    !fouls.has(leg >> 1) && (index + 1 === claimedTo || junctionAtEnd[leg]! < 0)
  ) &&
    outlookOf(scene).days.isAsideBefore(working.plan, [
      ...legs,
      ...legsShutBy(scene.railway, train),
    ]);
}

/** A train in service, with some authority. */
export function runningPosition(
  scene: Operation,
  train: ServiceTrain,
  grant: Grant,
): TrainPosition {
  const { railway } = scene;
  const { working, frontM } = train;
  if (isStillAside(scene, train, grant)) return fixedAt(train, "aside");
  const { plan, course, stage } = working;
  const { lengthM } = formationOf(railway, train);
  const duty = { plan, course, lengthM, changed: changesMade(scene, working) };
  const trip = outlookOf(scene).trips.underWay(duty, stage);
  if (!trip) return fixedAt(train, "obstacle");
  return { token: tokenAt(railway, trip, frontM, grant.lockedTo), claimedTo: grant.claimedTo };
}

/** A train that is given a course from where it stands, for its own service or another. */
export function positionOnCourse(
  scene: Operation,
  train: OperatedTrain,
  plan: number,
  course: Course,
): TrainPosition {
  const { railway } = scene;
  const { lengthM } = formationOf(railway, train);
  const changed = train.working?.plan === plan ? changesMade(scene, train.working) : 0;
  const trip = outlookOf(scene).trips.underWay({ plan, course, lengthM, changed }, 0)!;
  return { token: startingToken(railway, trip, course.stages[0]!.startM), claimedTo: 0 };
}

/** A train at rest with no service. */
function standingPosition(scene: Operation, train: OperatedTrain): TrainPosition {
  const { plans, planIndexes } = scene.railway;
  const { days, trips, isPlanned } = outlookOf(scene);
  const { nextPlan, headcode } = train;
  const legs = legsShutBy(scene.railway, train);
  if (nextPlan === undefined) {
    const last = planIndexes.get(headcode) ?? -1;
    const isAside = plans[last]?.stabling
      ? days.isAsideAfter(last, legs)
      : !legs.some((leg) => isPlanned[leg] || isPlanned[oppositeLeg(leg)]);
    return fixedAt(train, isAside ? "aside" : "obstacle");
  }
  if (days.isAsideBefore(nextPlan, legs)) return fixedAt(train, "aside");
  const trip = trips.settingOff(nextPlan, train);
  return trip
    ? { token: startingToken(scene.railway, trip), claimedTo: 0 }
    : fixedAt(train, "obstacle");
}

interface KnownStand extends Pick<OperatedTrain, "path" | "frontM" | "rearM" | "nextPlan"> {
  readonly position: TrainPosition;
}

/** It only saves work: what it holds follows from where each train stands. */
const knownStands = new WeakMap<OperatedTrain, KnownStand>();

export function positionOf(scene: Operation, train: OperatedTrain): TrainPosition {
  if (isRunning(scene, train)) return runningPosition(scene, train, train.authority);
  const { path, frontM, rearM, nextPlan, working, failure, speedMps, authority } = train;
  if (working || failure || speedMps !== 0 || !authority.isLost) return fixedAt(train, "obstacle");
  const known = knownStands.get(train);
  const isKnown = known?.path === path && known.frontM === frontM && known.rearM === rearM;
  if (isKnown && known.nextPlan === nextPlan) return known.position;
  const position = standingPosition(scene, train);
  knownStands.set(train, { path, frontM, rearM, nextPlan, position });
  return position;
}

/** The plan with which the cars of another first come into the world, if they have yet to. */
function planToAppear({ railway: { plans }, state }: Operation, last: number): number | undefined {
  let plan = last;
  while (plans[plan]!.formedBy >= 0 && !state.held.includes(plan)) plan = plans[plan]!.formedBy;
  const { takesTrain, service } = plans[plan]!;
  const isToCome = !takesTrain && ticksIn(service.appearS) >= state.tick &&
    !state.begunEarly.includes(plan);
  return isToCome || state.held.includes(plan) ? plan : undefined;
}

/**
 * The plans of trains that are not yet in the world, but that some of `trains` must leave room for:
 * those that they are to couple to, and those already due that one of them would shut out by stabling.
 */
export function plansAwaited(scene: Operation, trains: readonly OperatedTrain[]): number[] {
  const { railway: { plans }, state } = scene;
  const { days, hasOrder } = outlookOf(scene);
  const awaited = new Set<number>();
  const ordered = new Set(
    hasOrder ? trains.map(({ working, nextPlan = -1 }) => working?.plan ?? nextPlan) : [],
  );
  for (const plan of ordered) {
    if (!days.isOrdered[plan]) continue;
    const { joins, joinedBy, detaches, next, stabling } = plans[plan]!;
    const partners = [joins, ...joinedBy.map((each) => each.plan)].filter((other) => other >= 0);
    const coming = partners.flatMap((partner) => planToAppear(scene, partner) ?? []);
    if (stabling && next < 0) coming.push(...state.held.slice(0, MOST_HELD));
    for (const other of coming) awaited.add(other);
    for (const later of [next, ...detaches.map((each) => each.plan), ...coming]) ordered.add(later);
  }
  const isThere = (plan: number): boolean => trains.some(({ working }) => working?.plan === plan);
  return [...awaited].filter((plan) => !isThere(plan)).sort((a, b) => a - b);
}

export function awaitedPosition(scene: Operation, plan: number): TrainPosition {
  const token = startingToken(scene.railway, outlookOf(scene).trips.appearing(plan));
  return { token: { ...token, role: "due" }, claimedTo: 0 };
}
