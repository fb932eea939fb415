/**
 * Foresight plays the rest of the day in thought, to see that every train can finish. It knows no
 * timetable: the operation tells it each train's day as a chain of *trips*.
 */

import type { Route } from "../track/path.ts";

/** A part of a train's day that is run in one direction, with the same cars. */
export interface TrainTrip {
  /** No other trip of its railway has the same. */
  readonly id: number;
  /** Trips that differ only in their time of day have the same. */
  readonly shape: number;
  readonly route: Route;
  /** Where each of its legs begins, and then where the last one ends. */
  readonly startsM: readonly number[];
  readonly lengthM: number;
  /** When its service is due to leave. That only suggests an order. */
  readonly dueS: number;
  /** Where the train's front is when it begins. */
  readonly startM: number;
  /** Where the train comes to rest on the way, in order. The last is its end. */
  readonly marksM: readonly number[];
  /** From here on it matters in which order the trains come: one must meet another, or be the last somewhere. */
  readonly isOrdered: boolean;
  /** Present if it ends by coupling to another train. */
  readonly rendezvous?: Rendezvous;
  sequel(): Sequel;
  /** Whether this train, or a part of it, is one of the two that will meet. */
  leadsTo(rendezvous: Rendezvous): boolean;
  /** Another way on for a train whose front is here, if there is one that keeps off some sections. */
  detour(frontM: number, avoided: readonly number[]): TrainTrip | undefined;
}

/** Whichever train comes first waits at its trip's end, and the other draws up to it. */
export interface Rendezvous {
  /** It stands for the train that joins the other, and the two trips have the same. */
  readonly joiner: number;
  /** Until the other is waiting, it locks no more legs than this. */
  readonly holdTo: number;
}

export type Sequel =
  /** The train leaves the world, or becomes part of another. */
  | { readonly kind: "ends" }
  /** It stands for the rest of the thought. If it `isAside` it is in nobody's way, and may leave when it likes. */
  | { readonly kind: "stays"; readonly isAside: boolean }
  /** `detached` is the trip of any cars that it leaves behind. */
  | { readonly kind: "goes-on"; readonly trip: TrainTrip; readonly detached?: TrainTrip };

export function endOfTripM({ marksM }: TrainTrip): number {
  return marksM[marksM.length - 1]!;
}
