import type { Plan } from "./plan.ts";

/**
 * Each plan's `begunS`: the latest time that any service appears whose cars it needs, or that it
 * couples to or parts from. So no start in the middle of the day has one portion without the other.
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
      const { next, formedBy, joins, joinedBy, detaches } = plans[index]!;
      open.push(joins, plans[next]?.takesTrain ? next : -1);
      // Where it is joined as it starts is where the service before has left it.
      const isLeftThere = joinedBy.some(({ call }) => call === 0) && !plans[formedBy]?.stabling;
      if (isLeftThere || plans[formedBy]?.next !== index) open.push(formedBy);
      for (const { plan } of [...joinedBy, ...detaches]) open.push(plan);
    }
  }
  return timesS;
}
