/** The convex spaces within passages and tunnels, which are carved out of whatever is in their way. */
import {
  type Bounds,
  boundsAround,
  type BoundsTree,
  carveTriangles,
  convexHull,
  cross,
  distance,
  dot,
  edgesOf,
  emptyBounds,
  growBounds,
  type Hollow,
  type HollowSide,
  IDENTITY,
  mergeTriangles,
  normalise,
  type Point,
  relativeTo,
  scale,
  shapeTriangles,
  subtract,
  type Transform,
  transformPoint,
  type Triangles,
  type Vector,
} from "../../geometry/mod.ts";
import { forEachLeaf, modelOf } from "../world/model.ts";
import type { PassageLeg, SceneryTemplate } from "../world/scenery.ts";
import type { ScenerySink } from "./scenery_sink.ts";
import { withoutMovers } from "./split_model.ts";

export interface LegSpace {
  readonly leg: PassageLeg;
  readonly hull: readonly Point[];
  readonly bounds: Bounds;
}

/** A hollow is this much smaller than its passage, so that a floor at the same height is kept. */
export const HAIR_M = 0.002;

export function hullOf({ sweeps }: SceneryTemplate): Point[] {
  return convexHull(sweeps.flatMap(({ profile }) => profile.points));
}

export function spaceOfLeg(leg: PassageLeg): LegSpace {
  const hull = hullOf(leg);
  const corners = leg.frames.flatMap((frame) =>
    [[0, 0], ...hull].map(([x, y]) => transformPoint(frame, [x, y, 0]))
  );
  return { leg, hull, bounds: boundsAround(corners) };
}

export function sideThrough(point: Vector, normal: Vector, outM = 0): HollowSide {
  return { normal, offsetM: dot(point, normal) + outM };
}

/** The walls of a hull that is carried from a frame along `way`, each `outM` further out. */
export function wallsOf(
  hull: readonly Point[],
  frame: Transform,
  way: Vector,
  outM: number,
): HollowSide[] {
  return edgesOf(hull).map((edge) => {
    const [from, to] = edge.map(([x, y]) => transformPoint(frame, [x, y, 0])) as [Vector, Vector];
    return sideThrough(from, normalise(cross(way, subtract(to, from))), outM);
  });
}

/** Measured from `origin`. */
export function hollowOfLeg({ leg, hull }: LegSpace, origin: Vector, outM = -HAIR_M): Hollow {
  const start = relativeTo(leg.frames[0], origin);
  const end = relativeTo(leg.frames[1], origin);
  return [
    ...wallsOf(hull, start, subtract(end.origin, start.origin), outM),
    sideThrough(start.origin, start.z),
    sideThrough(end.origin, scale(end.z, -1)),
  ];
}

function reaches({ min, max }: Bounds, hollow: Hollow): boolean {
  return hollow.every(({ normal, offsetM }) =>
    normal.reduce((sum, share, axis) => sum + share * (share > 0 ? min : max)[axis]!, 0) < offsetM
  );
}

function boundsOf({ positions }: Triangles, frame: Transform): Bounds {
  const bounds = emptyBounds();
  growBounds(bounds, positions, frame);
  return bounds;
}

/** The same object, if none of the hollows touches it. */
export function carvedBy(triangles: Triangles, hollows: readonly Hollow[]): Triangles {
  if (hollows.length === 0) return triangles;
  const bounds = boundsOf(triangles, IDENTITY);
  return hollows.filter((hollow) => reaches(bounds, hollow)).reduce(carveTriangles, triangles);
}

/** Passes on only what is outside some hollows. A sign or a mesh goes whole if its middle is in one. */
export function carvingSink(sink: ScenerySink, hollows: readonly Hollow[]): ScenerySink {
  const { addTriangles } = sink;
  if (hollows.length === 0 || !addTriangles) return sink;
  return {
    addTriangles: (triangles, ...look) => addTriangles(carvedBy(triangles, hollows), ...look),
    addModel(model, frame, along): void {
      const pieces: (() => void)[] = [];
      let isCarved = false;
      forEachLeaf(withoutMovers(model), frame, (leaf, transform, material) => {
        if (sink.isBare && leaf.dressingM) return;
        const whole = (): void => {
          const alone = modelOf([{ ...leaf, transform: IDENTITY }], { material });
          sink.addModel(alone, transform, along);
        };
        if (leaf.kind === "lamp") return void pieces.push(whole);
        const near = leaf.kind === "shape" || leaf.kind === "sign"
          ? boundsOf(shapeTriangles(leaf.shape), transform)
          : boundsAround([transform.origin]);
        const touching = hollows.filter((hollow) => reaches(near, hollow));
        if (touching.length === 0) return void pieces.push(whole);
        if (leaf.kind !== "shape") return void (isCarved = true);
        const placed = mergeTriangles([{ triangles: shapeTriangles(leaf.shape), transform }]);
        const left = carvedBy(placed, touching);
        isCarved ||= left !== placed;
        if (left === placed) pieces.push(whole);
        else if (along.isKept?.(transform.origin) !== false) {
          const sizeM = distance(near.min, near.max);
          pieces.push(() => addTriangles(left, material, sizeM));
        }
      });
      if (isCarved) pieces.forEach((addPiece) => addPiece());
      else sink.addModel(model, frame, along);
    },
  };
}

/** Gives way to the passages that pass through some bounds. */
export function sinkAmong(
  sink: ScenerySink,
  legs: BoundsTree<LegSpace>,
  bounds: Bounds,
  origin: Vector,
): ScenerySink {
  return carvingSink(sink, legs.overlapping(bounds).map((space) => hollowOfLeg(space, origin)));
}
