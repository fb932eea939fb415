/** Which stops are the platforms of one station. */
import { apartM } from "../../network/maths/polyline.ts";
import { nameKey } from "../../network/survey/names.ts";
import { nearPairs } from "./near_pairs.ts";
import type { PlacedStop } from "./placed_stop.ts";

/** Stops of one name are one station within this. */
const SAME_NAME_M = 400;
/** The same, for those that the feed puts under different stations and joins by no transfer. */
const SAME_NAME_APART_M = 120;
/** Two stops that a trip calls at one after the other are two stations, if further apart than this. */
const ONE_PLATFORM_M = 80;

/** `ways` are the stops of each trip, and `transfers` are by the ids of stops or their parents. */
export function groupStops(
  stops: readonly PlacedStop[],
  ways: readonly (readonly PlacedStop[])[],
  transfers: readonly (readonly [string, string])[],
): PlacedStop[][] {
  const neighbours = new Map(stops.map((stop) => [stop, new Set<PlacedStop>()]));
  for (const way of ways) {
    for (const [index, stop] of way.slice(1).entries()) {
      if (apartM(stop, way[index]!) <= ONE_PLATFORM_M) continue;
      neighbours.get(stop)!.add(way[index]!);
      neighbours.get(way[index]!)!.add(stop);
    }
  }
  const groups = new Map(stops.map((stop) => [stop, new Set([stop])]));
  const join = (a: PlacedStop, b: PlacedStop): void => {
    const group = groups.get(a)!;
    const other = groups.get(b)!;
    if (group === other) return;
    if (other.values().some((stop) => !neighbours.get(stop)!.isDisjointFrom(group))) return;
    for (const stop of other) groups.set(stop, group.add(stop));
  };

  for (const [parent, children] of Map.groupBy(stops, ({ parent }) => parent)) {
    if (parent === "") continue;
    for (const pair of nearPairs(children, 2 * SAME_NAME_M)) join(...pair);
  }
  const walks = new Set(transfers.flatMap(([a, b]) => [`${a}\n${b}`, `${b}\n${a}`]));
  const saysWalks = walks.size > 0;
  for (const alike of Map.groupBy(stops, ({ plainName }) => nameKey(plainName)).values()) {
    for (const [a, b] of nearPairs(alike, SAME_NAME_M)) {
      const isWalk = walks.has(`${a.parent}\n${b.parent}`) || walks.has(`${a.id}\n${b.id}`);
      const isNear = apartM(a, b) < (saysWalks ? SAME_NAME_APART_M : SAME_NAME_M);
      if (!a.parent || !b.parent || isWalk || isNear) join(a, b);
    }
  }
  return Array.from(new Set(groups.values()), (group) => [...group]);
}
