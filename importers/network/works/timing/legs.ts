/** A *leg* is a train's run from one stop to the next. A *gate* is a point on it where the train can be made to wait. */
import { sampleCurve } from "../../../../geometry/mod.ts";
import type { Course, Stretch } from "../../layout/layout.ts";
import type { LineTrain } from "../../layout/line_train.ts";
import { type PermanentWay, RunningCurve } from "../../layout/running_curve.ts";
import type { LaidRailway } from "../../railway/laid_railway.ts";
import { markReachM } from "../track/berths.ts";
import { longestRunS } from "../trips/time_course.ts";
import type { PlaceId, Places, Spot } from "./places.ts";

export interface Gate {
  /** From the departure: when a train must have the gate's places, if it is not to be checked. */
  readonly needS: number;
  readonly takes: PlaceId[];
  /** What is left behind before the next gate, and how long after `needS` another train can have it. */
  readonly frees: { readonly place: PlaceId; readonly afterS: number }[];
  /** Gates that have the same lie at the end of the same track, where no train overtakes. */
  readonly queue: number;
  /** The next platform that the train comes to. */
  toward?: PlaceId;
}

/** A platform that a leg runs through or ends at, after this share of its time. */
export interface PlatformPassage {
  readonly place: PlaceId;
  readonly share: number;
}

export interface Leg {
  /** The platform that it starts from, and the others in order. */
  readonly from: PlaceId;
  readonly platforms: readonly PlatformPassage[];
  /** The least and the most that it takes. */
  readonly runS: number;
  readonly longestS: number;
  /** What is left behind as the train draws in, and how long before it stands another can have it. */
  readonly freesLast: readonly { readonly place: PlaceId; readonly beforeS: number }[];
  /** The first is the departure. */
  readonly gates: readonly Gate[];
  /** What the train has as it stands at the start. */
  readonly standsOn: readonly PlaceId[];
}

/** How far short of a place a train waits, and how far beyond it the rear is when it is free again. */
const SIGNALLED = { shortM: 25, beyondM: 9, junctionS: 10, platformS: 2 };
const ON_SIGHT = { shortM: 10, beyondM: 0, junctionS: 4, platformS: 1 };
/** A train that carries passengers is a little slower than an empty one. */
const LOADED_SHARE = 1.01;

function permanentWayOf({ rails }: LaidRailway): PermanentWay {
  return {
    limitsOn: (track) => rails.get(track)!.limits,
    gradientAt: (track, atM) => {
      const rail = rails.get(track)!;
      return sampleCurve(rail.curve, rail.railM(atM)).tangentY;
    },
  };
}

/** Makes each leg once, however many courses have it. */
export class Legs {
  readonly #places: Places;
  readonly #way: PermanentWay;
  readonly #queues = new Map<string, number>();
  readonly #ofCourses = new Map<Course, Leg[]>();
  readonly #known = new Map<string, Leg>();

  constructor(laid: LaidRailway, places: Places) {
    this.#places = places;
    this.#way = permanentWayOf(laid);
  }

  of(course: Course, train: LineTrain): readonly Leg[] {
    const legs = this.#ofCourses.get(course) ?? course.runs.map((run, index) => {
      const { lengthM, maxSpeedMps, accelerationMps2, baseSpeedMps, brakingMps2, isOnSight } =
        train;
      const key = JSON.stringify(
        [run, lengthM, maxSpeedMps, accelerationMps2, baseSpeedMps, brakingMps2, isOnSight],
      );
      const halvesM = [index, index + 1].map((stop) =>
        markReachM(course.berths[stop]!.platform, lengthM)
      );
      if (!this.#known.has(key)) this.#known.set(key, this.#legOf(run, halvesM, train));
      return this.#known.get(key)!;
    });
    this.#ofCourses.set(course, legs);
    return legs;
  }

  #queueBetween(from: PlaceId | undefined, to: PlaceId): number {
    const key = `${from} ${to}`;
    if (!this.#queues.has(key)) this.#queues.set(key, this.#queues.size);
    return this.#queues.get(key)!;
  }

  #legOf(run: readonly Stretch[], halvesM: readonly number[], train: LineTrain): Leg {
    const curve = new RunningCurve(run, train, this.#way);
    const { lengthM } = curve;
    const { shortM, beyondM, junctionS, platformS } = train.isOnSight ? ON_SIGHT : SIGNALLED;
    const spots = this.#places.along(run);
    const twoWay = this.#places.twoWayAlong(run);
    /** How far the train has gone when its front is at a place. It stands with that at a platform's end. */
    const goneM = (atM: number): number => atM - halvesM[atM < lengthM / 2 ? 0 : 1]!;
    const gates: (Gate & { waitM: number })[] = [
      { needS: 0, takes: [], frees: [], queue: -1, waitM: -Infinity },
    ];
    const clearsM = new Map<PlaceId, [Spot, number]>();
    let noWaitingM = -Infinity;
    for (const spot of spots) {
      const { place, kind, fromM, toM } = spot;
      const waitM = goneM(fromM - shortM);
      const needS = curve.timeAtS(waitM) - curve.speedAtMps(waitM) / (2 * train.brakingMps2);
      const isOpposed = twoWay.some((span) =>
        span.fromM < fromM - shortM && span.toM > fromM - shortM - train.lengthM
      );
      const last = gates.at(-1)!;
      if (needS > last.needS + 1 && waitM > noWaitingM && !isOpposed) {
        const queue = this.#queueBetween(last.takes.at(-1), place);
        gates.push({ needS, takes: [], frees: [], queue, waitM });
      }
      const clearM = goneM(toM) + train.lengthM + beyondM;
      if (kind !== "platform") noWaitingM = Math.max(noWaitingM, clearM);
      if (!clearsM.has(place)) gates.at(-1)!.takes.push(place);
      const isKept = kind !== "junction" && toM >= lengthM - 0.01;
      clearsM.set(place, [spot, isKept ? Infinity : clearM]);
    }
    const runS = LOADED_SHARE * curve.totalS;
    const freesLast: Leg["freesLast"][number][] = [];
    for (const [place, [{ kind }, clearM]] of clearsM) {
      if (clearM === Infinity) continue;
      const taker = gates.findIndex(({ takes }) => takes.includes(place));
      const gate = gates.findLast(({ waitM }, index) => index === taker || waitM < clearM)!;
      const afterS = curve.timeAtS(clearM) - gate.needS +
        (kind === "platform" ? platformS : junctionS);
      // A train that has time in hand is slow to get there, so it is reckoned back from the arrival.
      if (gate === gates.at(-1) && place !== spots[0]!.place && clearM > lengthM / 2) {
        freesLast.push({ place, beforeS: runS - gate.needS - afterS });
      } else gate.frees.push({ place, afterS });
    }
    const under = spots.filter(({ kind, fromM }) => kind !== "junction" && fromM <= 0.01);
    const [from, ...passed] = spots.filter(({ kind }) => kind === "platform");
    const platforms = passed.map(({ place, toM }) => ({
      place,
      share: toM < lengthM ? curve.timeAtS(toM) / curve.totalS : 1,
    }));
    gates.forEach((gate, index) => {
      const later = gates.slice(index).flatMap(({ takes }) => takes);
      gate.toward = platforms.find(({ place }) => later.includes(place))?.place;
    });
    const standsOn = under.map(({ place }) => place);
    return {
      from: from!.place,
      platforms,
      runS,
      longestS: Math.max(runS, longestRunS(lengthM)),
      gates,
      freesLast,
      standsOn,
    };
  }
}
