/**
 * Decides which trip each train goes on to, and at which platform. A train that cannot wait there
 * goes to a siding, or else leaves the world, and its next trip's train appears by itself.
 */
import type { Platform } from "../../layout/layout.ts";
import type { LineTrains } from "../../layout/line_train.ts";
import { minBy, sum } from "../../maths/statistics.ts";
import type { Trip } from "../../survey/survey.ts";
import type { StopTimes } from "../trips/occupations.ts";
import { USUAL_DWELL_S } from "../trips/time_course.ts";
import type { CourseEnd } from "./course_ends.ts";
import type { Shunt } from "./find_shunts.ts";
import type { Journey } from "./journey.ts";
import type { Turnbacks } from "./turnbacks.ts";
import { marginsOf, type PlatformDiary, type Visit } from "./platform_diary.ts";
import { arrivesS, type DayOfTrips, leavesS } from "./successors.ts";

/** How a train goes on from a platform. */
interface Link {
  readonly ending: CourseEnd;
  readonly next: Trip;
  readonly beginning: CourseEnd;
  readonly shunt?: Shunt;
  readonly visits: readonly (readonly [Platform, Visit])[];
}

/** Two trains that overlap at a platform by no more than this can each give a little. */
const TOLERATED_S = 15;
/** To change ends in a siding, where there are no passengers to wait for. */
export const REVERSAL_S = 15;
/** Of the trips that a train could go on to, only the first few are tried. */
const MOST_TRIED = 3;

export class TripLinker {
  readonly #beginnings = new Map<Trip, CourseEnd>();
  readonly #endings = new Map<Trip, CourseEnd>();
  readonly #links = new Map<Trip, Link>();

  constructor(
    private readonly day: DayOfTrips,
    private readonly trains: LineTrains,
    private readonly turnbacks: Turnbacks,
    private readonly diary: PlatformDiary,
  ) {}

  link(): Journey[] {
    const { trips, successors } = this.day;
    const booked = new Set(successors.booked.values());
    const moves = trips.flatMap((trip) => [
      { trip, isArrival: true, timeS: arrivesS(trip) },
      // One whose train is on its way waits to see whether that can stay.
      { trip, isArrival: false, timeS: leavesS(trip) + (booked.has(trip) ? 1 : -USUAL_DWELL_S) },
    ]).sort((a, b) => a.timeS - b.timeS);
    for (const { trip, isArrival, timeS } of moves) {
      if (isArrival) this.#arrive(trip, timeS);
      else if (!this.#beginnings.has(trip)) this.#appear(trip, timeS);
    }
    return this.#journeys();
  }

  #visit(trip: Trip, fromS: number, toS: number): Visit {
    const { comingS, goingS } = marginsOf(this.trains.get(trip.pattern.line)!);
    return { fromS: fromS - comingS, toS: toS + goingS };
  }

  /** The first that is free; or else one that a waiting train is put out of. */
  #takePlatform(ends: readonly CourseEnd[], visit: Visit, nowS: number): CourseEnd {
    const clashesAt = ({ berth }: CourseEnd): Visit[] =>
      this.diary.clashes(berth.platform, visit, TOLERATED_S);
    const canBePutOut = ({ waiting }: Visit): boolean =>
      waiting !== undefined && leavesS(this.#links.get(waiting)!.next) - USUAL_DWELL_S > nowS;
    const end = minBy(
      ends,
      (each) =>
        sum(clashesAt(each).map((other) => canBePutOut(other) ? 1 : other.toS - visit.fromS)),
    )!;
    for (const other of clashesAt(end).filter(canBePutOut)) this.#unlink(other.waiting!);
    this.diary.book(end.berth.platform, visit);
    return end;
  }

  #unlink(trip: Trip): void {
    const { next, visits } = this.#links.get(trip)!;
    for (const [, visit] of visits) {
      visit.toS = Math.min(visit.toS, arrivesS(trip) + USUAL_DWELL_S);
      visit.waiting = undefined;
    }
    this.#links.delete(trip);
    this.#beginnings.delete(next);
  }

  #appear(trip: Trip, nowS: number): void {
    const visit = this.#visit(trip, leavesS(trip), leavesS(trip));
    const { beginnings } = this.turnbacks.endsOf(trip.pattern);
    this.#beginnings.set(trip, this.#takePlatform(beginnings, visit, nowS));
  }

  #arrive(trip: Trip, nowS: number): void {
    const isFree = ([platform, visit]: Link["visits"][number]): boolean =>
      this.diary.clashes(platform, visit, TOLERATED_S).length === 0;
    const link = this.day.successors.after(trip).filter((next) => !this.#beginnings.has(next))
      .take(MOST_TRIED).flatMap((next) => this.#linksTo(trip, next))
      .find(({ visits }) => visits.every(isFree));
    if (!link) {
      const { comingS } = marginsOf(this.trains.get(trip.pattern.line)!);
      const visit = { fromS: nowS - comingS, toS: nowS + USUAL_DWELL_S };
      const { endings } = this.turnbacks.endsOf(trip.pattern);
      this.#endings.set(trip, this.#takePlatform(endings, visit, nowS));
      return;
    }
    for (const [platform, visit] of link.visits) this.diary.book(platform, visit).waiting = trip;
    this.#links.set(trip, link);
    this.#endings.set(trip, link.ending);
    this.#beginnings.set(link.next, link.beginning);
  }

  /** In the platform if it can be, since that is the quickest. */
  *#linksTo(trip: Trip, next: Trip): Generator<Link> {
    const { endings } = this.turnbacks.endsOf(trip.pattern);
    const { beginnings } = this.turnbacks.endsOf(next.pattern);
    const comesS = arrivesS(trip);
    const goesS = leavesS(next);
    for (const ending of endings) {
      const { platform } = ending.berth;
      const beginning = beginnings.find(({ berth }) => berth.platform === platform);
      if (!beginning) continue;
      yield { ending, next, beginning, visits: [[platform, this.#visit(trip, comesS, goesS)]] };
    }
    for (const shunt of this.turnbacks.shuntsBetween(trip.pattern, next.pattern)) {
      const { arrivalsS, departuresS } = timesOf(shunt, comesS, goesS);
      if (arrivalsS.at(-1)! > goesS) continue;
      const visits = shunt.course.berths.map(({ platform }, stop) =>
        [platform, this.#visit(trip, arrivalsS[stop]!, departuresS[stop]!)] as const
      );
      yield { ending: endings[0]!, next, beginning: beginnings[0]!, shunt, visits };
    }
  }

  #journeys(): Journey[] {
    const journeys = new Map<Trip, Journey>();
    const empties: Journey[] = [];
    for (const trip of this.day.trips.toSorted((a, b) => leavesS(b) - leavesS(a))) {
      const { pattern, arrivalsS, departuresS } = trip;
      const { line } = pattern;
      const link = this.#links.get(trip);
      let next = link && journeys.get(link.next);
      if (link?.shunt && next) {
        const times = timesOf(link.shunt, arrivesS(trip), leavesS(link.next));
        empties.push(next = { line, course: link.shunt.course, ...times, next });
      }
      const course = this.turnbacks.endsOf(pattern)
        .courseBy(this.#beginnings.get(trip)!, this.#endings.get(trip)!);
      journeys.set(trip, { line, trip, course, arrivalsS, departuresS, next });
    }
    return [...journeys.values(), ...empties].reverse();
  }
}

/** It waits in its siding if it has one, and else at the platform that it goes to. */
function timesOf({ runsS }: Shunt, comesS: number, goesS: number): StopTimes {
  const leftS = comesS + USUAL_DWELL_S;
  const thereS = leftS + runsS[0]!;
  if (runsS.length === 1) return { arrivalsS: [comesS, thereS], departuresS: [leftS, goesS] };
  const backS = Math.max(thereS + REVERSAL_S, goesS - USUAL_DWELL_S - runsS[1]!);
  return { arrivalsS: [comesS, thereS, backS + runsS[1]!], departuresS: [leftS, backS, goesS] };
}
