/**
 * One running world: its inputs in order, its keyframes, saves and replays. A `LiveRuntime` takes
 * commands and a `Playback` gives a replay's again; `runHeadless` runs either flat out, and a
 * `PlayerSession` in real time. It touches neither the DOM nor the disk.
 */
export * from "./check_timetable.ts";
export * from "./live_runtime.ts";
export * from "./playback.ts";
export * from "./records/mod.ts";
export * from "./run_headless.ts";
export type * from "./runtime.ts";
export { whyNoTrains } from "./why_no_trains.ts";
export { saveOf } from "./save_of.ts";
export type * from "./session/frame.ts";
export * from "./session/local_physics.ts";
export * from "./session/player_session.ts";
export * from "./session/split_elapsed.ts";
export * from "./session/wrecks.ts";
export * from "./session/ticks_to_wait.ts";
export {
  HISTORY_S,
  type HistoryView,
  SPANS,
  type VariablePlot,
} from "./session/variable_history.ts";
