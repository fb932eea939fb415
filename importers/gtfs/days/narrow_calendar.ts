import { msg } from "../../../packs/mod.ts";
import { minBy, sum } from "../../network/maths/statistics.ts";
import type { Notes } from "../../network/survey/survey.ts";
import { ImportError } from "../../source/import_error.ts";
import { dayText } from "./day.ts";
import type { FeedTrip } from "../tables/read_trips.ts";
import type { FeedCalendar } from "./calendar.ts";
import { runsOnNoDay } from "./choose_days.ts";

/** As many as one world can run. */
const MOST_TRIPS_A_DAY = 50_000;

/** Of all the dates together, whose times are held at once. Some feeds write every day's trips anew. */
const MOST_TRIPS_READ = 150_000;

function firstDates(
  calendar: FeedCalendar,
  trips: readonly FeedTrip[],
  notes: Notes,
): FeedCalendar {
  const unread = Map.groupBy(trips, ({ service }) => service);
  const kept = new Map<number, ReadonlySet<string>>();
  let count = 0;
  for (const [date, services] of calendar) {
    for (const service of services) {
      count += unread.get(service)?.length ?? 0;
      unread.delete(service);
    }
    if (count > MOST_TRIPS_READ) {
      const note = msg(
        "Up to {limit:,} trips are read, so the timetables from {date} on are left out. --date takes any one of them",
        { limit: MOST_TRIPS_READ, date: dayText(date) },
      );
      notes.warnings.push(note);
      notes.changes.push(note);
      break;
    }
    kept.set(date, services);
  }
  return kept;
}

/** Only the `wanted` date, if there is one. It refuses what needs no times to be refused. */
export function narrowCalendar(
  calendar: FeedCalendar | undefined,
  trips: readonly FeedTrip[],
  wanted: number | undefined,
  notes: Notes,
): FeedCalendar | undefined {
  const counts = new Map<string, number>();
  for (const { service, departuresS } of trips) {
    counts.set(service, (counts.get(service) ?? 0) + (departuresS?.size ?? 1));
  }
  const countOn = (date: number): number =>
    sum(Array.from(calendar?.get(date) ?? counts.keys(), (service) => counts.get(service)!));
  if (calendar?.size === 0) throw runsOnNoDay();
  const dates = [...calendar?.keys() ?? [0]];
  const busiest = minBy(dates, (date) => -countOn(date))!;
  if (wanted !== undefined && !calendar) {
    throw new ImportError(
      msg("The feed has no calendar.txt or calendar_dates.txt, so no date can be chosen"),
    );
  }
  if (wanted !== undefined && !calendar!.has(wanted)) {
    throw new ImportError(
      msg(
        "This route has no trips on {wanted}. Its timetable starts on {first}; the nearest day with trips is {nearest}, and the busiest is {busiest}",
        {
          wanted: dayText(wanted),
          first: dayText(dates[0]!),
          nearest: dayText(minBy(dates, (date) => Math.abs(date - wanted))!),
          busiest: dayText(busiest),
        },
      ),
    );
  }
  const count = countOn(wanted ?? busiest);
  if (count > MOST_TRIPS_A_DAY) {
    throw new ImportError(
      msg(
        "These routes have {count:,} trips on one day, and the limit is {limit:,}. Choose fewer",
        {
          count,
          limit: MOST_TRIPS_A_DAY,
        },
      ),
    );
  }
  if (wanted === undefined) return calendar && firstDates(calendar, trips, notes);
  return new Map([[wanted, calendar!.get(wanted)!]]);
}
