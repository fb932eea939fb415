/** The shape of the track, as far as it tells where trains can pass and which can ever meet. */

import type { LegId } from "../../packs/mod.ts";
import type { Layout } from "../track/layout.ts";

/** Each table is by section. */
export interface Stretches {
  /** A *stretch* is the track from one junction to the next. */
  readonly stretchOf: Int32Array;
  /** 1 where another stretch runs between the same junctions, or to a dead end from the same one. */
  readonly isLoop: Uint8Array;
  /** Trains in different *districts* can never be in each other's way. */
  readonly districtOf: Int32Array;
}

/** Numbers the groups of sections that are neighbours, each by its lowest. */
function groupSections(count: number, neighboursOf: (section: number) => number[]): Int32Array {
  const groups = new Int32Array(count).fill(-1);
  for (let first = 0; first < count; first++) {
    const open = [first];
    for (let section = open.pop(); section !== undefined; section = open.pop()) {
      if (groups[section]! >= 0) continue;
      groups[section] = first;
      open.push(...neighboursOf(section));
    }
  }
  return groups;
}

export function findStretches({ track, junctionAtEnd, fouls }: Layout): Stretches {
  const count = track.sections.length;
  const legsOf = (section: number): LegId[] => [2 * section, 2 * section + 1] as LegId[];
  const beyond = (leg: LegId): number[] => track.onward[leg]!.map((next) => next >> 1);
  const stretchOf = groupSections(
    count,
    (section) => legsOf(section).filter((leg) => junctionAtEnd[leg]! < 0).flatMap(beyond),
  );
  const districtOf = groupSections(
    count,
    (section) => [...legsOf(section).flatMap(beyond), ...fouls.get(section) ?? []],
  );
  const arms = junctionAtEnd.keys().filter((leg) => junctionAtEnd[leg]! >= 0);
  const ends = Map.groupBy(arms, (leg) => stretchOf[leg >> 1]!);
  const parallels = Map.groupBy(
    ends.keys(),
    (stretch) => ends.get(stretch)!.map((leg) => junctionAtEnd[leg]).sort().join(),
  );
  const loops = new Set(
    parallels.values().filter(({ length }) => length > 1).flatMap((all) => all),
  );
  const isLoop = Uint8Array.from(stretchOf, (stretch) => Number(loops.has(stretch)));
  return { stretchOf, isLoop, districtOf };
}
