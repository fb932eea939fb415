/**
 * Who goes first where two ways run into one. It is the train that is due first along all the track
 * that they go on to share, which need not be the one that comes to the junction first.
 */
import { countAtOrBelow, lerp } from "../../../../geometry/mod.ts";
import type { Journey } from "../workings/journey.ts";
import type { Leg, PlatformPassage } from "./leg.ts";
import type { PlaceId } from "./places.ts";

/** A platform on a journey's way. The one where it starts is on the leg −1. */
interface Waymark extends PlatformPassage {
  readonly leg: number;
}

/** A journey that is to go first, and the leg on which the two meet. */
export interface Rival {
  readonly journey: Journey;
  readonly leg: number;
}

interface Comer {
  readonly journey: Journey;
  readonly marks: readonly Waymark[];
  readonly index: number;
}

/** Trains that are due further apart than this do not meet. */
const NEAR_S = 300;
/** Their order is judged at no more than this many platforms. */
const MOST_SHARED = 10;
const NOBODY: readonly Rival[] = [];

function dueS({ arrivalsS, departuresS }: Journey, { leg, share }: Waymark): number {
  if (share < 1) return lerp(departuresS[leg]!, arrivalsS[leg + 1]!, share);
  return (leg + 2 < arrivalsS.length ? departuresS : arrivalsS)[leg + 1]!;
}

/** Whether the worst that either loses is less if `other` leads. */
function isBetterBehind(own: Comer, other: Comer): boolean {
  let leastS = Infinity;
  let mostS = -Infinity;
  for (let step = 0; step < MOST_SHARED; step++) {
    const ours = own.marks[own.index + step];
    const theirs = other.marks[other.index + step];
    if (!ours || ours.place !== theirs?.place) break;
    const behindS = dueS(own.journey, ours) - dueS(other.journey, theirs);
    leastS = Math.min(leastS, behindS);
    mostS = Math.max(mostS, behindS);
  }
  return leastS + mostS > 0;
}

export class Confluences {
  readonly #marks = new Map<readonly Leg[], Waymark[]>();
  /** For each platform that trains come to from several others: those trains, and when they are due. */
  readonly #comers = new Map<PlaceId, { comers: Comer[]; timesS: number[] }>();
  readonly #legsOf: (journey: Journey) => readonly Leg[];

  /** The trains of those that are `formed` are at their first platforms already. */
  constructor(
    journeys: readonly Journey[],
    formed: ReadonlySet<Journey | undefined>,
    legsOf: (journey: Journey) => readonly Leg[],
  ) {
    this.#legsOf = legsOf;
    const origins = new Map<PlaceId, Set<PlaceId | undefined>>();
    for (const marks of new Set(journeys.map((journey) => this.#marksOf(journey)))) {
      marks.forEach(({ place }, index) => {
        origins.set(place, (origins.get(place) ?? new Set()).add(marks[index - 1]?.place));
      });
    }
    for (const [place, { size }] of origins) {
      if (size > 1) this.#comers.set(place, { comers: [], timesS: [] });
    }
    for (const journey of journeys) {
      const marks = this.#marksOf(journey);
      for (let index = Number(formed.has(journey)); index < marks.length; index++) {
        this.#comers.get(marks[index]!.place)?.comers.push({ journey, marks, index });
      }
    }
    const timeOf = ({ journey, marks, index }: Comer): number => dueS(journey, marks[index]!);
    for (const here of this.#comers.values()) {
      here.timesS = here.comers.sort((a, b) => timeOf(a) - timeOf(b)).map(timeOf);
    }
  }

  /** Those that are to be at a platform of a leg before a journey, and come to it by another way. */
  rivalsOf(journey: Journey, leg: number, platform: PlaceId): readonly Rival[] {
    const here = this.#comers.get(platform);
    if (!here) return NOBODY;
    const marks = this.#marksOf(journey);
    const index = marks.findIndex((mark) => mark.leg === leg && mark.place === platform);
    const own = { journey, marks, index };
    const timeS = dueS(journey, marks[index]!);
    return here.comers.slice(
      countAtOrBelow(here.timesS, timeS - NEAR_S),
      countAtOrBelow(here.timesS, timeS + NEAR_S),
    ).filter((other) =>
      other.journey !== journey &&
      other.marks[other.index - 1]?.place !== marks[index - 1]?.place &&
      isBetterBehind(own, other)
    ).map((other) => ({ journey: other.journey, leg: other.marks[other.index]!.leg }));
  }

  #marksOf(journey: Journey): Waymark[] {
    const legs = this.#legsOf(journey);
    if (!this.#marks.has(legs)) {
      this.#marks.set(legs, [
        { place: legs[0]!.from, share: 1, leg: -1 },
        ...legs.flatMap(({ platforms }, leg) => platforms.map((each) => ({ ...each, leg }))),
      ]);
    }
    return this.#marks.get(legs)!;
  }
}
