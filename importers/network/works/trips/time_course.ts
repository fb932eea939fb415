import type { PatternCourse, TrackPlan } from "../../layout/layout.ts";
import type { LineTrain } from "../../layout/line_train.ts";
import { runningTimeS } from "../../layout/running_time.ts";
import { reversesAt } from "../track/berths.ts";
import type { StopTimes } from "./occupations.ts";

export const USUAL_DWELL_S = 20;
/** The time in which a driver changes ends without hurrying. */
export const TURN_S = 75;
/** The least in which the automatic driver does. */
export const REVERSAL_S = 15;
/** So that a driver has time in hand, and for the gradients, which are not yet known. */
const SLACK = { share: 1.07, eachRunS: 3 };
export const TIME_STEP_S = 5;
/** A train that has more time than it needs goes as slowly as this, sooner than arrive early. */
export const SLOWEST_KMH = 12;

/** The longest that the automatic driver takes over a run. It keeps a little above its slowest. */
export function longestRunS(lengthM: number): number {
  return lengthM / (1.2 * SLOWEST_KMH / 3.6);
}

/** Times for a train that leaves at 0. */
export function timeCourse(
  layout: Pick<TrackPlan, "tracks">,
  course: PatternCourse,
  train: LineTrain,
): StopTimes {
  const arrivalsS = [0];
  const departuresS = [0];
  course.runs.forEach((run, index) => {
    const runS = SLACK.share * runningTimeS(layout, run, train) + SLACK.eachRunS;
    const arriveS = departuresS[index]! + TIME_STEP_S * Math.ceil(runS / TIME_STEP_S);
    const dwellS = reversesAt(course, index + 1) ? TURN_S : USUAL_DWELL_S;
    arrivalsS.push(arriveS);
    departuresS.push(arriveS + (index + 1 < course.runs.length ? dwellS : 0));
  });
  return { arrivalsS, departuresS };
}
