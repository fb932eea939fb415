import type { Point } from "../../geometry/mod.ts";
import { type Material, type MeshFile, meshFilesOf, type Model, partsOf } from "../../packs/mod.ts";

/** The indexes of the three uber materials. Any higher index is that of a material with a shader of its own. */
export const OPAQUE = 0;
export const CUTOUT = 1;
export const BLENDED = 2;

/** How triangles in some material are to be written. */
export interface MaterialBinding {
  readonly materialIndex: number;
  /** Its row in the material table. */
  readonly row: number;
  readonly isTiled: boolean;
  /** From a shape's texture coordinates to those of its pictures. */
  readonly scale: Point;
  /** It needs metres too if it is stretched, and stretched coordinates too if it is tiled. */
  readonly needsOtherUvs?: boolean;
  /** Those of the atlas that it shows. */
  readonly pictures: readonly number[];
  /** Each face is to be written twice, back to back. */
  readonly isTwoSided: boolean;
  readonly glows: boolean;
  readonly isPolished: boolean;
  /** The same triangles are drawn again with each of these, in order. */
  readonly passes?: readonly MaterialBinding[];
}

export interface MeshInfo extends Pick<MeshFile, "min" | "max" | "clips"> {
  readonly moves: boolean;
  /** Its own materials, by name. Without them the page draws it, unless it is given a pack's. */
  readonly bindings?: ReadonlyMap<string, MaterialBinding>;
  /** Some use of it is merged into a batch, as shapes are. */
  readonly isMerged: boolean;
}

/** What it takes to turn any of a world's models into triangles. */
export interface AssetIndex {
  readonly bindings: ReadonlyMap<Material, MaterialBinding>;
  readonly plain: MaterialBinding;
  /** White, for a mesh that has colours at its vertices and no material. */
  readonly untinted: MaterialBinding;
  readonly placeholder: MaterialBinding;
  /** Those that could be loaded. */
  readonly meshes: ReadonlyMap<string, MeshInfo>;
}

/** The mesh files whose triangles it takes to build some models. */
export function mergedFilesOf(models: readonly Model[], { meshes }: AssetIndex): string[] {
  return [...meshFilesOf(partsOf(models).leaves)].filter((file) => meshes.get(file)?.isMerged);
}
