/** The stations that one variant of a route calls at. */
import { msg } from "../../../packs/mod.ts";
import { apartM } from "../../network/maths/polyline.ts";
import type { ImportChoices } from "../../network/survey/choices.ts";
import type { Notes } from "../../network/survey/survey.ts";
import type { PlatformOutlines } from "../graph/platform_outlines.ts";
import { isPlatform, isStation } from "../graph/tags.ts";
import type { Trace } from "../graph/trace_tracks.ts";
import type { MapGraph } from "../graph/map_graph.ts";
import type { MapTraffic } from "../graph/traffic.ts";
import type { MappedStop, MappedStops } from "./mapped_stops.ts";
import type { OsmRoute, Variant } from "./read_routes.ts";
import type { StationBook } from "./station_book.ts";
import type { StationsAlong } from "./stations_along.ts";
import { callsAlong, type MappedCall } from "./traced_calls.ts";

/** What the routes of one extract share. */
export interface RouteSetting {
  readonly graph: MapGraph;
  readonly traffic: MapTraffic;
  readonly platforms: PlatformOutlines;
  readonly stops: MappedStops;
  readonly along: StationsAlong;
  readonly book: StationBook;
  readonly choices: ImportChoices;
  readonly notes: Notes;
}

/** A platform this near a stop of its route is that stop's. */
const OWN_PLATFORM_M = 150;

/** Each stop of the relation, and each platform that has no stop. */
function listedCalls(
  variant: Variant,
  route: OsmRoute,
  { stops, book, notes }: RouteSetting,
): MappedCall[] {
  const listed = variant.stops.flatMap((element) => stops.of(element, route.mode) ?? []);
  const halts = listed.filter(({ element }) =>
    isStation(element.tags) || (element.type === "node" && !isPlatform(element.tags))
  );
  const hasHalt = (stop: MappedStop): boolean =>
    halts.some((halt) =>
      (halt.name === stop.name && stop.name !== "") || apartM(halt, stop) < OWN_PLATFORM_M
    );
  const calls = listed.filter((stop) => halts.includes(stop) || !hasHalt(stop))
    .map((stop) => ({ stop, site: book.siteOf(stop) }));
  return calls.filter(({ site, stop }, index) => {
    const last = calls[index - 1];
    if (last?.site !== site || variant.isUnordered) return true;
    if (apartM(last.stop, stop) > OWN_PLATFORM_M && halts.includes(stop)) {
      const values = { line: route.id, station: site.name };
      notes.changes.push(
        msg("{line} has two stops in a row at {station}: it calls at the first", values),
      );
    }
    return false;
  });
}

/**
 * Those that it lists, in their order. A relation that lists fewer than two, or fewer than it passes of
 * those that no relation lists, is unfinished, and calls at the stations along its track.
 */
export function callsOf(
  variant: Variant,
  route: OsmRoute,
  traces: readonly Trace[],
  setting: RouteSetting,
): { calls: MappedCall[]; isListed: boolean } {
  const { graph, along, book, notes } = setting;
  const listed = listedCalls(variant, route, setting);
  const sites = new Set(listed.map(({ site }) => site));
  if (sites.size > 1 && route.mode === "rail") return { calls: listed, isListed: true };
  const stops = along.of(route).filter((stop) => sites.size < 2 || !along.isListed(stop));
  const calls = [...listed, ...stops.map((stop) => ({ stop, site: book.siteOf(stop) }))];
  const passed = new Set(callsAlong(graph, traces, calls).flat().map(({ site }) => site))
    .difference(sites);
  if (sites.size > 1 && passed.size < Math.max(1, sites.size - 1)) {
    return { calls: listed, isListed: true };
  }
  if (!route.isTrackOnly && passed.size > 0) {
    notes.guessed.push(
      msg("The stops of {line}, from the stations along its track", { line: variant.title }),
    );
  }
  return { calls, isListed: false };
}
