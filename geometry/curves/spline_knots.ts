import { addScaled, distance, ORIGIN, scale, subtract, type Vector } from "../vector.ts";
import type { Knot } from "./join_knots.ts";
import { traceBezier } from "./trace_bezier.ts";

export interface CantedPoint {
  readonly position: Vector;
  readonly cantRad: number;
}

export interface SplinePoint extends CantedPoint {
  /** On the first point or the last: the way that the spline runs there, as a unit vector. */
  readonly tangent?: Vector;
}

/**
 * The cubic spline through two or more points, spaced by the distances between them. It has no
 * curvature at an end whose tangent is not given. Neighbouring points must differ.
 */
export function splineKnots(points: readonly SplinePoint[]): Knot[] {
  if (points.length === 2 && !points.some(({ tangent }) => tangent)) {
    const [from, to] = points.map(({ position }) => position) as [Vector, Vector];
    const gapM = distance(to, from);
    const tangent = scale(subtract(to, from), 1 / gapM);
    return points.map((point, index) => ({ ...point, atM: index * gapM, tangent }));
  }
  const knots: Knot[] = [];
  splineBeziers(points).forEach((controls, index) =>
    traceBezier(knots, controls, points[index]!.cantRad, points[index + 1]!.cantRad)
  );
  return knots;
}

/** The same spline, as the four control points from each point to the next. */
export function splineBeziers(points: readonly SplinePoint[]): Vector[][] {
  const positions = points.map((point) => point.position);
  const gapsM = positions.slice(1).map((next, index) => distance(next, positions[index]!));
  const chords = gapsM.map((gapM, index) =>
    scale(subtract(positions[index + 1]!, positions[index]!), 1 / gapM)
  );
  const bends = secondDerivatives(gapsM, chords, points[0]!.tangent, points.at(-1)!.tangent);
  return gapsM.map((gapM, index) => {
    const from = positions[index]!;
    const to = positions[index + 1]!;
    const bendFrom = bends[index]!;
    const bendTo = bends[index + 1]!;
    const leaving = addScaled(chords[index]!, addScaled(bendTo, bendFrom, 2), -gapM / 6);
    const arriving = addScaled(chords[index]!, addScaled(bendFrom, bendTo, 2), gapM / 6);
    return [from, addScaled(from, leaving, gapM / 3), addScaled(to, arriving, -gapM / 3), to];
  });
}

/** Solves the spline's tridiagonal system: one sweep down, one back up. */
function secondDerivatives(
  gapsM: readonly number[],
  chords: readonly Vector[],
  leaving: Vector | undefined,
  arriving: Vector | undefined,
): Vector[] {
  const bends = [leaving ? scale(subtract(chords[0]!, leaving), 3 / gapsM[0]!) : ORIGIN];
  const ratios = [leaving ? 0.5 : 0];
  const addRow = (before: number, after: number, turn: Vector): void => {
    const pivot = 2 * (before + after) - before * ratios.at(-1)!;
    ratios.push(after / pivot);
    bends.push(scale(addScaled(scale(turn, 6), bends.at(-1)!, -before), 1 / pivot));
  };
  for (let index = 1; index < gapsM.length; index++) {
    addRow(gapsM[index - 1]!, gapsM[index]!, subtract(chords[index]!, chords[index - 1]!));
  }
  if (arriving) addRow(gapsM.at(-1)!, 0, subtract(arriving, chords.at(-1)!));
  else bends.push(ORIGIN);
  for (let index = gapsM.length - 1; index >= 0; index--) {
    bends[index] = addScaled(bends[index]!, bends[index + 1]!, -ratios[index]!);
  }
  return bends;
}
