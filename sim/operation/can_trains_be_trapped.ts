import { oppositeLeg } from "../../packs/mod.ts";
import { legsShutAt } from "./legs_shut_by.ts";
import type { OperatedRailway } from "./operation.ts";
import { outlookOf } from "./outlook.ts";
import type { FirstStand, Plan } from "./planning/plan.ts";

/**
 * Whether a timetable might have no order in which all its trains finish. Trains that come
 * and go, or are stabled in nobody's way, always have one: they can take the railway one at a time.
 */
export function canTrainsBeTrapped(railway: OperatedRailway): boolean {
  const { plans, standing } = railway;
  const { days, hasOrder, isPlanned } = outlookOf({ railway });
  const isStabledInTheWay = ({ stabling }: Plan, plan: number): boolean =>
    stabling !== undefined && !days.isAsideAfter(plan, legsShutAt(railway, stabling));
  const standsInTheWay = (stand: FirstStand): boolean => {
    const legs = legsShutAt(railway, stand);
    return stand.plan < 0
      ? legs.some((leg) => isPlanned[leg] || isPlanned[oppositeLeg(leg)])
      : !days.isAsideBefore(stand.plan, legs);
  };
  return hasOrder || standing.some(standsInTheWay) || plans.some(isStabledInTheWay) ||
    plans.some(({ detaches }) => detaches.length > 0);
}
