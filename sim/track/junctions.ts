/**
 * A *junction* is a place with switches, which only one train may pass at a time. Its *arms* are the
 * legs that end there. A *switch* is named by its *toe*, the leg that has several ways on.
 */
import { distance, sampleCurve, samplePosition, type Vector } from "../../geometry/mod.ts";
import { isBackward, type LegId, oppositeLeg, sectionOf, type Track } from "../../packs/mod.ts";
import { legLengthM } from "./path.ts";

/** Each table is by leg, and has −1 where there is nothing at the leg's end. */
export interface Junctions {
  readonly junctionAtEnd: Int32Array;
  readonly switchAtEnd: Int32Array;
  /** How far before its end a train is clear of those on the junction's other arms. */
  readonly clearancesM: Float64Array;
  readonly junctions: readonly (readonly LegId[])[];
  readonly toes: readonly LegId[];
}

/** Two trains pass with their centre lines this much more than the gauge apart. */
const BODY_BEYOND_GAUGE_M = 1.6;
const CLEARANCE_STEP_M = 2;
export const MOST_CLEARANCE_M = 200;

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

/** Every leg that ends where `toe` does, and is joined to it. */
function armsAround({ onward }: Track, toe: LegId): LegId[] {
  const arms = new Set([toe]);
  for (const arm of arms) for (const leg of onward[arm]!) arms.add(oppositeLeg(leg));
  return [...arms];
}

/** The same for an arm, however else the track is cut. */
function keyOf(track: Track, arm: LegId): string {
  const { rail, fromM, toM } = sectionOf(track, arm);
  return `${rail} ${arm % 2} ${isBackward(arm) ? fromM : toM} ${
    Math.min(MOST_CLEARANCE_M, toM - fromM)
  }`;
}

/** `known` keeps clearances, for one who finds the junctions of the same rails many times. */
export function findJunctions(track: Track, known = new Map<string, number>()): Junctions {
  const junctionAtEnd = new Int32Array(track.onward.length).fill(-1);
  const switchAtEnd = junctionAtEnd.slice();
  const clearancesM = new Float64Array(track.onward.length);
  const toes = [...track.onward.keys()].filter((leg) => track.onward[leg]!.length > 1) as LegId[];
  const junctions: LegId[][] = [];
  toes.forEach((toe, index) => {
    switchAtEnd[toe] = index;
    if (junctionAtEnd[toe]! >= 0) return;
    const arms = armsAround(track, toe);
    for (const arm of arms) {
      junctionAtEnd[arm] = junctions.length;
      const key = keyOf(track, arm);
      if (!known.has(key)) known.set(key, clearanceM(track, arm, arms));
      clearancesM[arm] = known.get(key)!;
    }
    junctions.push(arms);
  });
  return { junctionAtEnd, switchAtEnd, clearancesM, junctions, toes };
}
