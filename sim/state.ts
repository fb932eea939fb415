import type { Railway } from "./railway.ts";
import type { Bookings } from "./signalling/bookings.ts";
import { TICKS_PER_SECOND } from "./tick.ts";
import type { Occupancy } from "./track/occupancy.ts";
import type { LieOf } from "./track/path.ts";
import type { Happening, Journey, ServiceResult, SimEvent } from "./traffic/journey.ts";
import type { People } from "./people/riders.ts";
import type { Cue, StoryState } from "./script/story_state.ts";

export interface SwitchState {
  /** Which of its toe's ways on it is set for, or moving to. */
  lie: number;
  /** When it will have finished moving. */
  readyTick: number;
  /** The player threw it last. */
  isByHand: boolean;
}

/** All that changes, as plain data. */
export interface State {
  /** Ticks since the midnight before the services' day. */
  tick: number;
  /** Services that appear before this are left out. */
  readonly fromTick: number;
  /** How many of the railway's appearances have come due. */
  due: number;
  /** Plans that a save had running before the time that their pack now gives. They do not come again. */
  readonly begunEarly: number[];
  /** Plans whose time has come, but whose starting place is not yet free. */
  held: number[];
  /** The journeys whose trains are in the world. */
  running: Journey[];
  readonly switches: readonly SwitchState[];
  /** The plan that commands go to, and whose train is simulated car by car; or −1. */
  chosen: number;
  /** A person drives it, so it waits for them to work its doors and change ends, and stays at its end. */
  isPlayed: boolean;
  /** When some train last moved, or waited for nothing but the clock. */
  stirredTick: number;
  /** Absent if no station has passengers. */
  readonly people?: People;
  /** Absent if the world has no scripts. */
  story?: StoryState;
  /** The services that have left the world, and a digest of them all. */
  readonly gone: ServiceResult[];
  goneHash: string;
}

/** A railway in some state, with the indexes that follow from that state. */
export interface Scene {
  /** A script that changes it puts another in its place. */
  railway: Railway;
  readonly state: State;
  readonly occupancy: Occupancy;
  readonly bookings: Bookings;
  readonly lieOf: LieOf;
  /** What has happened since these were last taken. */
  readonly events: SimEvent[];
  readonly cues: Cue[];
}

export function timeS({ state }: Pick<Scene, "state">): number {
  return state.tick / TICKS_PER_SECOND;
}

export function chosenJourney({ state }: Pick<Scene, "state">): Journey | undefined {
  for (let index = 0; state.chosen >= 0 && index < state.running.length; index++) {
    if (state.running[index]!.plan === state.chosen) return state.running[index];
  }
  return undefined;
}

export function isPlayed({ state }: Scene, journey: Journey): boolean {
  return state.isPlayed && journey.plan === state.chosen;
}

export function serviceName({ railway }: Scene, { plan }: Journey): string {
  return railway.plans[plan]!.service.name;
}

export function report(scene: Scene, journey: Journey, happening: Happening): void {
  scene.events.push({ t: timeS(scene), service: serviceName(scene, journey), ...happening });
}
