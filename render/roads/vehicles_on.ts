/** Which vehicles are on a run at some time, and where. */
import { clamp, lerp, randomAt } from "../../geometry/mod.ts";
import { PERIOD_S, POSE_FLOATS, POSE_S, type RoadRun } from "./road_run.ts";

/** `pose` is `POSE_FLOATS` long, and is written over for the next. `who` is the vehicle's own number. */
export type VehicleVisitor = (pose: Float32Array, who: number, size: number, run: RoadRun) => void;

/** The share of the day's traffic that is out, at every third hour from midnight. */
const BY_HOUR = [0.25, 0.1, 0.45, 1, 0.85, 0.95, 1, 0.55, 0.25];
/** A vehicle comes and goes over this long at a gateway, and over this much of a change in density. */
const COMING_S = 0.5;
const COMING_DENSITY = 0.00002;

const pose = new Float32Array(POSE_FLOATS);

export function busynessAt(clockS: number): number {
  const step = ((clockS / 10_800) % 8 + 8) % 8;
  return lerp(BY_HOUR[Math.floor(step)]!, BY_HOUR[Math.floor(step) + 1]!, step % 1);
}

/** With a `density` of 1, every departure has a vehicle. */
export function vehiclesOn(
  run: RoadRun,
  timeS: number,
  density: number,
  visit: VehicleVisitor,
): void {
  const { poses, isLoop, departuresS, seed } = run;
  const last = poses.length / POSE_FLOATS - 1;
  const wholeS = last * POSE_S;
  const laps = Math.round(wholeS / PERIOD_S);
  for (let order = 0; order < departuresS.length; order++) {
    const sinceS = timeS - departuresS[order]!;
    let departure = Math.floor(sinceS / PERIOD_S);
    const count = isLoop ? laps : Math.ceil(wholeS / PERIOD_S);
    for (let earlier = 0; earlier < count; earlier++, departure--) {
      const drivenS = sinceS - departure * PERIOD_S;
      const luck = randomAt(seed, order, isLoop ? (departure % laps + laps) % laps : departure);
      const ends = isLoop ? 1 : Math.min(drivenS, wholeS - drivenS) / COMING_S;
      const size = Math.min(1, ends, (density - luck) / COMING_DENSITY);
      if (size <= 0) continue;
      const step = clamp(Math.floor(drivenS / POSE_S), 0, last - 1);
      const share = drivenS / POSE_S - step;
      for (let part = 0, at = step * POSE_FLOATS; part < POSE_FLOATS; part++, at++) {
        pose[part] = poses[at]! + (poses[at + POSE_FLOATS]! - poses[at]!) * share;
      }
      visit(pose, Math.floor(luck * 0x7fffffff), size, run);
    }
  }
}
