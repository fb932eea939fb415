import {
  boundsAround,
  boundsCentre,
  clamp,
  curvatureVector,
  curveFrame,
  length,
  pointInFrame,
  type Transform,
  transformPoint,
  type Vector,
} from "../../geometry/mod.ts";
import { piecesOf, projectOnStretch, type TrackIndex } from "./track_index.ts";

/** How far a long car swings out, for each unit of curvature. */
const SWING_M2 = 45;
/** Between these heights above its rails, a train is in the way. */
const LOWEST_M = 0.3;
const HIGHEST_M = 4.8;
const SEARCH_M = 8;
/** Short enough to be nearly straight in the tightest curve. */
const STEP_M = 4;

/** Whether some points, placed by a frame, are all at least `clearM` to one side of every track. */
export function standsClearOfTrack(
  points: readonly Vector[],
  frame: Transform,
  clearM: number,
  index: TrackIndex,
): boolean {
  const middle = transformPoint(frame, boundsCentre(boundsAround(points)));
  const steps = index.pieces.near(middle, SEARCH_M).flatMap((piece) => piecesOf(piece, STEP_M));
  return steps.every((step) => {
    const place = projectOnStretch(index.track, step, middle);
    if (!place || Math.abs(place.rightM) > SEARCH_M) return true;
    const { rail, atM } = place;
    const { curve } = index.track.rails[rail]!;
    const there = curveFrame(curve, atM);
    const seen = points.map((point) => pointInFrame(there, transformPoint(frame, point)));
    const curvatures = [-STEP_M, 0, STEP_M].map((aheadM) =>
      length(curvatureVector(curve, clamp(atM + aheadM, 0, curve.lengthM)))
    );
    const neededM = clearM + SWING_M2 * Math.max(...curvatures);
    return seen.every(([, y]) => y < LOWEST_M) || seen.every(([, y]) => y > HIGHEST_M) ||
      seen.every(([x]) => x > neededM) || seen.every(([x]) => x < -neededM);
  });
}
