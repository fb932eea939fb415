import type { Bounds } from "./bounds.ts";
import type { Point } from "./polygons.ts";

/** A rectangle of the map. */
export interface PlanBox {
  readonly west: number;
  readonly north: number;
  readonly east: number;
  readonly south: number;
}

export function squareAbout([x, z]: Point, halfM: number): PlanBox {
  return { west: x - halfM, north: z - halfM, east: x + halfM, south: z + halfM };
}

export function boxAround(points: readonly Point[]): PlanBox {
  const box = { west: Infinity, north: Infinity, east: -Infinity, south: -Infinity };
  for (const [x, z] of points) {
    box.west = Math.min(box.west, x);
    box.north = Math.min(box.north, z);
    box.east = Math.max(box.east, x);
    box.south = Math.max(box.south, z);
  }
  return box;
}

export function boxesMeet(a: PlanBox, b: PlanBox): boolean {
  return a.west <= b.east && b.west <= a.east && a.north <= b.south && b.north <= a.south;
}

/** Of squares side by side, only one holds any point. */
export function boxHolds({ west, north, east, south }: PlanBox, [x, z]: Point): boolean {
  return x >= west && x < east && z >= north && z < south;
}

export function boundsOfBox({ west, north, east, south }: PlanBox): Bounds {
  return { min: [west, 0, north], max: [east, 0, south] };
}

export function meanPoint(points: readonly Point[]): Point {
  let x = 0;
  let z = 0;
  for (const point of points) {
    x += point[0];
    z += point[1];
  }
  return [x / points.length, z / points.length];
}
