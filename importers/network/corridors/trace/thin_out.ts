import { apartM, bearingRad, rightOfM } from "../../maths/polyline.ts";
import type { TrackPoint } from "../../survey/survey.ts";

function saysTheSame(a: TrackPoint, b: TrackPoint): boolean {
  return a.level === b.level && a.layer === b.layer && a.speedKmh === b.speedKmh &&
    a.collection === b.collection && a.isStreet === b.isStreet;
}

/** Splitting no further apart than this bounds the work on a long spiral. */
const LONGEST_RUN = 200;

/** Drops the points that lie within a tolerance of the line without them, by Douglas and Peucker's method. */
export function thinOut(points: readonly TrackPoint[], toleranceM: number): TrackPoint[] {
  const last = points.length - 1;
  const isKept = points.map((point, index) =>
    index % LONGEST_RUN === 0 || index === last || !saysTheSame(points[index - 1]!, point)
  );
  const split = (first: number, end: number): void => {
    const from = points[first]!;
    const headingRad = bearingRad(from, points[end]!);
    const isLoop = apartM(from, points[end]!) < toleranceM;
    let furthest = { index: 0, awayM: toleranceM };
    for (let index = first + 1; index < end; index++) {
      const point = points[index]!;
      const awayM = isLoop ? apartM(from, point) : Math.abs(rightOfM(from, headingRad, point));
      if (awayM > furthest.awayM) furthest = { index, awayM };
    }
    if (furthest.index === 0) return;
    isKept[furthest.index] = true;
    split(first, furthest.index);
    split(furthest.index, end);
  };
  for (let first = 0; first < last;) {
    const end = isKept.indexOf(true, first + 1);
    split(first, end);
    first = end;
  }
  return points.filter((_, index) => isKept[index]);
}
