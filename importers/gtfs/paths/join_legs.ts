/** Makes one path of a way's legs. */
import { apartM, type PlanPoint, Polyline, turnRad } from "../../network/maths/polyline.ts";
import type { Line, PatternStop, TripPattern } from "../../network/survey/survey.ts";
import { withoutFolds } from "./curves.ts";
import type { ShapePlaces } from "./place_on_shape.ts";
import type { FeedLeg } from "./way.ts";

/** A leg from elsewhere is drawn over to meet its neighbour within this. */
const BLEND_M = 200;
/** So much of a shape is kept beyond the first and last stops, unless it is a ring. */
const OVERHANG_M = 250;
const CLOSED_M = 50;
const REVERSAL_RAD = Math.PI * 0.8;
const REVERSAL_CHORD_M = 80;
/** An end loop turns as far as a reversal does, but not within this. */
const TIP_CHORD_M = 15;

function startingAt(points: readonly PlanPoint[], start: PlanPoint): readonly PlanPoint[] {
  if (apartM(points[0]!, start) < 0.05) return points;
  const line = new Polyline(points);
  const blendM = Math.min(BLEND_M, line.lengthM / 2);
  const x = start.x - points[0]!.x;
  const z = start.z - points[0]!.z;
  const moved = [0, 0.2, 0.4, 0.6, 0.8].map((share) => {
    const point = line.at(share * blendM);
    const left = 1 - share * share * (3 - 2 * share);
    return { x: point.x + x * left, z: point.z + z * left };
  });
  return [...moved, ...line.between(blendM, line.lengthM)];
}

function reversesAt(arriving: Polyline, leaving: Polyline): boolean {
  const turnOver = (chordM: number): number =>
    Math.abs(turnRad(arriving.headingAt(arriving.lengthM, chordM), leaving.headingAt(0, chordM)));
  return turnOver(REVERSAL_CHORD_M) > REVERSAL_RAD && turnOver(TIP_CHORD_M) > Math.PI / 2;
}

/** What its shape has before its first stop and after its last, where it runs on from them. */
function overhangsOf(
  { shape, places }: ShapePlaces,
  legs: readonly FeedLeg[],
  pieces: readonly Polyline[],
): PlanPoint[][] {
  const isRing = apartM(shape.points[0]!, shape.points.at(-1)!) < CLOSED_M;
  const reachM = isRing ? Infinity : OVERHANG_M;
  const firstM = places[0]!.atM;
  const lastM = places.at(-1)!.atM;
  const before = withoutFolds(shape.between(Math.max(0, firstM - reachM), firstM));
  const after = withoutFolds(shape.between(lastM, Math.min(shape.lengthM, lastM + reachM)));
  const runsOn = (arriving: Polyline, leaving: Polyline): boolean =>
    Math.abs(
      turnRad(arriving.headingAt(arriving.lengthM, TIP_CHORD_M), leaving.headingAt(0, TIP_CHORD_M)),
    ) < Math.PI / 3;
  return [
    legs[0]!.source === "own" && runsOn(new Polyline(before), pieces[0]!) ? before : [],
    legs.at(-1)!.source === "own" && runsOn(pieces.at(-1)!, new Polyline(after)) ? after : [],
  ];
}

export function joinLegs(
  line: Line,
  legs: readonly FeedLeg[],
  placed: ShapePlaces | undefined,
): TripPattern {
  const pieces: Polyline[] = [];
  for (const [index, leg] of legs.entries()) {
    const next = legs[index + 1];
    let points = leg.points!;
    if (index > 0) points = startingAt(points, pieces.at(-1)!.points.at(-1)!);
    if (next?.source === "own") {
      points = startingAt(points.toReversed(), next.points![0]!).toReversed();
    }
    pieces.push(new Polyline(points));
  }
  const [before = [], after = []] = placed ? overhangsOf(placed, legs, pieces) : [];
  const path = new Polyline([...before, ...pieces.flatMap(({ points }) => points), ...after]);
  let atM = before.length > 1 ? new Polyline(before).lengthM : 0;
  const stops: PatternStop[] = [{ site: legs[0]!.from.site, atM }];
  for (const [index, { to: { site }, runsOn }] of legs.entries()) {
    atM = Math.min(path.lengthM, atM + pieces[index]!.lengthM);
    if (runsOn) continue;
    const reverses = index + 1 < legs.length && reversesAt(pieces[index]!, pieces[index + 1]!);
    stops.push(reverses ? { site, atM, reverses } : { site, atM });
  }
  return { line, stops, path, isGuessed: legs.every(({ source }) => source === "guessed") };
}
