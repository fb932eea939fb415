/** An indexed triangle mesh. A triangle's corners run anticlockwise, seen from outside. */
export interface Triangles {
  readonly positions: Float32Array;
  readonly normals: Float32Array;
  /** Texture coordinates that stretch one picture over each face; v runs up the picture. */
  readonly uvs: Float32Array;
  /** Texture coordinates in metres over the surface, for textures that tile. */
  readonly metres: Float32Array;
  /** How much of the light around each vertex is shut off by what is near it, from 0 to 1. */
  readonly shades?: Float32Array;
  readonly indices: Uint32Array;
}
