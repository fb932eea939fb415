/**
 * Snapshots to pixels, with three.js. A `WorldView` turns a world's recipes into triangles near the
 * camera and draws one `FrameData` at a time; it changes nothing in the simulation.
 *
 * Each folder imports only from those before it. The first row needs neither three.js nor a page.
 *
 *     light, inputs, decoding, batching, terrain, track, chunks, cameras
 *     gpu, animation, shading, textures, materials, meshes, sifting, assets
 *     people, effects, displays, debug, scene, pipeline
 */
export * from "./animation/swing_spring.ts";
export * from "./cameras/camera_rig.ts";
export * from "./cameras/mod.ts";
export type { PanelFraming } from "./cameras/panel_camera.ts";
export * from "./cameras/starting_view.ts";
export type { ControlHotspot, ScreenQuad } from "./displays/cab_layout.ts";
export type { DrawStats } from "./draw_stats.ts";
export type { PassCost } from "./gpu/pass_timer.ts";
export * from "./gpu/probe_graphics.ts";
export type { AssetAccess } from "./inputs/asset_access.ts";
export type * from "./inputs/debug_layers.ts";
export type { FrameData } from "./inputs/frame_data.ts";
export type { Quality } from "./inputs/quality.ts";
export { CouplingEaser } from "./inputs/coupling_easer.ts";
export { blendTrains, rideOf, type ShownTrain, type TickPair } from "./inputs/shown_train.ts";
export * from "./inputs/train_variables.ts";
export { cssColour } from "./textures/canvas.ts";
export * from "./world_view.ts";
