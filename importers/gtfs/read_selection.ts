/** Reads from a feed what belongs to the chosen routes, and nothing else. */
import { msg, quoted } from "../../packs/mod.ts";
import type { ImportChoices } from "../network/survey/choices.ts";
import { findRoutes } from "../network/survey/find_route.ts";
import type { Notes } from "../network/survey/survey.ts";
import { ImportError } from "../source/import_error.ts";
import { type FeedCalendar, readCalendar } from "./days/calendar.ts";
import { narrowCalendar } from "./days/narrow_calendar.ts";
import type { Feed } from "./tables/feed.ts";
import { type FeedRoute, readRoutes } from "./tables/read_routes.ts";
import { type FeedStop, readStops } from "./tables/read_stops.ts";
import { type FeedTrip, readStopTimes, readTrips } from "./tables/read_trips.ts";
import { describeDrop, dropFaulty } from "./trips/drop_faulty.ts";
import { dropPasses } from "./trips/keep_calls.ts";

export interface FeedSelection {
  readonly routes: readonly FeedRoute[];
  /** Those that were not chosen. */
  readonly others: readonly FeedRoute[];
  readonly calendar?: FeedCalendar;
  readonly trips: readonly FeedTrip[];
  readonly stops: ReadonlyMap<string, FeedStop>;
}

export function calledStops(trips: readonly FeedTrip[]): Set<string> {
  const ids = new Set<string>();
  for (const { times } of trips) for (const { stop } of times) ids.add(stop);
  return ids;
}

export function nameRoutes(routes: readonly FeedRoute[]): string {
  return routes.map(({ id }) => quoted(id)).join(", ");
}

export async function readSelection(
  feed: Feed,
  choices: ImportChoices,
  notes: Notes,
): Promise<FeedSelection> {
  const all = await readRoutes(feed);
  const routes = findRoutes(
    all,
    choices.routes,
    ({ id, prefix }) => [id.slice(prefix.length)],
    ({ prefix, agency, mode, ref, name }) => [prefix, agency, mode, ref || name].join("\n"),
  );
  const listed = await readTrips(feed, new Set(routes.map(({ id }) => id)));
  if (listed.length === 0) {
    throw new ImportError(
      msg("trips.txt has no trip of the route {route}", { route: nameRoutes(routes) }),
    );
  }
  const whole = await readCalendar(
    feed,
    new Set(listed.map(({ service }) => service)),
    choices.date,
  );
  const calendar = narrowCalendar(whole, listed, choices.date, notes);
  const services = new Set(calendar?.values().flatMap((running) => running));
  const dated = new Set(whole?.values().flatMap((running) => running));
  const taken = listed.filter((trip) => {
    if (!calendar || services.has(trip.service)) return true;
    if (choices.date === undefined && !dated.has(trip.service)) {
      const reason = msg("its service {id} runs on no date", { id: quoted(trip.service) });
      notes.changes.push(describeDrop(trip, reason));
    }
    return false;
  });
  await readStopTimes(feed, taken);
  const stops = await readStops(feed, calledStops(taken));
  const trips = dropFaulty(taken, stops, notes);
  dropPasses(trips, stops, notes);
  const others = all.filter((route) => !routes.includes(route));
  return { routes, others, calendar, trips, stops };
}
