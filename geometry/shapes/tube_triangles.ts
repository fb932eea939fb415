import { cos, sin } from "../portable_math.ts";
import {
  add,
  addScaled,
  angleBetweenRad,
  cross,
  distance,
  dot,
  normalise,
  scale,
  subtract,
  type Vector,
} from "../vector.ts";
import { TriangleBuilder } from "./triangle_builder.ts";
import type { Triangles } from "./triangles.ts";

export interface TubeCorner {
  readonly point: Vector;
  /** How far before and after it the bend runs. */
  readonly roundingM: number;
}

/** A pipe with open ends. No two corners in a row are at one place. */
export interface Tube {
  readonly corners: readonly TubeCorner[];
  readonly radiusM: number;
  readonly sides: number;
}

const BEND_STEP_RAD = Math.PI / 7;

/** A bend takes at most half of either leg. */
function bendAt(before: Vector, { point, roundingM }: TubeCorner, after: Vector): Vector[] {
  const reachM = Math.min(roundingM, distance(before, point) / 2, distance(after, point) / 2);
  const back = scale(normalise(subtract(before, point)), reachM);
  const on = scale(normalise(subtract(after, point)), reachM);
  const steps = Math.ceil((Math.PI - angleBetweenRad(back, on)) / BEND_STEP_RAD - 1e-6);
  if (reachM === 0 || steps < 1) return [point];
  return Array.from({ length: steps + 1 }, (_, step) => {
    const share = step / steps;
    return addScaled(addScaled(point, back, (1 - share) * (1 - share)), on, share * share);
  });
}

function middleLine(corners: readonly TubeCorner[]): Vector[] {
  return corners.flatMap((corner, index) => {
    const before = corners[index - 1];
    const after = corners[index + 1];
    return before && after ? bendAt(before.point, corner, after.point) : [corner.point];
  }).filter((point, index, all) => index === 0 || distance(point, all[index - 1]!) > 1e-6);
}

export function tubeTriangles({ corners, radiusM, sides }: Tube): Triangles {
  const builder = new TriangleBuilder();
  const line = middleLine(corners);
  const legs = line.slice(1).map((point, index) => subtract(point, line[index]!));
  const wholeM = legs.reduce((sum, _, index) => sum + distance(line[index]!, line[index + 1]!), 0);
  let across: Vector = Math.abs(normalise(legs[0]!)[0]) < 0.9 ? [1, 0, 0] : [0, 1, 0];
  let alongM = 0;

  line.forEach((point, index) => {
    const entry = normalise(legs[index - 1] ?? legs[0]!);
    const between = add(entry, normalise(legs[index] ?? entry));
    const ahead = dot(between, between) > 1e-9 ? normalise(between) : entry;
    // Each ring is turned as little as may be from the last, so that the pipe does not twist.
    across = normalise(addScaled(across, ahead, -dot(across, ahead)));
    const up = cross(ahead, across);
    alongM += distance(line[index - 1] ?? point, point);
    for (let side = 0; side <= sides; side++) {
      const share = side / sides;
      const angleRad = 2 * Math.PI * (share % 1);
      const normal = addScaled(scale(across, cos(angleRad)), up, sin(angleRad));
      builder.vertex(addScaled(point, normal, radiusM), normal, [share, alongM / wholeM], [
        2 * Math.PI * radiusM * share,
        alongM,
      ]);
    }
  });
  builder.grid(sides + 1, line.length);
  return builder.build();
}
