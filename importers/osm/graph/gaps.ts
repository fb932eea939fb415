/** Guessed track, for where the map has none. It is built only if a train comes to need it. */
import {
  aheadOfM,
  apartM,
  bearingRad,
  movedBy,
  type PlanPoint,
  type Polyline,
  turnRad,
} from "../../network/maths/polyline.ts";
import { minBy } from "../../network/maths/statistics.ts";
import type { Mode } from "../../network/survey/survey.ts";
import { easement } from "./easement.ts";
import { areKin } from "./tags.ts";
import {
  type MapGraph,
  nodeAt,
  pointOf,
  type RailWay,
  railWayOf,
  type TrackSpot,
  type TrackStep,
} from "./map_graph.ts";

/** Between two ends that face each other. */
const LONGEST_LEAP_M = 2500;
const WIDEST_LEAP_RAD = 1.4;
/** Ends this near each other are one place, whichever way the gap between them lies. */
const TOUCHING_M = 3;
const STEP_M = 20;
const AHEAD_COSINE = 0.9;
const ALONG_COSINE = 0.5;
/** A rough line stands for the track within this distance of it. */
const COVERED_M = 50;
/** Track laid along a rough line stops this far short of the mapped ends, and is joined to those within the second. */
const SHORT_OF_M = 40;
const JOINED_M = 250;

export function isDeadEnd(step: TrackStep): boolean {
  return step.to.leaving.length === 1;
}

/** Like its neighbour, but for the way that it is run. */
function guessedLike({ tags, mode, traits }: RailWay): RailWay {
  return { tags: { gauge: tags.gauge, tracks: tags.tracks }, mode, traits, direction: 0 };
}

/** How far a train turns in all, from the end of one step to the start of another. */
export function leapRad(end: TrackStep, start: TrackStep): number {
  if (apartM(end.to, start.from) < TOUCHING_M) {
    return Math.abs(turnRad(end.headingRad, start.headingRad));
  }
  const gapRad = bearingRad(end.to, start.from);
  return Math.abs(turnRad(end.headingRad, gapRad)) + Math.abs(turnRad(gapRad, start.headingRad));
}

export function bridge(graph: MapGraph, end: TrackStep, start: TrackStep): void {
  const gapM = apartM(end.to, start.from);
  const curve = easement(
    { ...end.to, headingRad: end.headingRad },
    { ...start.from, headingRad: start.headingRad },
    Math.ceil(gapM / (gapM < 5 * STEP_M ? STEP_M / 4 : STEP_M)),
  );
  const nodes = [end.to, ...curve.slice(1, -1).map((point) => nodeAt(point)), start.from];
  const steps = graph.add(nodes, guessedLike((end.way.element ? end : start).way));
  const first = steps[0];
  const last = steps.at(-1);
  if (!first || !last || first.way.element || last.way.element) return;
  first.headingRad = end.headingRad;
  last.back.headingRad = start.headingRad + Math.PI;
}

export function addTail(graph: MapGraph, end: TrackStep, lengthM: number): void {
  const node = nodeAt(movedBy(end.to, end.headingRad, lengthM));
  graph.add([end.to, node], { ...guessedLike(end.way), isTail: true });
}

/** Runs on each track that ends short of a stop, if the stop has no nearer. */
export function reachStop(graph: MapGraph, place: PlanPoint, spots: readonly TrackSpot[]): void {
  const nearestM = Math.min(...spots.map((spot) => apartM(pointOf(spot), place)));
  for (const { step } of spots.filter(({ step }) => isDeadEnd(step))) {
    const aheadM = aheadOfM(step.to, step.headingRad, place);
    const awayM = apartM(step.to, place);
    const isShort = aheadM > Math.max(STEP_M, awayM * AHEAD_COSINE) && awayM < nearestM + COVERED_M;
    if (isShort && step.to.tags.railway !== "buffer_stop" && isDeadEnd(step)) {
      addTail(graph, step, aheadM);
    }
  }
}

/** Bridges each end among these edges to the nearest that faces it. */
export function bridgeFacingEnds(graph: MapGraph, edges: readonly TrackStep[]): void {
  const ends = [...new Set(edges.flatMap((edge) => [edge, edge.back]))].filter((step) =>
    isDeadEnd(step) && step.to.tags.railway !== "buffer_stop"
  );
  const gaps = ends.flatMap((end) =>
    ends.filter((other) =>
      other !== end && other !== end.back && apartM(end.to, other.to) < LONGEST_LEAP_M &&
      areKin(end.way.mode, other.way.mode) && leapRad(end, other.back) < WIDEST_LEAP_RAD &&
      end.way.direction * end.sense * other.way.direction * other.sense <= 0
    ).map((other) => ({
      end,
      other,
      costM: apartM(end.to, other.to) * (1 + leapRad(end, other.back)),
    }))
  );
  for (const { end, other } of gaps.sort((a, b) => a.costM - b.costM)) {
    if (isDeadEnd(end) && isDeadEnd(other)) bridge(graph, end, other.back);
  }
}

/** Whether any of these tracks goes the way that a rough line does there, and does not just cross it. */
export function runsAlong(spots: readonly TrackSpot[], rough: Polyline, atM: number): boolean {
  const headingRad = rough.headingAt(atM, STEP_M);
  return spots.some(({ step }) => Math.abs(Math.cos(step.headingRad - headingRad)) > ALONG_COSINE);
}

/** Lays track along a rough line, from a place on it that has none as far as the track that there is. */
export function layAlong(graph: MapGraph, rough: Polyline, atM: number, mode: Mode): void {
  const kinNear = (point: PlanPoint, reachM: number): TrackStep[] =>
    graph.near(point, reachM).map(({ step }) => step).filter(({ way }) => areKin(way.mode, mode));
  const isBare = (placeM: number): boolean => {
    const spots = graph.near(rough.at(placeM), COVERED_M).filter(({ step }) =>
      areKin(step.way.mode, mode)
    );
    return !runsAlong(spots, rough, placeM);
  };
  if (!isBare(atM)) return;
  const reachedM = (sign: number, endM: number): number => {
    let placeM = atM;
    while (sign * (endM - placeM) > 0 && isBare(placeM + sign * SHORT_OF_M)) {
      placeM += sign * STEP_M;
    }
    return placeM + sign;
  };
  const points = rough.between(reachedM(-1, 0), reachedM(1, rough.lengthM));
  const neighbour = [points[0]!, points.at(-1)!].flatMap((point) => kinNear(point, JOINED_M))[0];
  const way = neighbour ? guessedLike(neighbour.way) : railWayOf({}, mode);
  const steps = graph.add(points.map((point) => nodeAt(point)), way);
  if (steps.length === 0) return;
  for (const end of [steps[0]!.back, steps.at(-1)!]) {
    const starts = graph.around(end.to, JOINED_M).flatMap((edge) => [edge, edge.back]).filter(
      (start) =>
        start.way !== way && isDeadEnd(start.back) && areKin(start.way.mode, mode) &&
        start.way.tags.service === undefined && leapRad(end, start) < 2 * WIDEST_LEAP_RAD,
    );
    const nearest = minBy(starts, ({ from }) => apartM(from, end.to));
    for (const start of starts) {
      if (apartM(start.from, nearest!.from) < JOINED_M) bridge(graph, end, start);
    }
  }
}
