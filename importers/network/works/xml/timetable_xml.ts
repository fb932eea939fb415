/** One `<service>` for each course, with a `<run>` for each journey over it. */
import { timeOfDay } from "../../../../packs/mod.ts";
import { type Attributes, mapFile, tag } from "../../../writing/xml.ts";
import type { PatternCourse } from "../../layout/layout.ts";
import type { LineTrains } from "../../layout/line_train.ts";
import { minBy } from "../../maths/statistics.ts";
import type { Line, ServiceDay, Survey, Trip } from "../../survey/survey.ts";
import { LEAST_DWELL_S } from "../timing/rehearsal.ts";
import type { TimedJourney } from "../timing/time_journeys.ts";
import { reversesAt } from "../track/berths.ts";
import { SLOWEST_KMH } from "../trips/time_course.ts";
import type { Journey } from "../workings/journey.ts";
import { Names, runStem } from "./name_runs.ts";
import type { StopBook } from "./stop_book.ts";
import type { Waypoints } from "./waypoints.ts";

export type TimedDays = ReadonlyMap<ServiceDay, readonly TimedJourney[]>;

/** A journey, and the days on which it is just the same. */
interface WrittenRun {
  readonly timed: TimedJourney;
  readonly name: string;
  readonly next: string | undefined;
  /** The words of its `times` after the first, for each stop. */
  readonly gaps: readonly string[];
  readonly days: ServiceDay[];
}

const DAY_MS = 86_400_000;
/** Late trains make up time, but none is held to even out a gap: the timetable comes first. */
const REGULATION = { "least-dwell": LEAST_DWELL_S, "most-hold": 0, slowest: SLOWEST_KMH };

function datesOf({ dates }: ServiceDay): string | undefined {
  const written = (date: number): string => new Date(date * DAY_MS).toISOString().slice(0, 10);
  const words: string[] = [];
  for (let first = 0, last = 0; first < dates.length; first = ++last) {
    while (dates[last + 1] === dates[last]! + 1) last++;
    words.push([...new Set([dates[first]!, dates[last]!])].map(written).join(".."));
  }
  return words.join(" ") || undefined;
}

function lineXml({ label, name, colour }: Line): string {
  return tag("line", { name: label, title: name && name !== label ? name : undefined, colour });
}

function gapsOf({ arrivalsS, departuresS }: TimedJourney): string[] {
  return arrivalsS.slice(1).map((arriveS, index) => {
    const running = `+${arriveS - departuresS[index]!}`;
    const isLast = index + 2 === arrivalsS.length;
    return isLast ? running : `${running}/+${departuresS[index + 1]! - arriveS}`;
  });
}

function listRuns(days: TimedDays, names: Names): WrittenRun[] {
  const tripNames = new Map<Trip, string>();
  const runs = new Map<string, WrittenRun>();
  const courseIds = new Map<PatternCourse, number>();
  for (const [day, all] of days) {
    const named = new Map<Journey | undefined, string>();
    for (const { journey } of all) {
      const { trip, next } = journey;
      if (!trip) continue;
      if (!tripNames.has(trip)) tripNames.set(trip, names.take(runStem(trip), trip.days));
      named.set(journey, tripNames.get(trip)!);
      if (next && !next.trip) {
        named.set(next, `${tripNames.get(trip)}-${next.next ? "on" : "home"}`);
      }
    }
    for (const { journey } of all) {
      if (!named.has(journey)) named.set(journey, `${named.get(journey.next)}-out`);
    }
    for (const timed of all) {
      const { journey, appearS, departuresS } = timed;
      if (!courseIds.has(journey.course)) courseIds.set(journey.course, courseIds.size);
      const name = named.get(journey)!;
      const next = named.get(timed.next);
      const gaps = gapsOf(timed);
      const { trip } = journey;
      const key = [
        name,
        next,
        courseIds.get(journey.course),
        trip?.headsign,
        appearS,
        departuresS[0],
        gaps,
      ]
        .join("\n");
      const run = runs.get(key) ?? { timed, name, next, gaps, days: [] };
      run.days.push(day);
      runs.set(key, run);
    }
  }
  return [...runs.values()].sort((a, b) => a.timed.departuresS[0]! - b.timed.departuresS[0]!);
}

function commonest<Value>(values: readonly Value[]): Value {
  return minBy(Map.groupBy(values, (value) => value), ([, { length }]) => -length)![0];
}

export class TimetableWriter {
  readonly #names = new Names();

  constructor(
    private readonly days: TimedDays,
    private readonly trains: LineTrains,
    private readonly stops: StopBook,
    private readonly waypoints: Waypoints,
  ) {}

  write({ lines }: Survey): string {
    const days = [...this.days.keys()];
    const runs = listRuns(this.days, this.#names);
    const byLine = Map.groupBy(runs, ({ timed }) => timed.journey.line);
    const services = lines.flatMap((line) => {
      const byCourse = Map.groupBy(byLine.get(line) ?? [], ({ timed }) => timed.journey.course);
      return [...byCourse.values()].sort((a, b) => b.length - a.length);
    });
    const isDated = days.length > 1 || days[0]!.dates.length > 0;
    return mapFile([
      ...isDated ? days.map((day) => tag("day", { name: day.name, dates: datesOf(day) })) : [],
      "",
      ...lines.map(lineXml),
      "",
      tag("regulation", REGULATION),
      ...services.flatMap((each) => ["", this.#serviceXml(each)]),
    ]);
  }

  #daysOf(days: readonly ServiceDay[]): string | undefined {
    return days.length < this.days.size ? days.map(({ name }) => name).join(", ") : undefined;
  }

  #callsXml(course: PatternCourse): string[] {
    return course.berths.flatMap((berth, stop) => [
      tag("call", {
        station: berth.platform.site.name,
        stop: this.stops.markOf(berth).name,
        dwell: stop > 0 ? LEAST_DWELL_S : undefined,
        reverse: reversesAt(course, stop) || undefined,
      }),
      ...this.waypoints.after(course, stop).map(({ site, mark }) =>
        tag("call", { station: site.name, stop: mark.name, pass: true })
      ),
    ]);
  }

  #runXml({ timed, name, next, gaps, days }: WrittenRun, service: Attributes): string {
    const { journey: { trip, course }, appearS, departuresS } = timed;
    const start = [...new Set([appearS, departuresS[0]!])].map(clock).join("/");
    const words = gaps.flatMap((
      gap,
      stop,
    ) => [...this.waypoints.after(course, stop).map(() => "-"), gap]);
    const destination = destinationOf(trip);
    return tag("run", {
      name,
      days: this.#daysOf(days),
      next,
      destination: destination === service.destination ? undefined : destination,
      times: [start, ...words].join(" "),
    });
  }

  #serviceXml(runs: readonly WrittenRun[]): string {
    const { line, course, trip } = runs[0]!.timed.journey;
    const ends = [course.berths[0]!, course.berths.at(-1)!].map(({ platform }) =>
      platform.site.name
    );
    const stem = trip ? `${line.label} ${ends.join(" – ")}` : `${line.label} empty at ${ends[0]}`;
    const attributes = {
      name: this.#names.take(stem, [...this.days.keys()]),
      line: trip && line.label,
      destination: commonest(runs.map(({ timed }) => destinationOf(timed.journey.trip))),
      consist: this.trains.get(line)!.consist,
      empty: trip ? undefined : true,
    };
    return tag("service", attributes, [
      ...this.#callsXml(course),
      ...runs.map((run) => this.#runXml(run, attributes)),
    ]);
  }
}

function clock(timeS: number): string {
  return timeOfDay(timeS).replace(/:00$/, "");
}

function destinationOf(trip: Trip | undefined): string | undefined {
  return trip && (trip.headsign ?? trip.pattern.stops.at(-1)!.site.name);
}
