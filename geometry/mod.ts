/**
 * Maths, track curves and shapes, all as plain data and typed arrays. It knows nothing of packs,
 * trains or drawing, and gives the same bits in every JavaScript engine.
 */
export * from "./bounds.ts";
export * from "./bounds_tree.ts";
export * from "./count_at_or_below.ts";
export * from "./noise.ts";
export * from "./plan_box.ts";
export * from "./polygons.ts";
export * from "./geometry_error.ts";
export * from "./portable_math.ts";
export * from "./quaternion_of.ts";
export * from "./shapes/smallest_box.ts";
export * from "./transform.ts";
export * from "./triangulate_rings.ts";
export * from "./vector.ts";

export * from "./curves/alignment_knots.ts";
export * from "./curves/bends.ts";
export * from "./curves/circle_knots.ts";
export * from "./curves/close_knots.ts";
export * from "./curves/curve.ts";
export { JOINED_WITHIN_M, JOINED_WITHIN_RAD, joinKnots, type Knot } from "./curves/join_knots.ts";
export * from "./curves/cross_section.ts";
export * from "./curves/nearest_along.ts";
export * from "./curves/parallel_knots.ts";
export * from "./curves/path_knots.ts";
export * from "./curves/spline_knots.ts";

export * from "./shapes/carve_triangles.ts";
export * from "./shapes/clip_triangles.ts";
export * from "./shapes/shade_corners.ts";
export type { LoftSection } from "./shapes/loft_profiles.ts";
export * from "./shapes/merge_triangles.ts";
export {
  arcPoints,
  pointsApartM,
  type Profile,
  type ProfileVertex,
  roundedCorner,
} from "./shapes/profile.ts";
export * from "./shapes/shape_triangles.ts";
export * from "./shapes/sweep_profile.ts";
export { TriangleBuilder } from "./shapes/triangle_builder.ts";
export * from "./shapes/triangles.ts";

export * from "./trees/tree_skeleton.ts";
export * from "./trees/tree_sprays.ts";
export * from "./trees/tree_wood.ts";

export * from "./meshes/decode_obj.ts";
export * from "./meshes/triangulate_face.ts";
export {
  boxMetres,
  type MeshPiece,
  pieceTriangles,
  TooManyVerticesError,
} from "./meshes/mesh_piece.ts";
export * from "./meshes/ogre/decode_ogre.ts";
