/** What happens to a train along one service, worked out ahead with no train in the world. */

import type { LegId } from "../../packs/mod.ts";
import type { PathSpan } from "../track/path.ts";
import type { Formation } from "../train/formation.ts";
import { STABLED_WEIGHT } from "./obstructions.ts";
import type { OperatedRailway } from "./operation.ts";
import { berthOf } from "./planning/berth_of.ts";
import { courseOnward } from "./planning/course_onward.ts";
import { courseByFirstCall } from "./planning/find_start.ts";
import type { Course, Plan } from "./planning/plan.ts";
import { spanAtCall, spanOn, turnedSpan } from "./planning/spans.ts";
import { findSuccession, lengthAfterM } from "./succession.ts";
import { ON_THE_MARK_M } from "./working.ts";

/** The rest of a service, on one course and with a train of one length. */
export interface ForeseenDuty {
  readonly plan: number;
  readonly course: Course;
  readonly lengthM: number;
  /** How many of its plan's `changesOf` have been made. */
  readonly changed: number;
}

/** A call at which a train gains or loses cars, or becomes part of another. */
export type CarChange =
  | { readonly kind: "joined" | "joins"; readonly call: number; readonly joiner: number }
  | { readonly kind: "detaches"; readonly call: number; readonly detachment: number };

/** In the order that they are made. */
export function changesOf(plans: readonly Plan[], plan: number): CarChange[] {
  const { joins, joinedBy, detaches, service } = plans[plan]!;
  const changes: CarChange[] = [
    ...joinedBy.map(({ call, plan }) => ({ kind: "joined", call, joiner: plan } as const)),
    ...detaches.map(({ call }, detachment) => ({ kind: "detaches", call, detachment } as const)),
  ];
  if (joins >= 0) changes.push({ kind: "joins", call: service.calls.length - 1, joiner: plan });
  return changes.sort((a, b) => a.call - b.call);
}

/** Only its length counts for where a train goes. */
function formationOfLength({ stock }: Plan, lengthM: number): Formation {
  return { ...stock.formation, lengthM };
}

/** How a train that stands at a span goes on as a plan, if it can. */
export function dutyFrom(
  railway: OperatedRailway,
  plan: number,
  span: PathSpan,
  isAway: boolean,
): ForeseenDuty | undefined {
  const course = findSuccession(railway, plan, span, { isAway })?.course;
  const { lengthM } = railway.plans[plan]!.stock.formation;
  return course && { plan, course, lengthM, changed: 0 };
}

/**
 * Another course for a train whose front is at `frontM` in a stage, that keeps off some sections. Beyond
 * them it calls at the same stops as before.
 */
export function courseAvoiding(
  railway: OperatedRailway,
  { plan: index, course, lengthM }: Omit<ForeseenDuty, "changed">,
  stage: number,
  frontM: number,
  avoided: readonly number[],
): Course | undefined {
  const plan = railway.plans[index]!;
  const { route, startsM } = course.stages[stage]!;
  const firstBeyond = (atM: number): number =>
    course.calls.findIndex((call) =>
      call.stage > stage || (call.stage === stage && call.atM > atM)
    );
  const coming = firstBeyond(frontM + ON_THE_MARK_M);
  if (coming < 0 || (coming > 0 && course.calls[coming]!.stage > stage)) return undefined;
  const isAvoided = (leg: LegId): boolean => avoided.includes(leg >> 1);
  const beyond = firstBeyond(startsM[route.findLastIndex(isAvoided) + 1]!);
  // The call after them may be in the same loop, so the one after that is the first that is kept.
  const lastFree = beyond < 0 ? Infinity : Math.max(beyond, coming);
  const calls = plan.service.calls.map((call, place) => {
    const stop = call.stops[course.calls[place]?.stop ?? -1];
    return stop && place > lastFree ? { ...call, stops: [stop] } : call;
  });
  const start = berthOf(spanOn(railway.track, route, frontM, lengthM), false);
  const formation = formationOfLength(plan, lengthM);
  const weightOf = (leg: LegId): number => isAvoided(leg) ? STABLED_WEIGHT : 1;
  const place = { course, stage, call: coming - 1, isCalling: false };
  const weighedCalls = lastFree + 2 - coming;
  const found = coming === 0
    ? courseByFirstCall(railway, { calls: plan.service.calls, formation, weightOf }, start)
    : courseOnward(railway.planner, calls, formation, place, { start, weightOf, weighedCalls });
  if (!found || found.stages[0]!.route.some(isAvoided)) return undefined;
  const isNarrowed = (place: number): boolean =>
    coming > 0 && calls[place] !== plan.service.calls[place];
  return {
    ...found,
    calls: found.calls.map((call, place) =>
      isNarrowed(place) ? { ...call, stop: course.calls[place]!.stop } : call
    ),
  };
}

/** What a train becomes by a change, and what it leaves behind. Either is missing if it has no way on. */
export function dutiesAfter(
  railway: OperatedRailway,
  { plan: index, course, lengthM, changed }: ForeseenDuty,
  change: CarChange,
): { onward?: ForeseenDuty; detached?: ForeseenDuty } {
  const { track, plans, planner } = railway;
  const plan = plans[index]!;
  const { call } = change;
  const goOn = (span: PathSpan, stage: number): ForeseenDuty | undefined => {
    const newLengthM = span.frontM - span.rearM;
    const found = courseOnward(
      planner,
      plan.service.calls,
      formationOfLength(plan, newLengthM),
      { course, stage, call, isCalling: true },
      { start: berthOf(span, false) },
    );
    return found && { plan: index, course: found, lengthM: newLengthM, changed: changed + 1 };
  };
  const { stage, atM } = course.calls[call]!;
  const { route } = course.stages[stage]!;
  if (change.kind !== "detaches") {
    const joiner = plans[change.joiner]!;
    const last = joiner.course.calls.length - 1;
    const addedM = lengthAfterM(joiner, last);
    const own = berthOf(spanAtCall(track, course, call, lengthM), false).legs;
    const isHeadOn = !own.includes(joiner.course.stages.at(-1)!.route.at(-1)!);
    const span = spanOn(track, route, isHeadOn ? atM + addedM : atM, lengthM + addedM);
    return { onward: goOn(span, stage) };
  }
  const { plan: becomes, isAfterTurning } = plan.detaches[change.detachment]!;
  const arrived = spanAtCall(track, course, call, lengthM);
  const span = isAfterTurning ? turnedSpan(arrived) : arrived;
  const partM = span.rearM + plans[becomes]!.stock.formation.lengthM;
  return {
    onward: goOn({ ...span, rearM: partM }, isAfterTurning ? stage + 1 : stage),
    detached: dutyFrom(railway, becomes, { ...span, frontM: partM }, false),
  };
}
