/** A *rota* is one pattern that repeats all day: its times, how often, and the track that it takes up. */
import type { PatternCourse, PlanPlatform } from "../../layout/layout.ts";
import type { LineTrains } from "../../layout/line_train.ts";
import { minBy } from "../../maths/statistics.ts";
import type { TripPattern } from "../../survey/survey.ts";
import type { SingleLine } from "../track/single_lines.ts";
import type { Worksite } from "../track/worksite.ts";
import { occupationsOf, type StopTimes, timeAtS } from "./occupations.ts";
import { timeCourse, TURN_S, USUAL_DWELL_S } from "./time_course.ts";

/** From the pattern's departure: when no other train can have a place. */
export interface Stay {
  readonly place: PlanPlatform | SingleLine;
  readonly fromS: number;
  readonly toS: number;
}

export interface Rota extends StopTimes {
  readonly pattern: TripPattern;
  /** It is one train in so many of its line's, since it shares a trunk with other patterns. */
  readonly turns: number;
  readonly stays: readonly Stay[];
  /** The pattern that its train goes on to. */
  readonly back: TripPattern | undefined;
}

/** From one train's leaving a place to the next one's standing in it. */
const REOCCUPATION_S = { signalled: 56, onSight: 24 };

/** Each pattern is given one that leaves from where it ends: if it can be, one that goes back all the way. */
function pairPatterns(patterns: readonly TripPattern[]): Map<TripPattern, TripPattern> {
  const backs = new Map<TripPattern, TripPattern>();
  const free = new Set(patterns);
  for (const isExact of [true, false]) {
    for (const pattern of patterns.filter((each) => !backs.has(each))) {
      const { line, stops } = pattern;
      const onward = free.values().filter((other) =>
        other.stops[0]!.site === stops.at(-1)!.site &&
        (isExact ? other.stops.at(-1)!.site === stops[0]!.site : other.line === line)
      );
      const isRing = stops[0]!.site === stops.at(-1)!.site;
      const back = minBy(
        onward,
        (other) =>
          1000 * Number(other.line !== line) + Number(isRing && other !== pattern) +
          Math.abs(other.stops.length - stops.length),
      );
      if (back && free.delete(back)) backs.set(pattern, back);
    }
  }
  return backs;
}

function sharersOf(site: Worksite, pattern: TripPattern): number {
  const ofLine = [...site.courses].filter(([{ line }]) => line === pattern.line);
  const callsAt = ({ berths }: PatternCourse, stop: number): boolean => {
    const { platform, direction } = site.courses.get(pattern)!.berths[stop]!;
    return berths.some((each) => each.platform === platform && each.direction === direction);
  };
  return Math.max(
    ...pattern.stops.map((_, stop) => ofLine.filter(([, each]) => callsAt(each, stop)).length),
  );
}

function staysOf(
  course: PatternCourse,
  times: StopTimes,
  singleLines: readonly SingleLine[],
  marginS: number,
): Stay[] {
  const endS = times.arrivalsS.at(-1)!;
  // A train that turns in a platform has it from its arrival to its departure, and not twice over.
  const atPlatforms = course.berths.map(({ platform }, stop) => ({
    place: platform,
    fromS: stop > 0 ? times.arrivalsS[stop]! - marginS / 2 : -USUAL_DWELL_S,
    toS: times.departuresS[stop]! + (stop < course.runs.length ? marginS / 2 : USUAL_DWELL_S),
  }));
  const onSingleLines = singleLines.flatMap((place) =>
    occupationsOf(course, place).map(({ from, to }) => {
      const fromS = timeAtS(times, from);
      const toS = timeAtS(times, to);
      return {
        place,
        fromS: fromS > 0 ? fromS - marginS / 2 : 0,
        toS: toS < endS - 1 ? toS + marginS / 2 : endS + TURN_S,
      };
    })
  );
  return [...atPlatforms, ...onSingleLines];
}

export function rotasOf(
  site: Worksite,
  trains: LineTrains,
  singleLines: readonly SingleLine[],
): Rota[] {
  const patterns = [...site.courses.keys()];
  const backs = pairPatterns(patterns);
  const turns = new Map(patterns.map((pattern) => [pattern, sharersOf(site, pattern)]));
  return patterns.map((pattern) => {
    const course = site.courses.get(pattern)!;
    const train = trains.get(pattern.line)!;
    const times = timeCourse(site.graph, course, train);
    const back = backs.get(pattern);
    const marginS = REOCCUPATION_S[train.isOnSight ? "onSight" : "signalled"];
    return {
      ...times,
      pattern,
      back,
      turns: Math.max(turns.get(pattern)!, turns.get(back ?? pattern)!),
      stays: staysOf(course, times, singleLines, marginS),
    };
  });
}

/** The share of the time that each place is taken up for. */
export function loadsOf(
  rotas: readonly Rota[],
  headwayOf: (pattern: TripPattern) => number,
): Map<Stay["place"], number> {
  const loads = new Map<Stay["place"], number>();
  for (const { pattern, turns, stays } of rotas) {
    for (const { place, fromS, toS } of stays) {
      loads.set(place, (loads.get(place) ?? 0) + (toS - fromS) / (turns * headwayOf(pattern)));
    }
  }
  return loads;
}
