/** Batched geometry as plain arrays, which can pass from a worker to the page. */
import type { Bounds, Transform, Vector } from "../../geometry/mod.ts";
import type { Material, ParticlesPart } from "../../packs/mod.ts";

/** Whether a vertex has the sky over it. What moves must ask the light grid. */
export const SKY_COVER = { unknown: 0, open: 1, covered: 2 } as const;
export type SkyCover = (typeof SKY_COVER)[keyof typeof SKY_COVER];

/** The indices of one use of a mesh file, which stay in the file's order. */
export interface FaceRun {
  readonly centre: Vector;
  readonly from: number;
  to: number;
}

/** Triangles for one draw call, the largest things first, so that a shorter range is a coarser version. */
export interface Submesh {
  readonly materialIndex: number;
  readonly positions: Float32Array;
  /** Four to a vertex; the last is padding. */
  readonly normals: Int8Array;
  readonly uvs: Float32Array;
  /** Whichever of metres and stretched coordinates `uvs` are not; only if some material needs both. */
  readonly otherUvs?: Float32Array;
  /** The material's row; `SkyCover` × 256 + occlusion; and a billboard's corner, right and up, in centimetres, or else 0 and a layer. */
  readonly vertexInfo: Int16Array;
  /** Only if any of it moves with a part of a vehicle. Metal would have to widen bytes. */
  readonly joints?: Float32Array;
  /** Only if any of it has colours at its vertices: how much of each part of the light they take away, four to a vertex. */
  readonly tints?: Uint8Array;
  readonly indices: Uint32Array;
  /** For each size of thing, from the largest, how many indices draw all that are at least so large. */
  readonly lods: readonly (readonly [sizeM: number, count: number])[];
  /** The first so many indices are of what lies on the ground, which casts no shadow and is not mirrored. */
  readonly lyingCount?: number;
  /** Only for the blended faces of mesh files, which are drawn from the furthest: they have no `lods` but the whole. */
  readonly runs?: readonly FaceRun[];
  /** Only at the lowest tier: see `FACET`. */
  readonly facets?: Float32Array;
  /** Absent for a single instance. */
  readonly instances?: readonly Transform[];
}

/** A mesh file that needs three.js's own materials or animation. The page draws it from its own copy. */
export interface MeshInstance {
  readonly file: string;
  readonly transform: Transform;
  /** Present if it moves. */
  readonly clip?: number;
  readonly material?: Material;
}

/** It emits along the y of its transform. */
export interface ParticleEmitter {
  readonly part: ParticlesPart;
  readonly transform: Transform;
}

/** Measured from the origin of what was built. */
export interface BatchData {
  readonly bounds: Bounds;
  readonly submeshes: readonly Submesh[];
  readonly meshes: readonly MeshInstance[];
  readonly emitters: readonly ParticleEmitter[];
  /** Those of the atlas that it shows. */
  readonly pictures: readonly number[];
  /** The mesh files that are merged into it. */
  readonly mergedFiles: readonly string[];
  /** Of all its arrays. */
  readonly sizeBytes: number;
  /** The height of its largest polished floor. */
  readonly floorM?: number;
}
