/** How a train that is in the world goes on as a service. All of it follows from the railway. */
import type { PathSpan, Route } from "../track/path.ts";
import type { Formation } from "../train/formation.ts";
import type { OperatedRailway } from "./operation.ts";
import type { CourseOptions } from "./planning/choose_stops.ts";
import { startFromAnywhere, startInPlace, type Succession } from "./planning/find_start.ts";
import { type Course, nextJoinedCall, type Plan, routesUpTo } from "./planning/plan.ts";
import { isLeftAtFirstCall } from "./planning/rehearsal.ts";
import { spanAtCall } from "./planning/spans.ts";
import { isCutShort, takeUpShort } from "./planning/take_up_short.ts";

export type { Succession };

export interface SuccessionOptions extends Pick<CourseOptions, "weightOf"> {
  /** The train's own, if it is to keep cars that are not the plan's. */
  readonly formation?: Formation;
  /** It may be anywhere, and not where the service before would have left it. */
  readonly isAway?: boolean;
}

/**
 * How a train that stands at a span sets about a plan. One that keeps its cars runs empty to the first
 * call if it is not there. Any other goes on only from the station where it has ended.
 */
export function findSuccession(
  railway: OperatedRailway,
  planIndex: number,
  span: PathSpan,
  { weightOf, formation, isAway }: SuccessionOptions = {},
): Succession | undefined {
  const plan = railway.plans[planIndex];
  if (!plan) return undefined;
  const { service, stock, takesTrain } = plan;
  const former = railway.plans[plan.formedBy];
  const isThere = !isAway && former !== undefined && isLeftAtFirstCall(former.service, service);
  const setting = { calls: service.calls, formation: formation ?? stock.formation, span, weightOf };
  if (takesTrain || formation) return startFromAnywhere(railway, setting, isThere);
  return isThere ? startInPlace(railway, setting) : undefined;
}

/** How long a plan's train is as it leaves a call, with all that it has gained and lost. */
export function lengthAfterM({ service: { calls }, stock }: Plan, call: number): number {
  return calls.slice(0, call + 1).flatMap(({ growsM }) => growsM ?? [])
    .reduce((sum, growsM) => sum + growsM, stock.formation.lengthM);
}

/** How a train that ends this course of a plan on the mark goes on as its next. */
export function successionAfter(
  railway: OperatedRailway,
  planIndex: number,
  course: Course,
): Succession | undefined {
  const plan = railway.plans[planIndex]!;
  const last = course.calls.length - 1;
  const span = spanAtCall(railway.track, course, last, lengthAfterM(plan, last));
  return isCutShort(plan, course)
    ? takeUpShort(railway, plan, course, span)
    : findSuccession(railway, plan.next, span);
}

const foreseen = new WeakMap<Course, Map<Course, Route[]>>();

/** The routes that a train will take straight after this course, if it ends that on the mark. */
export function routesAfter(railway: OperatedRailway, planIndex: number, course: Course): Route[] {
  const plan = railway.plans[planIndex]!;
  const next = railway.plans[plan.next];
  if (!next || plan.service.isStabled) return [];
  const byNext = foreseen.get(course) ?? new Map<Course, Route[]>();
  if (!byNext.has(next.course)) {
    const found = successionAfter(railway, planIndex, course);
    const joined = nextJoinedCall(next, 0) ?? next.service.calls.length;
    const routes = found && joined < found.course.calls.length
      ? routesUpTo(found.course, 0, joined)
      : found?.course.stages.map(({ route }) => route);
    foreseen.set(course, byNext.set(next.course, routes ?? []));
  }
  return byNext.get(next.course)!;
}
