/** The track near each section, on which other trains could soon be in a train's way, or it in theirs. */
import TinyQueue from "tinyqueue";
import type { LegId } from "../../packs/mod.ts";
import { legLengthM } from "../track/path.ts";
import type { Layout } from "../track/layout.ts";
import type { Stretches } from "./stretches.ts";

/** Of plain line. More sees a filling ring sooner, and makes every route dearer to foresee. */
const REACH_M = 2000;
/** A way between two junctions with more sections than this is a line of its own, and no loop. */
const MOST_LOOP_SECTIONS = 6;

export class Neighbourhoods {
  readonly #layout: Layout;
  readonly #stretches: Stretches;
  readonly #isPlanned: Uint8Array;
  readonly #known = new Map<number, Int32Array>();

  /** `isPlanned` says by leg whether some service runs over it. */
  constructor(layout: Layout, stretches: Stretches, isPlanned: Uint8Array) {
    this.#layout = layout;
    this.#stretches = stretches;
    this.#isPlanned = isPlanned;
  }

  sectionsAround(section: number): Int32Array {
    let sections = this.#known.get(section);
    if (!sections) this.#known.set(section, sections = this.#explore(section));
    return sections;
  }

  /** Single lines, their loops and crossings count for nothing, so each is taken in whole with all its approaches. */
  #countedM(section: number): number {
    const { track, fouls } = this.#layout;
    const { parallels, stretchOf } = this.#stretches;
    const isTwoWay = this.#isPlanned[2 * section] && this.#isPlanned[2 * section + 1];
    const lengthM = legLengthM(track, 2 * section as LegId);
    const loop = parallels.get(stretchOf[section]!);
    const isInLoop = loop !== undefined && loop[0]!.length <= MOST_LOOP_SECTIONS;
    return isTwoWay || isInLoop || fouls.has(section) ? 0 : lengthM;
  }

  #explore(first: number): Int32Array {
    const { track: { onward }, fouls } = this.#layout;
    const found = new Set([first]);
    const open = new TinyQueue([{ section: first, beyondM: 0 }], (a, b) => a.beyondM - b.beyondM);
    for (let last = open.pop(); last && last.beyondM < REACH_M; last = open.pop()) {
      const joined = [...onward[2 * last.section]!, ...onward[2 * last.section + 1]!];
      for (const section of [...joined.map((leg) => leg >> 1), ...fouls.get(last.section) ?? []]) {
        if (found.has(section)) continue;
        found.add(section);
        open.push({ section, beyondM: last.beyondM + this.#countedM(section) });
      }
    }
    return Int32Array.from(found);
  }
}
