import type { Formation } from "../../train/formation.ts";
import type { CourseOptions } from "./choose_stops.ts";
import type { CoursePlanner } from "./course_planner.ts";
import type { Course, RoutedCall } from "./plan.ts";

/** How far a train has got along a course. */
export interface CoursePlace {
  readonly course: Course;
  readonly stage: number;
  /** The index of the call that it is at, or last made. */
  readonly call: number;
  readonly isCalling: boolean;
}

/** The course through the rest of the calls from `options.start`, if there is one. */
export function courseOnward(
  planner: CoursePlanner,
  calls: readonly RoutedCall[],
  formation: Formation,
  { course, stage, call, isCalling }: CoursePlace,
  options: CourseOptions,
): Course | undefined {
  const isYetToTurn = isCalling && course.calls[call]!.stage === stage;
  const first: RoutedCall = {
    ...calls[call]!,
    pass: false,
    growsM: undefined,
    reverse: isYetToTurn && (course.calls[call + 1]?.stage ?? 0) > stage,
  };
  const rest = calls.slice(call + 1, course.calls.length);
  const found = planner.plan([first, ...rest], formation, options);
  if (typeof found === "number") return undefined;
  const past = course.calls.slice(0, call).map((each) => ({ ...each, stage: -1 }));
  const here = { ...found.calls[0]!, stop: course.calls[call]!.stop, stage: isYetToTurn ? 0 : -1 };
  return { stages: found.stages, calls: [...past, here, ...found.calls.slice(1)] };
}
