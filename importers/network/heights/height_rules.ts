/**
 * Rules of the form "this peg is at least so much above that one", which are taken only while some set of
 * heights can meet them all. It keeps one such set, and raises pegs as new rules need.
 */
import { pegAt, type PeggedPlace, type PeggedTrack, pegIndex } from "./pegs.ts";

export interface HeightRule {
  readonly lower: number;
  readonly upper: number;
  readonly leastM: number;
}

/** The share of the steepest gradient that is counted on. The rest is for vertical curves and the ground. */
const GRADIENT_SHARE = 0.5;
const SLIGHT_M = 1e-6;

function pegNumber(place: PeggedPlace): number {
  return place.on.first + pegIndex(place);
}

export function above(upper: PeggedPlace, lower: PeggedPlace, leastM: number): HeightRule {
  return { lower: pegNumber(lower), upper: pegNumber(upper), leastM };
}

/** Their nearest pegs may differ by what the track can rise between those and the places themselves. */
export function atOneHeight(first: PeggedPlace, second: PeggedPlace): HeightRule[] {
  const slackM = (place: PeggedPlace): number => {
    const { atM, grading } = pegAt(place);
    return Math.abs(place.atM - atM) * grading.steepest * GRADIENT_SHARE;
  };
  const leastM = -slackM(first) - slackM(second);
  return [above(first, second, leastM), above(second, first, leastM)];
}

export class HeightRules {
  readonly #heightsM: Float64Array;
  /** By their lower peg. */
  readonly #rules: HeightRule[][];

  /** It starts with the rules of gradient. */
  constructor(tracks: Iterable<PeggedTrack>, count: number) {
    this.#heightsM = new Float64Array(count);
    this.#rules = Array.from({ length: count }, () => []);
    for (const { pegs, first, stepM } of tracks) {
      for (let index = 1; index < pegs.length; index++) {
        const { grading, platform } = pegs[index]!;
        const isLevel = platform ?? pegs[index - 1]!.platform;
        const steepest = isLevel ? grading.steepestAtPlatform : grading.steepest;
        const leastM = -steepest * GRADIENT_SHARE * stepM;
        const peg = first + index;
        this.#rules[peg]!.push({ lower: peg, upper: peg - 1, leastM });
        this.#rules[peg - 1]!.push({ lower: peg - 1, upper: peg, leastM });
      }
    }
  }

  /** How far one place is above another, in the set of heights that is kept. */
  aboveM(upper: PeggedPlace, lower: PeggedPlace): number {
    return this.#heightsM[pegNumber(upper)]! - this.#heightsM[pegNumber(lower)]!;
  }

  /** Takes all of them, or none. */
  take(rules: readonly HeightRule[]): boolean {
    const before = new Map<number, number>();
    for (const [index, rule] of rules.entries()) {
      if (!this.#raiseFor(rule, before)) {
        for (const { lower } of rules.slice(0, index)) this.#rules[lower]!.pop();
        for (const [peg, heightM] of before) this.#heightsM[peg] = heightM;
        return false;
      }
      this.#rules[rule.lower]!.push(rule);
    }
    return true;
  }

  /** A rule cannot be met if raising its upper peg comes round to raise its lower one. */
  #raiseFor(rule: HeightRule, before: Map<number, number>): boolean {
    const heightsM = this.#heightsM;
    const waiting = [rule];
    for (const { lower, upper, leastM } of waiting) {
      const neededM = heightsM[lower]! + leastM;
      if (heightsM[upper]! >= neededM - SLIGHT_M) continue;
      if (upper === rule.lower) return false;
      if (!before.has(upper)) before.set(upper, heightsM[upper]!);
      heightsM[upper] = neededM;
      waiting.push(...this.#rules[upper]!);
    }
    return true;
  }
}
