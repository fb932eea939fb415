/** Finds a feed's patterns on the mapped track, by their stops and their shapes. */
import { msg } from "../../../packs/mod.ts";
import type { TrackPlan } from "../../network/layout/layout.ts";
import { leastRadiusM } from "../../network/layout/speed_limits.ts";
import { apartM } from "../../network/maths/polyline.ts";
import type { ImportChoices } from "../../network/survey/choices.ts";
import type { Brief } from "../../network/survey/brief.ts";
import type { Mode, Notes, TripPattern } from "../../network/survey/survey.ts";
import { bridgeFacingEnds, runsAlong } from "../graph/gaps.ts";
import type { MapItinerary } from "../graph/itinerary.ts";
import { PlatformOutlines } from "../graph/platform_outlines.ts";
import { reversedRuns, routeStops, spotsNear } from "../graph/route_stops.ts";
import type { StepCost } from "../graph/search_track.ts";
import { areKin, isRunningLine } from "../graph/tags.ts";
import { edgeOf, MapGraph, pointOf, type TrackStep } from "../graph/map_graph.ts";
import { MapTraffic } from "../graph/traffic.ts";
import type { Extract } from "../read/extract.ts";
import { modesOfWays, readRoutes, waysOf } from "../routes/read_routes.ts";
import { linkedGroups } from "./groups.ts";
import { layMapped } from "./lay_mapped.ts";

interface FeedSetting {
  readonly graph: MapGraph;
  readonly traffic: MapTraffic;
  readonly platforms: PlatformOutlines;
  readonly choices: ImportChoices;
}

/** A railway is laid on the map if this share of its stations has mapped track. */
const COVERED_SHARE = 1 / 3;
/** Or on track of another mode, if that lies this near this share of them. */
const OTHER_MODE = { withinM: 40, share: 0.8 };
const MODES: readonly Mode[] = ["metro", "rail", "tram", "monorail", "funicular"];
/** Track costs a little more than its length, so that it is never taken for the route's own, and one more for each of these metres from the shape. */
const LEAST_COST = 1.01;
const OFF_SHAPE_M = 25;
const MOST_COST = 4;

function nearShape({ path, isGuessed }: TripPattern): StepCost {
  const known = new Map<TrackStep, number>();
  return (step) => {
    if (isGuessed) return LEAST_COST;
    const edge = edgeOf(step);
    if (!known.has(edge)) {
      const { awayM } = path.nearest(pointOf({ step: edge, alongM: edge.lengthM / 2 }));
      known.set(edge, Math.min(MOST_COST, LEAST_COST + awayM / OFF_SHAPE_M));
    }
    return known.get(edge)!;
  };
}

/** To keep to the side that the map's trains do not, it takes the track of those that run the other way. */
function routePattern(
  { graph, traffic, platforms, choices }: FeedSetting,
  pattern: TripPattern,
  mode: Mode,
): MapItinerary | undefined {
  const { stops } = pattern;
  const isMirrored = (choices.keep ?? traffic.keeps) !== traffic.keeps;
  const path = isMirrored ? pattern.path.reversed() : pattern.path;
  const stopsM = isMirrored
    ? stops.map(({ atM }) => path.lengthM - atM).reverse()
    : stops.map(({ atM }) => atM);
  const runs = routeStops(graph, {
    places: stopsM.map((atM) => path.at(atM)),
    mode,
    costOf: traffic.costFor(mode, nearShape(pattern)),
    platforms,
    longestGapM: Infinity,
    leastRadiusM: leastRadiusM(mode, choices),
    guide: { path, stopsM },
  });
  if (runs.length < stops.length - 1) return undefined;
  traffic.take(runs);
  return { pattern, runs: isMirrored ? reversedRuns(runs) : runs };
}

/** For each station of these patterns, whether the map has track of this mode there. */
function coverageOf(
  { graph, traffic }: FeedSetting,
  patterns: readonly TripPattern[],
  mode: Mode,
  withinM = Infinity,
): boolean[] {
  const costOf = traffic.costFor(mode, () => LEAST_COST);
  const stops = new Map(
    patterns.flatMap(({ stops, path }) => stops.map(({ site, atM }) => [site, { path, atM }])),
  );
  return Array.from(stops.values(), ({ path, atM }) => {
    const place = path.at(atM);
    const spots = spotsNear(graph, place, { mode, costOf });
    return runsAlong(spots.filter((spot) => apartM(pointOf(spot), place) < withinM), path, atM);
  });
}

function shareOf(covered: readonly boolean[]): number {
  return covered.filter(Boolean).length / covered.length;
}

/** A feed and a map may call one railway by different modes. */
function modeOnMap(setting: FeedSetting, patterns: readonly TripPattern[]): Mode {
  const { mode } = patterns[0]!.line;
  const fits = (other: Mode): boolean =>
    shareOf(coverageOf(setting, patterns, other, OTHER_MODE.withinM)) >= OTHER_MODE.share;
  return shareOf(coverageOf(setting, patterns, mode)) >= COVERED_SHARE
    ? mode
    : MODES.find(fits) ?? mode;
}

/** Patterns that share track. It is all of them or none, since track from the feed could not join the map's. */
function routeRailway(
  setting: FeedSetting,
  patterns: readonly TripPattern[],
  notes: Notes,
): MapItinerary[] {
  const mode = modeOnMap(setting, patterns);
  const covered = coverageOf(setting, patterns, mode);
  const count = covered.filter(Boolean).length;
  const tried = count < COVERED_SHARE * covered.length ? [] : patterns;
  const found = tried.toSorted((a, b) => b.stops.length - a.stops.length)
    .flatMap((pattern) => routePattern(setting, pattern, mode) ?? []);
  const lines = [...new Set(patterns.map(({ line }) => line.label))].join(", ");
  const values = { lines, count, all: covered.length };
  if (found.length < patterns.length) {
    notes.warnings.push(
      msg(
        "The track of {lines} follows the feed and not the map, which has track at {count:,} of its {all:,} stations",
        values,
      ),
    );
    return [];
  }
  if (count < covered.length) {
    notes.warnings.push(
      msg(
        "The map has track at {count:,} of the {all:,} stations of {lines}: the rest follows the feed",
        values,
      ),
    );
  }
  return found;
}

export function layFeedOnMap(brief: Brief, extract: Extract): TrackPlan {
  const { survey: { projection, patterns, stations }, choices, notes } = brief;
  const routes = readRoutes(extract);
  const graph = MapGraph.of(extract, projection, modesOfWays(routes));
  const modes = [...new Set(patterns.map(({ line }) => line.mode))];
  const running = extract.values().filter(({ tags }) => isRunningLine(tags));
  const edges = graph.edgesOf([...routes.flatMap(waysOf), ...running])
    .filter(({ way }) => modes.some((mode) => areKin(mode, way.mode)));
  bridgeFacingEnds(graph, edges);
  const none = new Set<never>();
  const traffic = new MapTraffic(graph, edges);
  const platforms = new PlatformOutlines(extract, projection, none);
  const setting = { graph, traffic, platforms, choices };

  const numbers = new Map(stations.map((site, index) => [site, index]));
  const hopsOf = ({ stops, line }: TripPattern): unknown[] => [
    line,
    ...stops.slice(1).map(({ site }, index) =>
      `${line.mode} ${[site, stops[index]!.site].map((one) => numbers.get(one)).sort()}`
    ),
  ];
  const itineraries = linkedGroups(patterns, hopsOf).flatMap((railway) =>
    routeRailway(setting, railway, notes)
  );
  const otherWays = new Set(routes.filter(({ isTrackOnly }) => !isTrackOnly).flatMap(waysOf));
  const keeps = choices.keep ?? traffic.keeps;
  return layMapped(brief, {
    platforms,
    graph,
    itineraries,
    ownWays: none,
    otherWays,
    listed: none,
    keeps,
    isSideMapped: traffic.isSideMapped,
  });
}
