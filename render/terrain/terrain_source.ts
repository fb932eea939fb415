import type { Scenery, World } from "../../packs/mod.ts";

/** From 0 to 1, row by row from the north. */
export interface HeightMap {
  readonly columns: number;
  readonly rows: number;
  readonly values: Float32Array;
}

/** What the terrain is shaped from. */
export interface TerrainSource extends Pick<World, "track" | "landscape" | "passages" | "meshes"> {
  /** The world's own, in its order, and then the track's. */
  readonly scenery: readonly Scenery[];
  readonly heights?: HeightMap;
}
