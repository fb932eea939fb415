import type { Journey } from "../workings/journey.ts";
import type { Leg } from "./leg.ts";
import type { PlaceId } from "./places.ts";
import type { EventId } from "./precedence.ts";

/** The events of one journey. */
export interface Rehearsed {
  /** Absent if its train comes from another. */
  appears?: EventId;
  readonly arrivals: EventId[];
  readonly departures: EventId[];
  next?: Journey;
}

/** A place in the queue for a gate. */
export interface Ticket {
  isServed: boolean;
  ahead: Ticket | undefined;
}

/** The gate of a train that is not yet in the world. */
export const APPEARING = -1;

/** How a train is to come to its next gate. */
export interface GateApproach {
  readonly gate: number;
  /** Its last event, and how long after that it can be there. */
  readonly last: EventId | undefined;
  readonly lagS: number;
  /** When it would be there if it ran evenly to time, and the latest that would not make it late. */
  readonly wishS: number;
  readonly latestS: number;
}

export interface RehearsedTrain {
  journey: Journey;
  legs: readonly Leg[];
  record: Rehearsed;
  /** It is at this stop, or has left it. */
  stop: number;
  approach: GateApproach;
  readyS: number;
  held: PlaceId[];
  ticket: Ticket | undefined;
  /** What it worked before, until it leaves again. */
  before: Rehearsed | undefined;
  isGone: boolean;
}

/** How long a train has been kept at its gate, beyond the time that it had in hand. */
export function keptS({ approach, readyS }: RehearsedTrain, nowS: number): number {
  return nowS - Math.max(readyS, approach.latestS);
}
