/** Cuts slices out of placed models, to see what of them lies across a track. */
import {
  type Bounds,
  boundsCorners,
  boundsOverlap,
  emptyBounds,
  growBounds,
  IDENTITY,
  inFrameOf,
  lerp,
  type Point,
  shapeTriangles,
  type Transform,
  transformPoint,
  type Triangles,
  type Vector,
  vectorAt,
} from "../../geometry/mod.ts";
import { forEachLeaf, type Leaf, type Model } from "../world/model.ts";
import type { MeshLookup } from "./kinematic_envelope.ts";

/** Triangles in a frame of their own, with the corners of the box round them. */
interface Lump extends Pick<Triangles, "positions" | "indices"> {
  readonly corners: readonly number[];
}

/** What is solid of a model where it stands: neither billboards nor light. */
export interface PlacedSolid {
  readonly bounds: Bounds;
  readonly lumps: readonly { readonly lump: Lump; readonly transform: Transform }[];
}

function lumpOf({ positions, indices }: Pick<Triangles, "positions" | "indices">): Lump {
  const bounds = emptyBounds();
  growBounds(bounds, positions, IDENTITY);
  return { positions, indices, corners: boundsCorners(bounds) };
}

/** The part of a face within `halfM` of z = 0. */
function sliced(face: readonly Vector[], halfM: number): readonly Vector[] {
  return [1, -1].reduce((kept: readonly Vector[], way) =>
    kept.flatMap((point, order) => {
      const before = kept.at(order - 1)!;
      const wasM = halfM - way * before[2];
      const isM = halfM - way * point[2];
      const at = (axis: number): number => lerp(before[axis]!, point[axis]!, wasM / (wasM - isM));
      const crossing: Vector[] = wasM >= 0 === isM >= 0 ? [] : [[at(0), at(1), at(2)]];
      return isM >= 0 ? [...crossing, point] : crossing;
    }), face);
}

function isOutside([a, b, c]: readonly [Vector, Vector, Vector], { min, max }: Bounds): boolean {
  for (let axis = 0; axis < 3; axis++) {
    if (Math.max(a[axis]!, b[axis]!, c[axis]!) < min[axis]!) return true;
    if (Math.min(a[axis]!, b[axis]!, c[axis]!) > max[axis]!) return true;
  }
  return false;
}

export class ModelSlicer {
  readonly #piecesOf: MeshLookup;
  /** By shape, or by mesh file. */
  readonly #lumps = new Map<unknown, readonly Lump[]>();

  constructor(piecesOf: MeshLookup) {
    this.#piecesOf = piecesOf;
  }

  place(model: Model, outer: Transform): PlacedSolid {
    const bounds = emptyBounds();
    const lumps: PlacedSolid["lumps"][number][] = [];
    forEachLeaf(model, outer, (leaf, transform) => {
      for (const lump of this.#lumpsOf(leaf)) {
        growBounds(bounds, lump.corners, transform);
        lumps.push({ lump, transform });
      }
    });
    return { bounds, lumps };
  }

  /** The faces that reach into a box about a frame's origin, cut to its depth and seen along that frame. */
  slice({ lumps }: PlacedSolid, frame: Transform, box: Bounds): Point[][] {
    const faces: Point[][] = [];
    for (const { lump: { positions, indices, corners }, transform } of lumps) {
      const seenFrom = inFrameOf(frame, transform);
      const seen = emptyBounds();
      growBounds(seen, corners, seenFrom);
      if (!boundsOverlap(seen, box)) continue;
      const cornerAt = (at: number): Vector =>
        transformPoint(seenFrom, vectorAt(positions, indices[at]!));
      for (let at = 0; at < indices.length; at += 3) {
        const face = [cornerAt(at), cornerAt(at + 1), cornerAt(at + 2)] as const;
        if (!isOutside(face, box)) faces.push(sliced(face, box.max[2]).map(([x, y]) => [x, y]));
      }
    }
    return faces;
  }

  /** The faces of a model that stands at the origin, seen along z. */
  silhouette(model: Model): Point[][] {
    const faces: Point[][] = [];
    for (const { lump: { positions, indices }, transform } of this.place(model, IDENTITY).lumps) {
      const points = Array.from({ length: positions.length / 3 }, (_, vertex): Point => {
        const [x, y] = transformPoint(transform, vectorAt(positions, vertex));
        return [x, y];
      });
      for (let at = 0; at < indices.length; at += 3) {
        faces.push([points[indices[at]!]!, points[indices[at + 1]!]!, points[indices[at + 2]!]!]);
      }
    }
    return faces;
  }

  #lumpsOf(leaf: Leaf): readonly Lump[] {
    if (leaf.kind !== "mesh" && leaf.kind !== "shape" && leaf.kind !== "sign") return [];
    const key = leaf.kind === "mesh" ? leaf.file : leaf.shape;
    const lumps = this.#lumps.get(key) ??
      (leaf.kind === "mesh" ? this.#piecesOf(leaf.file ?? "") ?? [] : [shapeTriangles(leaf.shape)])
        .filter(({ positions }) => positions.length > 0).map(lumpOf);
    this.#lumps.set(key, lumps);
    return lumps;
  }
}
