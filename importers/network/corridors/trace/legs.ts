/** A *leg* is a pattern, or the part of one between two reversals. */
import { apartM, bearingRad, movedBy, Polyline, turnRad } from "../../maths/polyline.ts";
import { quantile } from "../../maths/statistics.ts";
import type { Line, PatternStop, TrackPoint, TripPattern } from "../../survey/survey.ts";
import { type Standard, STANDARDS } from "./standards.ts";

export interface Leg {
  readonly pattern: TripPattern;
  readonly line: Line;
  readonly standard: Standard;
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
/** A guess follows track that is known between two stations, unless it is this much longer. */
const LONGEST_DETOUR = 1.5;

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

function withRunOns(
  whole: Polyline<TrackPoint>,
  stops: readonly PatternStop[],
  fromM: number,
  toM: number,
): Pick<Leg, "path" | "stops"> {
  const bare = new Polyline(whole.between(fromM, toM));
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

export function legsOf(pattern: TripPattern): Leg[] {
  const { line, path, stops, isGuessed } = pattern;
  const roughnessM = isGuessed ? GUESSED_ROUGHNESS_M : roughnessOf(path);
  const last = stops.length - 1;
  const ends = [...stops.keys()].filter((at) => at === 0 || at === last || stops[at]!.reverses);
  return ends.slice(1).map((lastStop, index) => {
    const firstStop = ends[index]!;
    const own = stops.slice(firstStop, lastStop + 1);
    const placed = withRunOns(path, own, own[0]!.atM, own.at(-1)!.atM);
    return { pattern, line, standard: STANDARDS[line.mode], firstStop, roughnessM, ...placed };
  });
}

function knownHop(leg: Leg, hop: number, known: readonly Leg[]): Polyline<TrackPoint> | undefined {
  const from = leg.stops[hop]!;
  const to = leg.stops[hop + 1]!;
  let best: { cost: number; other: Leg; fromM: number; toM: number } | undefined;
  for (const other of known) {
    if (other.line.mode !== leg.line.mode) continue;
    for (const [first, start] of other.stops.entries()) {
      if (start.site !== from.site) continue;
      for (const [second, end] of other.stops.entries()) {
        if (end.site !== to.site || first === second) continue;
        const cost = Math.abs(end.atM - start.atM);
        const isNear = Math.abs(first - second) === 1 ||
          cost < LONGEST_DETOUR * (to.atM - from.atM);
        if (isNear && (!best || cost < best.cost - RING_GAP_M)) {
          best = { cost, other, fromM: start.atM, toM: end.atM };
        }
      }
    }
  }
  if (!best) return undefined;
  const { other, fromM, toM } = best;
  const path = new Polyline(other.path.between(Math.min(fromM, toM), Math.max(fromM, toM)));
  return fromM < toM ? path : path.reversed();
}

/** A guessed leg, made to follow those laid before it between any two stations that they share. */
export function followingKnown(leg: Leg, known: readonly Leg[]): Leg {
  const points: TrackPoint[] = [];
  const stops = [{ ...leg.stops[0]!, atM: 0 }];
  for (const [hop, to] of leg.stops.slice(1).entries()) {
    const from = leg.stops[hop]!;
    const soFar = hop > 0 ? [{ ...leg, stops, path: new Polyline(points) }] : [];
    const shared = knownHop(leg, hop, [...known, ...soFar]);
    const bendRad = shared &&
      turnRad(leg.path.headingAt(from.atM, HEADING_REACH_M), shared.headingAt(0, HEADING_REACH_M));
    const isShared = bendRad !== undefined && Math.abs(bendRad) < 0.6 * Math.PI;
    for (const point of isShared ? shared!.points : leg.path.between(from.atM, to.atM)) {
      points.push(point);
    }
    stops.push({ ...to, atM: new Polyline(points).lengthM });
  }
  const path = new Polyline(points);
  return { ...leg, ...withRunOns(path, stops, 0, path.lengthM) };
}
