/**
 * Where a pattern has no shape, its track follows any that is known between two of its stations.
 * Elsewhere it curves from one to the next, and is straight along their platforms.
 */
import {
  apartM,
  movedBy,
  type PlanPoint,
  type PlanPose,
  Polyline,
  turnRad,
} from "../../maths/polyline.ts";
import { mean, minBy } from "../../maths/statistics.ts";
import type { StationSite, TrackPoint } from "../../survey/survey.ts";
import { type Leg, withRunOns } from "./legs.ts";

const HEADING_REACH_M = 40;
/** Known track that calls at further stations on the way is followed, unless it is this much longer. */
const LONGEST_DETOUR = 1.5;
/** Of two known tracks that differ by less than this, the earlier is followed. */
const SAME_LENGTH_M = 60;
const SHARPEST_CORNER_RAD = 0.6 * Math.PI;
/** The straight reaches this far past a platform, but no further than this share of the way. */
const STRAIGHT = { pastM: 50, share: 1 / 3 };
const CURVE_STEP_M = 20;

interface Passage {
  readonly leg: Leg;
  readonly stop: number;
}

function headingAt({ leg, stop }: Passage): number {
  return leg.path.headingAt(leg.stops[stop]!.atM, HEADING_REACH_M);
}

function neighboursOf({ leg: { stops }, stop }: Passage): StationSite[] {
  return [stops[stop - 1], stops[stop + 1]].flatMap((next) => next?.site ?? []);
}

function curveBetween(from: PlanPose, to: PlanPose): PlanPoint[] {
  const lengthM = apartM(from, to);
  const leaving = movedBy(from, from.headingRad, lengthM / 3);
  const arriving = movedBy(to, to.headingRad, -lengthM / 3);
  const count = Math.ceil(lengthM / CURVE_STEP_M) + 1;
  return Array.from({ length: count + 1 }, (_, step) => {
    const done = step / count;
    const left = 1 - done;
    const along = (axis: "x" | "z"): number =>
      left ** 3 * from[axis] + 3 * left * done * (left * leaving[axis] + done * arriving[axis]) +
      done ** 3 * to[axis];
    return { x: along("x"), z: along("z") };
  });
}

export class PathGuesser {
  readonly #given: ReadonlyMap<StationSite, readonly Passage[]>;
  readonly #known = new Map<StationSite, Passage[]>();

  constructor(legs: readonly Leg[]) {
    const passages = legs.flatMap((leg) => leg.stops.map((_, stop) => ({ leg, stop })));
    this.#given = Map.groupBy(passages, ({ leg, stop }) => leg.stops[stop]!.site);
  }

  /** Later guesses may follow it. */
  learn(leg: Leg): void {
    for (const [stop, { site }] of leg.stops.entries()) {
      this.#known.set(site, [...this.#known.get(site) ?? [], { leg, stop }]);
    }
  }

  guess(leg: Leg, platformM: number): Leg {
    const known = leg.stops.slice(1).map((_, hop) => this.#knownHop(leg, hop));
    const points: TrackPoint[] = [];
    const stops = [{ ...leg.stops[0]!, atM: 0 }];
    const made: Polyline<TrackPoint>[] = [];
    let lengthM = 0;
    for (const [hop, to] of leg.stops.slice(1).entries()) {
      const back = leg.stops.findIndex(({ site }, stop) =>
        stop < hop && site === to.site && leg.stops[stop + 1]!.site === leg.stops[hop]!.site
      );
      const path = known[hop] ?? made[back]?.reversed() ?? this.#newHop(leg, hop, known, platformM);
      made.push(path);
      lengthM += apartM(points.at(-1) ?? path.at(0), path.at(0)) + path.lengthM;
      for (const point of path.points) points.push(point);
      stops.push({ ...to, atM: lengthM });
    }
    return { ...leg, ...withRunOns(new Polyline(points), stops) };
  }

  #knownHop(leg: Leg, hop: number): Polyline<TrackPoint> | undefined {
    const from = leg.stops[hop]!;
    const to = leg.stops[hop + 1]!;
    const ways = (this.#known.get(from.site) ?? []).flatMap((start) =>
      (this.#known.get(to.site) ?? [])
        .filter((end) => end.leg === start.leg && end.stop !== start.stop)
        .map((end) => ({
          start,
          fromM: start.leg.stops[start.stop]!.atM,
          toM: end.leg.stops[end.stop]!.atM,
          isNext: Math.abs(end.stop - start.stop) === 1,
        }))
    ).filter(({ start, fromM, toM, isNext }) => {
      const leavingRad = headingAt(start) + (fromM < toM ? 0 : Math.PI);
      const cornerRad = turnRad(headingAt({ leg, stop: hop }), leavingRad);
      return start.leg.line.mode === leg.line.mode && Math.abs(cornerRad) < SHARPEST_CORNER_RAD &&
        (isNext || Math.abs(toM - fromM) < LONGEST_DETOUR * (to.atM - from.atM));
    });
    const way = minBy(ways, ({ fromM, toM }) => Math.round(Math.abs(toM - fromM) / SAME_LENGTH_M));
    if (!way) return undefined;
    const { start, fromM, toM } = way;
    const path = new Polyline(start.leg.path.between(Math.min(fromM, toM), Math.max(fromM, toM)));
    return fromM < toM ? path : path.reversed();
  }

  #newHop(
    leg: Leg,
    hop: number,
    known: readonly (Polyline | undefined)[],
    platformM: number,
  ): Polyline<TrackPoint> {
    const fromM = leg.stops[hop]!.atM;
    const toM = leg.stops[hop + 1]!.atM;
    const given = new Polyline(leg.path.between(fromM, toM));
    const gapM = apartM(given.at(0), given.at(given.lengthM));
    if (given.lengthM > LONGEST_DETOUR * gapM) return given;
    const [from, to] = [hop, hop + 1].map((stop) => {
      const { pose, isFork } = this.#station({ leg, stop }, known[stop - 1], known[stop]);
      const wantedM = platformM / 2 + STRAIGHT.pastM + (isFork ? leg.standard.flyoverM : 0);
      const straightM = Math.min(wantedM, STRAIGHT.share * gapM) * (stop === hop ? 1 : -1);
      return { pose, end: { ...pose, ...movedBy(pose, pose.headingRad, straightM) } };
    });
    const points = [from!.pose, ...curveBetween(from!.end, to!.end), to!.pose];
    return new Polyline(
      points.map(({ x, z }, index) => ({
        ...given.at(given.lengthM * index / points.length),
        x,
        z,
      })),
    );
  }

  /** Known track decides how it lies. Else it lies between the ways of all that share a neighbour. */
  #station(
    own: Passage,
    arriving: Polyline | undefined,
    leaving: Polyline | undefined,
  ): { pose: PlanPose; isFork: boolean } {
    const { site, atM } = own.leg.stops[own.stop]!;
    const sharing = this.#given.get(site)!.filter((other) =>
      other.leg.line.mode === own.leg.line.mode &&
      neighboursOf(other).some((next) => neighboursOf(own).includes(next))
    );
    const isFork = new Set(sharing.flatMap(neighboursOf)).size > 2;
    const beside = arriving ?? leaving;
    if (beside) {
      const endM = arriving?.lengthM ?? 0;
      const { x, z } = beside.at(endM);
      return { pose: { x, z, headingRad: beside.headingAt(endM, HEADING_REACH_M) }, isFork };
    }
    const ownRad = headingAt(own);
    const turnsRad = sharing.filter((other) => neighboursOf(other).length > 1)
      .map((other) => turnRad(2 * ownRad, 2 * headingAt(other)) / 2);
    const headingRad = ownRad + mean([Math.min(0, ...turnsRad), Math.max(0, ...turnsRad)]);
    const { x, z } = own.leg.path.at(atM);
    return { pose: { x, z, headingRad }, isFork };
  }
}
