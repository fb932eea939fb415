/** Adds the passing loops without which a single line could not carry its trains. */
import type { PatternCourse, PlanPlatform } from "../../layout/layout.ts";
import type { LineTrains } from "../../layout/line_train.ts";
import { minBy } from "../../maths/statistics.ts";
import type { FeedTimetable, Trip, TripPattern } from "../../survey/survey.ts";
import { middleOfM, reversesAt } from "../track/berths.ts";
import { layLoop } from "../track/lay_loop.ts";
import { findSingleLines, type SingleLine } from "../track/single_lines.ts";
import type { Worksite } from "../track/worksite.ts";
import { occupationsOf, timeAtS } from "./occupations.ts";
import { loadsOf, rotasOf } from "./rota.ts";

/** Two trains that are on a single line together for no longer than this can each give a little. */
const TOLERATED_OVERLAP_S = 30;

/** Its platforms at which no train reverses, in the order that some train comes to them. */
function loopSites(courses: readonly PatternCourse[], line: SingleLine): PlanPlatform[] {
  const isOn = (platform: PlanPlatform): boolean =>
    line.some(({ track, fromM, toM }) =>
      track === platform.track && fromM < middleOfM(platform) - 1 && toM > middleOfM(platform) + 1
    );
  const calls = courses.flatMap((course) =>
    course.berths.map(({ platform }, stop) => ({ platform, reverses: reversesAt(course, stop) }))
  ).filter(({ platform }) => isOn(platform));
  const platforms = new Set(calls.map(({ platform }) => platform));
  for (const { platform, reverses } of calls) if (reverses) platforms.delete(platform);
  return [...platforms];
}

/** Lays loops one at a time, wherever `choose` wants one, since each changes what is wanted next. */
function addLoops(
  site: Worksite,
  chooserFor: (
    lines: SingleLine[],
  ) => (line: SingleLine, sites: PlanPlatform[]) => PlanPlatform | undefined,
): void {
  const tried = new Set<PlanPlatform>();
  for (let count = -1; count < tried.size;) {
    count = tried.size;
    const courses = [...site.courses.values()];
    const lines = findSingleLines(courses);
    const choose = chooserFor(lines);
    const chosen = lines.flatMap((line) => {
      const sites = loopSites(courses, line).filter((platform) => !tried.has(platform));
      return (sites.length > 0 ? choose(line, sites) : undefined) ?? [];
    });
    for (const platform of chosen) {
      tried.add(platform);
      layLoop(site, platform);
    }
  }
}

/** Cuts each single line into as few parts as can take a train at each pattern's headway. */
export function addLoopsForLoad(
  site: Worksite,
  trains: LineTrains,
  headwayOf: (pattern: TripPattern) => number,
): void {
  addLoops(site, (lines) => {
    const loads = loadsOf(lines.length > 0 ? rotasOf(site, trains, lines) : [], headwayOf);
    return (line, sites) => {
      const parts = Math.ceil(loads.get(line) ?? 0);
      return parts > 1 ? sites[Math.max(0, Math.round((sites.length + 1) / parts) - 1)] : undefined;
    };
  });
}

/** For each two trips that are on a single line together, the site at which they come nearest in time. */
function meetingPlaces(
  { courses }: Worksite,
  trips: readonly Trip[],
  line: SingleLine,
  sites: readonly PlanPlatform[],
): PlanPlatform[] {
  const occupations = new Map(
    courses.entries().map(([pattern, course]) => [pattern, occupationsOf(course, line)]),
  );
  const stays = trips.flatMap((trip) =>
    occupations.get(trip.pattern)!.map(({ from, to }) => ({
      trip,
      fromS: timeAtS(trip, from),
      toS: timeAtS(trip, to),
    }))
  ).sort((a, b) => a.fromS - b.fromS);
  const apartS = (one: Trip, other: Trip, site: PlanPlatform): number => {
    const [a, b] = [one, other].map(({ pattern, departuresS }) => {
      const { berths } = courses.get(pattern)!;
      const stop = berths.findIndex(({ platform }) => platform === site);
      return stop < 0 ? undefined : { way: berths[stop]!.direction, timeS: departuresS[stop]! };
    });
    return a && b && a.way !== b.way ? Math.abs(a.timeS - b.timeS) : Infinity;
  };
  return stays.flatMap(({ trip, toS }, index) => {
    const places: PlanPlatform[] = [];
    for (let later = index + 1; stays[later]?.fromS! < toS - TOLERATED_OVERLAP_S; later++) {
      const { trip: other } = stays[later]!;
      const place = minBy(sites, (site) => apartS(trip, other, site))!;
      if (apartS(trip, other, place) < Infinity) places.push(place);
    }
    return places;
  });
}

/** Puts a loop wherever the timetable has two trains cross. */
export function addLoopsForMeets(site: Worksite, { days, trips }: FeedTimetable): void {
  addLoops(site, () => (line, sites) => {
    const places = days.flatMap((day) =>
      meetingPlaces(site, trips.filter((trip) => trip.days.includes(day)), line, sites)
    );
    return minBy(Map.groupBy(places, (place) => place), ([, { length }]) => -length)?.[0];
  });
}
