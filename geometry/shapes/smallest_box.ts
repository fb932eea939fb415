import { convexHull, edgesOf, type Point } from "../polygons.ts";
import { pointsApartM } from "./profile.ts";

export interface TurnedBox {
  /** A unit vector along its longer sides. */
  readonly way: Point;
  readonly lengthM: number;
  readonly widthM: number;
}

/** How far some points reach along a unit vector. */
export function spanAlong(points: readonly Point[], way: Point): [least: number, most: number] {
  let least = Infinity;
  let most = -Infinity;
  for (const [x, y] of points) {
    least = Math.min(least, x * way[0] + y * way[1]);
    most = Math.max(most, x * way[0] + y * way[1]);
  }
  return [least, most];
}

/** The rectangle of least area round some points. One of its sides lies along an edge of their hull. */
export function smallestBox(points: readonly Point[]): TurnedBox {
  const hull = convexHull(points);
  let best: TurnedBox | undefined;
  for (const [from, to] of edgesOf(hull)) {
    const edgeM = pointsApartM(from, to) || 1;
    const along: Point = [(to[0] - from[0]) / edgeM, (to[1] - from[1]) / edgeM];
    const across: Point = [-along[1], along[0]];
    const [alongM, acrossM] = [along, across].map((way) => {
      const [least, most] = spanAlong(hull, way);
      return most - least;
    }) as [number, number];
    if (best && alongM * acrossM >= best.lengthM * best.widthM) continue;
    best = alongM >= acrossM
      ? { way: along, lengthM: alongM, widthM: acrossM }
      : { way: across, lengthM: acrossM, widthM: alongM };
  }
  return best ?? { way: [1, 0], lengthM: 0, widthM: 0 };
}
