import type { Point } from "../polygons.ts";
import { add, addScaled, cross, dot, scale, type Vector } from "../vector.ts";
import { BOX_FACES } from "./box_triangles.ts";
import { TriangleBuilder } from "./triangle_builder.ts";
import type { Triangles } from "./triangles.ts";

/** The corners of a face, as the signs of its right and its up, a row at a time. */
const CORNERS: readonly Point[] = [[-1, -1], [1, -1], [-1, 1], [1, 1]];

/**
 * A box whose edges are cut off by `bevelM`, or by as much as fits. It has only the vertices of its
 * six flat faces: the light turns from one to the next across each cut, which so looks round.
 */
export function bevelledBox(sizeM: Vector, bevelM: number): Triangles {
  const builder = new TriangleBuilder();
  const half = scale(sizeM, 0.5);
  const cutM = Math.min(bevelM, ...half);
  const vertices = new Map<string, number>();
  const vertexAt = (face: Vector, corner: Vector): number => vertices.get(`${face} ${corner}`)!;

  for (const [right, up] of BOX_FACES) {
    const outward = cross(right, up);
    const halfWidthM = Math.abs(dot(right, half));
    const halfHeightM = Math.abs(dot(up, half));
    const middle = scale(outward, Math.abs(dot(outward, half)));
    for (const [across, high] of CORNERS) {
      const u = across * (halfWidthM - cutM);
      const v = high * (halfHeightM - cutM);
      const corner = addScaled(addScaled(outward, right, across), up, high);
      vertices.set(`${outward} ${corner}`, builder.vertexCount);
      builder.vertex(
        addScaled(addScaled(middle, right, u), up, v),
        outward,
        [0.5 + u / (2 * halfWidthM || 1), 0.5 + v / (2 * halfHeightM || 1)],
        [u + halfWidthM, v + halfHeightM],
      );
    }
    builder.grid(2, 2);
  }

  // Each face gives half of the cut along each of its edges; the top and the bottom close the corners.
  const faces = BOX_FACES.map(([right, up]) => cross(right, up));
  for (const face of faces) {
    for (const next of faces.filter((other) => dot(face, other) === 0)) {
      const along = cross(face, next);
      const start = addScaled(add(face, next), along, -1);
      const end = add(add(face, next), along);
      builder.triangle(vertexAt(face, start), vertexAt(next, start), vertexAt(face, end));
      if (face[1] === 0) continue;
      builder.triangle(vertexAt(face, end), vertexAt(next, end), vertexAt(along, end));
    }
  }
  return builder.build();
}
