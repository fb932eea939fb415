/** The depth maps share one texture, and so one sampler. It is this many tiles across and up. */
export const DEPTH_ATLAS_TILES = [3, 2] as const;

/** The left, bottom and side of each, in tiles. The order is that of the shaders' arrays. */
export const DEPTH_MAPS = {
  /** The sun's, of scenery. */
  near: [0, 0, 1],
  middle: [1, 0, 1],
  far: [2, 0, 1],
  /** The sun's, of what moves. */
  close: [0, 1, 1],
  moving: [1, 1, 1],
  /** Of the lamp that a cab is passing. It is never wanted together with `close`. */
  passing: [0, 1, 1],
  sky: [2, 1, 0.5],
  overhead: [2.5, 1, 0.5],
  firstHeadlight: [2, 1.5, 0.5],
  secondHeadlight: [2.5, 1.5, 0.5],
} as const;

export type DepthMapName = keyof typeof DEPTH_MAPS;

export const DEPTH_MAP_COUNT: number = Object.keys(DEPTH_MAPS).length;

export function depthMapIndex(name: DepthMapName): number {
  return Object.keys(DEPTH_MAPS).indexOf(name);
}
