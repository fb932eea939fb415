/** Which of a feed's days are taken. Dates with the same runs are one day. */
import { type Message, msg, plural } from "../../../packs/mod.ts";
import { minBy, sum } from "../../network/maths/statistics.ts";
import type { Notes, ServiceDay } from "../../network/survey/survey.ts";
import { ImportError } from "../../source/import_error.ts";
import { dayText, weekdayOf } from "./day.ts";
import type { FeedCalendar } from "./calendar.ts";
import { nameDay } from "./name_day.ts";

/** A journey at one time of day, which may be a trip of several services. */
export interface DatedRun {
  /** Counts from 0. */
  readonly index: number;
  readonly route: string;
}

export interface ChosenDay<Run> {
  readonly day: ServiceDay;
  readonly services: ReadonlySet<string>;
  readonly runs: ReadonlySet<Run>;
}

interface Candidate {
  readonly dates: number[];
  readonly services: ReadonlySet<string>;
  readonly count: number;
  readonly routes: ReadonlySet<string>;
  /** The days of the week whose usual timetable it is. */
  readonly weekdays: number[];
}

const MOST_DAYS = 10;
/** No further day is taken that would bring the pack's trips above this. */
const MOST_TRIPS = 24_000;
const WEEK = [0, 1, 2, 3, 4, 5, 6];

type RunsByService<Run> = ReadonlyMap<string, readonly Run[]>;

function runsOf<Run>(services: ReadonlySet<string>, runs: RunsByService<Run>): Set<Run> {
  return new Set(services.values().flatMap((service) => runs.get(service) ?? []));
}

/** Short, since the runs of one service are numbered mostly one after another. */
function keyOf(runs: ReadonlySet<DatedRun>): string {
  const indexes = Uint32Array.from(runs, ({ index }) => index).sort();
  const firsts = indexes.filter((index, at) => indexes[at - 1] !== index - 1);
  const lasts = indexes.filter((index, at) => indexes[at + 1] !== index + 1);
  return `${firsts.join()} ${lasts.join()}`;
}

function findCandidates(calendar: FeedCalendar, runs: RunsByService<DatedRun>): Candidate[] {
  const byRuns = new Map<string, Candidate>();
  const alike = Map.groupBy(calendar, ([, services]) => [...services].sort().join("\n"));
  for (const entries of alike.values()) {
    const [, services] = entries[0]!;
    const running = runsOf(services, runs);
    if (running.size === 0) continue;
    const key = keyOf(running);
    const routes = new Set(running.values().map(({ route }) => route));
    const candidate = byRuns.get(key) ??
      { dates: [], services, count: running.size, routes, weekdays: [] };
    byRuns.set(key, candidate);
    for (const [date] of entries) candidate.dates.push(date);
    candidate.dates.sort((a, b) => a - b);
  }
  return [...byRuns.values()];
}

/** The usual days come first, with the busiest before all; then those with the most dates. */
function inOrderOfUse(candidates: readonly Candidate[]): Candidate[] {
  const busiestFirst = candidates.toSorted((a, b) => b.count - a.count);
  const dates = candidates.flatMap(({ dates }) => dates);
  const hasWeeks = dates.length >= WEEK.length - 2;
  for (const weekday of hasWeeks ? WEEK : []) {
    const countOf = ({ dates }: Candidate): number =>
      dates.filter((date) => weekdayOf(date) === weekday).length;
    const usual = minBy(busiestFirst, (candidate) => -countOf(candidate))!;
    if (countOf(usual) > 0) usual.weekdays.push(weekday);
  }
  const usual = busiestFirst.filter(({ weekdays }) => weekdays.length > 0);
  // A busy Friday is less ordinary than the four days before it.
  const first = minBy(usual, ({ count, weekdays }) => -count * (1 + weekdays.length / 20));
  const firstWeekday = ({ weekdays }: Candidate): number => weekdays[0]!;
  const isWeekend = (candidate: Candidate): number => Number(firstWeekday(candidate) > 4);
  usual.sort((a, b) => isWeekend(b) - isWeekend(a) || firstWeekday(a) - firstWeekday(b));
  const ordered = new Set(first ? [first, ...usual] : busiestFirst.slice(0, 1));
  const routes = new Set(ordered.values().flatMap(({ routes }) => routes));
  const others = busiestFirst.toSorted((a, b) => b.dates.length - a.dates.length);
  for (const other of others) {
    if (other.routes.isSubsetOf(routes)) continue;
    ordered.add(other);
    for (const route of other.routes) routes.add(route);
  }
  return [...new Set([...ordered, ...others])];
}

function describeDates(dates: readonly number[]): Message | string {
  const first = dayText(dates[0]!);
  if (dates.length === 1) return first;
  const last = dayText(dates.at(-1)!);
  return msg("{count:,} dates from {first} to {last}", { count: dates.length, first, last });
}

export function chooseDays<Run extends DatedRun>(
  calendar: FeedCalendar | undefined,
  runs: RunsByService<Run>,
  notes: Notes,
): ChosenDay<Run>[] {
  if (!calendar) {
    const services = new Set(runs.keys());
    const day = { name: nameDay(WEEK, 0), dates: [] };
    return [{ day, services, runs: runsOf(services, runs) }];
  }
  const chosen: ChosenDay<Run>[] = [];
  const left: Candidate[] = [];
  let taken = new Set<Run>();
  for (const candidate of inOrderOfUse(findCandidates(calendar, runs))) {
    const { dates, services, weekdays, count } = candidate;
    const running = chosen.length < MOST_DAYS ? runsOf(services, runs) : undefined;
    const all = running?.union(taken);
    if (running && all && (chosen.length === 0 || all.size <= MOST_TRIPS)) {
      chosen.push({ day: { name: nameDay(weekdays, dates[0]!), dates }, services, runs: running });
      taken = all;
      continue;
    }
    left.push(candidate);
    notes.changes.push(
      msg("The timetable of {dates}, with {trips}, is left out: --date {first} takes it", {
        dates: describeDates(dates),
        trips: plural(count, "{count:,} trip", "{count:,} trips"),
        first: dayText(dates[0]!),
      }),
    );
  }
  if (chosen.length === 0) throw runsOnNoDay();
  if (left.length > 0) {
    notes.warnings.push(
      msg(
        "A pack takes up to {days} different days and {trips:,} trips, so the timetables of {count:,} of the feed's {all:,} dates are left out. --date takes any one of them",
        {
          days: MOST_DAYS,
          trips: MOST_TRIPS,
          count: sum(left.map(({ dates }) => dates.length)),
          all: calendar.size,
        },
      ),
    );
  }
  return chosen;
}

export function runsOnNoDay(): ImportError {
  return new ImportError(
    msg(
      "This route runs on no day: calendar.txt and calendar_dates.txt give none for its trips' service_id",
    ),
  );
}
