import { apartM, type PlanPoint, type Polyline } from "../../network/maths/polyline.ts";
import type { Line, StationSite } from "../../network/survey/survey.ts";
import type { SitedStop } from "../stations/placed_stop.ts";
import { withoutFolds } from "./curves.ts";

/** A shape that may lend its track to a trip that has none. */
export interface Donor {
  readonly shape: Polyline;
  readonly lines: Set<Line>;
  /** Where its own trips call. */
  readonly sites: Set<StationSite>;
}

/** How near a stop a shape has to pass, if its own trips call at that station, and if not. */
const CALLING_M = 100;
const PASSING_M = 50;
/** What each is worth, in metres from the stops. */
const BACKWARDS_COST_M = 15;
const OTHER_LINE_COST_M = 15;
const PASSING_COST_M = 20;
const LENGTH_COST = 0.03;
const LONGEST_DETOUR = 3;

function isStreetLine({ mode }: Line): boolean {
  return mode === "tram" || mode === "light-rail";
}

/** Whether the trains of one line could use the other's track. */
export function mayShareTrack(a: Line, b: Line): boolean {
  return a.mode === b.mode || (isStreetLine(a) && isStreetLine(b));
}

/** The track between two stops, from the shape that passes both best. */
export function borrowTrack(
  donors: Iterable<Donor>,
  line: Line,
  from: SitedStop,
  to: SitedStop,
): PlanPoint[] | undefined {
  let best: { shape: Polyline; fromM: number; toM: number; cost: number } | undefined;
  for (const { shape, lines, sites } of donors) {
    if (!lines.values().some((other) => mayShareTrack(line, other))) continue;
    const reachM = ({ site }: SitedStop): number => sites.has(site) ? CALLING_M : PASSING_M;
    const start = shape.nearest(from);
    if (start.awayM > reachM(from)) continue;
    const longestM = LONGEST_DETOUR * apartM(from, to) + 2 * CALLING_M;
    const end = shape.nearest(to, start.atM - longestM, start.atM + longestM);
    const lengthM = Math.abs(end.atM - start.atM);
    if (end.awayM > reachM(to) || lengthM < apartM(from, to) / 2) continue;
    const cost = start.awayM + end.awayM + lengthM * LENGTH_COST +
      (end.atM < start.atM ? BACKWARDS_COST_M : 0) + (lines.has(line) ? 0 : OTHER_LINE_COST_M) +
      [from, to].filter(({ site }) => !sites.has(site)).length * PASSING_COST_M;
    if (!best || cost < best.cost) best = { shape, fromM: start.atM, toM: end.atM, cost };
  }
  if (!best) return undefined;
  const { shape, fromM, toM } = best;
  return withoutFolds(
    fromM < toM ? shape.between(fromM, toM) : shape.between(toM, fromM).reverse(),
  );
}
