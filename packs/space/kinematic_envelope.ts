import {
  convexHull,
  IDENTITY,
  type MeshPiece,
  type Point,
  shapeTriangles,
  type Transform,
  transformPoint,
  type Vector,
  vectorAt,
} from "../../geometry/mod.ts";
import { forEachLeaf, type Model } from "../world/model.ts";
import type { Vehicle } from "../world/train.ts";

export type MeshLookup = (file: string) => readonly MeshPiece[] | undefined;

/** Some triangles of a model, in its frame. */
export interface ModelTriangles {
  readonly points: readonly Vector[];
  readonly indices: Uint32Array;
}

/** Wheels, rails, ballast and collector shoes share all that is below this. */
const FLOOR_M = 0.3;

/** What is solid of a model: neither billboards nor light. */
export function modelTriangles(
  model: Model,
  piecesOf: MeshLookup,
  outer: Transform = IDENTITY,
): ModelTriangles[] {
  const surfaces: ModelTriangles[] = [];
  forEachLeaf(model, outer, (leaf, transform) => {
    const pieces = leaf.kind === "mesh"
      ? piecesOf(leaf.file ?? "")
      : (leaf.kind === "shape" || leaf.kind === "sign") && [shapeTriangles(leaf.shape)];
    for (const { positions, indices } of pieces || []) {
      const points = Array.from(
        { length: positions.length / 3 },
        (_, vertex) => transformPoint(transform, vectorAt(positions, vertex)),
      );
      surfaces.push({ points, indices });
    }
  });
  return surfaces;
}

function hullOf(model: Model, piecesOf: MeshLookup): Point[] {
  const points = modelTriangles(model, piecesOf).flatMap((surface) => surface.points);
  // A pantograph is meant to touch its wire, and is left out with all else that is narrow and high.
  const widestM = points.reduce((widest, [x]) => Math.max(widest, Math.abs(x)), 0);
  const topM =
    points.reduce((top, [x, y]) => Math.abs(x) > 0.85 * widestM ? Math.max(top, y) : top, 0) + 0.5;
  const half = convexHull(
    points.map(([x, y]): Point => [Math.abs(x), Math.max(FLOOR_M, Math.min(topM, y))]),
  );
  return convexHull(half.flatMap(([x, y]): Point[] => [[x, y], [-x, y]]));
}

/** The space that some vehicles need, as seen along the track. */
export class KinematicEnvelope {
  readonly #vehicles: readonly { hull: Point[]; lengthM: number; bogiesM: number }[];
  readonly #byCurvature = new Map<number, Point[]>();

  constructor(vehicles: readonly Vehicle[], piecesOf: MeshLookup) {
    const all = vehicles.map(({ model, lengthM, bogies }) => ({
      hull: hullOf(model, piecesOf),
      lengthM,
      bogiesM: bogies.length > 1 ? bogies[0]!.offsetM - bogies.at(-1)!.offsetM : lengthM,
    }));
    // A city's vehicles mostly differ only in their paint.
    this.#vehicles = [...new Map(all.map((each) => [JSON.stringify(each), each])).values()];
  }

  /** In a curve a car's middle swings in and its ends swing out. `curvature` is positive to the right, per metre. */
  inCurve(curvature: number): readonly Point[] {
    const key = Math.round(curvature * 10_000);
    let hull = this.#byCurvature.get(key);
    if (hull) return hull;
    hull = convexHull(this.#vehicles.flatMap(({ hull, lengthM, bogiesM }) => {
      const inwardM = (bogiesM * bogiesM * key) / 80_000;
      const outwardM = (lengthM * lengthM * key) / 80_000 - inwardM;
      return hull.flatMap(([x, y]): Point[] => [[x + inwardM, y], [x - outwardM, y]]);
    }));
    this.#byCurvature.set(key, hull);
    return hull;
  }
}
