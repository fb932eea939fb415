/**
 * Turns a world's recipes into triangles and baked light near the camera. It needs neither three.js
 * nor a page, so it runs in a worker.
 */
export { ChunkWorks } from "./chunk_works.ts";
export { buffersOf } from "./delivery.ts";
export { landLookUp } from "./land/land_look_up.ts";
export type { HeightMap } from "./stock.ts";
