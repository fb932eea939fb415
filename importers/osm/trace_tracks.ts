/** Joins ways, in any order and any direction, into tracks that a train could run along. */
import {
  apartM,
  bearingRad,
  type PlanPoint,
  Polyline,
  turnRad,
} from "../network/maths/polyline.ts";
import type { Projection } from "../network/maths/projection.ts";
import { minBy, sum } from "../network/maths/statistics.ts";
import type { TrackPoint } from "../network/survey/survey.ts";
import type { OsmElement } from "./read/extract.ts";
import { traitsOf, wayOf } from "./tags.ts";
import { unfold } from "./unfold.ts";

export interface TracedTrack {
  /** A ring ends where it starts. */
  readonly path: Polyline<TrackPoint>;
  readonly isRing: boolean;
  /** Its tags say that trains run the way that its path goes. */
  readonly isDirected: boolean;
  /** The lengths of the gaps in the data that it leaps. */
  readonly gapsM: readonly number[];
}

interface Vertex extends PlanPoint {
  readonly leaving: Step[];
}

/** One segment of a way, in one direction. */
interface Step {
  readonly from: Vertex;
  readonly to: Vertex;
  readonly way: OsmElement;
  readonly sense: 1 | -1;
  readonly isOwn: boolean;
  back: Step;
}

/** At a switch, a train turns less than this. Where there is no choice, rough mapping may turn more. */
const SHARPEST_SWITCH_RAD = 1;
const SHARPEST_CORNER_RAD = 2;
/** How far to follow track that is not the route's own, or to leap where there is none. */
const LONGEST_GAP_M = 1500;
const LEAP_CONE_RAD = 0.7;
/** Ends this near each other are one place, whichever way the gap between them lies. */
const TOUCHING_M = 3;

const headingOf = ({ from, to }: Step): number => bearingRad(from, to);
const lengthOfM = ({ from, to }: Step): number => apartM(from, to);
const bendRad = (a: Step, b: Step): number => Math.abs(turnRad(headingOf(a), headingOf(b)));

function stepsOf(
  own: readonly OsmElement[],
  others: readonly OsmElement[],
  projection: Projection,
): Step[] {
  const vertices = new Map<string, Vertex>();
  const owned = new Set(own);
  return [...new Set([...own, ...others])].flatMap((way) => {
    const chain = way.points.map((point) => {
      const key = `${point.lat.toFixed(7)} ${point.lon.toFixed(7)}`;
      if (!vertices.has(key)) vertices.set(key, { ...projection.project(point), leaving: [] });
      return vertices.get(key)!;
    });
    return chain.slice(1).flatMap((to, index) => {
      const from = chain[index]!;
      const isOwn = owned.has(way);
      if (from === to || from.leaving.some((step) => step.to === to)) return [];
      const step = { from, to, way, sense: 1, isOwn } as Step;
      step.back = { from: to, to: from, way, sense: -1, isOwn, back: step };
      from.leaving.push(step);
      to.leaving.push(step.back);
      return [step];
    });
  });
}

function nextStep(step: Step): Step | undefined {
  const choices = step.to.leaving.filter((next) => next !== step.back);
  const sharpestRad = choices.length > 1 ? SHARPEST_SWITCH_RAD : SHARPEST_CORNER_RAD;
  return minBy(
    choices.filter((next) => bendRad(step, next) < sharpestRad),
    (next) =>
      bendRad(step, next) + (next.way === step.way ? 0 : 1) + (next.isOwn ? 0 : 10) +
      (next.way.tags.service === undefined ? 0 : 3),
  );
}

/** The steps from the end of the route's own track to where it starts again: by other track, or by a leap. */
function across(end: Step, starts: readonly Step[]): Step[] {
  const borrowed: Step[] = [];
  for (let step = nextStep(end), runM = 0; step && runM < LONGEST_GAP_M; step = nextStep(step)) {
    if (borrowed.push(step) && step.isOwn) return borrowed;
    runM += lengthOfM(step);
  }
  const isAhead = (start: Step): boolean => {
    const gapM = apartM(end.to, start.from);
    const gapRad = bearingRad(end.to, start.from);
    return gapM < LONGEST_GAP_M && bendRad(end, start) < 2 * LEAP_CONE_RAD && (gapM < TOUCHING_M ||
      [end, start].every((step) => Math.abs(turnRad(headingOf(step), gapRad)) < LEAP_CONE_RAD));
  };
  const start = minBy(starts.filter(isAhead), ({ from }) => apartM(end.to, from));
  return start ? [start] : [];
}

/** Runs on from a step until the track ends, or comes to a step already taken. */
function walk(
  first: Step,
  starts: readonly Step[],
  taken: Set<Step>,
): { steps: Step[]; met?: Step } {
  const steps: Step[] = [];
  for (;;) {
    const onward = across(steps.at(-1) ?? first, starts);
    const last = onward.at(-1);
    if (!last) return { steps };
    if (taken.has(last) || taken.has(last.back)) {
      return { steps: [...steps, ...onward.slice(0, -1)], met: last };
    }
    taken.add(last);
    steps.push(...onward);
  }
}

function trackOf(steps: readonly Step[], isRing: boolean): TracedTrack {
  const points = steps.flatMap(({ from, to, way }) =>
    [from, to].map(({ x, z }) => ({ x, z, ...traitsOf(way.tags) }))
  );
  const path = new Polyline(isRing ? [...points, points[0]!] : points);
  const votes = sum(steps.map((step) => wayOf(step.way.tags) * step.sense * lengthOfM(step)));
  const gapsM = steps.slice(1).map(({ from }, index) => apartM(steps[index]!.to, from))
    .filter((gapM) => gapM > TOUCHING_M);
  return { path: votes < 0 ? path.reversed() : path, isRing, isDirected: votes !== 0, gapsM };
}

/** Tracks that between them cover all of `own`. `others` may be borrowed to get across a gap. */
export function traceTracks(
  own: readonly OsmElement[],
  others: readonly OsmElement[],
  projection: Projection,
): TracedTrack[] {
  const steps = stepsOf(own, others, projection).filter(({ isOwn }) => isOwn);
  const starts = steps.flatMap((step) => [step, step.back])
    .filter((step) => !nextStep(step.back)?.isOwn);
  const covered = new Set<Step>();
  return steps.flatMap((seed) => {
    if (covered.has(seed)) return [];
    const taken = new Set([seed]);
    const ahead = walk(seed, starts, taken);
    const isRing = ahead.met === seed;
    const behind = isRing ? [] : walk(seed.back, starts, taken).steps;
    const run = [...behind.map(({ back }) => back).reverse(), seed, ...ahead.steps];
    for (const step of run) covered.add(step).add(step.back);
    const track = trackOf(run, isRing);
    const legs = unfold(track.path);
    return legs.map((path) => ({ ...track, path, isRing: isRing && legs.length === 1 }));
  });
}
