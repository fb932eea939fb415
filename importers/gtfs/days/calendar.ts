/** The dates on which each of a feed's services runs. */
import { msg } from "../../../packs/mod.ts";
import { parseDay, weekdayOf } from "./day.ts";
import type { Feed } from "../tables/feed.ts";
import type { Row } from "../tables/read_table.ts";

/** For each date on which any runs, in order, the services that do. */
export type FeedCalendar = ReadonlyMap<number, ReadonlySet<string>>;

const COLUMNS = ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"];
/** Of a period that runs on for ever, only this much is looked through. */
const LONGEST_PERIOD_DAYS = 800;

function dayIn(row: Row, column: string): number {
  // Data tools take a date for a number, and may write it as one.
  const day = parseDay(row.text(column).replace(/[.,]0+$/, ""));
  if (day === undefined) throw row.refusal(column, msg("a date such as 20270131"));
  return day;
}

/** Nothing if the feed has no calendar. The `wanted` date is looked at however far off it is. */
export async function readCalendar(
  feed: Feed,
  services: ReadonlySet<string>,
  wanted: number | undefined,
): Promise<FeedCalendar | undefined> {
  if (!feed.has("calendar.txt") && !feed.has("calendar_dates.txt")) return undefined;
  const running = new Map<number, Set<string>>();
  const add = (date: number, service: string): void => {
    running.set(date, (running.get(date) ?? new Set<string>()).add(service));
  };
  const only = ["service_id", services] as const;
  const required = ["service_id", "start_date", "end_date", ...COLUMNS];
  await feed.readAny("calendar.txt", { required, only }, (row) => {
    const service = row.id("service_id");
    const first = dayIn(row, "start_date");
    const last = dayIn(row, "end_date");
    const weekdays = COLUMNS.map((column) => row.number(column, 0, 1) === 1);
    for (let date = first; date <= Math.min(last, first + LONGEST_PERIOD_DAYS); date++) {
      if (weekdays[weekdayOf(date)]) add(date, service);
    }
    if (wanted !== undefined && wanted >= first && wanted <= last && weekdays[weekdayOf(wanted)]) {
      add(wanted, service);
    }
  });
  const columns = { required: ["service_id", "date", "exception_type"], only };
  await feed.readAny("calendar_dates.txt", columns, (row) => {
    const date = dayIn(row, "date");
    if (row.number("exception_type", 1, 2) === 1) add(date, row.id("service_id"));
    else running.get(date)?.delete(row.id("service_id"));
  });
  return new Map([...running].filter(([, { size }]) => size > 0).sort(([a], [b]) => a - b));
}
