/** Sums of shapes, by Clipper, to the decimetre that a town is written in. */
import {
  booleanOpWithPolyTree,
  ClipType,
  EndType,
  FillRule,
  inflatePaths,
  JoinType,
  type Path64,
  type PolyPath64,
  PolyTree64,
  ramerDouglasPeucker,
} from "clipper2-ts";
import { type PlanBox, type Point, signedArea } from "../../../geometry/mod.ts";
import type { Rings } from "./town.ts";

const UNITS_PER_M = 10;

function pathOf(points: readonly Point[]): Path64 {
  return points.map(([x, z]) => ({
    x: Math.round(x * UNITS_PER_M),
    y: Math.round(z * UNITS_PER_M),
  }));
}

function pointsOf(path: Path64): Point[] {
  return path.map(({ x, y }) => [x / UNITS_PER_M, y / UNITS_PER_M]);
}

function pathsOf(shapes: readonly Rings[]): Path64[] {
  return shapes.flatMap((rings) =>
    rings.map((ring, index) =>
      pathOf(signedArea(ring) > 0 === (index === 0) ? ring : ring.toReversed())
    )
  );
}

function childrenOf(parent: PolyPath64): PolyPath64[] {
  return Array.from({ length: parent.count }, (_, index) => parent.child(index));
}

function shapesUnder(parent: PolyPath64): Rings[] {
  return childrenOf(parent).flatMap((outline) => {
    const holes = childrenOf(outline);
    return [[outline, ...holes].map(({ poly }) => pointsOf(poly!)), ...holes.flatMap(shapesUnder)];
  });
}

function combined(type: ClipType, subject: Path64[], clip: Path64[]): Rings[] {
  const tree = new PolyTree64();
  booleanOpWithPolyTree(type, subject, clip, tree, FillRule.NonZero);
  return shapesUnder(tree);
}

export function union(shapes: readonly Rings[]): Rings[] {
  return combined(ClipType.Union, pathsOf(shapes), []);
}

export function difference(shapes: readonly Rings[], taken: readonly Rings[]): Rings[] {
  return combined(ClipType.Difference, pathsOf(shapes), pathsOf(taken));
}

export function intersection(shapes: readonly Rings[], others: readonly Rings[]): Rings[] {
  return combined(ClipType.Intersection, pathsOf(shapes), pathsOf(others));
}

/** Shrunk, if `byM` is negative. */
export function grown(shapes: readonly Rings[], byM: number): Rings[] {
  const paths = inflatePaths(pathsOf(shapes), byM * UNITS_PER_M, JoinType.Miter, EndType.Polygon);
  return combined(ClipType.Union, paths, []);
}

/** All within `halfM` of a line, and as far past its ends. */
export function bandAlong(line: readonly Point[], halfM: number): Rings[] {
  const paths = inflatePaths([pathOf(line)], halfM * UNITS_PER_M, JoinType.Square, EndType.Square);
  return combined(ClipType.Union, paths, []);
}

/** It keeps both ends. */
export function simplifiedLine(line: readonly Point[], toleranceM: number): Point[] {
  return pointsOf(ramerDouglasPeucker(pathOf(line), toleranceM * UNITS_PER_M));
}

/** Without the rings that come to nothing. If its outline does, it has none. */
export function simplified(rings: Rings, toleranceM: number): Rings {
  const kept = rings.map((ring) => {
    const half = ring.length >> 1;
    return [ring.slice(0, half + 1), [...ring.slice(half), ring[0]!]]
      .flatMap((line) => simplifiedLine(line, toleranceM).slice(1));
  });
  const hasArea = (ring: Point[]): boolean => Math.abs(signedArea(ring)) > 0.1;
  return kept[0] && hasArea(kept[0]) ? kept.filter(hasArea) : [];
}

export function areaM2([outline = [], ...holes]: Rings): number {
  return holes.reduce(
    (sum, hole) => sum - Math.abs(signedArea(hole)),
    Math.abs(signedArea(outline)),
  );
}

export function boxShape({ west, north, east, south }: PlanBox): Rings {
  return [[[west, north], [east, north], [east, south], [west, south]]];
}
