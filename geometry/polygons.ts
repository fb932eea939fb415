import { lerp } from "./portable_math.ts";

export type Point = readonly [x: number, y: number];

/** Positive when the points run anticlockwise. */
export function signedArea(points: readonly Point[]): number {
  return points.reduce((sum, [x, y], index) => {
    const [nextX, nextY] = points[(index + 1) % points.length]!;
    return sum + (x * nextY - nextX * y) / 2;
  }, 0);
}

function triangleArea(a: Point, b: Point, c: Point): number {
  return (a[0] * b[1] - b[0] * a[1]) / 2 + (b[0] * c[1] - c[0] * b[1]) / 2 +
    (c[0] * a[1] - a[0] * c[1]) / 2;
}

/** The smallest convex outline around some points, anticlockwise. */
export function convexHull(points: readonly Point[]): Point[] {
  const sorted = points.toSorted((a, b) => a[0] - b[0] || a[1] - b[1]);
  const chain = (line: readonly Point[]): Point[] => {
    const kept: Point[] = [];
    for (const point of line) {
      while (kept.length > 1 && triangleArea(kept.at(-2)!, kept.at(-1)!, point) <= 1e-9) kept.pop();
      kept.push(point);
    }
    return kept.slice(0, -1);
  };
  return [...chain(sorted), ...chain(sorted.toReversed())];
}

/** How far a point is to the left of the line from one point to another. */
function leftOfM(from: Point, to: Point, point: Point): number {
  const alongX = to[0] - from[0];
  const alongY = to[1] - from[1];
  return (alongX * (point[1] - from[1]) - alongY * (point[0] - from[0])) /
    Math.sqrt(alongX * alongX + alongY * alongY);
}

/** How far inside a hull a point is; negative outside. */
export function depthInHullM(hull: readonly Point[], point: Point): number {
  let depthM = hull.length < 3 ? -Infinity : Infinity;
  for (let index = 0; index < hull.length; index++) {
    depthM = Math.min(depthM, leftOfM(hull[index]!, hull[(index + 1) % hull.length]!, point));
  }
  return depthM;
}

function between(from: Point, to: Point, share: number): Point {
  return [lerp(from[0], to[0], share), lerp(from[1], to[1], share)];
}

/** Where the ray from `inner` through `point` leaves a hull. */
export function hullExit(hull: readonly Point[], inner: Point, point: Point): Point {
  let least = Infinity;
  for (let index = 0; index < hull.length; index++) {
    const corner = hull[index]!;
    const next = hull[(index + 1) % hull.length]!;
    // Both are distances from the edge, times its length.
    const alongX = next[0] - corner[0];
    const alongY = next[1] - corner[1];
    const start = alongX * (inner[1] - corner[1]) - alongY * (inner[0] - corner[0]);
    const closing = alongY * (point[0] - inner[0]) - alongX * (point[1] - inner[1]);
    if (closing > 1e-12) least = Math.min(least, start / closing);
  }
  return least === Infinity ? point : between(inner, point, least);
}

function clipToLeft(outline: readonly Point[], from: Point, to: Point): readonly Point[] {
  if (outline.every((point) => leftOfM(from, to, point) > 0)) return outline;
  const kept: Point[] = [];
  let before = outline.at(-1)!;
  let wasM = leftOfM(from, to, before);
  for (const point of outline) {
    const isM = leftOfM(from, to, point);
    if (wasM > 0 !== isM > 0) kept.push(between(before, point, wasM / (wasM - isM)));
    if (isM > 0) kept.push(point);
    before = point;
    wasM = isM;
  }
  return kept;
}

/** What is left of a convex outline, or of a line, inside a hull. */
export function clipToHull(outline: readonly Point[], hull: readonly Point[]): readonly Point[] {
  let kept = outline;
  for (let index = 0; index < hull.length && kept.length > 0; index++) {
    kept = clipToLeft(kept, hull[index]!, hull[(index + 1) % hull.length]!);
  }
  return kept;
}

export type Edge = readonly [from: Point, to: Point];

export function edgesOf(points: readonly Point[], isClosed = true): Edge[] {
  return points.map((point, index): Edge => [points.at(index - 1)!, point]).slice(isClosed ? 0 : 1);
}

/** Of an outline and its holes, which are wound against it, so that `isWithinEdges` leaves them out. */
export function edgesOfRings(rings: readonly (readonly Point[])[]): Edge[] {
  return rings.flatMap((ring, index) =>
    edgesOf(signedArea(ring) > 0 === (index === 0) ? ring : ring.toReversed())
  );
}

/** Whether the edges wind round a point at all, so loops that overlap make one area. Only those that a ray to +x could cross are needed. */
export function isWithinEdges(edges: readonly Edge[], [x, y]: Point): boolean {
  let turns = 0;
  for (const [from, to] of edges) {
    if ((from[1] > y) === (to[1] > y)) continue;
    // Measured from the lower end, so that an edge and its reverse cancel exactly.
    const [low, high] = from[1] < to[1] ? [from, to] : [to, from];
    if (x < low[0] + ((y - low[1]) / (high[1] - low[1])) * (high[0] - low[0])) {
      turns += low === from ? 1 : -1;
    }
  }
  return turns !== 0;
}

/** The share of the way along an edge that is abreast of a point; it may be beyond either end. */
function shareAlongEdge([from, to]: Edge, [x, y]: Point): number {
  const alongX = to[0] - from[0];
  const alongY = to[1] - from[1];
  return ((x - from[0]) * alongX + (y - from[1]) * alongY) /
    (alongX * alongX + alongY * alongY || 1);
}

export function distanceToEdgeM(edge: Edge, point: Point): number {
  const [x, y] = between(edge[0], edge[1], Math.min(1, Math.max(0, shareAlongEdge(edge, point))));
  return Math.sqrt((x - point[0]) * (x - point[0]) + (y - point[1]) * (y - point[1]));
}
