/**
 * When trains pass a place, on all days. A *passing* is one number, so that they sort quickly: its
 * whole part is the second, with each day in its own part of the scale, and its fraction is the trip.
 */
import { lerp } from "../../../../geometry/mod.ts";
import type { FeedTimetable, ServiceDay, Trip } from "../../survey/survey.ts";
import type { Walk } from "../trace/halts.ts";

const DAYS_APART_S = 1e6;
const MOST_TRIPS = 2 ** 22;
/** A train is plainly ahead of another by this much, whatever the rounding. It is looked for no further. */
const AHEAD_S = { least: 62, most: 150 };

export class PassingClock {
  readonly #days: ReadonlyMap<ServiceDay, number>;
  readonly #trips: ReadonlyMap<Trip, number>;

  constructor(timetable: FeedTimetable | undefined) {
    this.#days = new Map(timetable?.days.map((day, index) => [day, index]));
    this.#trips = new Map(timetable?.trips.map((trip, index) => [trip, index / MOST_TRIPS]));
  }

  /** In order, at one of a walk's footsteps. */
  passingsS({ leg, calls }: Walk, index: number, trips: readonly Trip[]): Float64Array {
    const call = calls.findLastIndex((call) => call.index <= index);
    const from = calls[call];
    const to = calls[call + 1];
    if (!from || (!to && index > from.index)) return new Float64Array();
    const stop = leg.firstStop + call;
    const timesS: number[] = [];
    for (const trip of trips) {
      const { arrivalsS, departuresS, days } = trip;
      const timeS = index === from.index ? (arrivalsS[stop]! + departuresS[stop]!) / 2 : lerp(
        departuresS[stop]!,
        arrivalsS[stop + 1]!,
        (index - from.index) / (to!.index - from.index),
      );
      const passingS = Math.round(timeS) + this.#trips.get(trip)!;
      for (const day of days) timesS.push(passingS + DAYS_APART_S * this.#days.get(day)!);
    }
    return new Float64Array(timesS).sort();
  }
}

function pairOf(ownS: number, otherS: number): number {
  return ((ownS - Math.floor(ownS)) * MOST_TRIPS + otherS - Math.floor(otherS)) * MOST_TRIPS;
}

/** Visits each passing of the first with each of the second that is nearer than the gap. */
function eachNear(
  ownS: Float64Array,
  othersS: Float64Array,
  gapS: number,
  visit: (ownS: number, otherS: number) => void,
): void {
  const reachS = gapS - 0.5;
  let first = 0;
  for (const timeS of ownS) {
    while (first < othersS.length && Math.floor(othersS[first]!) < Math.floor(timeS) - reachS) {
      first++;
    }
    for (
      let at = first;
      at < othersS.length && Math.floor(othersS[at]!) < Math.floor(timeS) + reachS;
      at++
    ) {
      visit(timeS, othersS[at]!);
    }
  }
}

/** How many times one of the first is nearer than the gap to one of the second. */
export function countClashes(ownS: Float64Array, othersS: Float64Array, gapS: number): number {
  let count = 0;
  eachNear(ownS, othersS, gapS, () => count++);
  return count;
}

/** The pairs of trains that are seen in one order at one place, and in the other at another. */
export class Overtakings {
  readonly #ahead = new Set<number>();
  readonly #behind = new Set<number>();
  readonly #pairs: ReadonlySet<number>;

  constructor(places: Iterable<{ ownS: Float64Array; othersS: Float64Array }>) {
    for (const { ownS, othersS } of places) {
      eachNear(ownS, othersS, AHEAD_S.most, (timeS, otherS) => {
        if (Math.abs(timeS - otherS) < AHEAD_S.least) return;
        (timeS < otherS ? this.#ahead : this.#behind).add(pairOf(timeS, otherS));
      });
    }
    this.#pairs = this.#ahead.intersection(this.#behind);
  }

  /** How many of them are nearer than the gap at a place. */
  count(ownS: Float64Array, othersS: Float64Array, gapS: number): number {
    if (this.#pairs.size === 0) return 0;
    let count = 0;
    eachNear(ownS, othersS, gapS, (timeS, otherS) => {
      if (this.#pairs.has(pairOf(timeS, otherS))) count++;
    });
    return count;
  }
}

export function merged(aS: Float64Array, bS: Float64Array): Float64Array {
  const allS = new Float64Array(aS.length + bS.length);
  let a = 0;
  let b = 0;
  while (a + b < allS.length) {
    if (b === bS.length || (a < aS.length && aS[a]! <= bS[b]!)) allS[a + b] = aS[a++]!;
    else allS[a + b] = bS[b++]!;
  }
  return allS;
}
