/** What runs in a browser. `music` is `audio/music/` as one module that needs nothing else. */
export const PAGES = ["game", "studio", "viewer", "desk", "music"] as const;
export type Page = (typeof PAGES)[number];

/** A page's files, by their paths from it. */
export type PageFiles = ReadonlyMap<string, Uint8Array>;

/** It serves every train that brings no HUD, whether or not its line uses the kit. */
export const STANDARD_HUD = "content/metro-kit/hud.html";

/** The worker that transcodes KTX2. It runs the script that its name gives: see `ktx2_loader.ts`. */
export const TRANSCODER_WORKER = "transcoder_worker.js";
