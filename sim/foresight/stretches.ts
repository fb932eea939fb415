/** The shape of the track, as far as it tells where trains can pass and which can ever meet. */

import { type LegId, oppositeLeg } from "../../packs/mod.ts";
import type { Layout } from "../track/layout.ts";

export interface Stretches {
  /** By section. A *stretch* is the track from one junction to the next. */
  readonly stretchOf: Int32Array;
  /** By leg: the junction at which its stretch ends that way, or −1. */
  readonly exitOf: Int32Array;
  /** For a stretch that is a loop: the sections of each other between the same junctions, or to a dead end from the same one. */
  readonly parallels: ReadonlyMap<number, readonly (readonly number[])[]>;
  /** By section. Trains in different *districts* can never be in each other's way. */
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
  const arms = [...junctionAtEnd.keys()].filter((leg) => junctionAtEnd[leg]! >= 0) as LegId[];
  const exitOf = new Int32Array(junctionAtEnd.length).fill(-1);
  for (const arm of arms) {
    for (let back: LegId | undefined = oppositeLeg(arm); back !== undefined;) {
      exitOf[oppositeLeg(back)] = junctionAtEnd[arm]!;
      back = junctionAtEnd[back]! < 0 ? track.onward[back]![0] : undefined;
    }
  }
  const ends = Map.groupBy(arms, (leg) => stretchOf[leg >> 1]!);
  const sectionsOf = Map.groupBy(stretchOf.keys(), (section) => stretchOf[section]!);
  const endsOf = (stretch: number): string =>
    ends.get(stretch)!.map((leg) => junctionAtEnd[leg]).sort().join();
  const parallels = new Map<number, number[][]>();
  for (const group of Map.groupBy(ends.keys(), endsOf).values()) {
    for (const own of group.length > 1 ? group : []) {
      const others = group.filter((stretch) => stretch !== own);
      parallels.set(own, others.map((stretch) => sectionsOf.get(stretch)!));
    }
  }
  return { stretchOf, exitOf, parallels, districtOf };
}
