/**
 * Turns a world's recipes into triangles and baked light near the camera. It needs neither three.js
 * nor a page, so it runs in a worker.
 */
export { ChunkBuilder } from "./chunk_builder.ts";
export { SCENERY_WORKER } from "./scenery_worker.ts";
export { SolidLandscape } from "./solid_landscape.ts";
export { decodeMesh, wholeMeshes } from "../decoding/decode_mesh.ts";
export { MeshCache } from "../decoding/mesh_cache.ts";
export { terrainSampler } from "../terrain/terrain_sampler.ts";
export type { HeightMap } from "../terrain/terrain_source.ts";
