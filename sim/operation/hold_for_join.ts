/** Keeps a train that comes too soon to join another out of that one's way. */
import { type LegId, oppositeLeg } from "../../packs/mod.ts";
import { ticksIn } from "../core/tick.ts";
import { endOfUnit, roomNeededM, STANDING_OFF_M } from "../signalling/claim_route.ts";
import { itineraryOf } from "../signalling/hold_authority.ts";
import type { RouteRequest } from "../signalling/set_route.ts";
import { legIndexAt } from "../track/path.ts";
import { isWaitingForClock } from "./is_waiting_for_clock.ts";
import type { ServiceTrain } from "./operated_train.ts";
import { type OperatedRailway, type Operation, planOf } from "./operation.ts";
import { berthOf } from "./planning/berth_of.ts";
import type { Course, Plan } from "./planning/plan.ts";
import { spanAtCall } from "./planning/spans.ts";
import { lengthAfterM } from "./succession.ts";
import { isStillToBeJoined, joinedCallOf, trainWorking } from "./train_to_join.ts";
import { awaitsPortion } from "./working.ts";

/** With nothing moving for this long, the other train can only come if this one goes in first. */
const PATIENCE_TICKS = ticksIn(45);

/** The end of a joiner's route that the other train needs first. */
export interface SharedWay {
  /** The index of its first leg, in the route of the joiner's last stage. */
  readonly from: number;
  /** Where on that route the nearer end of the other train will be. */
  readonly meetM: number;
  /** The plan that brings the other train there, or −1 if it appears there. */
  readonly bringer: number;
}

/** It only saves work: what it holds follows from the joiner's course and the timetable. */
const sharedWays = new WeakMap<Course, Map<Plan, SharedWay>>();

function findSharedWay(
  { plans, track }: OperatedRailway,
  course: Course,
  joinedPlan: number,
  call: number,
): SharedWay {
  const joined = plans[joinedPlan]!;
  const isFormedThere = call === 0 && joined.formedBy >= 0 &&
    !plans[joined.formedBy]!.service.isStabled;
  const bringer = isFormedThere ? joined.formedBy : call > 0 || joined.takesTrain ? joinedPlan : -1;
  const coming = plans[bringer] ?? joined;
  const arrival = isFormedThere
    ? coming.detaches.find(({ plan }) => plan === joinedPlan)?.call ??
      coming.course.calls.length - 1
    : call;
  const lengthM = lengthAfterM(joined, call - 1);
  const berth = berthOf(spanAtCall(track, coming.course, arrival, lengthM), false).legs;
  const { stage, atM } = coming.course.calls[arrival]!;
  const theirs = coming.course.stages[stage]!;
  const needed = new Set<LegId>([
    ...theirs.route.filter((_, index) => theirs.startsM[index]! < atM),
    ...berth,
    ...berth.map(oppositeLeg),
  ]);
  const { route } = course.stages.at(-1)!;
  let from = route.length - 1;
  while (from > 0 && needed.has(route[from - 1]!)) from--;
  const isHeadOn = !isFormedThere && !berth.includes(route.at(-1)!);
  return { from, meetM: course.calls.at(-1)!.atM - (isHeadOn ? 0 : lengthM), bringer };
}

/** For a plan that joins another, on some course. */
export function sharedWayOf(
  scene: Pick<Operation, "railway">,
  plan: number,
  course: Course,
): SharedWay {
  const { railway } = scene;
  const { joins } = railway.plans[plan]!;
  const known = sharedWays.get(course) ?? new Map<Plan, SharedWay>();
  const way = known.get(railway.plans[joins]!) ??
    findSharedWay(railway, course, joins, joinedCallOf(scene, plan));
  sharedWays.set(course, known.set(railway.plans[joins]!, way));
  return way;
}

/** Whether the train that a plan joins is on the way that they share, or has no more need of it. */
function hasGoneAhead(scene: Operation, plan: number, course: Course, way: SharedWay): boolean {
  const joined = trainWorking(scene, scene.railway.plans[plan]!.joins);
  const call = joinedCallOf(scene, plan);
  if (joined?.working.call === call && joined.working.progress.kind === "calling") return true;
  const other = joined ?? trainWorking(scene, way.bringer);
  const leg = other?.path.legs[legIndexAt(other.path, other.frontM)];
  const stage = joined
    ? joined.working.course.calls[call]!.stage
    : (other?.working.course.stages.length ?? 0) - 1;
  const isAhead = other?.working.stage === stage &&
    course.stages.at(-1)!.route.includes(leg!, way.from);
  return isAhead || !isStillToBeJoined(scene, plan);
}

/**
 * Whether a service must not appear yet, because the train that it joins could then not get to its
 * place. Only one that comes as the joined service itself can couple from behind.
 */
export function wouldShutOutJoined(scene: Operation, train: ServiceTrain): boolean {
  const { plan, course } = train.working;
  const { joins } = planOf(scene, train.working);
  if (joins < 0 || course.stages.length > 1) return false;
  const way = sharedWayOf(scene, plan, course);
  const { route } = course.stages[0]!;
  const own = train.path.firstIndex + legIndexAt(train.path, train.frontM);
  if (own < way.from || way.bringer === joins || hasGoneAhead(scene, plan, course, way)) {
    return false;
  }
  const isSameBlock = route.slice(own).some((leg) => scene.railway.isGuarded[leg]);
  const isHeadOn = way.meetM === course.calls.at(-1)!.atM;
  return way.bringer >= 0 || isSameBlock || isHeadOn || train.frontM > way.meetM - STANDING_OFF_M;
}

/** Cuts short the route that a train asks for, and says where it must wait; `Infinity` if only its signals say. */
export function holdForJoin(scene: Operation, train: ServiceTrain, request: RouteRequest): number {
  const { working, authority } = train;
  const { plan, course, stage } = working;
  const { joins } = planOf(scene, working);
  if (awaitsPortion(working)) request.toM = -Infinity;
  if (joins < 0 || stage < course.stages.length - 1 || authority.isLost) return Infinity;

  const way = sharedWayOf(scene, plan, course);
  if (hasGoneAhead(scene, plan, course, way)) return Infinity;
  const { state, railway } = scene;
  const canFollow = way.bringer === joins;
  if (authority.lockedTo > way.from && canFollow) return Infinity;
  const isStuck = state.tick - state.activeTick > PATIENCE_TICKS && !isWaitingForClock(scene);
  if (isStuck && canFollow) return Infinity;
  const to = endOfUnit(railway, itineraryOf(scene, train), authority.lockedTo, roomNeededM(train));
  // It is given one unit at a time, so that none reaches too far.
  request.toM = Math.min(request.toM, to > way.from ? -Infinity : authority.endM + 1);
  return way.meetM - STANDING_OFF_M;
}
