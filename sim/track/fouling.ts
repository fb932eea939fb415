/** Makes whole sections of the conflicts that no junction looks after, so that routes can keep trains apart there. */
import {
  isBackward,
  type LegId,
  type RailStretch,
  sectionOf,
  type Stop,
  type Track,
} from "../../packs/mod.ts";
import { AT_END_M, cutSections, legsEndingAt } from "./cut_sections.ts";
import { type Conflict, findConflicts } from "./find_conflicts.ts";
import { findJunctions, type Junctions } from "./junctions.ts";
import { legLengthM, legPlaceOf } from "./path.ts";
import type { OutlinedTrack } from "./swept_outline.ts";

/** A signal or a stop: a train may be sent as far as this without the track beyond. */
type Halt = Pick<Stop, "rail" | "atM" | "direction">;

/** Foul stretches of a rail that are this near each other are one. */
const LEAST_GAP_M = 2;

function endSectionsOf(track: Track, { rail, fromM, toM }: RailStretch): [number, number] {
  const insetM = Math.min(2 * AT_END_M, (toM - fromM) / 2);
  const first = legPlaceOf(track, { rail, atM: fromM + insetM }, "forward").leg >> 1;
  const last = legPlaceOf(track, { rail, atM: toM - insetM }, "forward").leg >> 1;
  return [first, last];
}

function sectionsUnder(track: Track, stretch: RailStretch): number[] {
  const [first, last] = endSectionsOf(track, stretch);
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}

/** A test of whether one junction keeps trains apart on a conflict: both its stretches are within that one's clearances. */
function guardedByJunction(
  track: Track,
  halts: readonly Halt[],
  { junctionAtEnd, clearancesM }: Junctions,
): (conflict: Conflict) => boolean {
  // A train may draw up to a halt whoever holds the junction, so an arm with one in its clearance is open.
  const openArms = new Set(
    halts.flatMap((halt) =>
      legsEndingAt(track, halt, halt.direction).filter((arm) => {
        const { leg, alongM } = legPlaceOf(track, halt, halt.direction);
        return arm !== leg || legLengthM(track, leg) - alongM < clearancesM[leg]!;
      })
    ),
  );
  const junctionOver = ({ fromM, toM }: RailStretch, arm: LegId): number => {
    const section = sectionOf(track, arm);
    const backM = isBackward(arm) ? toM - section.fromM : section.toM - fromM;
    return backM <= clearancesM[arm]! + AT_END_M && !openArms.has(arm) ? junctionAtEnd[arm]! : -1;
  };
  const junctionsOver = (stretch: RailStretch): number[] => {
    const [first, last] = endSectionsOf(track, stretch);
    if (last > first) return [];
    return [
      junctionOver(stretch, 2 * first as LegId),
      junctionOver(stretch, 2 * first + 1 as LegId),
    ];
  };
  return ([a, b]) =>
    junctionsOver(a).some((junction) => junction >= 0 && junctionsOver(b).includes(junction));
}

/** The same track, in as few stretches as may be. */
function joined(stretches: readonly RailStretch[]): RailStretch[] {
  const few: RailStretch[] = [];
  for (const stretch of stretches.toSorted((a, b) => a.rail - b.rail || a.fromM - b.fromM)) {
    const last = few.at(-1);
    if (last?.rail !== stretch.rail || stretch.fromM > last.toM + LEAST_GAP_M) few.push(stretch);
    else if (stretch.toM > last.toM) few[few.length - 1] = { ...last, toM: stretch.toM };
  }
  return few;
}

/** The track cut at the ends of its conflicts and, for each section within one, those that it fouls. */
export function separateConflicts(
  outlined: OutlinedTrack,
  halts: readonly Halt[],
): { track: Track; fouls: Map<number, number[]> } {
  const conflicts = findConflicts(outlined);
  const unguarded = new Set<Conflict>();
  const clearancesM = new Map<string, number>();
  let foul: RailStretch[] = [];
  let { track } = outlined;
  // A cut may shorten an arm of a junction, which then looks after less than it did.
  for (let guarded = conflicts;;) {
    const isGuarded = guardedByJunction(track, halts, findJunctions(track, clearancesM));
    const { exposed, kept = [] } = Object.groupBy(
      guarded,
      (conflict) => isGuarded(conflict) ? "kept" : "exposed",
    );
    if (!exposed) break;
    for (const conflict of exposed) unguarded.add(conflict);
    guarded = kept;
    foul = joined([...foul, ...exposed.flat()]);
    track = cutSections(
      outlined.track,
      foul.flatMap(({ rail, fromM, toM }) => [{ rail, atM: fromM }, { rail, atM: toM }]),
    );
  }

  const fouls = new Map<number, Set<number>>();
  for (const [a, b] of unguarded) {
    for (const one of sectionsUnder(track, a)) {
      for (const other of sectionsUnder(track, b)) {
        fouls.set(one, (fouls.get(one) ?? new Set<number>()).add(other));
        fouls.set(other, (fouls.get(other) ?? new Set<number>()).add(one));
      }
    }
  }
  return {
    track,
    fouls: new Map(fouls.entries().map(([section, others]) => [section, [...others]])),
  };
}
