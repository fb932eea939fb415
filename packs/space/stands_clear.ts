import {
  curvatureVector,
  curveFrame,
  length,
  pointInFrame,
  type Transform,
  transformPoint,
  type Vector,
} from "../../geometry/mod.ts";
import type { TrackIndex } from "./track_index.ts";

/** How far a long car swings out, for each unit of curvature. */
const SWING_M2 = 45;
/** Between these heights above its rails, a train is in the way. */
const LOWEST_M = 0.3;
const HIGHEST_M = 4.8;
const SEARCH_M = 10;

/** Whether some points, placed by a frame, are all at least `clearM` to one side of every track. */
export function standsClearOfTrack(
  points: readonly Vector[],
  frame: Transform,
  clearM: number,
  index: TrackIndex,
): boolean {
  return index.abreastOf(frame.origin, SEARCH_M).every(({ rail, atM }) => {
    const { curve } = index.track.rails[rail]!;
    const there = curveFrame(curve, atM);
    const seen = points.map((point) => pointInFrame(there, transformPoint(frame, point)));
    const neededM = clearM + SWING_M2 * length(curvatureVector(curve, atM));
    return seen.every(([, y]) => y < LOWEST_M) || seen.every(([, y]) => y > HIGHEST_M) ||
      seen.every(([x]) => x > neededM) || seen.every(([x]) => x < -neededM);
  });
}
