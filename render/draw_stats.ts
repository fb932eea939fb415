/** Draw calls and triangles are of the last frame, over all its passes. */
export interface DrawStats {
  readonly drawCalls: number;
  readonly triangles: number;
  readonly geometries: number;
  readonly textures: number;
  readonly chunks: number;
  /** The mesh files that are merged into chunks and moving models, and what all the triangles of those take. */
  readonly meshes: number;
  readonly batchBytes: number;
  readonly batchBudgetBytes: number;
  /** Those in the atlas. */
  readonly pictures: number;
  readonly pictureBytes: number;
  readonly pictureBudgetBytes: number;
  readonly shaders: number;
  /** The passengers in it, and all the script time that drawing any has taken. */
  readonly figures: number;
  readonly figuresMs: number;
}
