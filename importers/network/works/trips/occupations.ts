/** When a trip is on a stretch of track, going by its times at the stops on each side. */
import { lerp } from "../../../../geometry/mod.ts";
import type { DirectionSign, PatternCourse, Stretch } from "../../layout/layout.ts";
import { directionOf, lengthOfM, runLengthM } from "../../layout/stretches.ts";
import type { Trip } from "../../survey/survey.ts";
import { sharedM, spanOf } from "../track/traffic.ts";

export type StopTimes = Pick<Trip, "arrivalsS" | "departuresS">;

/** A place on a course: so much of the way from one stop to the next. */
export interface Progress {
  readonly run: number;
  readonly share: number;
}

/** One unbroken stay on some track. */
export interface Occupation {
  readonly from: Progress;
  readonly to: Progress;
  /** Of its first stretch. */
  readonly direction: DirectionSign;
}

/** A train that is off the track for less than this has not left it. */
const UNBROKEN_M = 30;

export function occupationsOf({ runs }: PatternCourse, parts: readonly Stretch[]): Occupation[] {
  const found: Occupation[] = [];
  let leftM = -Infinity;
  let startM = 0;
  runs.forEach((stretches, run) => {
    const runStartM = startM;
    const runM = runLengthM(stretches);
    const progressAt = (atM: number): Progress => ({ run, share: (atM - runStartM) / runM });
    for (const stretch of stretches) {
      const direction = directionOf(stretch);
      const span = spanOf(stretch);
      const met = parts.filter((part) => part.track === stretch.track && sharedM(part, span) > 0)
        .sort((a, b) => direction * (a.fromM - b.fromM));
      for (const part of met) {
        const enteredM = startM +
          Math.max(0, direction > 0 ? part.fromM - span.fromM : span.toM - part.toM);
        const begun = enteredM - leftM < UNBROKEN_M ? found.pop()! : undefined;
        leftM = enteredM + sharedM(part, span);
        found.push({ from: progressAt(enteredM), direction, ...begun, to: progressAt(leftM) });
      }
      startM += lengthOfM(stretch);
    }
  });
  return found;
}

export function timeAtS({ arrivalsS, departuresS }: StopTimes, { run, share }: Progress): number {
  return lerp(departuresS[run]!, arrivalsS[run + 1]!, share);
}
