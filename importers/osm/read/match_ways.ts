import type { LatLon } from "../../network/maths/projection.ts";
import type { KeptElements } from "./kept_elements.ts";
import { isMadeUp, madeUpId, placeKey } from "./made_up_id.ts";
import type { ReadElement, ReadMember } from "./scan.ts";

function segmentKeys(points: readonly LatLon[]): string[] {
  const places = points.map(placeKey);
  return places.slice(1).map((place, index) => [place, places[index]].sort().join(" "));
}

function isDrawnLine({ type, ref, points }: ReadMember): boolean {
  return type === "way" && isMadeUp(ref) && points !== undefined;
}

/**
 * GeoJSON draws a route as lines of its own, beside the ways that they are made of. This puts those
 * ways in their place, with their tags, and leaves a line only where the files have no way.
 */
export function matchWays(routes: readonly ReadElement[], kept: KeptElements): void {
  const drawn = routes.filter(({ isUnordered }) => isUnordered);
  if (drawn.length === 0) return;
  const ways = new Map<string, number>();
  for (const { id, tags, points } of kept.all("way")) {
    if (isMadeUp(id) && Object.keys(tags).length === 0) continue;
    for (const key of segmentKeys(points)) if (tags.railway || !ways.has(key)) ways.set(key, id);
  }
  const matched = ({ points = [], role }: ReadMember): ReadMember[] => {
    const ids = segmentKeys(points).map((key) => ways.get(key));
    const members: ReadMember[] = [];
    let from = 0;
    for (const [index, id] of ids.entries()) {
      if (index + 1 < ids.length && ids[index + 1] === id) continue;
      const run = points.slice(from, index + 2);
      const ref = id ?? madeUpId(run);
      if (id === undefined) {
        kept.keep({ type: "way", id: ref, tags: {}, points: run, nodes: [], members: [] });
      }
      members.push({ type: "way", ref, role });
      from = index + 1;
    }
    return members;
  };
  const replaced: ReadElement[] = [];
  for (const route of drawn) {
    const members = new Map<string, ReadMember>();
    for (const given of route.members) {
      const own = isDrawnLine(given) ? kept.get("way", given.ref) : undefined;
      const isStandIn = own !== undefined && Object.keys(own.tags).length === 0;
      const found = isStandIn ? matched(given) : [given];
      if (isStandIn && !found.some(({ ref }) => ref === own.id)) replaced.push(own);
      for (const member of found) {
        const key = `${member.type} ${member.ref}`;
        if (!members.get(key)?.role) members.set(key, member);
      }
    }
    kept.drop(route);
    kept.keep({ ...route, members: [...members.values()] });
  }
  for (const line of replaced) kept.drop(line);
}
