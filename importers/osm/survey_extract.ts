import { FileError, type MappedRoute, msg, plural } from "../../packs/mod.ts";
import { ImportError } from "../source/import_error.ts";
import type { Task } from "../source/task.ts";
import { findRoute } from "../network/survey/find_route.ts";
import { mapRoutes } from "../network/survey/map_routes.ts";
import { Polyline } from "../network/maths/polyline.ts";
import { Projection } from "../network/maths/projection.ts";
import type { SourceFile } from "../source/source_file.ts";
import { sum } from "../network/maths/statistics.ts";
import type { Notes, RouteSurvey, StationSite, TripPattern } from "../network/survey/survey.ts";
import type { Extract, Tags } from "./read/extract.ts";
import { findRoutes, isRouteRelation, type OsmRoute } from "./find_routes.ts";
import { FURTHEST_STATION_M, StationFinder } from "./find_stations.ts";
import { readExtract } from "./read/read_extract.ts";
import { isRunningLine } from "./tags.ts";
import { type TracedTrack, traceTracks } from "./trace_tracks.ts";

export interface RoutedExtract {
  readonly extract: Extract;
  readonly routes: readonly OsmRoute[];
}

const CREDIT = {
  author: "OpenStreetMap contributors",
  license: "ODbL-1.0",
  attribution: "Made from map data © OpenStreetMap contributors (openstreetmap.org/copyright).",
};

export async function openExtract(file: SourceFile, task: Task): Promise<RoutedExtract> {
  let extract: Extract;
  try {
    extract = await readExtract(file, task, isRouteRelation);
  } catch (error) {
    throw error instanceof FileError
      ? new ImportError(
        msg("Cannot read {name}: {reason}", { name: file.name, reason: error.reason }),
      )
      : error;
  }
  const routes = findRoutes(extract);
  if (routes.length > 0) return { extract, routes };
  throw new ImportError(
    msg(
      "{file} has no railway route: expected a route relation or named railway ways, with their nodes",
      { file: file.name },
    ),
  );
}

export function mapExtract({ routes }: RoutedExtract): MappedRoute[] {
  return mapRoutes(routes.map((route) => ({
    route,
    paths: Array.from(new Set(route.variants.flatMap(({ ways }) => ways)), ({ points }) => points),
  })));
}

/** Stations that a relation lists are in the order of travel. */
function patternOf(
  track: TracedTrack,
  sites: readonly StationSite[],
  isListed: boolean,
): TripPattern {
  const along = (path: TripPattern["path"]): TripPattern["stops"] =>
    [...new Set(sites)].map((site) => ({ site, ...path.nearest(site) }))
      .filter(({ awayM }) => awayM < FURTHEST_STATION_M);
  const listed = along(track.path);
  const rises = sum(listed.slice(1).map(({ atM }, index) => Math.sign(atM - listed[index]!.atM)));
  const once = isListed && rises < 0 ? track.path.reversed() : track.path;
  const stops = along(once).toSorted((a, b) => a.atM - b.atM);
  const pattern = { weight: 1, isDirected: isListed || track.isDirected, isGuessed: false };
  if (!track.isRing || stops.length < 3) return { ...pattern, stops, path: once };
  const again = { ...stops[0]!, atM: stops[0]!.atM + once.lengthM };
  const path = new Polyline([...once.points, ...once.between(0, stops[0]!.atM)]);
  return { ...pattern, stops: [...stops, again], path };
}

/** `interval` is written as minutes, `HH:MM` or `HH:MM:SS`. */
function intervalS({ interval = "" }: Tags): number | undefined {
  const parts = interval.split(":").map(Number);
  const [hours = 0, minutes = 0, seconds = 0] = parts.length === 1 ? [0, ...parts] : parts;
  const totalS = hours * 3600 + minutes * 60 + seconds;
  return totalS >= 90 && totalS <= 3600 ? Math.round(totalS) : undefined;
}

export function surveyExtract(
  { extract, routes }: RoutedExtract,
  wanted: string,
  notes: Notes,
): RouteSurvey {
  const route = findRoute(routes, wanted, ({ otherNames }) => otherNames);
  const projection = new Projection(
    route.variants.flatMap(({ ways }) => ways.flatMap(({ points }) => points)),
  );
  const others = [...extract.values()].filter(({ type, tags }) =>
    type === "way" && isRunningLine(tags)
  );
  const finder = new StationFinder(extract, route, projection);
  const gapsM = new Set<number>();
  const patterns = route.variants.flatMap((variant) => {
    const { sites, isListed } = finder.stationsOf(variant);
    return traceTracks(variant.ways, others, projection).map((track) => {
      for (const gapM of track.gapsM) gapsM.add(Math.round(gapM));
      return patternOf(track, sites, isListed);
    });
  });
  const lacking = sum(route.variants.map((variant) => variant.lacking));
  if (lacking > 0) {
    notes.warnings.push(
      msg(
        "The extract lacks {parts} of this route, so the line may be cut short: export a larger area",
        { parts: plural(lacking, "{count:,} way or stop", "{count:,} ways and stops") },
      ),
    );
  }
  if (patterns.every(({ stops }) => stops.length < 2)) {
    throw new ImportError(
      msg(
        "This route has fewer than two stations: the extract needs its stops, or the railway=station nodes along it",
      ),
    );
  }
  if (gapsM.size > 0) {
    notes.guessed.push(
      plural(
        gapsM.size,
        "The track across {count:,} gap in the map, the longest of {longest} m",
        "The track across {count:,} gaps in the map, the longest of {longest} m",
        { longest: Math.max(...gapsM) },
      ),
    );
  }
  const headwayS = route.variants.values().map(({ tags }) => intervalS(tags)).find(Boolean);
  return { route, patterns, headwayS, level: "surface", projection, credit: CREDIT };
}
