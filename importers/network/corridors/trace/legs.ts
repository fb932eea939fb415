/** A *leg* is a pattern, or the part of one between two reversals. */
import { apartM, bearingRad, movedBy, Polyline, turnRad } from "../../maths/polyline.ts";
import { quantile } from "../../maths/statistics.ts";
import type { Line, PatternStop, TrackPoint, TripPattern } from "../../survey/survey.ts";
import { type Standard, STANDARDS } from "./standards.ts";

export interface Leg {
  readonly pattern: TripPattern;
  readonly line: Line;
  readonly standard: Standard;
  readonly leastRadiusM: number;
  /** Which of the pattern's stops is its first. */
  readonly firstStop: number;
  readonly stops: readonly PatternStop[];
  /** It runs on beyond the first stop and the last. */
  readonly path: Polyline<TrackPoint>;
  /** How far the path is likely to be from the railway. */
  readonly roughnessM: number;
}

/** Enough for half a platform, and for a branch to leave beyond it. */
const RUN_ON_M = 300;
const HEADING_REACH_M = 40;
/** A path whose ends are nearer than this, and head the same way, is a ring. */
const RING_GAP_M = 60;
const GUESSED_ROUGHNESS_M = 10;
/** Shapes rougher than this do not tell one track from another. */
const FINE_M = 1.5;

export function isFine(leg: Leg): boolean {
  return leg.roughnessM < FINE_M;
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

function runOn(path: Polyline<TrackPoint>, ring?: Polyline<TrackPoint>): TrackPoint[] {
  if (ring) return ring.between(RING_GAP_M, Math.min(RUN_ON_M, ring.lengthM / 3));
  const end = path.at(path.lengthM);
  return [{ ...end, ...movedBy(end, path.headingAt(path.lengthM, HEADING_REACH_M), RUN_ON_M) }];
}

/** The path from the first of these stops to the last, and on beyond both. */
export function withRunOns(
  whole: Polyline<TrackPoint>,
  stops: readonly PatternStop[],
): Pick<Leg, "path" | "stops"> {
  const fromM = stops[0]!.atM;
  const bare = new Polyline(whole.between(fromM, stops.at(-1)!.atM));
  const bendRad = turnRad(
    bare.headingAt(0, HEADING_REACH_M),
    bare.headingAt(bare.lengthM, HEADING_REACH_M),
  );
  const isRing = bare.lengthM > 6 * RING_GAP_M && Math.abs(bendRad) < Math.PI / 2 &&
    apartM(bare.at(0), bare.at(bare.lengthM)) < RING_GAP_M;
  const backwards = bare.reversed();
  const before = runOn(backwards, isRing ? backwards : undefined).reverse();
  const path = new Polyline([...before, ...bare.points, ...runOn(bare, isRing ? bare : undefined)]);
  const addedM = new Polyline([...before, bare.at(0)]).lengthM - fromM;
  return { path, stops: stops.map((stop) => ({ ...stop, atM: stop.atM + addedM })) };
}

export function legsOf(pattern: TripPattern, leastRadiusM: number): Leg[] {
  const { line, path, stops, isGuessed } = pattern;
  const roughnessM = isGuessed ? GUESSED_ROUGHNESS_M : roughnessOf(path);
  const usual = STANDARDS[line.mode];
  const standard = { ...usual, branchRadiusM: Math.max(usual.branchRadiusM, leastRadiusM) };
  const last = stops.length - 1;
  const ends = [...stops.keys()].filter((at) => at === 0 || at === last || stops[at]!.reverses);
  return ends.slice(1).map((lastStop, index) => {
    const firstStop = ends[index]!;
    const placed = withRunOns(path, stops.slice(firstStop, lastStop + 1));
    return { pattern, line, standard, leastRadiusM, firstStop, roughnessM, ...placed };
  });
}
