import type { Plan } from "./plan.ts";

/**
 * Each plan's `begunS`: the latest time that any service appears whose cars it needs, or that it is
 * to couple to. So no start in the middle of the day has one of two that join without the other.
 */
export function begunTimes(plans: readonly Plan[]): number[] {
  const timesS: number[] = [];
  const latestFirst = [...plans.keys()]
    .sort((a, b) => plans[b]!.service.appearS - plans[a]!.service.appearS);
  for (const first of latestFirst) {
    const open = [first];
    for (let index = open.pop(); index !== undefined; index = open.pop()) {
      if (index < 0 || timesS[index] !== undefined) continue;
      timesS[index] = plans[first]!.service.appearS;
      const { next, joins, joinedBy, detaches } = plans[index]!;
      open.push(joins, plans[next]?.takesTrain ? next : -1);
      for (const { plan } of [...joinedBy, ...detaches]) open.push(plan);
    }
  }
  return timesS;
}
