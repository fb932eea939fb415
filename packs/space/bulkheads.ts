/** The walls that close the ends of tunnels and passages. */
import {
  abreastM,
  addScaled,
  boundsAround,
  curveFrame,
  depthInHullM,
  type Hollow,
  type Point,
  pointInFrame,
  relativeTo,
  scale,
  type Transform,
  transformPoint,
  TriangleBuilder,
  type Triangles,
  type Vector,
} from "../../geometry/mod.ts";
import type { Scenery } from "../world/scenery.ts";
import { carvedBy, sideThrough, wallsOf } from "./hollows.ts";
import type { Cell, Tunnels } from "./tunnels.ts";

/** How large one looks, so that it is drawn from as far as any wall. */
export const BULKHEAD_SIZE_M = 60;
/** A tunnel opens a bulkhead if it is there this far beyond it: the two ends may not be parallel. */
const BEYOND_M = 0.7;
/** Each counts as this much longer, so that the seam between two is no gap. */
const SEAM_M = 0.3;
/** An opening is this much smaller than its tunnel, so that no crack shows between them. */
const RIM_M = 0.03;
/** A tunnel's end is too far off to matter beyond this. */
const END_NEAR_M = 25;

/** A wall over a hull, at the start (−1) or the end (1) of what it closes, and facing into that. */
export function wallOver(hull: readonly Point[], frame: Transform, way: number): Triangles {
  const builder = new TriangleBuilder();
  for (const [x, y] of hull) {
    builder.vertex(transformPoint(frame, [x, y, 0]), scale(frame.z, way), [x, y], [x, y]);
  }
  for (let last = 2; last < hull.length; last++) {
    builder.triangle(0, way > 0 ? last - 1 : last, way > 0 ? last : last - 1);
  }
  return builder.build();
}

/** A bore, as if straight from where it passes a point, and moved back by `shift`. */
function hollowAt(
  { bore, fromM, toM }: Cell,
  point: Vector,
  origin: Vector,
  shift: Vector,
): Hollow {
  const { curve, hull, upright, scenery } = bore;
  const frameAt = (atM: number): Transform => relativeTo(curveFrame(curve, atM, upright), origin);
  const atM = abreastM(curve, (fromM + toM) / 2, point);
  const frame = frameAt(atM);
  const ends = [[scenery.fromM, 1], [scenery.toM, -1]] as const;
  return [
    ...wallsOf(hull, frame, scale(frame.z, -1), -RIM_M),
    ...ends.filter(([endM]) => Math.abs(endM - atM) < END_NEAR_M).map(([endM, out]) => {
      const end = frameAt(endM);
      return sideThrough(addScaled(end.origin, shift, -1), scale(end.z, out), SEAM_M);
    }),
  ];
}

/** Measured from `origin`. There is none where a track in it runs out into daylight. */
export function bulkheadAt(
  scenery: Scenery,
  way: number,
  tunnels: Tunnels,
  origin: Vector,
): Triangles | undefined {
  const place = { rail: scenery.rail, atM: way < 0 ? scenery.fromM : scenery.toM };
  const middle = tunnels.middleAt(place);
  const own = tunnels.tree.near(middle, 0).find(({ bore }) => bore.scenery === scenery)?.bore;
  if (!own) return undefined;
  const frame = curveFrame(own.curve, place.atM, own.upright);
  const reachM = own.hull.reduce((most, [x]) => Math.max(most, Math.abs(x)), 0);
  const isPortal = tunnels.index.abreastOf(middle, Math.max(reachM, 3)).some((other) => {
    const [x, y] = pointInFrame(frame, tunnels.middleAt(other));
    const otherWay = pointInFrame({ ...frame, origin: [0, 0, 0] }, other.frame.z)[2] < 0
      ? -way
      : way;
    return depthInHullM(own.hull, [x, y]) > 0 && tunnels.beyond(other, otherWay) === "portal";
  });
  if (isPortal) return undefined;

  const around = boundsAround(own.hull.map(([x, y]) => transformPoint(frame, [x, y, 0])), BEYOND_M);
  const others = tunnels.tree.overlapping(around).filter(({ bore }) =>
    bore !== own && bore.isWalled && !bore.leg
  );
  const shift = scale(frame.z, -way * BEYOND_M);
  const hollows = [...new Map(others.map((cell) => [cell.bore, cell])).values()]
    .map((cell) => hollowAt(cell, middle, origin, shift));
  return carvedBy(wallOver(own.hull, relativeTo(frame, origin), way), hollows);
}
