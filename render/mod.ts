/**
 * Snapshots to pixels, with three.js. A `WorldView` turns a world's recipes into triangles near the
 * camera and draws one `Shot` at a time; it changes nothing in the simulation.
 */
export type { AssetAccess } from "./assets/asset_access.ts";
export * from "./cameras/camera_rig.ts";
export type { ControlSpot, ScreenSpot } from "./live/cab_layout.ts";
export * from "./live/train_variables.ts";
export type { DebugLayers, Outlines } from "./debug/debug_lines.ts";
export * from "./graphics.ts";
export type { Quality } from "./quality.ts";
export type { DrawStats, Shot } from "./shot.ts";
export { blendTrains, type Moment, type ShownTrain } from "./shown_train.ts";
export * from "./starting_view.ts";
export * from "./world_view.ts";
export * from "./cameras/mod.ts";
