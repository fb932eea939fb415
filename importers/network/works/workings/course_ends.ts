/** The platforms at which a course can begin and end. */
import type { PatternCourse, PlanBerth, Stretch } from "../../layout/layout.ts";
import { joinedRuns, partOfRun, runLengthM } from "../../layout/stretches.ts";

/** A platform for the first or last stop of a course, and the track between it and the course's own. */
export interface CourseEnd {
  readonly berth: PlanBerth;
  readonly way: readonly Stretch[];
}

/** A crossover any further from a terminus is of no use to it. */
const THROAT_M = 700;

function throatM({ runs }: PatternCourse, run: readonly Stretch[]): number {
  return Math.min(THROAT_M, runLengthM(run) / (runs.length > 1 ? 1 : 2));
}

/** Of one course. The first of each list is the course's own. */
export class CourseEnds {
  readonly beginnings: CourseEnd[];
  readonly endings: CourseEnd[];
  readonly lastRunM: number;
  readonly #course: PatternCourse;
  readonly #variants = new Map<string, PatternCourse>();

  constructor(course: PatternCourse) {
    const { berths, runs } = this.#course = course;
    const last = runs.at(-1)!;
    this.lastRunM = runLengthM(last);
    this.beginnings = [{
      berth: berths[0]!,
      way: partOfRun(runs[0]!, 0, throatM(course, runs[0]!)),
    }];
    this.endings = [{
      berth: berths.at(-1)!,
      way: partOfRun(last, runLengthM(last) - throatM(course, last)),
    }];
    this.#variants.set("0 0", course);
  }

  /** The same object each time. */
  courseBy(beginning: CourseEnd, ending: CourseEnd): PatternCourse {
    const key = `${this.beginnings.indexOf(beginning)} ${this.endings.indexOf(ending)}`;
    const known = this.#variants.get(key);
    if (known) return known;
    const course = this.#course;
    const last = course.runs.length - 1;
    const variant = {
      berths: course.berths.with(0, beginning.berth).with(-1, ending.berth),
      runs: course.runs.map((run, index) => {
        if (index > 0 && index < last) return run;
        const reachM = throatM(course, run);
        return joinedRuns(
          index === 0 ? beginning.way : [],
          partOfRun(run, index === 0 ? reachM : 0, runLengthM(run) - (index === last ? reachM : 0)),
          index === last ? ending.way : [],
        );
      }),
    };
    this.#variants.set(key, variant);
    return variant;
  }
}
