/** Takes a train past a row of stops, by turns that it can make, and across the gaps in the map. */
import { apartM, type PlanPoint, type Polyline } from "../../network/maths/polyline.ts";
import { minBy } from "../../network/maths/statistics.ts";
import type { Mode } from "../../network/survey/survey.ts";
import { bridgeBetween } from "./bridge_between.ts";
import { layAlong, reachStop, runsAlong } from "./gaps.ts";
import type { PlatformOutlines } from "./platform_outlines.ts";
import { type CostedSpot, searchTrack, type StepCost, stepsTo } from "./search_track.ts";
import {
  type MapGraph,
  pointOf,
  type TrackSpot,
  type TrackStep,
  turnedRound,
} from "./map_graph.ts";

/** From one stop to the next. Its steps take in those of both. */
export interface GraphRun {
  readonly from: TrackSpot;
  readonly to: TrackSpot;
  readonly steps: readonly TrackStep[];
}

export interface StopsToRoute {
  readonly places: readonly PlanPoint[];
  readonly mode: Mode;
  readonly costOf: StepCost;
  readonly platforms: PlatformOutlines;
  /** The longest gap to bridge: 0 for none. */
  readonly longestGapM: number;
  readonly leastRadiusM: number;
  /** A rough line of the route, and where each stop is along it, for track that has to be guessed. */
  readonly guide?: { readonly path: Polyline; readonly stopsM: readonly number[] };
}

interface Arrival extends CostedSpot {
  readonly run?: GraphRun;
  readonly before?: Arrival;
}

/** A stop may lie this far from its track, and this much further than from the nearest. */
const FURTHEST_STOP_M = { tram: 70, train: 250 };
const FURTHER_M = 80;
const COST_PER_M_AWAY = 5;
const ON_TRACK_M = 0.5;
/** From the middle of a track to the platform beside it. */
const EDGE_M = { area: 4, line: 6.5 };
const NO_PLATFORM_COST = 800;
const REVERSAL_COST = 2500;
/** A run may be this many times as long as the crow flies, and this much more. */
const DETOUR = 3;
const DETOUR_M = 2500;
const GUIDE_STEP_M = 100;

export function spotsNear(
  graph: MapGraph,
  place: PlanPoint,
  { mode, costOf }: Pick<StopsToRoute, "mode" | "costOf">,
): CostedSpot[] {
  const near = graph.near(place, mode === "tram" ? FURTHEST_STOP_M.tram : FURTHEST_STOP_M.train)
    .filter(({ step }) => costOf(step) < Infinity);
  const rateOf = ({ step }: TrackSpot): number => Math.min(costOf(step), costOf(step.back));
  const reachM = (minBy(near, (spot) => (spot.awayM + FURTHER_M) * rateOf(spot))?.awayM ?? 0) +
    FURTHER_M;
  return near.filter(({ awayM }) => awayM <= reachM).flatMap((spot) =>
    [spot, turnedRound(spot)].map(({ step, alongM }) => ({
      step,
      alongM,
      cost: COST_PER_M_AWAY * spot.awayM,
    }))
  );
}

/** Where some of a station's tracks have mapped platforms, a train would rather stop at one of those. */
function stoppingPlaces(
  graph: MapGraph,
  { places, mode, costOf, platforms }: StopsToRoute,
  stop: number,
): CostedSpot[] {
  const spots = spotsNear(graph, places[stop]!, { mode, costOf });
  const hasEdge = spots.map((spot) =>
    platforms.near(pointOf(spot), mode, EDGE_M.line).some(({ isArea, awayM }) =>
      !isArea || awayM < EDGE_M.area
    )
  );
  const isOnTrack = spots.some(({ cost }) => cost < COST_PER_M_AWAY * ON_TRACK_M);
  if (!hasEdge.includes(true) || (isOnTrack && mode === "tram")) return spots;
  return spots.map((spot, index) =>
    hasEdge[index] ? spot : { ...spot, cost: spot.cost + NO_PLATFORM_COST }
  );
}

function arrivalsAt(
  graph: MapGraph,
  request: StopsToRoute,
  stop: number,
  last: readonly Arrival[],
): Arrival[] {
  const { places, mode, costOf, longestGapM, guide } = request;
  const from = places[stop - 1]!;
  const to = places[stop]!;
  const sources = last.flatMap((before) => [
    { step: before.step, alongM: before.alongM, cost: before.cost, before },
    ...before.run ? [{ ...turnedRound(before), cost: before.cost + REVERSAL_COST, before }] : [],
  ]);
  const targets = stoppingPlaces(graph, request, stop);
  const guidedM = guide ? guide.stopsM[stop]! - guide.stopsM[stop - 1]! : 0;
  const longestM = DETOUR * Math.max(apartM(from, to), guidedM) + DETOUR_M;
  const ahead = { towards: to, longestM, costOf };
  let search = searchTrack(sources, targets, ahead);
  if (search.found.size === 0 && guide) {
    for (let atM = guide.stopsM[stop - 1]!; atM < guide.stopsM[stop]!; atM += GUIDE_STEP_M) {
      layAlong(graph, guide.path, atM, mode);
    }
    search = searchTrack(sources, targets, ahead);
  }
  if (search.found.size === 0 && longestGapM > 0) {
    const behind = searchTrack(targets, [], {
      towards: from,
      longestM,
      costOf: ({ back }) => costOf(back),
    });
    bridgeBetween(graph, { place: from, search }, { place: to, search: behind }, request);
    search = searchTrack(sources, targets, ahead);
  }
  return Array.from(search.found, ([target, label]) => ({
    ...target,
    cost: label.cost,
    run: { from: label.source, to: target, steps: stepsTo(label) },
    before: label.source.before,
  }));
}

/** A run to each stop after the first, as far as a way can be found. */
export function routeStops(graph: MapGraph, request: StopsToRoute): GraphRun[] {
  const { places, guide, mode } = request;
  places.forEach((place, stop) => {
    const spots = spotsNear(graph, place, request);
    if (guide && !runsAlong(spots, guide.path, guide.stopsM[stop]!)) {
      layAlong(graph, guide.path, guide.stopsM[stop]!, mode);
    } else reachStop(graph, place, spots);
  });
  let arrivals: readonly Arrival[] = stoppingPlaces(graph, request, 0);
  for (let stop = 1; stop < places.length; stop++) {
    const next = arrivalsAt(graph, request, stop, arrivals);
    if (next.length === 0) break;
    arrivals = next;
  }
  const runs: GraphRun[] = [];
  for (let at = minBy(arrivals, ({ cost }) => cost); at?.run; at = at.before) runs.push(at.run);
  return runs.reverse();
}

export function reversedRuns(runs: readonly GraphRun[]): GraphRun[] {
  return runs.map(({ from, to, steps }) => ({
    from: turnedRound(to),
    to: turnedRound(from),
    steps: steps.map(({ back }) => back).reverse(),
  })).reverse();
}
