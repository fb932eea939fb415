import type { Stretch, TrackPlan } from "../layout/layout.ts";
import type { Performance } from "../layout/running_curve.ts";
import { runningTimeS } from "../layout/running_time.ts";
import { quantile } from "../maths/statistics.ts";
import type { Trip } from "../survey/survey.ts";

/** A stop takes this long, whatever the timetable allows for it. */
const LEAST_DWELL_S = 18;
/** Gradients, switches and signals take this share more than the open, level line. */
const ALLOWANCE = 1.04;
/** A few trips with times that no train could keep do not choose the train. */
const SHARE_KEPT = 0.98;

interface Timing {
  readonly trip: Trip;
  /** For each of its runs from stop to stop, a place in the schedule's list. */
  readonly runs: readonly number[];
  count: number;
}

/** A line's timetable, to try trains against. */
export class LineSchedule {
  readonly #layout: TrackPlan;
  readonly #runs: (readonly Stretch[])[] = [];
  readonly #timings: readonly Timing[];

  constructor(trips: readonly Trip[], layout: TrackPlan) {
    this.#layout = layout;
    const places = new Map<string, number>();
    const placeOf = (run: readonly Stretch[]): number => {
      const key = run.map(({ track, fromM, toM }) => `${track} ${fromM} ${toM}`).join();
      if (!places.has(key)) places.set(key, this.#runs.push(run) - 1);
      return places.get(key)!;
    };
    this.#timings = [...Map.groupBy(trips, ({ pattern }) => pattern)].flatMap(
      ([pattern, alike]) => {
        const runs = layout.courses.get(pattern)!.runs.map(placeOf);
        const timed = Map.groupBy(
          alike,
          ({ arrivalsS, departuresS }) => arrivalsS.map((timeS) => timeS - departuresS[0]!).join(),
        );
        return Array.from(timed.values(), (same) => ({ trip: same[0]!, runs, count: same.length }));
      },
    );
  }

  /** Nearly all trips are never later than this, anywhere on their way. */
  latenessS(train: Performance): number {
    const takesS = this.#runs.map((run) => ALLOWANCE * runningTimeS(this.#layout, run, train));
    const worstS = this.#timings.flatMap(({ trip: { arrivalsS, departuresS }, runs, count }) => {
      let leavesS = departuresS[0]!;
      let lateS = 0;
      for (const [index, run] of runs.entries()) {
        const arrivesS = leavesS + takesS[run]!;
        lateS = Math.max(lateS, arrivesS - arrivalsS[index + 1]!);
        leavesS = Math.max(arrivesS + LEAST_DWELL_S, departuresS[index + 1]!);
      }
      return Array<number>(count).fill(lateS);
    });
    return quantile(worstS, SHARE_KEPT);
  }
}
