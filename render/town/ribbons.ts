/** Convex pieces that make up a band along a line. */
import { lerp, type Point, pointsApartM } from "../../geometry/mod.ts";

/** A corner whose mitre would be longer than this many half-widths is rounded. */
const LONGEST_MITRE = 1.15;
const DISC_SIDES = 8;

/** A unit vector to the right of the way from one point to another. */
function rightOf(from: Point, to: Point): Point {
  const lengthM = pointsApartM(from, to) || 1;
  return [(from[1] - to[1]) / lengthM, (to[0] - from[0]) / lengthM];
}

export function moved([x, z]: Point, way: Point, byM: number): Point {
  return [x + way[0] * byM, z + way[1] * byM];
}

/** At each point, where a line that runs 1 m to the right has its own. */
export function mitresOf(line: readonly Point[]): Point[] {
  return line.map((point, index) => {
    const after = line[index + 1] && rightOf(point, line[index + 1]!);
    const before = index > 0 ? rightOf(line[index - 1]!, point) : after!;
    const [x, z] = after ?? before;
    const share = 1 / Math.max(0.5, 1 + before[0] * x + before[1] * z);
    return [(before[0] + x) * share, (before[1] + z) * share];
  });
}

function discAt(middle: Point, right: Point, radiusM: number): Point[] {
  const startRad = Math.atan2(right[1], right[0]);
  return Array.from({ length: DISC_SIDES }, (_, side) => {
    const angleRad = startRad + (2 * Math.PI * side) / DISC_SIDES;
    return moved(middle, [Math.cos(angleRad), Math.sin(angleRad)], radiusM);
  });
}

/** `isRounded` gives it round ends and sharp corners, so that streets join with no gap. */
export function* ribbonPieces(
  line: readonly Point[],
  halfM: number,
  isRounded: boolean,
): Generator<Point[]> {
  const mitres = mitresOf(line);
  const isSharp = (index: number): boolean => {
    const [x, z] = mitres[index]!;
    return Math.abs(Math.hypot(x, z) - 1) > LONGEST_MITRE - 1;
  };
  for (let index = 0; index < line.length; index++) {
    const to = line[index]!;
    const isEnd = index === 0 || index === line.length - 1;
    if (isRounded && (isEnd || isSharp(index))) yield discAt(to, mitres[index]!, halfM);
    if (index === 0) continue;
    const from = line[index - 1]!;
    const start = isSharp(index - 1) ? rightOf(from, to) : mitres[index - 1]!;
    const end = isSharp(index) ? rightOf(from, to) : mitres[index]!;
    const corners = [
      moved(from, start, -halfM),
      moved(from, start, halfM),
      moved(to, end, halfM),
      moved(to, end, -halfM),
    ];
    // On the inside of a bend, a short piece crosses itself.
    if (pointsApartM(from, to) > halfM) yield corners;
    else yield* [corners.slice(0, 3), [corners[2]!, corners[3]!, corners[0]!]];
  }
}

export interface DashPattern {
  readonly dashM: number;
  readonly periodM: number;
  readonly widthM: number;
  /** Left bare at each end. */
  readonly marginM: number;
}

export function* dashesAlong(
  line: readonly Point[],
  rightM: number,
  { dashM, periodM, widthM, marginM }: DashPattern,
): Generator<Point[]> {
  const lengthsM = line.slice(1).map((to, index) => pointsApartM(line[index]!, to));
  const lastM = lengthsM.reduce((sum, lengthM) => sum + lengthM, 0) - marginM;
  let atM = marginM + dashM / 2;
  let startM = 0;
  for (const [index, lengthM] of lengthsM.entries()) {
    const from = line[index]!;
    const to = line[index + 1]!;
    const right = rightOf(from, to);
    for (; atM < startM + lengthM && atM + dashM / 2 <= lastM; atM += periodM) {
      const cornerAt = (alongM: number, asideM: number): Point => {
        const share = (atM + alongM / 2 - startM) / lengthM;
        const point: Point = [lerp(from[0], to[0], share), lerp(from[1], to[1], share)];
        return moved(point, right, rightM + asideM / 2);
      };
      yield [
        cornerAt(-dashM, -widthM),
        cornerAt(-dashM, widthM),
        cornerAt(dashM, widthM),
        cornerAt(dashM, -widthM),
      ];
    }
    startM += lengthM;
  }
}
