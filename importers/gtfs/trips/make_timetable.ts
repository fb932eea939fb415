import { type Message, msg, plural } from "../../../packs/mod.ts";
import { sum } from "../../network/maths/statistics.ts";
import { withoutShouting } from "../../network/survey/names.ts";
import type { FeedTimetable, Notes, Trip, TripPattern } from "../../network/survey/survey.ts";
import type { ChosenDay } from "../days/choose_days.ts";
import type { FeedTrip } from "../tables/read_trips.ts";
import type { FeedRun } from "./runs.ts";
import { timeTrip, type TripTimes } from "./time_trip.ts";

function describeDay({ day, runs }: ChosenDay<FeedRun>): Message {
  const trips = plural(runs.size, "{count:,} trip", "{count:,} trips");
  return msg("The timetable for {day}: {trips}", { trips, day: day.name });
}

/** Some feeds sign a trip with both its ends, as `Mill - Heath`. */
function destinationOf({ headsign }: FeedTrip, { stops }: TripPattern): string | undefined {
  const [from, to, more] = headsign.split(" - ");
  const isBothEnds = to && !more &&
    stops[0]!.site.name.toLowerCase().startsWith(from!.toLowerCase()) &&
    !stops.at(-1)!.site.name.toLowerCase().startsWith(from!.toLowerCase());
  return withoutShouting(isBothEnds ? to : headsign) || undefined;
}

export function makeTimetable(
  days: readonly ChosenDay<FeedRun>[],
  patternOf: (trip: FeedTrip) => TripPattern,
  notes: Notes,
): FeedTimetable {
  const timed = new Map<FeedTrip, TripTimes>();
  const trips = Array.from(new Set(days.flatMap(({ runs }) => [...runs])), (run): Trip => {
    const { trip, laterS } = run;
    const pattern = patternOf(trip);
    if (!timed.has(trip)) timed.set(trip, timeTrip(trip, pattern, notes));
    const { arrivalsS, departuresS } = timed.get(trip)!;
    const later = (timeS: number): number => Math.max(0, timeS + laterS);
    return {
      id: trip.id,
      pattern,
      days: days.filter(({ runs }) => runs.has(run)).map(({ day }) => day),
      headsign: destinationOf(trip, pattern),
      block: run.block || undefined,
      arrivalsS: arrivalsS.map(later),
      departuresS: departuresS.map(later),
    };
  });
  notes.taken.push(...days.map(describeDay));
  const blanks = sum(
    Array.from(
      timed.keys(),
      ({ times }) => times.filter((time) => time.arriveS === undefined).length,
    ),
  );
  if (blanks > 0) {
    notes.guessed.push(
      plural(blanks, "{count:,} blank time, by distance", "{count:,} blank times, by distance"),
    );
  }
  return {
    days: days.map(({ day }) => day),
    trips: trips.sort((a, b) => a.departuresS[0]! - b.departuresS[0]!),
  };
}
