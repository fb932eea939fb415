import type { Stretch, TrackPlan } from "./layout.ts";
import { type Performance, PlanRunningCurve } from "./running_curve.ts";
import { limitsOf } from "./speed_limits.ts";

/** The least time from rest to rest under the automatic driver, on the level and with no dwell. */
export function runningTimeS(
  { tracks }: Pick<TrackPlan, "tracks">,
  run: readonly Stretch[],
  train: Performance,
): number {
  return new PlanRunningCurve(run, train, {
    limitsOn: (track) => limitsOf(tracks.get(track)!),
    gradientAt: () => 0,
  }).totalS;
}
