/**
 * The triangles of a glTF. It has a front door of its own so that its libraries are loaded only for a
 * pack that has such a file.
 */
export * from "./decode_gltf.ts";
export * from "./read_gltf_json.ts";
export * from "./to_srgb.ts";
