import { type Message, msg, quoted } from "../../../packs/mod.ts";
import type { Notes } from "../../network/survey/survey.ts";
import { ImportError } from "../../source/import_error.ts";
import { rowOf } from "../tables/read_table.ts";
import type { FeedTrip, StopTime } from "../tables/read_trips.ts";

/** With faults in more than this share of its trips, the feed is broken, and not just blemished. */
const MOST_FAULTY = 0.05;
const MOST_CALLS = 1000;

export function placeOf({ prefix }: FeedTrip, { line }: StopTime): Message {
  return rowOf(`${prefix}stop_times.txt`, line);
}

export function describeDrop({ id }: FeedTrip, reason: Message): Message {
  return msg("The trip {id} is left out: {reason}", { id: quoted(id), reason });
}

function faultOf(trip: FeedTrip, stops: ReadonlyMap<string, unknown>): Message | undefined {
  if (trip.fault) return trip.fault;
  const { times } = trip;
  if (times.length > MOST_CALLS) {
    const place = placeOf(trip, times[MOST_CALLS]!);
    return msg("{place}: a trip has more than {limit:,} stops, which is the limit", {
      place,
      limit: MOST_CALLS,
    });
  }
  const unknown = times.find(({ stop }) => !stops.has(stop));
  if (unknown) {
    const place = placeOf(trip, unknown);
    return msg("{place}: stops.txt has no stop {id}", { place, id: quoted(unknown.stop) });
  }
  const blank = [times[0], times.at(-1)].find((time) => time && time.arriveS === undefined);
  return blank &&
    msg("{place}: a trip's first and last stops need a time", { place: placeOf(trip, blank) });
}

/** Without the trips whose rows cannot be read, so long as they are few. */
export function dropFaulty(
  trips: readonly FeedTrip[],
  stops: ReadonlyMap<string, unknown>,
  notes: Notes,
): FeedTrip[] {
  const faults = new Map<FeedTrip, Message>();
  for (const trip of trips) {
    const fault = faultOf(trip, stops);
    if (fault) faults.set(trip, fault);
  }
  const [first] = faults.values();
  if (first && faults.size > MOST_FAULTY * trips.length) throw new ImportError(first);
  for (const [trip, fault] of faults) notes.changes.push(describeDrop(trip, fault));
  if (first) {
    notes.warnings.push(
      msg("Trips that cannot be read are left out: {count:,}. The first: {first}", {
        count: faults.size,
        first,
      }),
    );
  }
  return trips.filter((trip) => !faults.has(trip));
}
