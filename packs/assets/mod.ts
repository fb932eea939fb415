/**
 * Opens the meshes and textures that a pack's XML names, to check them and measure them. It has a
 * front door of its own because the page never needs it.
 */
export * from "./check_assets.ts";
export * from "./check_audio.ts";
export * from "./check_clips.ts";
export * from "./check_morphs.ts";
export * from "./check_document.ts";
export * from "./check_texture.ts";
