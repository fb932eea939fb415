import { apartM } from "../../network/maths/polyline.ts";
import type { Line, StationSite } from "../../network/survey/survey.ts";
import { nearPairs } from "./near_pairs.ts";
import type { SitedStop } from "./placed_stop.ts";

/** A transfer that is longer than this is a walk through the town. */
const LONGEST_WALK_M = 500;
/** Stations of different lines are an interchange within this, where the feed lists none. */
const NEAR_M = 200;

/** Stations that a transfer or a parent joins, or that are near and on different lines. */
export function findInterchanges(
  stops: readonly SitedStop[],
  transfers: readonly (readonly [string, string])[],
  linesOf: (site: StationSite) => ReadonlySet<Line>,
): [StationSite, StationSite][] {
  const sites = new Map<string, Set<StationSite>>();
  for (const { id, parent, site } of stops) {
    for (const key of [id, parent || id]) {
      sites.set(key, (sites.get(key) ?? new Set<StationSite>()).add(site));
    }
  }
  const pairs = new Map<string, [StationSite, StationSite]>();
  const add = (a: StationSite, b: StationSite): void => {
    if (a === b || apartM(a, b) > LONGEST_WALK_M) return;
    const pair: [StationSite, StationSite] = a.name < b.name ? [a, b] : [b, a];
    pairs.set(`${pair[0].name}\n${pair[1].name}`, pair);
  };
  const join = (from: string, to: string): void => {
    for (const a of sites.get(from) ?? []) for (const b of sites.get(to) ?? []) add(a, b);
  };
  for (const [from, to] of transfers) join(from, to);
  const reachM = pairs.size > 0 ? NEAR_M / 2 : NEAR_M;
  for (const key of sites.keys()) join(key, key);
  for (const [a, b] of nearPairs(new Set(stops.map(({ site }) => site)), reachM)) {
    if (linesOf(a).isDisjointFrom(linesOf(b))) add(a, b);
  }
  return [...pairs].sort(([a], [b]) => a < b ? -1 : 1).map(([, pair]) => pair);
}
