import type { Point } from "../../geometry/mod.ts";

/** What is left of a convex outline where `x * wayX + z * wayZ` is at least `leastM`. */
export function clipToSide(
  outline: readonly Point[],
  wayX: number,
  wayZ: number,
  leastM: number,
): readonly Point[] {
  const kept: Point[] = [];
  let before = outline.at(-1)!;
  for (const point of outline) {
    const wasM = before[0] * wayX + before[1] * wayZ - leastM;
    const isM = point[0] * wayX + point[1] * wayZ - leastM;
    if ((wasM < 0 && isM > 0) || (wasM > 0 && isM < 0)) {
      const share = wasM / (wasM - isM);
      kept.push([
        before[0] + share * (point[0] - before[0]),
        before[1] + share * (point[1] - before[1]),
      ]);
    }
    if (isM >= 0) kept.push(point);
    before = point;
  }
  return kept;
}

/** What is left of a convex outline between two distances along a unit vector. */
export function clipToBand(
  outline: readonly Point[],
  [wayX, wayZ]: Point,
  fromM: number,
  toM: number,
): readonly Point[] {
  return clipToSide(clipToSide(outline, wayX, wayZ, fromM), -wayX, -wayZ, -toM);
}
