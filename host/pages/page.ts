/** What runs in a browser. `music` is `audio/music/` as one module that needs nothing else. */
export const PAGES = ["game", "studio", "viewer", "desk", "music"] as const;
export type Page = (typeof PAGES)[number];

/** A page's files, by their paths from it. */
export type PageFiles = ReadonlyMap<string, Uint8Array>;

/** It serves every train that brings no HUD, whether or not its line uses the kit. */
export const STANDARD_HUD = "content/metro-kit/hud.html";
