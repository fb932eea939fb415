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
import { curveBetween } from "./curve_between.ts";
import { type PatternLeg, poseOn, withRunOns } from "./legs.ts";

type Hop = Polyline<TrackPoint>;

/** Known track that calls at further stations on the way is followed, unless it is this much longer. */
const LONGEST_DETOUR = 1.5;
/** Known tracks are as good as the shortest up to this many times its length. */
const SAME_LENGTH = 1.4;
/** A station lies as known track does, unless that is further than this from the way that it is passed. */
const MOST_ASKEW_RAD = 1.2;
/** Known track that ends further than this from a station's pose is left before it, by a curve. */
const ASTRAY = { rad: 0.25, lengthM: 8 };
/** That curve is this many branch radii long, and no more than this share of the way. */
const LEAVING = { radii: 8, share: 0.48 };
/** The straight reaches this many turnouts past a platform, but no further than this share of the way. */
const STRAIGHT = { turnouts: 0.6, share: 1 / 3 };

interface Passage {
  readonly leg: PatternLeg;
  readonly stop: number;
}

interface Station {
  readonly pose: PlanPose;
  /** How far each way the track should be straight. */
  readonly straightM: number;
}

function placeM({ leg, stop }: Passage): number {
  return leg.stops[stop]!.atM;
}

function neighboursOf({ leg: { stops }, stop }: Passage): StationSite[] {
  return [stops[stop - 1], stops[stop + 1]].flatMap((next) => next?.site ?? []);
}

function askewRad(a: PlanPose, b: PlanPose): number {
  return Math.abs(turnRad(a.headingRad, b.headingRad));
}

function curveFrom(from: Station, to: Station): PlanPoint[] {
  const mostM = STRAIGHT.share * apartM(from.pose, to.pose);
  const endOf = ({ pose, straightM }: Station, sign: number): PlanPose => (
    { ...pose, ...movedBy(pose, pose.headingRad, sign * Math.min(mostM, straightM)) }
  );
  return [from.pose, ...curveBetween(endOf(from, 1), endOf(to, -1)), to.pose];
}

/** The points carry what the hop does at the same share of its way. */
function alongHop(hop: Hop, points: readonly PlanPoint[]): Hop {
  return new Polyline(
    points.map(({ x, z }, index) => ({ ...hop.at(hop.lengthM * index / points.length), x, z })),
  );
}

function adapted(known: Hop, from: Station, to: Station, { standard }: PatternLeg): Hop {
  const curveM = Math.min(LEAVING.radii * standard.branchRadiusM, LEAVING.share * known.lengthM);
  const isAstray = ({ pose }: Station, atM: number): boolean =>
    askewRad(pose, poseOn(known, atM)) > ASTRAY.rad || apartM(pose, known.at(atM)) > ASTRAY.lengthM;
  const fromM = isAstray(from, 0) ? curveM : 0;
  const toM = known.lengthM - (isAstray(to, known.lengthM) ? curveM : 0);
  if (toM - fromM === known.lengthM) return known;
  const on = (atM: number): Station => ({ pose: poseOn(known, atM), straightM: 0 });
  return alongHop(known, [
    ...fromM > 0 ? curveFrom(from, on(fromM)) : [],
    ...known.between(fromM, toM),
    ...toM < known.lengthM ? curveFrom(on(toM), to) : [],
  ]);
}

export class PathGuesser {
  readonly #given: ReadonlyMap<StationSite, readonly Passage[]>;
  readonly #known = new Map<StationSite, Passage[]>();

  constructor(legs: readonly PatternLeg[]) {
    const passages = legs.flatMap((leg) => leg.stops.map((_, stop) => ({ leg, stop })));
    this.#given = Map.groupBy(passages, ({ leg, stop }) => leg.stops[stop]!.site);
  }

  /** Later guesses may follow it. */
  learn(leg: PatternLeg): void {
    for (const [stop, { site }] of leg.stops.entries()) {
      this.#known.set(site, [...this.#known.get(site) ?? [], { leg, stop }]);
    }
  }

  guess(leg: PatternLeg): PatternLeg {
    const { stops, path } = leg;
    const known = stops.slice(1).map((_, hop) => this.#knownHop(leg, hop));
    const stations = stops.map((_, stop) => this.#station({ leg, stop }, known));
    if (
      stops[0]!.site === stops.at(-1)!.site &&
      askewRad(stations[0]!.pose, stations.at(-1)!.pose) < Math.PI / 2
    ) {
      stations[stations.length - 1] = stations[0]!;
    }
    const hops: Hop[] = [];
    for (const [hop, to] of stops.slice(1).entries()) {
      const from = stops[hop]!;
      const back = hops.findIndex((_, at) =>
        stops[at]!.site === to.site && stops[at + 1]!.site === from.site
      );
      const followed = known[hop] ?? hops[back]?.reversed();
      const given = new Polyline(path.between(from.atM, to.atM));
      const isLoop = given.lengthM > LONGEST_DETOUR * apartM(path.at(from.atM), path.at(to.atM));
      if (followed) hops.push(adapted(followed, stations[hop]!, stations[hop + 1]!, leg));
      else {hops.push(
          isLoop ? given : alongHop(given, curveFrom(stations[hop]!, stations[hop + 1]!)),
        );}
    }
    let atM = 0;
    const placed = stops.map((stop, index) => {
      const hop = hops[index - 1];
      if (hop) {
        atM += hop.lengthM +
          apartM(hop.points.at(-1)!, hops[index]?.points[0] ?? hop.points.at(-1)!);
      }
      return { ...stop, atM };
    });
    return { ...leg, ...withRunOns(new Polyline(hops.flatMap(({ points }) => points)), placed) };
  }

  #knownHop({ stops, line }: PatternLeg, hop: number): Hop | undefined {
    const around = stops.slice(Math.max(0, hop - 1), hop + 3).map(({ site }) => site);
    const from = stops[hop]!;
    const to = stops[hop + 1]!;
    const ends = Map.groupBy(this.#known.get(to.site) ?? [], ({ leg }) => leg);
    const ways = (this.#known.get(from.site) ?? [])
      .flatMap((start) =>
        (ends.get(start.leg) ?? []).map((end) => ({
          start,
          end,
          lengthM: Math.abs(placeM(end) - placeM(start)),
        }))
      )
      .filter(({ start, end, lengthM }) =>
        start.leg.line.mode === line.mode && start.stop !== end.stop &&
        (Math.abs(end.stop - start.stop) === 1 || lengthM < LONGEST_DETOUR * (to.atM - from.atM))
      );
    const leastM = Math.min(...ways.map(({ lengthM }) => lengthM));
    // One that also comes from and goes on to the same stations lies the right way at both ends.
    const way = minBy(
      ways.filter(({ lengthM }) => lengthM < SAME_LENGTH * leastM),
      ({ start, end }) =>
        -[start, end].flatMap(neighboursOf).filter((site) => around.includes(site)).length,
    );
    if (!way) return undefined;
    const fromM = Math.min(placeM(way.start), placeM(way.end));
    const path = new Polyline(way.start.leg.path.between(fromM, fromM + way.lengthM));
    return way.start.stop < way.end.stop ? path : path.reversed();
  }

  /** Known track decides how it lies. Else it lies between the ways of all that share a neighbour. */
  #station(own: Passage, known: readonly (Hop | undefined)[]): Station {
    const { leg, stop } = own;
    const { turnoutM, flyoverM } = leg.standard;
    const sharing = this.#given.get(leg.stops[stop]!.site)!.filter((other) =>
      other.leg.line.mode === leg.line.mode &&
      neighboursOf(other).some((next) => neighboursOf(own).includes(next))
    );
    const isFork = new Set(sharing.flatMap(neighboursOf)).size > 2;
    const straightM = leg.platformM / 2 + STRAIGHT.turnouts * turnoutM + (isFork ? flyoverM : 0);

    const given = poseOn(leg.path, placeM(own));
    const arriving = known[stop - 1];
    const leaving = known[stop];
    const ends = [arriving && poseOn(arriving, arriving.lengthM), leaving && poseOn(leaving, 0)]
      .filter((end) => end !== undefined);
    const end = minBy(ends, (end) => askewRad(end, given));
    const fits = ends.length === 2
      ? askewRad(ends[0]!, ends[1]!) < ASTRAY.rad
      : neighboursOf(own).length === 1 ||
        ends.every((end) => askewRad(end, given) < MOST_ASKEW_RAD);
    if (end && fits) {
      return { pose: end, straightM };
    }
    const turnsRad = sharing.filter((other) => !end && neighboursOf(other).length > 1)
      .map((other) =>
        turnRad(2 * given.headingRad, 2 * poseOn(other.leg.path, placeM(other)).headingRad) / 2
      );
    const headingRad = given.headingRad +
      mean([Math.min(0, ...turnsRad), Math.max(0, ...turnsRad)]);
    return { pose: { ...given, headingRad }, straightM };
  }
}
