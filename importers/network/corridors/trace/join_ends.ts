/**
 * Where trains end their trips at one place and start the next ones from another, and cannot turn
 * back at either, the track runs on from the one to the other: round a ring, an end loop or a block.
 * Where they end at a station that others run through, their track follows that of the others.
 */
import { clamp } from "../../../../geometry/mod.ts";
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
import type { TrackPoint } from "../../survey/survey.ts";
import { curveBetween } from "./curve_between.ts";
import { type PatternLeg, poseOn, RUN_ON_M } from "./legs.ts";
import { PointGrid } from "./point_grid.ts";

/** Ends nearer than this that head the same way are one place. */
const SAME_PLACE_M = 80;
/** A tramway is carried round to a start as far away as this. */
const FURTHEST_LOOP_M = 300;
/** A stop of the other direction, as far along as this, makes a terminus where trains turn back. */
const BESIDE_M = 150;
const CLEAR_M = 10;
/** Two legs at a station are on one line if their headings are within this. */
const ALONG_RAD = 0.35;

interface Passage extends PlanPose {
  readonly leg: PatternLeg;
  readonly stop: number;
}

type Passages = PointGrid<Passage>;

function passageOf(leg: PatternLeg, stop: number): Passage {
  return { ...poseOn(leg.path, leg.stops[stop]!.atM), leg, stop };
}

function isSameWay(a: PlanPose, b: PlanPose): boolean {
  return Math.abs(turnRad(a.headingRad, b.headingRad)) < 0.6 * Math.PI;
}

/** No train comes the other way beside it, or carries on past it. */
function isLoose(end: Passage, passages: Passages): boolean {
  const { leg, stop } = end;
  return !passages.around(end, BESIDE_M).some((other) => {
    const isThrough = stop === 0 ? other.stop > 0 : other.stop < other.leg.stops.length - 1;
    const isAtEnd = other.stop === 0 || other.stop === other.leg.stops.length - 1;
    const reachM = leg.standard.isTramway ? 2 * leg.leastRadiusM : SAME_PLACE_M;
    return other.leg.line.mode === leg.line.mode && apartM(end, other) < BESIDE_M &&
      Math.abs(rightOfM(end, end.headingRad, other)) < reachM &&
      (isSameWay(end, other) ? isThrough && !isAtEnd : true);
  });
}

function isOnePlace(end: Passage, start: Passage): boolean {
  return isSameWay(end, start) && apartM(end, start) < SAME_PLACE_M &&
    (end.leg.stops[end.stop]!.site === start.leg.stops[start.stop]!.site ||
      Math.abs(rightOfM(end, end.headingRad, start)) < end.leg.standard.reachM);
}

/** Where the shapes go on past their stops until they meet. */
function drawnLoop(
  { pattern: from }: PatternLeg,
  { pattern: to }: PatternLeg,
): TrackPoint[] | undefined {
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

function withWayOn(leg: PatternLeg, end: Passage, start: Passage): PatternLeg {
  const { points, startM } = wayOn(end, start);
  const path = new Polyline([...leg.path.between(0, leg.endM), ...points]);
  return { ...leg, path, endM: Math.min(path.lengthM, leg.endM + startM + leg.platformM / 2) };
}

/** Another leg's path from beside a pose onwards, moved to start there. `sign` is −1 to look back. */
function borrowed(own: Passage, other: Passage, sign: number): TrackPoint[] {
  const { path, stops, endM } = other.leg;
  const stopM = stops[other.stop]!.atM;
  const fromM = path.nearest(own, stopM - SAME_PLACE_M, stopM + SAME_PLACE_M).atM;
  const way = isSameWay(own, other) ? sign : -sign;
  const toM = clamp(fromM + way * RUN_ON_M, stops[0]!.atM, endM);
  const points = path.between(Math.min(fromM, toM), Math.max(fromM, toM));
  const start = path.at(fromM);
  return (way > 0 ? points : points.reverse())
    .map((point) => ({ ...point, x: point.x + own.x - start.x, z: point.z + own.z - start.z }));
}

/** `before` leads away from its first stop. */
function withWayIn(leg: PatternLeg, before: readonly TrackPoint[]): PatternLeg {
  const firstM = leg.stops[0]!.atM;
  const addedM = new Polyline(before).lengthM - firstM;
  return {
    ...leg,
    path: new Polyline([...before.toReversed(), ...leg.path.between(firstM, leg.path.lengthM)]),
    stops: leg.stops.map((stop) => ({ ...stop, atM: stop.atM + addedM })),
    endM: leg.endM + addedM,
  };
}

/** A leg that runs through the station where another ends, and along the same line. */
function throughLeg(end: Passage, passages: Passages): Passage | undefined {
  const { line, standard } = end.leg;
  return passages.around(end, standard.reachM).find((other) =>
    other.stop > 0 && other.stop < other.leg.stops.length - 1 &&
    other.leg.line.mode === line.mode &&
    apartM(end, other) < standard.reachM &&
    Math.abs(turnRad(2 * end.headingRad, 2 * other.headingRad)) < 2 * ALONG_RAD
  );
}

/** Carries each leg on to one of `all` that starts where it leaves off. */
export function endJoiner(all: readonly PatternLeg[]): (leg: PatternLeg) => PatternLeg {
  const passages = new PointGrid<Passage>();
  for (const leg of all) {
    for (const passage of leg.stops.map((_, stop) => passageOf(leg, stop))) {
      passages.add(passage, passage);
    }
  }
  const starts = Map.groupBy(all.map((leg) => passageOf(leg, 0)), ({ leg }) => leg.line);
  const ends = Map.groupBy(
    all.map((leg) => passageOf(leg, leg.stops.length - 1)),
    ({ leg }) => leg.line,
  );
  const partnerOf = (own: Passage, others: readonly Passage[]): Passage | undefined => {
    const mayLoop = own.leg.standard.isTramway && isLoose(own, passages);
    const isLong = ({ leg }: Passage): boolean => leg.endM - RUN_ON_M > 3 * SAME_PLACE_M;
    if (!isLong(own)) return undefined;
    const near = others.filter(isLong).filter((other) =>
      isOnePlace(own, other) ||
      (mayLoop && apartM(own, other) < FURTHEST_LOOP_M && isLoose(other, passages))
    );
    return minBy(near, (other) => apartM(own, other));
  };
  return (leg) => {
    const own = { first: passageOf(leg, 0), last: passageOf(leg, leg.stops.length - 1) };
    const ahead = throughLeg(own.last, passages);
    const next = ahead ? undefined : partnerOf(own.last, starts.get(leg.line)!);
    const last = partnerOf(own.first, ends.get(leg.line)!);
    const behind = throughLeg(own.first, passages) ??
      (last && isOnePlace(last, own.first) ? last : undefined);
    const beyond = ahead && [...leg.path.between(0, leg.endM), ...borrowed(own.last, ahead, 1)];
    const onward = next
      ? withWayOn(leg, own.last, next)
      : beyond
      ? { ...leg, path: new Polyline(beyond) }
      : leg;
    return behind ? withWayIn(onward, borrowed(own.first, behind, -1)) : onward;
  };
}
