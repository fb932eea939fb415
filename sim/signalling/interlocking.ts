/** All that the signalling knows: track, trains, and the routes that it is asked for. It knows no timetable. */
import type { LegId, World } from "../../packs/mod.ts";
import { ticksIn } from "../core/tick.ts";
import type { BufferStops } from "../track/buffer_stops.ts";
import type { Layout } from "../track/layout.ts";
import type { LieOf } from "../track/path.ts";
import type { Restriction, SpeedLimits } from "../track/speed_limits.ts";
import type { StockedGround } from "../train/stock.ts";
import type { Train } from "../train/train.ts";
import type { Authority } from "./authority.ts";
import type { Bookings } from "./bookings.ts";
import type { Guidance } from "./guidance.ts";
import type { IndexedSignals } from "./index_signals.ts";
import type { Occupancy } from "./occupancy.ts";
import type { ProtectionState } from "./protection_state.ts";

export interface SignalledRailway extends Layout, StockedGround {
  readonly world: Pick<World, "signals">;
  readonly limits: SpeedLimits;
  readonly buffers: BufferStops;
  readonly signalling: IndexedSignals;
  /** No train will ask for a route, so a signal clears over any switches that lie for it. */
  readonly isUnattended: boolean;
  /** For each of the world's signals, whether it is held at danger; absent if none is. */
  readonly heldSignals?: readonly boolean[];
}

export interface SignalledTrain extends Train {
  authority: Authority;
  protection: ProtectionState;
  /** These two are absent on a railway whose signalling is plain, but for the limit of a call-on. */
  guidance?: Guidance;
  restrictions?: Restriction[];
}

export interface SwitchState {
  /** Which of its toe's ways on it is set for, or moving to. */
  lie: number;
  /** When it will have finished moving. */
  readyTick: number;
  /** A player threw it last. */
  isByHand: boolean;
}

export interface InterlockingState {
  readonly tick: number;
  readonly trains: readonly SignalledTrain[];
  readonly switches: readonly SwitchState[];
  /** When some train last moved, or waited for nothing but the clock. */
  readonly activeTick: number;
}

/** The signalling in some state, with the indexes that follow from that state. */
export interface Interlocking {
  readonly railway: SignalledRailway;
  readonly state: InterlockingState;
  readonly occupancy: Occupancy;
  readonly bookings: Bookings;
  readonly lieOf: LieOf;
}

/** Whether the signal at the end of a leg is held at danger, by a script or by the clock. */
export function isHeldAt({ railway, state }: Interlocking, leg: LegId): boolean {
  const signal = railway.signalAtEnd[leg] ?? -1;
  if (signal < 0) return false;
  const { heldUntilS } = railway.world.signals[signal]!;
  return (railway.heldSignals?.[signal] ?? false) ||
    (heldUntilS !== undefined && state.tick < ticksIn(heldUntilS));
}

export function isStarterAt({ world, signalAtEnd }: SignalledRailway, leg: LegId): boolean {
  const signal = signalAtEnd[leg] ?? -1;
  return signal >= 0 && world.signals[signal]!.isStarter === true;
}
