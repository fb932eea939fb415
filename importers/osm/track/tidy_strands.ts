/** Leaves out the sidings and crossovers that no train could take as they are mapped. */
import type { Mode } from "../../network/survey/survey.ts";
import { linkedGroups } from "./groups.ts";
import { joinStrands } from "./join_strands.ts";
import { type MapStrand, STRAND_ENDS, type StrandShapes } from "./strand.ts";

/** A turnout may be as tight as this share of the least radius. */
const TIGHTEST_SHARE = 0.58;
/** A siding that is shorter than this does not clear its own switch. */
const SHORTEST_SIDING_M = 20;
/** Nor is one kept whose curves had to be eased by more than this. */
const ASTRAY_M = 8;
const MOST_ROUNDS = 4;

/** What was joined to a strand that is gone now ends there, and is gone too if nothing else leads to it. */
function without(strands: readonly MapStrand[], lost: readonly MapStrand[]): MapStrand[] {
  const kept = new Set(strands).difference(new Set(lost));
  for (const strand of kept) {
    const loose = STRAND_ENDS.filter((end) => strand[end] && !kept.has(strand[end].strand));
    if (loose.length > 0 && strand.steps.length === 0) kept.delete(strand);
    for (const end of loose) strand[end] = undefined;
  }
  const joined = new Set(
    linkedGroups(
      kept,
      (strand) => [strand, ...STRAND_ENDS.flatMap((end) => strand[end]?.strand ?? [])],
    )
      .filter((group) => group.some(({ isUsed }) => isUsed)).flat(),
  );
  return strands.filter((strand) => joined.has(strand));
}

function isAstray(strand: MapStrand, eased: StrandShapes): boolean {
  const line = eased.get(strand)?.line;
  return line !== undefined &&
    strand.rough.points.some((point) => line.nearest(point).awayM > ASTRAY_M);
}

/** The shapes of those that are kept. */
export function tidyStrands(
  all: readonly MapStrand[],
  eased: StrandShapes,
  leastRadiusOfM: (mode: Mode) => number,
): StrandShapes {
  let strands = without(all, []);
  for (let round = 1;; round++) {
    const shapes = joinStrands(strands, eased, leastRadiusOfM);
    const needed = new Set(strands.filter(({ isUsed }) => isUsed));
    for (const strand of needed) {
      for (const end of STRAND_ENDS) needed.add(strand[end]?.strand ?? strand);
    }
    const lost = strands.filter((strand) => {
      const { tightestM } = shapes.get(strand)!;
      const isStub = !(strand.start && strand.end) && strand.rough.lengthM < SHORTEST_SIDING_M;
      return !needed.has(strand) &&
        (isStub || isAstray(strand, eased) ||
          !(tightestM >= TIGHTEST_SHARE * leastRadiusOfM(strand.mode)));
    });
    if (lost.length === 0 || round === MOST_ROUNDS) return shapes;
    strands = without(strands, lost);
  }
}
