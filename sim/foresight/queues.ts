/**
 * A *queue* is plain line that the timetable runs in one direction only. Once every train is in one,
 * the thought can often stop, however long the day. The track between queues is then empty, so the
 * train at the head of a queue can always go on to its next if that has room. All can finish unless
 * a ring of queues becomes full, and that cannot happen if
 *
 * - there are too few trains to fill the smallest ring, or
 * - at most one queue is full, and none leads back into itself: moving the head of the full one
 *   leaves at most one full.
 */

import TinyQueue from "tinyqueue";
import { type LegId, oppositeLeg } from "../../packs/mod.ts";
import { STANDING_OFF_M } from "../signalling/claim_route.ts";
import type { SignalledRailway } from "../signalling/interlocking.ts";
import { legLengthM } from "../track/path.ts";
import type { TrainTrip } from "./trip.ts";

export interface Queue {
  /** How many of the longest trains that use it can stand wholly in it. */
  readonly capacity: number;
  /** Those that a train may come to next. */
  readonly onward: Set<Queue>;
  /** The capacity of the smallest ring of queues that it is in or leads to; `Infinity` if there is none. */
  ringCapacity: number;
  /** It, or one that it leads to, leads straight back into itself. */
  isNearClosed: boolean;
}

export interface Queues {
  /** By leg. */
  readonly queueOf: readonly (Queue | undefined)[];
  /** By leg: the longest train that the timetable sends over it, or 0. */
  readonly longestM: Float64Array;
  /** Whether a trip, and all that follow it, use the queues as the timetable does. */
  isRegular(trip: TrainTrip): boolean;
}

const MOST_UNPLANNED_TRIPS = 6;

/** The trips that follow one directly. */
function tripsAfter(trip: TrainTrip): TrainTrip[] {
  const sequel = trip.sequel();
  if (sequel.kind !== "goes-on") return [];
  return sequel.detached ? [sequel.trip, sequel.detached] : [sequel.trip];
}

/** Packs trains in from the head, each in a block of its own and clear of its follower's overlap. */
function capacityOf(railway: SignalledRailway, legs: readonly LegId[], lengthM: number): number {
  const { track, world, signalAtEnd, isGuarded, clearancesM } = railway;
  const endsM = [0];
  for (const leg of legs) endsM.push(endsM.at(-1)! + legLengthM(track, leg));
  const foulFromM = endsM.at(-1)! - clearancesM[legs.at(-1)!]!;
  const clearFromM = clearancesM[oppositeLeg(legs[0]!)]!;
  let capacity = 0;
  let rearM = Infinity;
  for (let index = legs.length - 1; index >= 0; index--) {
    const leg = legs[index]!;
    const signal = signalAtEnd[leg]! < 0 ? undefined : world.signals[signalAtEnd[leg]!];
    const endM = endsM[index + 1]!;
    if ((!signal && isGuarded[leg]) || endM + (signal?.overlapM ?? 0) >= rearM) continue;
    const frontM = endM - (signal ? 0 : clearancesM[leg]!) - STANDING_OFF_M;
    if (frontM > foulFromM || frontM - lengthM - 1 <= clearFromM) break;
    rearM = frontM - lengthM - 1;
    capacity++;
  }
  return capacity;
}

function layQueues(railway: SignalledRailway, longestM: Float64Array): (Queue | undefined)[] {
  const { track: { onward }, junctionAtEnd, fouls } = railway;
  const isOneWay = (leg: LegId | undefined): leg is LegId =>
    leg !== undefined && longestM[leg]! > 0 && longestM[oppositeLeg(leg)] === 0 &&
    !fouls.has(leg >> 1);
  const after = (leg: LegId): LegId | undefined =>
    junctionAtEnd[leg]! < 0 ? onward[leg]![0] : undefined;
  const isFirst = (leg: LegId): boolean => {
    const behind = after(oppositeLeg(leg));
    return behind === undefined || !isOneWay(oppositeLeg(behind));
  };
  const queueOf: (Queue | undefined)[] = onward.map(() => undefined);
  const isLaid = new Uint8Array(onward.length);
  const oneWay = [...onward.keys() as Iterable<LegId>].filter(isOneWay);
  // What is left after those that begin somewhere is plain rings, which may be cut anywhere.
  for (const first of [...oneWay.filter(isFirst), ...oneWay]) {
    const legs: LegId[] = [];
    for (let leg: LegId | undefined = first; isOneWay(leg) && !isLaid[leg]; leg = after(leg)) {
      isLaid[leg] = 1;
      legs.push(leg);
    }
    if (legs.length === 0) continue;
    const lengthM = legs.reduce((mostM, leg) => Math.max(mostM, longestM[leg]!), 0);
    const capacity = capacityOf(railway, legs, lengthM);
    if (capacity === 0) continue;
    const queue = {
      capacity,
      onward: new Set<Queue>(),
      ringCapacity: Infinity,
      isNearClosed: false,
    };
    for (const leg of legs) queueOf[leg] = queue;
    if (after(legs.at(-1)!) === first) queue.onward.add(queue);
  }
  return queueOf;
}

/** In order, for a train that was last in `before`. */
function queuesEntered(
  queueOf: Queues["queueOf"],
  { route }: TrainTrip,
  before: Queue | undefined,
): Queue[] {
  return route.flatMap((leg, index) => {
    const queue = queueOf[leg];
    return queue && queue !== (index === 0 ? before : queueOf[route[index - 1]!]) ? queue : [];
  });
}

function linkQueues(trips: Iterable<TrainTrip>, queueOf: Queues["queueOf"]): void {
  const open = Array.from(trips, (trip): [TrainTrip, Queue | undefined] => [trip, undefined]);
  const seen = new Map<Queue | undefined, Set<TrainTrip>>();
  for (let next = open.pop(); next; next = open.pop()) {
    const [trip, before] = next;
    if (seen.get(before)?.has(trip)) continue;
    seen.set(before, (seen.get(before) ?? new Set<TrainTrip>()).add(trip));
    let last = before;
    for (const queue of queuesEntered(queueOf, trip, before)) {
      last?.onward.add(queue);
      last = queue;
    }
    for (const after of tripsAfter(trip)) open.push([after, last]);
  }
}

function smallestRingThrough(start: Queue): number {
  const open = new TinyQueue([{ queue: start, capacity: 0 }], (a, b) => a.capacity - b.capacity);
  const settled = new Set<Queue>();
  for (let reached = open.pop(); reached; reached = open.pop()) {
    if (reached.queue === start && reached.capacity > 0) return reached.capacity;
    if (settled.has(reached.queue)) continue;
    settled.add(reached.queue);
    const capacity = reached.capacity + reached.queue.capacity;
    for (const queue of reached.queue.onward) open.push({ queue, capacity });
  }
  return Infinity;
}

function measureRings(queues: readonly Queue[]): void {
  for (const queue of queues) {
    queue.ringCapacity = smallestRingThrough(queue);
    queue.isNearClosed = queue.onward.has(queue);
  }
  for (let isChanged = true; isChanged;) {
    isChanged = false;
    for (const queue of queues) {
      for (const { ringCapacity, isNearClosed } of queue.onward) {
        isChanged ||= ringCapacity < queue.ringCapacity || (isNearClosed && !queue.isNearClosed);
        queue.ringCapacity = Math.min(queue.ringCapacity, ringCapacity);
        queue.isNearClosed ||= isNearClosed;
      }
    }
  }
}

/** From the trips with which trains may begin, and all that follow those. */
export function findQueues(railway: SignalledRailway, firstTrips: readonly TrainTrip[]): Queues {
  const trips = new Set(firstTrips);
  const shapes = new Set<number>();
  const longestM = new Float64Array(railway.track.onward.length);
  for (const trip of trips) {
    for (const after of tripsAfter(trip)) trips.add(after);
    if (shapes.has(trip.shape)) continue;
    shapes.add(trip.shape);
    for (const leg of trip.route) longestM[leg] = Math.max(longestM[leg]!, trip.lengthM);
  }
  const queueOf = layQueues(railway, longestM);
  linkQueues(trips, queueOf);
  measureRings([...new Set(queueOf)].filter((queue) => queue !== undefined));

  /** A train that has taken another platform or track soon comes back to trips that were planned. */
  const keepsToQueues = (
    trip: TrainTrip,
    before: Queue | undefined,
    tripsLeft: number,
  ): boolean => {
    const fits = (leg: LegId): boolean =>
      !queueOf[oppositeLeg(leg)] && (!queueOf[leg] || trip.lengthM <= longestM[leg]!);
    const queues = [before, ...queuesEntered(queueOf, trip, before)];
    const isLinked = queues.every((queue, index) => queues[index - 1]?.onward.has(queue!) ?? true);
    return isLinked && trip.route.every(fits) && (shapes.has(trip.shape) ||
      (tripsLeft > 0 &&
        tripsAfter(trip).every((after) => keepsToQueues(after, queues.at(-1), tripsLeft - 1))));
  };
  const regular = new WeakMap<TrainTrip, boolean>();
  const isRegular = (trip: TrainTrip): boolean => {
    if (!regular.has(trip)) regular.set(trip, keepsToQueues(trip, undefined, MOST_UNPLANNED_TRIPS));
    return regular.get(trip)!;
  };
  return { queueOf, longestM, isRegular };
}
