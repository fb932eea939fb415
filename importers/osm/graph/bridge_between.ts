import { apartM, type PlanPoint } from "../../network/maths/polyline.ts";
import { minBy } from "../../network/maths/statistics.ts";
import { bridge, isDeadEnd, leapRad } from "./gaps.ts";
import type { SearchLabel, TrackSearch } from "./search_track.ts";
import type { MapGraph } from "./map_graph.ts";

/** A stop, and the track that leads away from it. */
export interface Bridgehead {
  readonly place: PlanPoint;
  readonly search: TrackSearch<unknown>;
}

/** In metres of good track: for a bridge's length, for its turning, and for a new switch at one end. */
const COST_PER_M = 8;
const COST_PER_RAD2 = 400;
const SWITCH_COST = 200;
const MOST_TRIED = 150;
/** A bridge may be as short as it likes if it turns less than this, and never turns more than the second. */
const SLIGHT_RAD = 0.3;
const MOST_RAD = 3.3;
const ROOMY = 1.3;

function costOf({ step, cost }: SearchLabel<unknown>): number {
  return cost + (isDeadEnd(step) ? 0 : SWITCH_COST);
}

function likeliest({ search }: Bridgehead, { place }: Bridgehead): SearchLabel<unknown>[] {
  return Array.from(search.reached.values(), (label) => ({
    label,
    rank: costOf(label) + COST_PER_M * apartM(label.step.to, place),
  })).sort((a, b) => a.rank - b.rank)
    .filter(({ label }, index) => index < MOST_TRIED || isDeadEnd(label.step))
    .map(({ label }) => label);
}

/** Joins the track that is reached from one stop to the track that leads to the next. */
export function bridgeBetween(
  graph: MapGraph,
  from: Bridgehead,
  to: Bridgehead,
  { longestGapM, leastRadiusM }: { longestGapM: number; leastRadiusM: number },
): void {
  const starts = likeliest(to, from);
  const gaps = likeliest(from, to).flatMap((end) =>
    starts.flatMap((start) => {
      const gapM = apartM(end.step.to, start.step.to);
      const turnRad = leapRad(end.step, start.step.back);
      const isSound = gapM > 0 && gapM <= longestGapM && turnRad < MOST_RAD &&
        (turnRad < SLIGHT_RAD || gapM > ROOMY * leastRadiusM * turnRad);
      const cost = costOf(end) + costOf(start) + COST_PER_M * gapM + COST_PER_RAD2 * turnRad ** 2;
      return isSound ? [{ end, start, cost }] : [];
    })
  );
  const best = minBy(gaps, ({ cost }) => cost);
  if (best) bridge(graph, best.end.step, best.start.step.back);
}
