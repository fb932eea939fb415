/**
 * Decides which trip each train goes on to, and at which platform. A train that cannot wait there
 * goes to a siding or a depot, or else leaves the world, and its next trip gets another.
 */
import type { PlanPlatform } from "../../layout/layout.ts";
import type { LineTrain, LineTrains } from "../../layout/line_train.ts";
import { minBy, sum } from "../../maths/statistics.ts";
import type { Trip } from "../../survey/survey.ts";
import { longestRunS, USUAL_DWELL_S } from "../trips/time_course.ts";
import type { CourseEnd } from "./course_ends.ts";
import type { DepotRuns } from "./depot_runs.ts";
import { type EmptyMove, platformsOf } from "./find_shunts.ts";
import { marginsOf, type PlatformDiary, type Visit } from "./platform_diary.ts";
import { arrivesS, type DayOfTrips, leavesS } from "./successors.ts";
import type { Turnbacks } from "./turnbacks.ts";
import { homeTimes, outTimes, type TripWorking, turningTimes } from "./working.ts";

export interface LinkingGround {
  readonly trains: LineTrains;
  readonly turnbacks: Turnbacks;
  readonly depots: DepotRuns;
  readonly diary: PlatformDiary;
}

/** How a train goes on from a platform. */
interface Link {
  readonly ending: CourseEnd;
  readonly next: Trip;
  readonly beginning: CourseEnd;
  readonly shunt?: EmptyMove;
  readonly visits: readonly Visit[];
}

/** Two trains that overlap at a platform by no more than this can each give a little. */
const TOLERATED_S = 15;
/** Of the trips that a train could go on to, only the first few are tried. */
const MOST_TRIED = 3;
/** Over the crossovers of a terminus. */
const THROAT_MPS = 12;

class TripLinker {
  readonly workings: ReadonlyMap<Trip, TripWorking>;
  readonly #day: DayOfTrips;
  readonly #ground: LinkingGround;
  readonly #booked: ReadonlySet<Trip>;
  readonly #waits = new Map<Trip, readonly Visit[]>();
  #nowS = -Infinity;

  constructor(day: DayOfTrips, ground: LinkingGround) {
    this.#day = day;
    this.#ground = ground;
    this.#booked = new Set(day.successors.booked.values());
    this.workings = new Map(day.trips.map((trip) => [trip, {}]));
    const moves = day.trips.flatMap((trip) => [
      { trip, isArrival: true, timeS: this.#arrival(trip, this.#endings(trip)[0]!, 0).fromS },
      { trip, isArrival: false, timeS: this.#appearingS(trip) },
    ]).sort((a, b) => a.timeS - b.timeS);
    for (const { trip, isArrival, timeS } of moves) {
      this.#nowS = timeS;
      if (isArrival) this.#arrive(trip);
      else if (!this.workings.get(trip)!.beginning) this.#appear(trip);
    }
  }

  #trainOf({ pattern }: Trip): LineTrain {
    return this.#ground.trains.get(pattern.line)!;
  }

  #endings({ pattern }: Trip): readonly CourseEnd[] {
    return this.#ground.turnbacks.endsOf(pattern).endings;
  }

  #beginnings({ pattern }: Trip): readonly CourseEnd[] {
    return this.#ground.turnbacks.endsOf(pattern).beginnings;
  }

  /** One whose own train is on its way waits to see whether that can stay. */
  #appearingS(trip: Trip): number {
    return leavesS(trip) - (this.#booked.has(trip) ? 0 : marginsOf(this.#trainOf(trip)).comingS);
  }

  #visit(trip: Trip, platform: PlanPlatform, fromS: number, toS: number): Visit {
    const { comingS, goingS } = marginsOf(this.#trainOf(trip));
    const throatS = this.#ground.turnbacks.throatM(platform) / THROAT_MPS;
    return { platform, fromS: fromS - comingS, toS: toS + Math.max(goingS, throatS) };
  }

  /** A train that is given long for its last run draws in slowly, and may still come early. */
  #arrival(trip: Trip, { berth: { platform } }: CourseEnd, toS: number): Visit {
    const { turnbacks } = this.#ground;
    const { lastRunM } = turnbacks.endsOf(trip.pattern);
    const leftS = trip.departuresS.at(-2)!;
    const runS = Math.min(arrivesS(trip) - leftS, longestRunS(lastRunM));
    const visit = this.#visit(trip, platform, leftS + runS, toS);
    const drawingInM = turnbacks.throatM(platform) + this.#trainOf(trip).lengthM;
    const enteredS = leftS + runS * Math.max(0, 1 - drawingInM / lastRunM);
    return { ...visit, fromS: Math.min(visit.fromS, enteredS) };
  }

  #isFree(visit: Visit): boolean {
    return this.#ground.diary.clashes(visit, TOLERATED_S).length === 0;
  }

  /** The first that is free; or else one that a waiting train is put out of. */
  #takePlatform(ends: readonly CourseEnd[], visitAt: (end: CourseEnd) => Visit): CourseEnd {
    const { diary } = this.#ground;
    const canBePutOut = ({ waiting }: Visit): boolean =>
      waiting !== undefined && this.#appearingS(this.workings.get(waiting)!.next!) > this.#nowS;
    const options = ends.map((end) => {
      const visit = visitAt(end);
      return { end, visit, clashes: diary.clashes(visit, TOLERATED_S) };
    });
    const { end, visit, clashes } = minBy(
      options,
      ({ visit, clashes }) =>
        sum(clashes.map((other) => canBePutOut(other) ? 1 : other.toS - visit.fromS)),
    )!;
    for (const other of clashes) if (canBePutOut(other)) this.#putOut(other.waiting!);
    diary.book(visit);
    return end;
  }

  #putOut(trip: Trip): void {
    const working = this.workings.get(trip)!;
    for (const visit of this.#waits.get(trip)!) {
      visit.toS = Math.min(visit.toS, arrivesS(trip) + USUAL_DWELL_S);
      visit.waiting = undefined;
    }
    this.workings.get(working.next!)!.beginning = undefined;
    working.next = undefined;
    this.#sendHome(trip);
  }

  #sendHome(trip: Trip): void {
    const { depots, diary } = this.#ground;
    const working = this.workings.get(trip)!;
    const run = depots.homeFrom(working.ending!.berth, this.#trainOf(trip));
    const times = run && homeTimes(run, trip);
    const visit = times && this.#visit(trip, run.lead, times.departuresS[0]!, times.arrivalsS[1]!);
    working.onward = visit && this.#isFree(visit) ? run : undefined;
    if (working.onward) diary.book(visit!);
  }

  #bringOut(trip: Trip, beginning: CourseEnd): boolean {
    const { depots, diary } = this.#ground;
    const out = depots.outTo(beginning.berth, this.#trainOf(trip));
    if (!out) return false;
    const { arrivalsS, departuresS } = outTimes(out, trip);
    const visits = [
      this.#visit(trip, out.lead, departuresS[0]!, arrivalsS[1]!),
      this.#visit(trip, beginning.berth.platform, departuresS[0]!, leavesS(trip)),
    ];
    if (visits[0]!.fromS < 0 || !visits.every((visit) => this.#isFree(visit))) return false;
    for (const visit of visits) diary.book(visit);
    Object.assign(this.workings.get(trip)!, { beginning, out });
    return true;
  }

  #appear(trip: Trip): void {
    const beginnings = this.#beginnings(trip);
    if (beginnings.some((beginning) => this.#bringOut(trip, beginning))) return;
    // From the other way's through platform, it would have to leave against the trains that come.
    const { turnbacks } = this.#ground;
    this.workings.get(trip)!.beginning = this.#takePlatform(
      beginnings.filter(({ berth }, index) => index === 0 || !turnbacks.isPassed(berth.platform)),
      ({ berth }) => this.#visit(trip, berth.platform, leavesS(trip), leavesS(trip)),
    );
  }

  #arrive(trip: Trip): void {
    const working = this.workings.get(trip)!;
    const link = this.#day.successors.after(trip)
      .filter((next) => !this.workings.get(next)!.beginning)
      .take(MOST_TRIED).flatMap((next) => this.#linksTo(trip, next))
      .find(({ visits }) => visits.every((visit) => this.#isFree(visit)));
    if (!link) {
      const toS = arrivesS(trip) + USUAL_DWELL_S;
      const visitAt = (end: CourseEnd): Visit => ({ ...this.#arrival(trip, end, toS), toS });
      working.ending = this.#takePlatform(this.#endings(trip), visitAt);
      return this.#sendHome(trip);
    }
    const { ending, next, beginning, shunt: onward, visits } = link;
    for (const visit of visits) this.#ground.diary.book(visit).waiting = trip;
    this.#waits.set(trip, visits);
    Object.assign(working, { ending, next, onward });
    this.workings.get(next)!.beginning = beginning;
  }

  /** In the platform if it can be, since that is the quickest. */
  *#linksTo(trip: Trip, next: Trip): Generator<Link> {
    const endings = this.#endings(trip);
    const beginnings = this.#beginnings(next);
    const goesS = leavesS(next);
    for (const ending of endings) {
      const beginning = beginnings.find(({ berth }) => berth.platform === ending.berth.platform);
      if (beginning) {
        yield { ending, next, beginning, visits: [this.#arrival(trip, ending, goesS)] };
      }
    }
    for (const shunt of this.#ground.turnbacks.shuntsBetween(trip.pattern, next.pattern)) {
      const { arrivalsS, departuresS } = turningTimes(shunt, arrivesS(trip), goesS);
      if (arrivalsS.at(-1)! > goesS) continue;
      const visits = platformsOf(shunt).map((platform, stop) =>
        this.#visit(trip, platform, arrivalsS[stop]!, departuresS[stop]!)
      );
      yield { ending: endings[0]!, next, beginning: beginnings[0]!, shunt, visits };
    }
  }
}

export function linkTrips(day: DayOfTrips, ground: LinkingGround): ReadonlyMap<Trip, TripWorking> {
  return new TripLinker(day, ground).workings;
}
