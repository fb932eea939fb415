import { sampleCurve } from "../../../../geometry/mod.ts";
import type { PatternCourse } from "../../layout/layout.ts";
import type { LineTrain } from "../../layout/line_train.ts";
import type { PermanentWay } from "../../layout/running_curve.ts";
import type { LaidRailway } from "../../railway/laid_railway.ts";
import { markReachM, reversesAt } from "../track/berths.ts";
import { mergedSpans } from "../track/traffic.ts";
import type { Leg } from "./leg.ts";
import { type LegGround, makeLeg } from "./make_leg.ts";
import type { ContestedPlaces, PlaceId } from "./places.ts";

/** Beyond a train's length: a refuge ends at a signal, which is seldom just where it could be. */
const REFUGE_SPARE_M = 60;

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
  readonly #ground: LegGround;
  readonly #ofCourses = new Map<PatternCourse, Leg[]>();
  readonly #known = new Map<string, Omit<Leg, "claims">>();

  constructor(laid: LaidRailway, places: ContestedPlaces) {
    const queues = new Map<string, number>();
    const queueBetween = (from: PlaceId | undefined, to: PlaceId, track: string): number => {
      const key = `${from} ${to} ${track}`;
      if (!queues.has(key)) queues.set(key, queues.size);
      return queues.get(key)!;
    };
    this.#ground = { places, way: permanentWayOf(laid), queueBetween };
  }

  of(course: PatternCourse, train: LineTrain): readonly Leg[] {
    const known = this.#ofCourses.get(course);
    if (known) return known;
    const { lengthM, maxSpeedMps, accelerationMps2, baseSpeedMps, brakingMps2, isOnSight } = train;
    const kind = [lengthM, maxSpeedMps, accelerationMps2, baseSpeedMps, brakingMps2, isOnSight];
    const marksM = course.berths.map(({ platform }) => markReachM(platform, lengthM));
    const legs = course.runs.map((run, stop) => {
      const key = JSON.stringify([kind, run]);
      const leg = this.#known.get(key) ??
        makeLeg(this.#ground, run, marksM.slice(stop, stop + 2), train);
      this.#known.set(key, leg);
      const isTwoWay = this.#ground.places.twoWayPlatforms.has(leg.from);
      return { ...leg, claims: isTwoWay ? this.#claimsFrom(course, stop, train) : [] };
    });
    this.#ofCourses.set(course, legs);
    return legs;
  }

  /** As the interlocking has it: all that is run both ways, and room beyond to stand clear. */
  #claimsFrom(course: PatternCourse, stop: number, { lengthM }: LineTrain): PlaceId[] {
    const { places } = this.#ground;
    if (reversesAt(course, stop)) return [];
    const turn = course.runs.findIndex((_, later) => later > stop && reversesAt(course, later));
    const onward = course.runs.slice(stop, turn < 0 ? undefined : turn).flat();
    const [twoWay] = mergedSpans(places.twoWayAlong(onward), lengthM);
    const refugeM = (twoWay && twoWay.fromM < lengthM ? twoWay.toM : 0) + lengthM + REFUGE_SPARE_M;
    const spots = places.along(onward).filter(({ kind, fromM }) =>
      kind !== "single" && fromM < refugeM
    );
    return [...new Set(spots.map(({ place }) => place))];
  }
}
