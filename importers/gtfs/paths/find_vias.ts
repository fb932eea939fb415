/** Where no shape says how a train gets from one stop to the next, the stations that it passes do. */
import { aheadOfM, apartM, bearingRad, rightOfM } from "../../network/maths/polyline.ts";
import { minBy, sum } from "../../network/maths/statistics.ts";
import type { Line, StationSite } from "../../network/survey/survey.ts";
import type { SitedStop } from "../stations/placed_stop.ts";
import { mayShareTrack } from "./donors.ts";
import type { FeedWay } from "./way.ts";

/** An express follows a local that is no more than this many times as long as the straight line. */
const OWN_LINE_DETOUR = 1.6;
const OTHER_LINE_DETOUR = 1.25;
/** A station of the same line is passed through if it is this near the straight line, and this far from its ends. */
const BESIDE_M = 80;
const CLEAR_M = 150;
/** Platforms of one station that are further apart than this are on different railways. */
const SAME_RAILWAY_M = 100;

function lengthOf(stops: readonly SitedStop[]): number {
  return sum(stops.slice(1).map((stop, index) => apartM(stops[index]!, stop)));
}

/** `waysAt` has the ways that call at each station. */
export function findVias(
  waysAt: ReadonlyMap<StationSite, readonly FeedWay[]>,
  line: Line,
  from: SitedStop,
  to: SitedStop,
): SitedStop[] {
  const straightM = apartM(from, to);
  const isAt = (stop: SitedStop, other: SitedStop): boolean =>
    stop.site === other.site && apartM(stop, other) < SAME_RAILWAY_M;
  const locals = waysAt.get(from.site)!.flatMap(({ line: other, stops }) => {
    if (!mayShareTrack(line, other)) return [];
    const start = stops.findIndex((stop) => isAt(stop, from));
    const end = stops.findIndex((stop) => isAt(stop, to));
    if (start < 0 || end < 0 || Math.abs(end - start) < 2) return [];
    const vias = start < end ? stops.slice(start + 1, end) : stops.slice(end + 1, start).reverse();
    const chain = [from, ...vias, to];
    const isShorter = chain.slice(1).every((stop, at) => apartM(chain[at]!, stop) < straightM - 1);
    const mostM = straightM * (other === line ? OWN_LINE_DETOUR : OTHER_LINE_DETOUR);
    return isShorter && lengthOf(chain) <= mostM ? [vias] : [];
  });
  if (locals.length > 0) return minBy(locals, (vias) => lengthOf([from, ...vias, to]))!;

  const headingRad = bearingRad(from, to);
  const skipped = [from, to].flatMap(({ site }) => waysAt.get(site)!)
    .flatMap((way) => way.line === line ? way.stops : []).filter((stop) => {
      const aheadM = aheadOfM(from, headingRad, stop);
      return aheadM > CLEAR_M && aheadM < straightM - CLEAR_M &&
        Math.abs(rightOfM(from, headingRad, stop)) < BESIDE_M &&
        stop.site !== from.site && stop.site !== to.site;
    });
  const own = waysAt.get(from.site)!.filter(({ stops }) =>
    stops.some((stop, index) => stop === from && stops[index + 1] === to)
  );
  // What the train itself calls at, before or after, lies beside this leg and not on it.
  const passed = skipped.filter(({ site }) => !own.some((way) => waysAt.get(site)!.includes(way)));
  return passed.length > 0 ? [minBy(passed, (stop) => lengthOf([from, stop, to]))!] : [];
}
