/** When trains pass a place, on all days. Each day has its own part of one scale of time. */
import { lerp } from "../../../../geometry/mod.ts";
import type { ServiceDay, Trip } from "../../survey/survey.ts";
import type { Walk } from "../trace/halts.ts";

const DAYS_APART_S = 1e6;

/** In order, at one of a walk's footsteps. */
export function passingsS(
  { leg, calls }: Walk,
  index: number,
  trips: readonly Trip[],
  days: ReadonlyMap<ServiceDay, number>,
): Float64Array {
  const call = calls.findLastIndex((call) => call.index <= index);
  const from = calls[call];
  const to = calls[call + 1];
  if (!from || (!to && index > from.index)) return new Float64Array();
  const stop = leg.firstStop + call;
  const timesS: number[] = [];
  for (const { arrivalsS, departuresS, days: own } of trips) {
    const timeS = index === from.index ? (arrivalsS[stop]! + departuresS[stop]!) / 2 : lerp(
      departuresS[stop]!,
      arrivalsS[stop + 1]!,
      (index - from.index) / (to!.index - from.index),
    );
    for (const day of own) timesS.push(timeS + DAYS_APART_S * days.get(day)!);
  }
  return new Float64Array(timesS).sort();
}

/** How many of the first are nearer than the gap to one of the second. */
export function countClashes(ownS: Float64Array, othersS: Float64Array, gapS: number): number {
  let count = 0;
  let other = 0;
  for (const timeS of ownS) {
    while (other < othersS.length && othersS[other]! <= timeS - gapS) other++;
    if (other < othersS.length && othersS[other]! < timeS + gapS) count++;
  }
  return count;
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
