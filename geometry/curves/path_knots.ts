import {
  type CurveSample,
  reverseSample,
  sampleCurve,
  samplePosition,
  sampleTangent,
} from "./curve.ts";
import { joinKnots, type Knot } from "./join_knots.ts";
import { abreastM } from "./nearest_along.ts";
import { splineKnots, type SplinePoint } from "./spline_knots.ts";

/** A place on the path itself, measured as if the ends that name such places were not there. */
export interface OwnPlace {
  readonly ownM: number;
  readonly isBackward: boolean;
}

export type PathEnd = SplinePoint | OwnPlace;

/** Adding an end moves the spline a little, and with it the place that the end must meet. */
const MEETINGS = 3;

export function splinePointOf(sample: CurveSample): SplinePoint {
  const { cantRad } = sample;
  return { position: samplePosition(sample), tangent: sampleTangent(sample), cantRad };
}

/** The points of a path, with those of its ends that do not lie on itself. */
export function openPoints(
  points: readonly SplinePoint[],
  start: PathEnd | undefined,
  end: PathEnd | undefined,
): SplinePoint[] {
  return [start, ...points, end].filter((point): point is SplinePoint =>
    point !== undefined && "position" in point
  );
}

/** A spline from `start`, through some points, to `end`; and where along it those two meet it. */
export function pathKnots(
  points: readonly SplinePoint[],
  start: PathEnd | undefined,
  end: PathEnd | undefined,
): { knots: Knot[]; meetsItselfM: number[] } {
  let knots = splineKnots(openPoints(points, start, end));
  let places = [start, end].map((place) => place && "ownM" in place ? place : undefined);
  if (places.every((place) => !place)) return { knots, meetsItselfM: [] };

  let curve = joinKnots(knots);
  for (let meeting = 0; meeting < MEETINGS; meeting++) {
    const met = places.map((place) => {
      const sample = place && sampleCurve(curve, place.ownM);
      return sample && splinePointOf(place.isBackward ? reverseSample(sample) : sample);
    });
    knots = splineKnots(openPoints(points, met[0] ?? start, met[1] ?? end));
    curve = joinKnots(knots);
    const first = points[0]!.position;
    const isFirst = ({ position }: Knot): boolean => position === first;
    const addedM = met[0] && meeting === 0 ? knots.find(isFirst)!.atM : 0;
    places = places.map((place, index) =>
      place && { ...place, ownM: abreastM(curve, place.ownM + addedM, met[index]!.position) }
    );
  }
  return { knots, meetsItselfM: places.flatMap((place) => place?.ownM ?? []) };
}
