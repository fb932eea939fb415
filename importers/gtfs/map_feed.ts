import type { ImportRoute, MappedRoute } from "../../packs/mod.ts";
import { runsOnRails } from "../network/survey/find_route.ts";
import { mapRoutes, plainRoute } from "../network/survey/map_routes.ts";
import { calledStops } from "./read_selection.ts";
import type { Feed } from "./tables/feed.ts";
import { readRoutes } from "./tables/read_routes.ts";
import { readShapes } from "./tables/read_shapes.ts";
import { readStops } from "./tables/read_stops.ts";
import { type FeedTrip, readStopTimes, readTrips } from "./tables/read_trips.ts";

/** So many of a route's commonest ways are drawn, which is enough to show its branches. */
const MOST_PATHS = 6;

export async function listFeed(feed: Feed): Promise<ImportRoute[]> {
  return (await readRoutes(feed)).map(plainRoute);
}

function usualTrips(trips: readonly FeedTrip[]): FeedTrip[] {
  return [...Map.groupBy(trips, ({ shape, headsign }) => shape || headsign).values()]
    .sort((a, b) => b.length - a.length).slice(0, MOST_PATHS)
    .map((alike) => alike[Math.floor(alike.length / 2)]!);
}

/** The railways of a feed, or else all its routes, each along the shapes or the stops of its usual trips. */
export async function mapFeed(feed: Feed): Promise<MappedRoute[]> {
  const all = await readRoutes(feed);
  const routes = all.some(runsOnRails) ? all.filter(runsOnRails) : all;
  const trips = await readTrips(feed, new Set(routes.map(({ id }) => id)));
  const byRoute = Map.groupBy(trips, ({ route }) => route);
  const usual = new Map(byRoute.entries().map(([route, trips]) => [route, usualTrips(trips)]));
  const drawn = [...usual.values()].flat();
  const shapes = await readShapes(feed, new Set(drawn.flatMap(({ shape }) => shape || [])));
  // The stop times are the largest table, so they are read only for a route with no shape at all.
  const shapeless = [...usual.values()]
    .filter((trips) => !trips.some(({ shape }) => shapes.has(shape))).flat();
  if (shapeless.length > 0) await readStopTimes(feed, shapeless);
  const stops = await readStops(feed, calledStops(shapeless));
  return mapRoutes(
    routes.filter(({ id }) => usual.has(id)).map((route) => ({
      route,
      paths: usual.get(route.id)!.map(({ shape, times }) =>
        shapes.get(shape) ?? times.flatMap(({ stop }) => stops.get(stop) ?? [])
      ),
    })),
  );
}
