import type { PlanTrack } from "../../layout/layout.ts";

/** For each track, all that it is joined to by any way: one object for each separate railway. */
export function joinedTracks(tracks: Iterable<PlanTrack>): Map<string, ReadonlySet<string>> {
  const railways = new Map<string, Set<string>>();
  for (const { name, start, end } of tracks) {
    railways.set(name, new Set([name]));
    for (const { track } of [start, end].flatMap((junction) => junction ?? [])) {
      const [larger, smaller] = [railways.get(name)!, railways.get(track)!]
        .sort((a, b) => b.size - a.size);
      for (const each of larger === smaller ? [] : smaller!) railways.set(each, larger!.add(each));
    }
  }
  return railways;
}
