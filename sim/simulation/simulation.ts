import type { Incident } from "../operation/events.ts";
import type { Leaver } from "../phantoms/leavers.ts";
import type { ScoringState } from "../scoring/conduct.ts";
import type { ScriptedRailway, ScriptedState, ScriptScene } from "../script/state/script_scene.ts";

/** All that a simulation reads and never changes: a world, indexed, with each service's way found. */
export type Railway = ScriptedRailway;

/** All that changes, as plain data: each layer's part together. */
export interface State extends ScriptedState, ScoringState {}

/** An incident, with when it was and the headcode of its train. */
export type SimEvent = Incident & { readonly t: number; readonly service: string };

/** A railway in some state, with the indexes that follow from that state. */
export interface Simulation extends ScriptScene {
  readonly state: State;
  /** What has gone wrong since these were last taken. */
  readonly events: SimEvent[];
  readonly leavers: Leaver[];
}
