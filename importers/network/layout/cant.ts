/** Curvature and cant at each point of a track's line. Both are positive in a curve to the right. */
import { GRAVITY_MPS2 } from "../../../geometry/mod.ts";
import { bearingRad, type Polyline, turnRad } from "../maths/polyline.ts";
import type { Mode } from "../survey/survey.ts";
import type { PlanTrack } from "./layout.ts";

/** The speed that curves are canted for. */
const CANTED_FOR_KMH: Readonly<Record<Mode, number>> = {
  "metro": 90,
  "light-rail": 70,
  "tram": 0,
  "rail": 130,
  "monorail": 70,
  "funicular": 0,
};
/** Cant takes up this share of the sideways force, so that a slow train does not lean too far in. */
const CANT_SHARE = 0.55;
/** On standard gauge, 15 and 135 mm, and a ramp of 1 in 400. */
const LEAST_CANT_RAD = 0.01;
const MOST_CANT_RAD = 0.09;
const STEEPEST_RAMP_RAD_PER_M = 0.0017;
/** Curvature is read between points at least this far each way, so that rounding is no bend. */
const CURVATURE_REACH_M = 4;

export function curvaturesOf({ points, startsM }: Polyline): Float64Array {
  const last = points.length - 1;
  const curvatures = new Float64Array(points.length);
  for (let point = 1; point < last; point++) {
    let before = point - 1;
    let after = point + 1;
    while (before > 0 && startsM[point]! - startsM[before]! < CURVATURE_REACH_M) before--;
    while (after < last && startsM[after]! - startsM[point]! < CURVATURE_REACH_M) after++;
    const here = points[point]!;
    const bendRad = turnRad(bearingRad(points[before]!, here), bearingRad(here, points[after]!));
    curvatures[point] = (2 * bendRad) / (startsM[after]! - startsM[before]!);
  }
  curvatures[0] = curvatures[1]!;
  curvatures[last] = curvatures[last - 1]!;
  return curvatures;
}

/** There is none within `flat`, in the street, or at the track's ends. */
export function cantsOf(
  { line, mode, use }: PlanTrack,
  flat: readonly { readonly fromM: number; readonly toM: number }[],
): Float64Array {
  const { points, startsM } = line;
  const last = points.length - 1;
  const curvatures = curvaturesOf(line);
  const cantsRad = curvatures.map((curvature, point) => {
    const { isStreet, speedKmh = Infinity } = points[point]!;
    if (use !== "running" || isStreet || point === 0 || point === last) return 0;
    if (curvature * curvatures[point - 1]! <= 0) return 0;
    const speedMps = Math.min(speedKmh, CANTED_FOR_KMH[mode]) / 3.6;
    const wantedRad = (CANT_SHARE * speedMps ** 2 * Math.abs(curvature)) / GRAVITY_MPS2;
    return wantedRad < LEAST_CANT_RAD ? 0 : Math.min(MOST_CANT_RAD, wantedRad);
  });
  for (const { fromM, toM } of flat) {
    cantsRad.fill(0, line.segmentAt(fromM), line.segmentAt(toM) + 2);
  }
  const ease = (point: number, beside: number): void => {
    const rampRad = STEEPEST_RAMP_RAD_PER_M * Math.abs(startsM[point]! - startsM[beside]!);
    cantsRad[point] = Math.min(cantsRad[point]!, cantsRad[beside]! + rampRad);
  };
  for (let point = 1; point <= last; point++) ease(point, point - 1);
  for (let point = last - 1; point >= 0; point--) ease(point, point + 1);
  return cantsRad.map((cantRad, point) => cantRad * Math.sign(curvatures[point]!));
}
