import { clamp } from "../portable_math.ts";
import { addScaled, cross, dot, normalise, scale, subtract, type Vector } from "../vector.ts";
import { TriangleBuilder } from "./triangle_builder.ts";
import type { Triangles } from "./triangles.ts";

/** Each face's rightward and upward directions, seen from outside. */
export const BOX_FACES: readonly (readonly [right: Vector, up: Vector])[] = [
  [[1, 0, 0], [0, 1, 0]],
  [[-1, 0, 0], [0, 1, 0]],
  [[0, 0, -1], [0, 1, 0]],
  [[0, 0, 1], [0, 1, 0]],
  [[1, 0, 0], [0, 0, -1]],
  [[1, 0, 0], [0, 0, 1]],
];

/** tan 22.5°: the grid line that halves a face's share of a rounded edge. */
const HALF_EDGE = Math.SQRT2 - 1;

function gridLinesM(halfM: number, roundingM: number): number[] {
  if (roundingM === 0) return [-halfM, halfM];
  const flatM = halfM - roundingM;
  const rightM = [flatM, flatM + roundingM * HALF_EDGE, halfM];
  return [...rightM.map((atM) => -atM).reverse(), ...rightM];
}

/** A box whose edges are rounded by `roundingM`, or by as much as fits. */
export function boxTriangles(sizeM: Vector, roundingM = 0): Triangles {
  const builder = new TriangleBuilder();
  const half = scale(sizeM, 0.5);
  const radiusM = Math.min(roundingM, ...half);
  const inward = (point: Vector, axis: 0 | 1 | 2): number =>
    clamp(point[axis], radiusM - half[axis], half[axis] - radiusM);

  for (const [right, up] of BOX_FACES) {
    const outward = cross(right, up);
    const halfWidthM = Math.abs(dot(right, half));
    const halfHeightM = Math.abs(dot(up, half));
    const middle = scale(outward, Math.abs(dot(outward, half)));
    const columnsM = gridLinesM(halfWidthM, radiusM);
    const rowsM = gridLinesM(halfHeightM, radiusM);
    for (const v of rowsM) {
      for (const u of columnsM) {
        const sharp = addScaled(addScaled(middle, right, u), up, v);
        const core: Vector = [inward(sharp, 0), inward(sharp, 1), inward(sharp, 2)];
        const normal = radiusM === 0 ? outward : normalise(subtract(sharp, core));
        builder.vertex(
          addScaled(core, normal, radiusM),
          normal,
          [0.5 + u / (2 * halfWidthM || 1), 0.5 + v / (2 * halfHeightM || 1)],
          [u + halfWidthM, v + halfHeightM],
        );
      }
    }
    builder.grid(columnsM.length, rowsM.length);
  }
  return builder.build();
}
