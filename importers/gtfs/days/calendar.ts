/** The dates on which each of a feed's services runs. */
import { msg } from "../../../packs/mod.ts";
import { minBy } from "../../network/maths/statistics.ts";
import { parseDay, weekdayOf } from "./day.ts";
import type { Feed } from "../tables/feed.ts";
import type { Row } from "../tables/read_table.ts";

/** For each date on which any runs, in order, the services that do. */
export type FeedCalendar = ReadonlyMap<number, ReadonlySet<string>>;

const COLUMNS = ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"];
/** A longer period stands for "until further notice", and only 52 weeks of it are looked through. */
const LONGEST_PERIOD_DAYS = 800;
const YEAR_DAYS = 364;

interface ServicePeriod {
  readonly service: string;
  readonly first: number;
  readonly last: number;
  readonly weekdays: readonly boolean[];
}

function dayIn(row: Row, column: string): number {
  // Data tools take a date for a number, and may write it as one.
  const day = parseDay(row.text(column).replace(/[.,]0+$/, ""));
  if (day === undefined) throw row.refusal(column, msg("a date such as 20270131"));
  return day;
}

function isEndless({ first, last }: ServicePeriod): boolean {
  return last - first > LONGEST_PERIOD_DAYS;
}

/** Endless periods are taken in the year that the feed as a whole is about, however long ago they began. */
function datesOf(periods: readonly ServicePeriod[]): Set<number> {
  const longest = minBy(periods.filter((each) => !isEndless(each)), (it) => it.first - it.last);
  const present = periods.filter(isEndless)
    .reduce((latest, { first }) => Math.max(latest, first), longest?.first ?? -Infinity);
  const dates = new Set<number>();
  for (const period of periods) {
    const last = isEndless(period) ? Math.min(period.last, present + YEAR_DAYS - 1) : period.last;
    const first = isEndless(period) ? last - YEAR_DAYS + 1 : period.first;
    for (let date = first; date <= last; date++) dates.add(date);
  }
  return dates;
}

/** Nothing if the feed has no calendar. The `wanted` date is looked at however far off it is. */
export async function readCalendar(
  feed: Feed,
  services: ReadonlySet<string>,
  wanted: number | undefined,
): Promise<FeedCalendar | undefined> {
  if (!feed.has("calendar.txt") && !feed.has("calendar_dates.txt")) return undefined;
  const only = ["service_id", services] as const;
  const required = ["service_id", "start_date", "end_date", ...COLUMNS];
  const periods: ServicePeriod[] = [];
  await feed.readAny("calendar.txt", { required, only }, (row) => {
    periods.push({
      service: row.id("service_id"),
      first: dayIn(row, "start_date"),
      last: dayIn(row, "end_date"),
      weekdays: COLUMNS.map((column) => row.number(column, 0, 1) === 1),
    });
  });

  const running = new Map<number, Set<string>>();
  const servicesOn = (date: number): Set<string> => {
    if (!running.has(date)) {
      const weekday = weekdayOf(date);
      const holding = periods.filter(({ first, last, weekdays }) =>
        date >= first && date <= last && weekdays[weekday]
      );
      running.set(date, new Set(holding.map(({ service }) => service)));
    }
    return running.get(date)!;
  };
  for (const date of datesOf(periods)) servicesOn(date);
  if (wanted !== undefined) servicesOn(wanted);

  const columns = { required: ["service_id", "date", "exception_type"], only };
  await feed.readAny("calendar_dates.txt", columns, (row) => {
    const onDate = servicesOn(dayIn(row, "date"));
    if (row.number("exception_type", 1, 2) === 1) onDate.add(row.id("service_id"));
    else onDate.delete(row.id("service_id"));
  });
  return new Map([...running].filter(([, { size }]) => size > 0).sort(([a], [b]) => a - b));
}
