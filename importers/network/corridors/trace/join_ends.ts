/**
 * Where trains end their trips at one place and start the next ones from another, and cannot turn
 * back at either, the track runs on from the one to the other: round a ring, an end loop or a block.
 */
import {
  aheadOfM,
  apartM,
  movedBy,
  type PlanPose,
  Polyline,
  rightOfM,
  turnRad,
} from "../../maths/polyline.ts";
import { minBy } from "../../maths/statistics.ts";
import type { StationSite, TrackPoint } from "../../survey/survey.ts";
import { curveBetween } from "./curve_between.ts";
import { type Leg, poseOn, RUN_ON_M } from "./legs.ts";

/** Ends nearer than this that head the same way are one place. */
const SAME_PLACE_M = 80;
/** A tramway is carried round to a start as far away as this. */
const FURTHEST_LOOP_M = 300;
const CLEAR_M = 10;

interface Passage extends PlanPose {
  readonly leg: Leg;
  readonly stop: number;
}

function passageOf(leg: Leg, stop: number): Passage {
  return { ...poseOn(leg.path, leg.stops[stop]!.atM), leg, stop };
}

function isSameWay(a: PlanPose, b: PlanPose): boolean {
  return Math.abs(turnRad(a.headingRad, b.headingRad)) < 0.6 * Math.PI;
}

/** No train comes the other way beside it, or carries on past it. */
function isLoose(end: Passage, passages: ReadonlyMap<StationSite, readonly Passage[]>): boolean {
  const { leg, stop } = end;
  return !passages.get(leg.stops[stop]!.site)!.some((other) => {
    const isThrough = stop === 0 ? other.stop > 0 : other.stop < other.leg.stops.length - 1;
    const isAtEnd = other.stop === 0 || other.stop === other.leg.stops.length - 1;
    const reachM = leg.standard.isTramway ? 2 * leg.leastRadiusM : SAME_PLACE_M;
    return other.leg.line.mode === leg.line.mode &&
      Math.abs(rightOfM(end, end.headingRad, other)) < reachM &&
      (isSameWay(end, other) ? isThrough && !isAtEnd : true);
  });
}

function isOnePlace(end: Passage, start: Passage): boolean {
  return isSameWay(end, start) && apartM(end, start) < SAME_PLACE_M &&
    (end.leg.stops[end.stop]!.site === start.leg.stops[0]!.site ||
      Math.abs(rightOfM(end, end.headingRad, start)) < end.leg.standard.reachM);
}

/** Where the shapes go on past their stops until they meet. */
function drawnLoop({ pattern: from }: Leg, { pattern: to }: Leg): TrackPoint[] | undefined {
  const points = [
    ...from.path.between(from.stops.at(-1)!.atM, from.path.lengthM),
    ...to.path.between(0, to.stops[0]!.atM),
  ];
  const isClosed = apartM(from.path.at(from.path.lengthM), to.path.at(0)) < CLEAR_M;
  return isClosed ? points : undefined;
}

function guessedLoop(end: Passage, start: Passage): TrackPoint[] {
  const clearM = end.leg.platformM / 2 + CLEAR_M;
  const tags = end.leg.path.at(end.leg.endM);
  return curveBetween(
    { ...end, ...movedBy(end, end.headingRad, clearM) },
    { ...start, ...movedBy(start, start.headingRad, -clearM) },
  ).map(({ x, z }) => ({ ...tags, x, z }));
}

/** From the last stop of one leg, and well into the next. `startM` is at the next one's first stop. */
function wayOn(end: Passage, start: Passage): { points: TrackPoint[]; startM: number } {
  const { path, stops } = start.leg;
  const firstM = stops[0]!.atM;
  const onward = (fromM: number): TrackPoint[] =>
    path.between(
      fromM,
      Math.max(fromM, Math.min(firstM + RUN_ON_M, (firstM + start.leg.endM) / 2)),
    );
  if (isOnePlace(end, start)) {
    const aheadM = aheadOfM(end, end.headingRad, start);
    return { points: onward(firstM + Math.max(0, -aheadM) + CLEAR_M), startM: Math.max(0, aheadM) };
  }
  const loop = drawnLoop(end.leg, start.leg) ?? guessedLoop(end, start);
  const startM = new Polyline([end, ...loop, start]).lengthM;
  return { points: [...loop, ...onward(firstM)], startM };
}

function withWayOn(leg: Leg, end: Passage, start: Passage): Leg {
  const { points, startM } = wayOn(end, start);
  const path = new Polyline([...leg.path.between(0, leg.endM), ...points]);
  return { ...leg, path, endM: Math.min(path.lengthM, leg.endM + startM + leg.platformM) };
}

/** What lies before its first stop becomes the end of the leg that leads there. */
function withWayIn(leg: Leg, end: Passage): Leg {
  const firstM = leg.stops[0]!.atM;
  const { path, endM } = end.leg;
  const behindM = Math.max(0, -aheadOfM(end, end.headingRad, leg.path.at(firstM))) + CLEAR_M;
  const before = path.between(Math.max(endM / 2, endM - RUN_ON_M), endM - behindM);
  const addedM = new Polyline([...before, leg.path.at(firstM)]).lengthM - firstM;
  return {
    ...leg,
    path: new Polyline([...before, ...leg.path.between(firstM, leg.path.lengthM)]),
    stops: leg.stops.map((stop) => ({ ...stop, atM: stop.atM + addedM })),
    endM: leg.endM + addedM,
  };
}

/** Carries each leg on to one of `all` that starts where it leaves off. */
export function endJoiner(all: readonly Leg[]): (leg: Leg) => Leg {
  const passages = Map.groupBy(
    all.flatMap((leg) => leg.stops.map((_, stop) => passageOf(leg, stop))),
    ({ leg, stop }) => leg.stops[stop]!.site,
  );
  const loose = (ends: Passage[]): Passage[] => ends.filter((end) => isLoose(end, passages));
  const starts = loose(all.map((leg) => passageOf(leg, 0)));
  const ends = loose(all.map((leg) => passageOf(leg, leg.stops.length - 1)));
  return (leg) => {
    const partnerOf = (own: Passage | undefined, others: Passage[]): Passage | undefined => {
      const near = others.filter((other) =>
        own && other.leg.line === leg.line &&
        (isOnePlace(own, other) || (leg.standard.isTramway && apartM(own, other) < FURTHEST_LOOP_M))
      );
      return minBy(near, (other) => apartM(own!, other));
    };
    const end = ends.find((end) => end.leg === leg);
    const start = starts.find((start) => start.leg === leg);
    const next = partnerOf(end, starts);
    const last = partnerOf(start, ends);
    const onward = next ? withWayOn(leg, end!, next) : leg;
    return last && isOnePlace(last, start!) ? withWayIn(onward, last) : onward;
  };
}
