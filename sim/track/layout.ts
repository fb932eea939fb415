/**
 * The track as the signalling sees it. A *junction* is a place that only one train may pass at a time:
 * its switches, or a crossing. Its *arms* are the legs that end there. A *switch* is named by its
 * *toe*, the leg that has several ways on.
 */
import { distance, sampleCurve, samplePosition, type Vector } from "../../geometry/mod.ts";
import {
  type Direction,
  isBackward,
  type LegId,
  oppositeLeg,
  type RailPlace,
  sectionOf,
  type Track,
  type World,
} from "../../packs/mod.ts";
import { AT_END_M, cutSections } from "./cut_sections.ts";
import { findCrossings } from "./find_crossings.ts";
import { legLengthM, legPlaceOf } from "./path.ts";

/** Each table is by leg, and has −1 where there is nothing at the leg's end. */
export interface Layout {
  /** Cut so that every signal and crossing is at the end of a section. */
  readonly track: Track;
  readonly signalAtEnd: Int32Array;
  readonly junctionAtEnd: Int32Array;
  readonly switchAtEnd: Int32Array;
  /** How far before its end a train is clear of those on the junction's other arms. */
  readonly clearancesM: Float64Array;
  /** 1 where the leg is in some signal's block. */
  readonly isGuarded: Uint8Array;
  readonly junctions: readonly (readonly LegId[])[];
  readonly toes: readonly LegId[];
  /** For each of the world's signals, the leg that it guards first, or −1. */
  readonly signalLegs: Int32Array;
}

/** Two trains pass with their centre lines this much more than the gauge apart. */
const BODY_BEYOND_GAUGE_M = 1.6;
const CLEARANCE_STEP_M = 2;
const MOST_CLEARANCE_M = 200;
const BEYOND_STOP_M = 20;

/** The legs that end at a place, heading its way. */
function legsEndingAt(track: Track, place: RailPlace, direction: Direction): readonly LegId[] {
  const { leg, alongM } = legPlaceOf(track, place, direction);
  const leaving = alongM <= 2 * AT_END_M && alongM < legLengthM(track, leg) / 2 ? leg : undefined;
  return leaving === undefined ? [leg] : track.onward[oppositeLeg(leaving)]!.map(oppositeLeg);
}

/** The point `backM` before the end of a leg. */
export function pointBeforeEnd(track: Track, leg: LegId, backM: number): Vector {
  const { rail, fromM, toM } = sectionOf(track, leg);
  const atM = isBackward(leg) ? fromM + backM : toM - backM;
  return samplePosition(sampleCurve(track.rails[rail]!.curve, atM));
}

function clearanceM(track: Track, arm: LegId, arms: readonly LegId[]): number {
  const apartM = track.rails[sectionOf(track, arm).rail]!.gaugeM + BODY_BEYOND_GAUGE_M;
  const mostM = Math.min(MOST_CLEARANCE_M, legLengthM(track, arm));
  for (let backM = CLEARANCE_STEP_M; backM < mostM; backM += CLEARANCE_STEP_M) {
    const point = pointBeforeEnd(track, arm, backM);
    const isClear = (other: LegId): boolean =>
      other === arm || distance(point, pointBeforeEnd(track, other, backM)) >= apartM;
    if (arms.every(isClear)) return backM;
  }
  return mostM;
}

/** Every leg that ends where one of `seeds` does, and is joined to it. */
function armsAround({ onward }: Track, seeds: readonly LegId[]): LegId[] {
  const arms = new Set(seeds);
  for (const arm of arms) for (const leg of onward[arm]!) arms.add(oppositeLeg(leg));
  return [...arms];
}

function guardedLegs({ onward }: Track, signalAtEnd: Int32Array): Uint8Array {
  const isGuarded = new Uint8Array(onward.length);
  const open = onward.filter((_, leg) => signalAtEnd[leg]! >= 0).flat();
  for (let leg = open.pop(); leg !== undefined; leg = open.pop()) {
    if (isGuarded[leg]) continue;
    isGuarded[leg] = 1;
    open.push(...onward[leg]!);
  }
  return isGuarded;
}

/**
 * Track is claimed by the section. Where trains run both ways, a long section is cut just beyond each
 * stop, so that two whose journeys do not overlap need not wait for each other.
 */
function cutsAtStops({ track, stations, services }: World): RailPlace[] {
  const stops = stations.flatMap((station) => station.stops);
  const isTwoWay = new Set(stops.map(({ direction }) => direction)).size > 1;
  return (isTwoWay && services.length > 1 ? stops : []).flatMap((stop) => {
    const { leg, alongM } = legPlaceOf(track, stop, stop.direction);
    const isInOpenLine = Math.min(alongM, legLengthM(track, leg) - alongM) > MOST_CLEARANCE_M;
    return isInOpenLine
      ? { rail: stop.rail, atM: stop.atM + (isBackward(leg) ? -1 : 1) * BEYOND_STOP_M }
      : [];
  });
}

export function buildLayout(world: World): Layout {
  const { track: uncut, signals, services } = world;
  const crossings = services.length > 1 ? findCrossings(uncut) : [];
  const track = cutSections(uncut, [...signals, ...crossings.flat(), ...cutsAtStops(world)]);
  const blank = (): Int32Array => new Int32Array(track.onward.length).fill(-1);
  const [signalAtEnd, junctionAtEnd, switchAtEnd] = [blank(), blank(), blank()];
  const signalLegs = Int32Array.from(signals, (signal, index) => {
    const legs = legsEndingAt(track, signal, signal.direction);
    for (const leg of legs) signalAtEnd[leg] = index;
    return legs[0] ?? -1;
  });

  const toes = [...track.onward.keys()].filter((leg) => track.onward[leg]!.length > 1) as LegId[];
  toes.forEach((toe, index) => switchAtEnd[toe] = index);
  const junctions: LegId[][] = [];
  const clearancesM = new Float64Array(track.onward.length);
  const diamonds = crossings.map((places) =>
    places.flatMap((place) => legsEndingAt(track, place, "forward"))
  );
  for (const seeds of [...diamonds, ...toes.map((toe) => [toe])]) {
    if (seeds.every((leg) => junctionAtEnd[leg]! >= 0)) continue;
    const arms = armsAround(track, seeds);
    for (const arm of arms) {
      junctionAtEnd[arm] = junctions.length;
      clearancesM[arm] = clearanceM(track, arm, arms);
    }
    junctions.push(arms);
  }
  const isGuarded = guardedLegs(track, signalAtEnd);
  return {
    track,
    signalAtEnd,
    junctionAtEnd,
    switchAtEnd,
    clearancesM,
    isGuarded,
    junctions,
    toes,
    signalLegs,
  };
}
