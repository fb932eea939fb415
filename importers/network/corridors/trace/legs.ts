/** A *leg* is a pattern, or the part of one between two reversals. */
import {
  apartM,
  bearingRad,
  movedBy,
  type PlanPose,
  Polyline,
  turnRad,
} from "../../maths/polyline.ts";
import { quantile } from "../../maths/statistics.ts";
import type { Line, PatternStop, TrackPoint, TripPattern } from "../../survey/survey.ts";
import { type Standard, STANDARDS } from "./standards.ts";
import { tidyShape } from "./tidy_shape.ts";

export interface PatternLeg {
  readonly pattern: TripPattern;
  readonly line: Line;
  readonly standard: Standard;
  readonly leastRadiusM: number;
  readonly platformM: number;
  /** Which of the pattern's stops is its first. */
  readonly firstStop: number;
  readonly stops: readonly PatternStop[];
  /** It runs on beyond the first stop and the last. */
  readonly path: Polyline<TrackPoint>;
  /** Where on the path its track may end: at its last stop, or at the start of another leg. */
  readonly endM: number;
  /** The data has no shape for it, or one that only joins its stops. */
  readonly isGuessed: boolean;
  /** How far the path is likely to be from the railway. */
  readonly roughnessM: number;
}

export type LegPath = Pick<PatternLeg, "path" | "stops" | "endM">;

/** Enough for half a platform, and for a branch to leave beyond it. */
export const RUN_ON_M = 300;
const HEADING_REACH_M = 20;
const GUESSED_ROUGHNESS_M = 10;
const CHORDS = {
  directness: 0.999,
  straightShare: 0.85,
  cornerRad: 0.05,
  reachM: 15,
  cornerShare: 0.3,
};
/** Shapes rougher than this do not tell one track from another. */
const FINE_M = 1.5;
/** Tidying shortens a shape. A stop is looked for this far each way from where that should leave it. */
const SEARCH_M = 300;

export function isFine(leg: PatternLeg): boolean {
  return leg.roughnessM < FINE_M;
}

export function poseOn(path: Polyline, atM: number): PlanPose {
  const { x, z } = path.at(atM);
  return { x, z, headingRad: path.headingAt(atM, HEADING_REACH_M) };
}

/** A curve drawn with few points lies this far outside its chords, at most of its corners. */
function roughnessOf({ points }: Polyline): number {
  const bulgesM = points.slice(1, -1).map((point, index) => {
    const before = points[index]!;
    const after = points[index + 2]!;
    const bendRad = turnRad(bearingRad(before, point), bearingRad(point, after));
    return Math.min(apartM(before, point), apartM(point, after)) * Math.abs(bendRad) / 8;
  });
  return quantile(bulgesM, 0.8);
}

/** It is straight from nearly every stop to the next, and has corners at many of them. */
function onlyJoinsStops({ path, stops }: TripPattern): boolean {
  const places = stops.map(({ atM }) => path.at(atM));
  const straights = stops.slice(1).filter(({ atM }, hop) =>
    apartM(places[hop]!, places[hop + 1]!) >= CHORDS.directness * (atM - stops[hop]!.atM)
  );
  const corners = stops.slice(1, -1).filter(({ atM, reverses }) => {
    const bendRad = turnRad(
      path.headingAt(atM - CHORDS.reachM, 1),
      path.headingAt(atM + CHORDS.reachM, 1),
    );
    return Math.abs(bendRad) > CHORDS.cornerRad && !reverses;
  });
  return straights.length >= CHORDS.straightShare * (stops.length - 1) &&
    corners.length > CHORDS.cornerShare * (stops.length - 2);
}

/** Takes a path from a first stop to a last, and carries it straight on both ways. */
export function withRunOns(bare: Polyline<TrackPoint>, stops: readonly PatternStop[]): LegPath {
  const beyond = (atM: number, aheadM: number): TrackPoint => {
    const pose = poseOn(bare, atM);
    return { ...bare.at(atM), ...movedBy(pose, pose.headingRad, aheadM) };
  };
  return {
    path: new Polyline([beyond(0, -RUN_ON_M), ...bare.points, beyond(bare.lengthM, RUN_ON_M)]),
    stops: stops.map((stop) => ({ ...stop, atM: stop.atM + RUN_ON_M })),
    endM: RUN_ON_M + bare.lengthM,
  };
}

function tidyPath(
  { path }: TripPattern,
  stops: readonly PatternStop[],
  standard: Standard,
): LegPath {
  const tidy = tidyShape(new Polyline(path.between(stops[0]!.atM, stops.at(-1)!.atM)), standard);
  const lostM = stops.at(-1)!.atM - stops[0]!.atM - tidy.lengthM;
  let atM = 0;
  const placed = stops.map((stop, index) => {
    if (index === stops.length - 1) return { ...stop, atM: tidy.lengthM };
    const likelyM = atM + stop.atM - (stops[index - 1] ?? stop).atM;
    const place = path.at(stop.atM);
    if (index > 0) {
      const isThere = apartM(tidy.at(likelyM), place) < 1;
      const fromM = Math.max(atM, likelyM - SEARCH_M - lostM);
      atM = isThere
        ? likelyM
        : Math.max(atM, tidy.nearest(place, fromM, likelyM + SEARCH_M / 3).atM);
    }
    return { ...stop, atM };
  });
  return withRunOns(tidy, placed);
}

export function legsOf(
  pattern: TripPattern,
  leastRadiusM: number,
  platformM: number,
): PatternLeg[] {
  const { line, path, stops } = pattern;
  const isGuessed = pattern.isGuessed || onlyJoinsStops(pattern);
  const roughnessM = isGuessed ? GUESSED_ROUGHNESS_M : roughnessOf(path);
  const usual = STANDARDS[line.mode];
  const standard = { ...usual, branchRadiusM: Math.max(usual.branchRadiusM, leastRadiusM) };
  const last = stops.length - 1;
  const ends = [...stops.keys()].filter((at) => at === 0 || at === last || stops[at]!.reverses);
  return ends.slice(1).map((lastStop, index) => {
    const firstStop = ends[index]!;
    const placed = tidyPath(pattern, stops.slice(firstStop, lastStop + 1), standard);
    return {
      pattern,
      line,
      standard,
      leastRadiusM,
      platformM,
      firstStop,
      isGuessed,
      roughnessM,
      ...placed,
    };
  });
}
