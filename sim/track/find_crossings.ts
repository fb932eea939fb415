import { blankSample, lerp, sampleCurve, samplePosition, type Vector } from "../../geometry/mod.ts";
import type { RailId, RailPlace, Track } from "../../packs/mod.ts";

/** Two rails that cross on the level, with no way from one to the other. */
export type Crossing = readonly [RailPlace, RailPlace];

interface Chord {
  readonly rail: RailId;
  readonly fromM: number;
  readonly toM: number;
  readonly from: Vector;
  readonly to: Vector;
  /** Whether each end is also the end of a section. */
  readonly isFirst: boolean;
  readonly isLast: boolean;
}

const CELL_M = 400;
/** One rail this far above another is on a bridge. */
const HEADROOM_M = 3;
/** The sine of 2°. Chords of rails that merely part at a switch may cross at less. */
const SHALLOWEST = 0.035;
const NEAR_END_M = 0.5;

function chordsOf({ rails, sections }: Track): Chord[] {
  const chords: Chord[] = [];
  const sample = blankSample();
  let [span, lastRail] = [0, -1];
  for (const { rail, fromM: startM, toM: endM } of sections) {
    const { curve } = rails[rail]!;
    if (rail !== lastRail) [span, lastRail] = [0, rail];
    let from = samplePosition(sampleCurve(curve, startM, sample));
    for (let fromM = startM; fromM < endM;) {
      while (curve.spanStartsM[span]! <= fromM + 2) span++;
      const toM = Math.min(endM, fromM + CELL_M, curve.spanStartsM[span] ?? Infinity);
      const to = samplePosition(sampleCurve(curve, toM, sample));
      chords.push({ rail, fromM, toM, from, to, isFirst: fromM === startM, isLast: toM === endM });
      [fromM, from] = [toM, to];
    }
  }
  return chords;
}

function placeOn(chord: Chord, share: number): RailPlace | undefined {
  const atM = lerp(chord.fromM, chord.toM, share);
  const isAtEnd = (chord.isFirst && atM < chord.fromM + NEAR_END_M) ||
    (chord.isLast && atM > chord.toM - NEAR_END_M);
  return isAtEnd ? undefined : { rail: chord.rail, atM };
}

function crossingOf(a: Chord, b: Chord): Crossing | undefined {
  const ax = a.to[0] - a.from[0];
  const az = a.to[2] - a.from[2];
  const bx = b.to[0] - b.from[0];
  const bz = b.to[2] - b.from[2];
  const area = ax * bz - az * bx;
  if (Math.abs(area) < SHALLOWEST * (a.toM - a.fromM) * (b.toM - b.fromM)) return undefined;
  const dx = b.from[0] - a.from[0];
  const dz = b.from[2] - a.from[2];
  const [alongA, alongB] = [(dx * bz - dz * bx) / area, (dx * az - dz * ax) / area];
  const isWithin = (share: number): boolean => share >= -1e-9 && share <= 1 + 1e-9;
  if (!isWithin(alongA) || !isWithin(alongB)) return undefined;
  const gapM = lerp(a.from[1], a.to[1], alongA) - lerp(b.from[1], b.to[1], alongB);
  const [onA, onB] = [placeOn(a, alongA), placeOn(b, alongB)];
  if (Math.abs(gapM) > HEADROOM_M || !onA || !onB) return undefined;
  return onA.rail === onB.rail && Math.abs(onA.atM - onB.atM) < 1 ? undefined : [onA, onB];
}

/** A crossing within half a metre of a join or a switch is not found. */
export function findCrossings(track: Track): Crossing[] {
  const cells = new Map<number, Chord[]>();
  const found = new Map<string, Crossing>();
  const cellOf = (atM: number): number => Math.floor(atM / CELL_M);
  for (const chord of chordsOf(track)) {
    const { from, to } = chord;
    for (let x = cellOf(Math.min(from[0], to[0])); x <= cellOf(Math.max(from[0], to[0])); x++) {
      for (let z = cellOf(Math.min(from[2], to[2])); z <= cellOf(Math.max(from[2], to[2])); z++) {
        const key = (x * 32_749 + z) | 0;
        const others = cells.get(key);
        for (const other of others ?? []) {
          const crossing = crossingOf(other, chord);
          if (!crossing) continue;
          found.set(crossing.map(({ rail, atM }) => `${rail} ${Math.round(atM)}`).join(), crossing);
        }
        if (!others?.push(chord)) cells.set(key, [chord]);
      }
    }
  }
  return [...found.values()];
}
