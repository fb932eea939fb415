import { type PlanPoint, Polyline } from "../../network/maths/polyline.ts";
import type { Side } from "../../network/survey/choices.ts";
import type {
  Line,
  PatternStop,
  StationSite,
  TrackPoint,
  TripPattern,
} from "../../network/survey/survey.ts";
import type { OsmElement } from "../read/extract.ts";
import type { PlatformOutlines } from "./platform_outlines.ts";
import type { GraphRun } from "./route_stops.ts";
import { type MapGraph, pointOf } from "./map_graph.ts";

/** A pattern, and the mapped track that it takes. */
export interface MapItinerary {
  readonly pattern: TripPattern;
  readonly runs: readonly GraphRun[];
}

/** What the laying of mapped track works from. */
export interface RoutedMap {
  readonly platforms: PlatformOutlines;
  readonly graph: MapGraph;
  readonly itineraries: readonly MapItinerary[];
  /** The ways of the chosen routes, and those of the others. */
  readonly ownWays: ReadonlySet<OsmElement>;
  readonly otherWays: ReadonlySet<OsmElement>;
  /** The stops and platforms that the chosen routes list. */
  readonly listed: ReadonlySet<OsmElement>;
  readonly keeps: Side;
  /** Tags or relations show which side that is. */
  readonly isSideMapped: boolean;
}

export function pointsOf({ from, to, steps }: GraphRun): TrackPoint[] {
  const traced = (place: PlanPoint, index: number): TrackPoint => ({
    ...steps[index]!.way.traits,
    x: place.x,
    z: place.z,
  });
  return [
    ...steps.map((step, index) => traced(index === 0 ? pointOf(from) : step.from, index)),
    traced(pointOf(to), steps.length - 1),
  ];
}

export function patternAlong(
  line: Line,
  sites: readonly StationSite[],
  runs: readonly GraphRun[],
): TripPattern {
  const legs = runs.map(pointsOf);
  let atM = 0;
  const stops = sites.map((site, index): PatternStop => {
    const arriving = runs[index - 1];
    const leaving = runs[index];
    if (arriving) atM += new Polyline(legs[index - 1]!).lengthM;
    const reverses = arriving && leaving && arriving.to.step !== leaving.from.step;
    return reverses ? { site, atM, reverses } : { site, atM };
  });
  return { line, stops, path: new Polyline(legs.flat()), isGuessed: false };
}
