/** The stations and lines that some trips make. */
import { msg } from "../../packs/mod.ts";
import type { Polyline } from "../network/maths/polyline.ts";
import type { Projection } from "../network/maths/projection.ts";
import { mean } from "../network/maths/statistics.ts";
import type { Line, Notes } from "../network/survey/survey.ts";
import { ImportError } from "../source/import_error.ts";
import { findLines } from "./lines/find_lines.ts";
import { calledStops, type FeedSelection, nameRoutes } from "./read_selection.ts";
import { groupStops } from "./stations/group_stops.ts";
import { nameStations } from "./stations/name_stations.ts";
import { placeStops } from "./stations/place_stops.ts";
import type { PlacedStop, SitedStop } from "./stations/placed_stop.ts";
import type { FeedTrip } from "./tables/read_trips.ts";
import { joinCalls } from "./trips/keep_calls.ts";
import { mendOrder } from "./trips/mend_order.ts";

export interface FeedNetwork {
  /** Those that go somewhere. */
  readonly trips: readonly FeedTrip[];
  readonly stops: ReadonlyMap<string, SitedStop>;
  /** By the id of each of its routes. */
  readonly lines: ReadonlyMap<string, Line>;
}

/** The same for trips of one route that make the same calls. */
export function callsKey({ route, times }: FeedTrip): string {
  return `${route}\n${times.map(({ stop }) => stop).join("\n")}`;
}

function oneOfEach(trips: readonly FeedTrip[]): FeedTrip[] {
  return Array.from(Map.groupBy(trips, callsKey).values(), ([first]) => first!);
}

export function findNetwork(
  selection: FeedSelection,
  shapes: ReadonlyMap<string, Polyline>,
  transfers: readonly (readonly [string, string])[],
  projection: Projection,
  notes: Notes,
): FeedNetwork {
  const given = oneOfEach(selection.trips);
  const placed = placeStops(
    selection.stops,
    given,
    ({ shape }) => shapes.get(shape)?.points,
    projection,
  );
  const stopsOf = ({ times }: FeedTrip): PlacedStop[] => times.map(({ stop }) => placed.get(stop)!);
  const called = Array.from(calledStops(given), (id) => placed.get(id)!);
  const groups = groupStops(called, given.map(stopsOf), transfers);
  const heads = new Map(groups.flatMap((group) => group.map(({ id }) => [id, group[0]!])));
  const trips = joinCalls(selection.trips, (stop) => heads.get(stop)!, notes);
  if (trips.length === 0) {
    throw new ImportError(msg("stop_times.txt has no trip of the route {route} with two stops", {
      route: nameRoutes(selection.routes),
    }));
  }

  mendOrder(trips, (stop) => heads.get(stop)!, notes);

  const byRoute = Map.groupBy(oneOfEach(trips), ({ route }) => route);
  const callings = new Map(
    selection.routes.filter(({ id }) => byRoute.has(id)).map((route) => [
      route,
      byRoute.get(route.id)!.map(({ times }) => times.map(({ stop }) => heads.get(stop)!)),
    ]),
  );
  const lines = findLines(callings, notes);
  // A station is known by the lines that usually call there, and not by one diverted at night.
  const calls = new Map<PlacedStop, Map<Line, number>>(groups.map(([head]) => [head!, new Map()]));
  const totals = new Map<Line, number>();
  for (const { route, times } of trips) {
    const line = lines.get(route)!;
    totals.set(line, (totals.get(line) ?? 0) + 1);
    for (const { stop } of times) {
      const counts = calls.get(heads.get(stop)!)!;
      counts.set(line, (counts.get(line) ?? 0) + 1);
    }
  }
  const labelsOf = ([head]: readonly PlacedStop[]): string[] => {
    const shares = Array.from(
      calls.get(head!)!,
      ([line, count]) => ({ line, share: count / totals.get(line)! }),
    );
    const most = Math.max(...shares.map(({ share }) => share));
    return shares.filter(({ share }) => share > most / 3).map(({ line }) => line.label).sort();
  };
  const names = nameStations(groups, labelsOf, notes);
  const stops = new Map(groups.flatMap((group, index) => {
    const x = mean(group.map(({ x }) => x));
    const z = mean(group.map(({ z }) => z));
    const site = { name: names[index]!, x, z };
    return group.map((stop) => [stop.id, { ...stop, site }]);
  }));
  return { trips, stops, lines };
}
