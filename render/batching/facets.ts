/**
 * A *facet* is a small piece of a submesh, all of one material and joint, that the lowest tier keeps or
 * drops by itself: a few triangles, or one long face as a grid of vertices. These are its floats.
 */
export const FACET = {
  /** The first of three. */
  centre: 0,
  radiusM: 3,
  /** Of the thing that it is a part of. */
  sizeM: 4,
  row: 5,
  joint: 6,
  kind: 7,
  /** Among the indices; or for a grid, among the vertices. */
  first: 8,
  /** Of indices; or a grid's cells each way. */
  count: 9,
  rows: 10,
} as const;

export const FACET_FLOATS = 11;

/** `specks` are the little triangles of a little thing, which is none the worse for losing those under a pixel. */
export const FACET_KINDS = { triangles: 0, specks: 1, billboards: 2, grid: 3 } as const;

/** Light is worked out at vertices this far apart, at best. The light grid itself has a sample each metre. */
export const GRID_CELL_M = 1.25;
