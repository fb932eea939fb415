/** What an ambience comes to at one place and time. */
import { clamp, lerp, smoothStep } from "../../geometry/mod.ts";
import {
  type Ambience,
  PLAIN_SURFACE,
  type RailSurface,
  type TimedWaypoint,
  type Waypoint,
} from "./ambience.ts";

/** One of several things that are being blended. Their weights add up to 1. */
export interface Weighted<Item> {
  readonly item: Item;
  readonly weight: number;
}

const DAY_S = 86_400;
/** One place's backdrop or light gives way to the next one's over this distance. */
const CROSS_FADE_M = 25;

/** How many of them are at or before a distance. */
export function waypointsPassed(waypoints: readonly Waypoint[], atM: number): number {
  let passed = 0;
  for (let stride = 1 << (31 - Math.clz32(waypoints.length | 1)); stride > 0; stride >>= 1) {
    if ((waypoints[passed + stride - 1]?.atM ?? Infinity) <= atM) passed += stride;
  }
  return passed;
}

function pair<Item>(from: Item, to: Item, share: number): Weighted<Item>[] {
  return [{ item: from, weight: 1 - share }, { item: to, weight: share }]
    .filter(({ weight }) => weight > 0);
}

/** Those on each side of a distance. The first holds before it, and the last beyond. */
export function blendBetween<Item extends Waypoint>(
  waypoints: readonly Item[],
  atM: number,
): Weighted<Item>[] {
  const passed = waypointsPassed(waypoints, atM);
  const from = waypoints[passed - 1];
  const to = waypoints[passed];
  if (from && to) return pair(from, to, (atM - from.atM) / (to.atM - from.atM));
  const only = from ?? to;
  return only ? [{ item: only, weight: 1 }] : [];
}

function blendByTime<Item extends TimedWaypoint>(
  turns: readonly Item[],
  clockS: number,
): Weighted<Item>[] {
  const dayS = ((clockS % DAY_S) + DAY_S) % DAY_S;
  const index = turns.findLastIndex(({ timeS }) => timeS <= dayS);
  const now = turns.at(index)!;
  const sinceS = (dayS - now.timeS + DAY_S) % DAY_S;
  const isOver = turns.length === 1 || sinceS >= now.fadeS;
  return isOver
    ? [{ item: now, weight: 1 }]
    : pair(turns.at(index - 1)!, now, smoothStep(sinceS / now.fadeS));
}

/** Those in force at a distance and a time. The first place's hold before it too. */
export function blendInForce<Item extends TimedWaypoint>(
  waypoints: readonly Item[],
  atM: number,
  clockS: number,
): Weighted<Item>[] {
  if (waypoints.length === 0) return [];
  const placeM = waypoints[Math.max(1, waypointsPassed(waypoints, atM)) - 1]!.atM;
  const earlierM = waypoints.findLast((each) => each.atM < placeM)?.atM;
  const share = earlierM === undefined ? 1 : clamp((atM - placeM) / CROSS_FADE_M, 0, 1);
  return pair(earlierM, placeM, share).flatMap((place) =>
    blendByTime(waypoints.filter((each) => each.atM === place.item), clockS)
      .map(({ item, weight }) => ({ item, weight: weight * place.weight }))
  );
}

export function brightnessAt(ambience: Ambience | undefined, atM: number): number {
  const [from, to] = blendBetween(ambience?.brightnesses ?? [], atM);
  return from ? lerp(from.item.value, to?.item.value ?? 0, to?.weight ?? 0) : 1;
}

export function surfaceAt(ambience: Ambience | undefined, atM: number): RailSurface {
  return ambience?.surfaces[waypointsPassed(ambience.surfaces, atM) - 1] ?? PLAIN_SURFACE;
}

/** How far a place is from the nearer end of the cover that it is under, or 0 in the open. */
export function depthUnderCoverM({ covers }: Ambience, atM: number): number {
  return covers.reduce(
    (most, { fromM, toM }) => Math.max(most, Math.min(atM - fromM, toM - atM)),
    0,
  );
}
