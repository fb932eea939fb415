import earcut from "earcut";
import type { Point } from "./polygons.ts";

/** The triangles of an outline with holes. They may face either way. */
export function triangulateRings(rings: readonly (readonly Point[])[]): Point[][] {
  const points = rings.flat();
  let count = 0;
  const starts = rings.slice(0, -1).map((ring) => count += ring.length);
  const corners = earcut(points.flat(), starts);
  return Array.from(
    { length: corners.length / 3 },
    (_, index) => corners.slice(3 * index, 3 * index + 3).map((corner) => points[corner]!),
  );
}
