/**
 * The railway. `buildRailway` indexes a world; a `Simulation` of it takes `Command`s, steps by fixed
 * ticks, and gives out `Snapshot`s and events. It has no clock, no chance and no I/O, and gives the
 * same bits under Deno and in a browser.
 */
export * from "./hash_state.ts";
export * from "./railway.ts";
export * from "./run_to_end.ts";
export {
  applyCommand,
  type Command,
  type Setup,
  type Simulation,
  startSimulation,
  stepSimulation,
  withState,
} from "./simulation.ts";
export * from "./snapshot.ts";
export { timeS } from "./state.ts";
export type { CabView, PastCall } from "./views/view_cab.ts";
export type { Gauges, TrainView } from "./views/view_train.ts";
export * from "./tick.ts";
export type { Accident, SimEvent, StopRecord } from "./traffic/journey.ts";
export type { CarPose } from "./train/pose_train.ts";
