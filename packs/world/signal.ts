import type { Vector } from "../../geometry/mod.ts";
import type { Colour } from "../schema/declare.ts";
import type { Model } from "./model.ts";
import type { Direction, RailId, RailPlace, RailStretch } from "./track.ts";

/** What an aspect comes to, on any railway. `caution` is clear, but be ready to stop. */
export type Meaning = "danger" | "caution" | "clear";

/** In the signal's frame: from the foot of its post, with +z towards the driver. */
export interface SignalLamp {
  /** As a variable: `LAMP_RED`. Absent if it has no name. */
  readonly variable?: string;
  readonly colour: Colour;
  readonly position: Vector;
  readonly radiusM: number;
  /** An expression that lights it, whatever the aspect. */
  readonly when?: string;
}

export interface Aspect {
  readonly name: string;
  /** Its name as a variable: `IS_STOP`. */
  readonly variable: string;
  readonly means: Meaning;
  /** An expression. An aspect with none is shown when no other is. */
  readonly when?: string;
  /** It holds from the signal to the next, or for `lengthM` if that is less. */
  readonly speedMps?: number;
  readonly lengthM?: number;
  readonly look: {
    readonly label: string;
    /** Indexes of the type's lamps. */
    readonly lit: readonly number[];
    readonly flashing: readonly number[];
  };
}

export interface SignalType {
  readonly kind: "main" | "shunting" | "distant" | "repeater";
  /** How many blocks beyond it are set for a train that comes near. */
  readonly blocksAhead: number;
  readonly aspects: readonly Aspect[];
  readonly look: {
    readonly lamps: readonly SignalLamp[];
    /** The post and the head. If absent, the engine draws one round the lamps. */
    readonly model?: Model;
  };
}

/** A way from a signal, known by a rail that it runs over. */
export interface SignalRoute {
  readonly rail: RailId;
  readonly look: { readonly label: string };
}

/** A timing section. Its ends are distances before the signal, so `fromM` is the greater. */
export interface SignalTimer {
  readonly fromM: number;
  readonly toM: number;
  readonly speedMps: number;
  readonly timeS: number;
}

/** Each optional field is absent where the pack gives none. */
export interface Signal extends RailPlace {
  readonly name?: string;
  readonly direction: Direction;
  readonly side: "left" | "right";
  readonly overlapM: number;
  readonly type?: SignalType;
  /** It stays at danger for a train that has a call to make before it. */
  readonly isStarter?: boolean;
  /** The time of day before which it does not clear. */
  readonly heldUntilS?: number;
  readonly routes?: readonly SignalRoute[];
  /** In the order that a train meets their starts. */
  readonly timers?: readonly SignalTimer[];
}

/** What a signal shows: an index of its type's aspects, and the number of its route or 0. */
export interface SignalDisplay {
  readonly aspect: number;
  readonly route: number;
  /** It lets a train by at low speed, into track where another stands. */
  readonly isCallingOn?: boolean;
}

/** Track that tells something to the trains on it. */
export interface CabStretch extends RailStretch {
  /** Absent when it works both ways. */
  readonly direction?: Direction;
  /** The receiver that a train needs, in capitals; absent if any train will do. */
  readonly receiver?: string;
}

export interface TrackCode {
  readonly value: number;
  readonly speedMps: number;
  readonly freeBlocks: number;
  readonly when?: string;
}

export interface CodedStretch extends CabStretch {
  /** From the fastest. */
  readonly codes: readonly TrackCode[];
}

export interface MovingBlock extends CabStretch {
  readonly marginM: number;
  readonly brakingMps2: number;
}

/** Whether it guards a block, as distants and repeaters do not. */
export function isStopSignal({ type }: Pick<Signal, "type">): boolean {
  return type?.kind !== "distant" && type?.kind !== "repeater";
}
