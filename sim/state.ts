import type { Railway } from "./railway.ts";
import { TICKS_PER_SECOND } from "./tick.ts";
import type { Occupancy } from "./track/occupancy.ts";
import type { Journey } from "./traffic/journey.ts";

/** All that changes, as plain data. */
export interface State {
  /** Ticks since the midnight before the services' day. */
  tick: number;
  /** The plans that are still to begin, the soonest last. */
  readonly due: number[];
  /** Plans whose time has come, but whose train or starting place is not yet free. */
  held: number[];
  /** The journeys whose trains are in the world. */
  running: Journey[];
  readonly gone: Journey[];
}

/** A railway in some state, with the indexes that follow from that state. */
export interface Scene {
  readonly railway: Railway;
  readonly state: State;
  readonly occupancy: Occupancy;
}

export function timeS({ state }: Pick<Scene, "state">): number {
  return state.tick / TICKS_PER_SECOND;
}
