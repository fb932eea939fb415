/** The shape of track that leaves one line for another beside it. */
import { curvaturesOf } from "../../layout/cant.ts";
import { Polyline } from "../../maths/polyline.ts";
import type { Mode, TrackPoint } from "../../survey/survey.ts";

interface Standard {
  /** Of a crossover on straight track. */
  readonly radiusM: number;
  /** Of one that lies in a curve. */
  readonly leastRadiusM: number;
  /** The least between two tracks that trains pass each other on. */
  readonly clearM: number;
}

const HEAVY: Standard = { radiusM: 190, leastRadiusM: 90, clearM: 3.6 };

export const STANDARDS: Readonly<Record<Mode, Standard>> = {
  "metro": HEAVY,
  "rail": HEAVY,
  "monorail": HEAVY,
  "funicular": HEAVY,
  "light-rail": { radiusM: 70, leastRadiusM: 35, clearM: 3.2 },
  "tram": { radiusM: 40, leastRadiusM: 22, clearM: 3 },
};

/** The greatest second derivative of `eased`. */
const EASING_PEAK = 5.77;
const STEPS_IN_A_SWITCH = 14;

/** From 0 to 1, with no slope and no curvature at either end. */
export function eased(share: number): number {
  const within = Math.min(1, Math.max(0, share));
  return within ** 3 * (10 - 15 * within + 6 * within ** 2);
}

/** How far a track takes to move sideways by a gap. */
export function shiftLengthM(mode: Mode, gapM: number): number {
  return Math.ceil(Math.sqrt(EASING_PEAK * gapM * STANDARDS[mode].radiusM));
}

/** A line through `pointAt`, for shares from 0 to 1. */
export function drawLine(
  lengthM: number,
  shiftM: number,
  pointAt: (share: number) => TrackPoint,
): Polyline<TrackPoint> {
  const count = Math.ceil(lengthM / Math.min(5, shiftM / STEPS_IN_A_SWITCH));
  return new Polyline(Array.from({ length: count + 1 }, (_, step) => pointAt(step / count)));
}

export function tightestPerM(line: Polyline): number {
  return curvaturesOf(line).reduce((most, each) => Math.max(most, Math.abs(each)), 0);
}

/** Whether two points are at one height, as far as the data says. */
export function isLevelWith(a: TrackPoint, b: TrackPoint): boolean {
  return a.level === b.level && (a.layer ?? 0) === (b.layer ?? 0);
}
