import { foldName, type ImportRoute, type MappedRoute, msg, quoted } from "../../packs/mod.ts";
import { Projection } from "../network/maths/projection.ts";
import type { ImportChoices } from "../network/survey/choices.ts";
import { findRoutes } from "../network/survey/find_route.ts";
import { mapRoutes, plainRoute } from "../network/survey/map_routes.ts";
import type { Credit, Line, Notes, StationSite, Survey } from "../network/survey/survey.ts";
import { ImportError } from "../source/import_error.ts";
import { bridgeFacingEnds } from "./graph/gaps.ts";
import { type MapItinerary, patternAlong, type RoutedMap } from "./graph/itinerary.ts";
import { PlatformOutlines } from "./graph/platform_outlines.ts";
import { reversedRuns } from "./graph/route_stops.ts";
import { MapGraph } from "./graph/map_graph.ts";
import { MapTraffic } from "./graph/traffic.ts";
import type { Extract } from "./read/extract.ts";
import { modesOfWays, type OsmRoute, readRoutes, waysOf } from "./routes/read_routes.ts";
import { LineRouter, type RoutedCalls } from "./routes/line_router.ts";
import { MappedStops } from "./routes/mapped_stops.ts";
import { linesOf, titleOf } from "./routes/name_lines.ts";
import { StationBook } from "./routes/station_book.ts";
import { StationsAlong } from "./routes/stations_along.ts";
import { reportLosses } from "./routes/report_losses.ts";

export interface SurveyedExtract extends RoutedMap {
  readonly survey: Survey;
}

export const OSM_CREDIT: Credit = {
  author: "OpenStreetMap contributors",
  license: "ODbL-1.0",
  attribution: "Made from map data © OpenStreetMap contributors (openstreetmap.org/copyright).",
};

function routesOf(extract: Extract): OsmRoute[] {
  const routes = readRoutes(extract);
  if (routes.length > 0) return routes;
  throw new ImportError(
    msg(
      "The extract has no railway route: expected a route relation or railway ways, with their nodes",
    ),
  );
}

export function listExtract(extract: Extract): ImportRoute[] {
  return routesOf(extract).map(plainRoute);
}

export function mapExtract(extract: Extract): MappedRoute[] {
  return mapRoutes(
    routesOf(extract).map((route) => ({
      route,
      paths: Array.from(new Set(waysOf(route)), ({ points }) => points),
    })),
  );
}

/** All is every service, and the bare railways of a mode that has none. */
function choose(routes: readonly OsmRoute[], wanted: ImportChoices["routes"]): OsmRoute[] {
  if (wanted !== "all") return findRoutes(routes, wanted, (route) => route.otherNames);
  const served = new Set(routes.filter((route) => !route.isTrackOnly).map(({ mode }) => mode));
  return routes.filter(({ isTrackOnly, mode }) => !isTrackOnly || !served.has(mode));
}

function onBranch(
  routed: readonly (readonly RoutedCalls[])[],
  branch: readonly string[],
): (readonly RoutedCalls[])[] {
  const kept = routed.map((all) =>
    all.filter(({ calls }) =>
      branch.every((name) => calls.some(({ site }) => foldName(site.name) === foldName(name)))
    )
  );
  if (branch.length === 0 || kept.flat().length > 0) return kept;
  const ends = new Set(routed.flat().map(({ calls }) => quoted(calls.at(-1)!.site.name)));
  throw new ImportError(
    msg("No train calls at {stations}. The branches end at {ends}", {
      stations: branch.map(quoted).join(", "),
      ends: [...ends].join(", "),
    }),
  );
}

export function surveyExtract(
  extract: Extract,
  choices: ImportChoices,
  notes: Notes,
): SurveyedExtract {
  const routes = routesOf(extract);
  const chosen = choose(routes, choices.routes);
  const modes = modesOfWays(chosen);
  const projection = new Projection([...modes.keys()].flatMap(({ points }) => points));
  const graph = MapGraph.of(extract, projection, modesOfWays(routes));
  for (const route of chosen) bridgeFacingEnds(graph, graph.edgesOf(waysOf(route)));
  const traffic = new MapTraffic(graph, graph.edgesOf(modes.keys()));
  const book = new StationBook();
  const stops = new MappedStops(extract, projection);
  const listed = new Set(chosen.flatMap(({ variants }) => variants.flatMap(({ stops }) => stops)));
  const platforms = new PlatformOutlines(extract, projection, listed);
  const along = new StationsAlong(graph, stops, routes);
  const setting = { graph, traffic, platforms, stops, along, book, choices, notes };

  const routers = chosen.map((route) => new LineRouter(setting, route));
  for (const router of routers) router.routeVariants();
  traffic.learnSide(chosen.some(({ variants }) => variants.length > 1));
  const oneWay = routers.flatMap((router) => router.oneWayPatterns());
  for (const router of routers) router.routeReturns(oneWay);
  reportLosses(new Map(chosen.map((route, index) => [route, routers[index]!.routed])), setting);
  const routed = onBranch(routers.map((router) => router.routed), choices.branch ?? []);
  const running = chosen.filter((_, index) => routed[index]!.length > 0);
  if (running.length === 0) {
    throw new ImportError(
      msg(
        "This route has fewer than two stations: the extract needs its stops, or the railway=station nodes along it",
      ),
    );
  }

  const keeps = choices.keep ?? traffic.keeps;
  const lines = linesOf(running);
  const itineraries = running.flatMap((route, index) =>
    routed[chosen.indexOf(route)]!.map(({ calls, runs }): MapItinerary => {
      const sites = calls.map(({ site }) => site);
      // Trains keep to the other side if each runs its track the other way.
      const taken = keeps === traffic.keeps ? runs : reversedRuns(runs);
      if (taken !== runs) sites.reverse();
      return { pattern: patternAlong(lines[index]!, sites, taken), runs: taken };
    })
  );
  const patterns = itineraries.map(({ pattern }) => pattern);
  const served = new Map<StationSite, Set<Line>>();
  for (const { stops, line } of patterns) {
    for (const { site } of stops) served.set(site, (served.get(site) ?? new Set()).add(line));
  }
  const interchanges = book.close(served, notes);
  const survey = {
    title: titleOf(running, patterns, routed.flat().flatMap(({ calls }) => calls), choices),
    lines,
    stations: [...served.keys()],
    interchanges,
    patterns,
    projection,
    credits: [OSM_CREDIT],
  };
  const ownWays = new Set(running.flatMap(waysOf));
  const otherWays = new Set(routes.flatMap(waysOf)).difference(ownWays);
  return {
    survey,
    platforms,
    graph,
    itineraries,
    ownWays,
    otherWays,
    listed,
    keeps,
    isSideMapped: traffic.isSideMapped,
  };
}
