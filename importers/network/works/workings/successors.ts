/** Which trip a train may work after which, going by the timetable alone. */
import type { LineTrains } from "../../layout/line_train.ts";
import type { Line, ServiceDay, StationSite, Trip, TripPattern } from "../../survey/survey.ts";

/** A train that would wait longer than this goes out of service. */
const LONGEST_LAYOVER_S = 40 * 60;
/** Where the feed does not say what a train does next, it is given this long to turn round. */
const LEAST_LAYOVER_S = 60;

export function startOf({ stops }: TripPattern): StationSite {
  return stops[0]!.site;
}

export function endOf({ stops }: TripPattern): StationSite {
  return stops.at(-1)!.site;
}

export function leavesS({ departuresS }: Trip): number {
  return departuresS[0]!;
}

export function arrivesS({ arrivalsS }: Trip): number {
  return arrivalsS.at(-1)!;
}

export interface DayOfTrips {
  readonly day: ServiceDay;
  readonly trips: readonly Trip[];
  readonly successors: Successors;
}

/** Among one day's trips. */
export class Successors {
  /** What the feed's blocks say. */
  readonly booked = new Map<Trip, Trip>();
  readonly #spokenFor = new Set<Trip>();
  /** In the order that they leave. */
  readonly #leaving: Map<StationSite, Trip[]>;
  readonly #linesFrom = new Map<StationSite, Set<Line>>();
  readonly #trains: LineTrains;

  constructor(trips: readonly Trip[], trains: LineTrains) {
    this.#trains = trains;
    const ordered = trips.toSorted((a, b) => leavesS(a) - leavesS(b));
    this.#leaving = Map.groupBy(ordered, ({ pattern }) => startOf(pattern));
    for (const [site, leaving] of this.#leaving) {
      this.#linesFrom.set(site, new Set(leaving.map(({ pattern }) => pattern.line)));
    }
    for (const [block, worked] of Map.groupBy(ordered, ({ block }) => block)) {
      for (let index = 1; block !== undefined && index < worked.length; index++) {
        const before = worked[index - 1]!;
        const trip = worked[index]!;
        const waitS = leavesS(trip) - arrivesS(before);
        if (waitS < 0 || waitS > LONGEST_LAYOVER_S || !this.#isAlike(before, trip)) continue;
        this.booked.set(before, trip);
        this.#spokenFor.add(trip);
      }
    }
  }

  /** The best first: that of its block, or else those that leave from where it ends, as they are due. */
  *after(trip: Trip): Generator<Trip> {
    const booked = this.booked.get(trip);
    if (booked) return yield booked;
    const { line } = trip.pattern;
    const site = endOf(trip.pattern);
    const leaving = this.#leaving.get(site) ?? [];
    // A route that has no trips back, as where each direction is a route, gives its trains to another.
    const keepsToLine = this.#linesFrom.get(site)?.has(line);
    const fromS = arrivesS(trip) + LEAST_LAYOVER_S;
    for (let index = firstFrom(leaving, fromS); index < leaving.length; index++) {
      const other = leaving[index]!;
      if (leavesS(other) > arrivesS(trip) + LONGEST_LAYOVER_S) return;
      const isFit = keepsToLine ? other.pattern.line === line : this.#isAlike(trip, other);
      if (isFit && !this.#spokenFor.has(other)) yield other;
    }
  }

  #isAlike(a: Trip, b: Trip): boolean {
    const lengthOf = ({ pattern }: Trip): number => this.#trains.get(pattern.line)!.lengthM;
    return Math.abs(lengthOf(a) - lengthOf(b)) < 1;
  }
}

function firstFrom(ordered: readonly Trip[], timeS: number): number {
  let low = 0;
  for (let high = ordered.length; low < high;) {
    const middle = (low + high) >> 1;
    if (leavesS(ordered[middle]!) < timeS) low = middle + 1;
    else high = middle;
  }
  return low;
}
