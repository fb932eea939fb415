import { msg, plural, quoted } from "../../../packs/mod.ts";
import type { Notes } from "../../network/survey/survey.ts";
import type { FeedStop } from "../tables/read_stops.ts";
import type { FeedTrip, StopTime } from "../tables/read_trips.ts";
import { describeDrop } from "./drop_faulty.ts";

/** Takes from each trip the stops that it only passes. */
export function dropPasses(
  trips: readonly FeedTrip[],
  stops: ReadonlyMap<string, FeedStop>,
  notes: Notes,
): void {
  const counts = new Map<string, number>();
  for (const trip of trips) {
    const { times } = trip;
    // A trip that carries nobody at all is an empty train, which still stops where it is timed to.
    if (times.every(({ isPassing }) => isPassing)) continue;
    trip.times = times.filter(({ stop, isPassing }, index) => {
      if (!isPassing || index === 0 || index === times.length - 1) return true;
      const { name } = stops.get(stop)!;
      counts.set(name, (counts.get(name) ?? 0) + 1);
      return false;
    });
  }
  for (const [name, count] of counts) {
    notes.changes.push(msg("{name} is passed by {trips}, which nobody may board or leave there", {
      name: quoted(name),
      trips: plural(count, "{count:,} trip", "{count:,} trips"),
    }));
  }
}

/** The trips that go somewhere, with a station that is written twice running as one call. */
export function joinCalls(
  trips: readonly FeedTrip[],
  stationOf: (stop: string) => FeedStop,
  notes: Notes,
): FeedTrip[] {
  const counts = new Map<FeedStop, number>();
  const going = trips.filter((trip) => {
    const times: StopTime[] = [];
    for (const time of trip.times) {
      const last = times.at(-1);
      const station = stationOf(time.stop);
      if (!last || stationOf(last.stop) !== station) {
        times.push(time);
        continue;
      }
      times[times.length - 1] = {
        ...(times.length === 1 ? time : last),
        arriveS: last.arriveS ?? time.arriveS,
        departS: time.departS ?? last.departS,
      };
      if (last.sequence !== time.sequence) counts.set(station, (counts.get(station) ?? 0) + 1);
    }
    trip.times = times;
    if (times.length < 2) {
      notes.changes.push(describeDrop(trip, msg("it calls at fewer than two stations")));
    }
    return times.length > 1;
  });
  if (going.length < trips.length) {
    notes.warnings.push(
      msg("Trips with fewer than two stations in stop_times.txt are left out: {count:,}", {
        count: trips.length - going.length,
      }),
    );
  }
  for (const [{ name }, count] of counts) {
    notes.changes.push(msg("{name} is written twice running in {trips}, and is one call", {
      name: quoted(name),
      trips: plural(count, "{count:,} trip", "{count:,} trips"),
    }));
  }
  return going;
}
