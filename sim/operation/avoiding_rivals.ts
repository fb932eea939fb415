import type { LegId } from "../../packs/mod.ts";
import type { Train } from "../train/train.ts";
import { isObstructed, weightOfObstructions } from "./obstructions.ts";
import type { Operation } from "./operation.ts";
import type { CourseOptions } from "./planning/choose_stops.ts";
import type { Course } from "./planning/plan.ts";

/** `course`, unless a train is coming the other way along it, or is stabled on it, and another course shares less of that one's track. */
export function avoidingRivals(
  scene: Operation,
  planIndex: number,
  course: Course,
  options: CourseOptions = {},
  own?: Train,
): Course {
  const { railway, bookings } = scene;
  const legsOf = ({ stages }: Course): LegId[] => stages.flatMap(({ route }) => route);
  const legs = legsOf(course);
  const isClear = !legs.some((leg) => isObstructed(scene, leg, own));
  if (isClear && !bookings.isContested(legs[0]!)) return course;
  const { service, stock } = railway.plans[planIndex]!;
  const weightOf = weightOfObstructions(scene, own);
  const other = railway.planner.plan(service.calls, stock.formation, { ...options, weightOf });
  const burden = (each: Course): number =>
    legsOf(each).reduce((sum, leg) => sum + weightOf(leg) - 1, 0);
  return typeof other !== "number" && burden(other) < burden(course) ? other : course;
}
