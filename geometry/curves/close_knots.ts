import { GeometryError } from "../geometry_error.ts";
import { addScaled, distance, dot, normalise, subtract, type Vector } from "../vector.ts";
import type { Knot } from "./join_knots.ts";
import { traceBezier } from "./trace_bezier.ts";

/** One end of a closing piece. */
export interface Meeting {
  readonly position: Vector;
  readonly tangent: Vector;
  /** Points at the centre of the curve there, and is 1 ÷ radius long. */
  readonly curvature: Vector;
  readonly cantRad: number;
}

/** Adds a quintic that matches both ends in position, direction and curvature, so it has no jolt. */
export function closeKnots(knots: Knot[], from: Meeting, to: Meeting): void {
  const chord = normalise(subtract(to.position, from.position));
  const [leaving, arriving] = [dot(chord, from.tangent), dot(chord, to.tangent)];
  if (leaving + arriving < -1) {
    throw new GeometryError("the place that its <end> names lies behind its last piece");
  }

  // About the length of the circular arc that the two directions suggest.
  const reachM = distance(from.position, to.position) * 3 / (2 + (leaving + arriving) / 2);
  const handles = (end: Meeting, sign: number): Vector[] => {
    const far = addScaled(end.position, end.tangent, (sign * 2 * reachM) / 5);
    return [
      end.position,
      addScaled(end.position, end.tangent, (sign * reachM) / 5),
      addScaled(far, end.curvature, (reachM * reachM) / 20),
    ];
  };
  traceBezier(knots, [...handles(from, 1), ...handles(to, -1).reverse()], from.cantRad, to.cantRad);
}
