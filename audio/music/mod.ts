/**
 * Adaptive music. A `Scheduler` decides what sounds when, and runs anywhere; a `MusicPlayer` plays
 * that through Web Audio; `Music` is a player that loads its own files, for use without the game.
 */
export * from "./music.ts";
export * from "./music_event.ts";
export * from "./music_player.ts";
export * from "./scheduler.ts";
export * from "./variables_of.ts";
export type * from "./order.ts";
