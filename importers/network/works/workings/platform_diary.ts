/** When the platforms that trains turn at are taken, going by the timetable. */
import type { PatternCourse, PlanPlatform } from "../../layout/layout.ts";
import type { LineTrain, LineTrains } from "../../layout/line_train.ts";
import type { Trip, TripPattern } from "../../survey/survey.ts";
import { middleOfM } from "../track/berths.ts";
import { type Occupation, occupationsOf, timeAtS } from "../trips/occupations.ts";

export interface Visit {
  readonly platform: PlanPlatform;
  readonly fromS: number;
  toS: number;
  /** The trip whose train waits there for its next. */
  waiting?: Trip;
}

/** How long before it stands a train needs its platform, and how long after it has set off. */
export function marginsOf({ isOnSight, lengthM }: LineTrain): { comingS: number; goingS: number } {
  const clearingS = Math.sqrt(2 * lengthM) + 4;
  return { comingS: isOnSight ? 14 : clearingS + 14, goingS: clearingS };
}

/** Visits are booked nearly in order, so no older one can still be in the way. */
const RECENT_VISITS = 12;
/** A train that passes is at its platform this long before it is due to leave. */
const PASSING_DWELL_S = 12;

/** For each pattern, its passages through some platforms, but for those at its two ends. */
export function passagesThrough(
  courses: ReadonlyMap<TripPattern, PatternCourse>,
  platforms: ReadonlySet<PlanPlatform>,
): Map<TripPattern, [PlanPlatform, Occupation][]> {
  const byTrack = Map.groupBy(platforms, ({ track }) => track);
  return new Map(
    courses.entries().map(([pattern, course]) => {
      const tracks = new Set(course.runs.flat().map(({ track }) => track));
      const passages = [...tracks].flatMap((track) => byTrack.get(track) ?? []).flatMap(
        (platform) => {
          const middle = {
            ...platform,
            fromM: middleOfM(platform) - 1,
            toM: middleOfM(platform) + 1,
          };
          return occupationsOf(course, [middle]).filter(({ from, to }) =>
            (from.run > 0 || from.share > 1e-6) &&
            (to.run < course.runs.length - 1 || to.share < 1 - 1e-6)
          ).map((occupation): [PlanPlatform, Occupation] => [platform, occupation]);
        },
      );
      return [pattern, passages];
    }),
  );
}

export class PlatformDiary {
  /** In order. */
  readonly #passing = new Map<PlanPlatform, Visit[]>();
  /** Of trains that begin or end there, in the order that they were booked. */
  readonly #booked = new Map<PlanPlatform, Visit[]>();

  constructor(
    trips: readonly Trip[],
    trains: LineTrains,
    passages: ReturnType<typeof passagesThrough>,
  ) {
    for (const trip of trips) {
      const { comingS, goingS } = marginsOf(trains.get(trip.pattern.line)!);
      for (const [platform, { from, to }] of passages.get(trip.pattern)!) {
        const fromS = timeAtS(trip, from) - comingS - PASSING_DWELL_S;
        listOf(this.#passing, platform).push({ platform, fromS, toS: timeAtS(trip, to) + goingS });
      }
    }
    for (const visits of this.#passing.values()) visits.sort((a, b) => a.fromS - b.fromS);
  }

  book(visit: Visit): Visit {
    const visits = listOf(this.#booked, visit.platform);
    if (visits.push(visit) > RECENT_VISITS) visits.shift();
    return visit;
  }

  /** The visits that a new one would overlap by more than `toleratedS`. */
  clashes({ platform, fromS, toS }: Visit, toleratedS: number): Visit[] {
    const passing = this.#passing.get(platform) ?? [];
    let low = 0;
    for (let high = passing.length; low < high;) {
      const middle = (low + high) >> 1;
      if (passing[middle]!.fromS < toS) low = middle + 1;
      else high = middle;
    }
    return [...passing.slice(Math.max(0, low - 2), low), ...this.#booked.get(platform) ?? []]
      .filter((other) => Math.min(toS - other.fromS, other.toS - fromS) > toleratedS);
  }
}

function listOf(lists: Map<PlanPlatform, Visit[]>, platform: PlanPlatform): Visit[] {
  if (!lists.has(platform)) lists.set(platform, []);
  return lists.get(platform)!;
}
