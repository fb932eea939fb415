/** Moving traffic is *runs* that repeat for ever, so where it is follows from the time alone. */
import type { PlanBox } from "../../geometry/mod.ts";

/** Everything in a square repeats this often, though with other vehicles. */
export const PERIOD_S = 19.2;
export const POSES_EACH_PERIOD = 64;
export const POSE_S = PERIOD_S / POSES_EACH_PERIOD;
/** A place, from the square's middle, and a unit vector ahead. */
export const POSE_FLOATS = 6;

export interface RoadRun {
  /** One for each `POSE_S`. A loop takes whole periods, and ends with its first again. */
  readonly poses: Float32Array;
  /** Round its poses. */
  readonly box: PlanBox;
  readonly isLoop: boolean;
  /** In each period, a vehicle sets out at each of these. */
  readonly departuresS: readonly number[];
  /** No vehicle on it may be longer. */
  readonly lengthM: number;
  readonly seed: number;
}
