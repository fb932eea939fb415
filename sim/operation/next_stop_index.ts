import { passesAt, type Plan } from "./planning/plan.ts";
import type { Working } from "./working.ts";

/** The index of the call at which the train must next stand, or else of its last. */
export function nextStopIndex(
  plan: Plan,
  { course, call, progress }: Working,
  tick: number,
): number {
  const isLeaving = progress.kind === "calling" && tick >= progress.readyTick &&
    call + 1 < course.calls.length;
  let index = isLeaving ? call + 1 : call;
  while (passesAt(plan, index) && index + 1 < plan.service.calls.length) index++;
  return index;
}
