import type { PatternCourse } from "../../layout/layout.ts";
import type { Line, Trip } from "../../survey/survey.ts";
import type { StopTimes } from "../trips/occupations.ts";

/** A trip as it is worked on one day, or an empty run between two. */
export interface Journey extends StopTimes {
  readonly line: Line;
  /** Absent for an empty run. */
  readonly trip?: Trip;
  readonly course: PatternCourse;
  /** What its train goes on to. */
  readonly next?: Journey;
}
