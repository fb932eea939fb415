/** A service that is *turned short* has a course that ends before its last call. Its train takes up its next one there. */
import type { PathSpan } from "../../track/path.ts";
import { berthOf } from "./berth_of.ts";
import { stopAt, type Succession, type Wayfinding } from "./find_start.ts";
import { type Course, courseLengthM, goesStraightOn, type Plan } from "./plan.ts";

/** A way back that is this much longer than the service's own leads round some loop, and not over a crossover. */
const MOST_FURTHER_M = 300;

export function isCutShort({ service }: Plan, { calls }: Course): boolean {
  return calls.length < service.calls.length;
}

function keepsItsCars({ joins, joinedBy, detaches }: Plan): boolean {
  return joins < 0 && joinedBy.length + detaches.length === 0;
}

/** The call at which a plan's next service comes back through the station of one of its own; or −1. */
export function returnCallOf(plans: readonly Plan[], plan: Plan, call: number): number {
  const next = plans[plan.next];
  if (!next || !goesStraightOn(plan) || next.service.isEmpty) return -1;
  if (!keepsItsCars(plan) || !keepsItsCars(next)) return -1;
  const { station } = plan.service.calls[call]!;
  const { calls } = next.service;
  return calls.findIndex((each, index) =>
    index > 0 && index < calls.length - 1 && each.station === station && !each.pass
  );
}

/** How far a plan has left to run from one of its calls. */
function lengthFromM({ course: { stages, calls } }: Plan, call: number): number {
  const { stage, atM } = calls[call]!;
  const rest = stages.slice(stage).with(0, { ...stages[stage]!, startM: atM });
  const onward = calls.slice(call).map((each) => ({ ...each, stage: each.stage - stage }));
  return courseLengthM({ stages: rest, calls: onward });
}

/** How a train that stands at the end of a course that was cut short reverses, and goes on as its next service. */
export function takeUpShort(
  { track, planner, plans }: Wayfinding & { readonly plans: readonly Plan[] },
  plan: Plan,
  { calls: made }: Course,
  span: PathSpan,
): Succession | undefined {
  const last = made.length - 1;
  const call = returnCallOf(plans, plan, last);
  if (call < 0) return undefined;
  const next = plans[plan.next]!;
  const [first, ...rest] = next.service.calls.slice(call);
  const start = berthOf(span, true);
  const found = planner.plan([{ ...first!, reverse: false }, ...rest], next.stock.formation, {
    start,
  });
  if (typeof found === "number") return undefined;
  if (courseLengthM(found) > lengthFromM(next, call) + MOST_FURTHER_M) return undefined;

  // With no stop that faces its new way, it is a train that has changed ends at the one that it came to.
  const facing = stopAt(track, first!, start);
  const cameTo = first!.stops.indexOf(plan.service.calls[last]!.stops[made[last]!.stop]!);
  const here = {
    ...found.calls[0]!,
    ...facing < 0 ? { stop: cameTo, stage: -1 } : { stop: facing },
  };
  const skipped = next.course.calls.slice(0, call).map((each) => ({ ...each, stage: -1 }));
  const course = { stages: found.stages, calls: [...skipped, here, ...found.calls.slice(1)] };
  return { course, start, isReversing: true, call };
}
