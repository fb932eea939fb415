/** Takes out of a shape what no railway has: spurs, jogs, a hook at its end, and corners between long straights. */
import { aheadOfM, apartM, bearingRad, movedBy, Polyline, turnRad } from "../../maths/polyline.ts";
import type { TrackPoint } from "../../survey/survey.ts";
import type { Standard } from "./standards.ts";
import { thinOut } from "./thin_out.ts";

/** A corner is sharp from this many radians. Two that turn opposite ways within a jog's length make a jog. */
const SHARP_RAD = { railway: 0.25, tramway: 0.6 };
/** In branch radii: a jog's length, what is straightened each side of it, and a rounded corner. */
const JOG = 0.6;
const BESIDE_JOG = 0.35;
const ROUNDED = { railway: 1.4, tramway: 0.92 };
/** A corner that rounding would move by less than this is left to the fairing. */
const SLIGHT_M = 0.5;
/** A corner is rounded more tightly sooner than be cut by more than this. */
const DEEPEST_CUT_M = 45;
/** What turns further than this in all is a bend, however jagged. */
const STRAIGHT_ON_RAD = 0.7;
/** What coordinates lose by being rounded. */
const NOISE_M = 0.2;
/** A spur ends in a corner this sharp, and its two ways are this close. */
const SPUR = { rad: 2.9, widthM: 4 };
const ARC_STEP_M = 5;

interface Corner {
  readonly atM: number;
  readonly bendRad: number;
}

function bendAt(points: readonly TrackPoint[], index: number): number {
  const point = points[index]!;
  const before = points[index - 1];
  const after = points[index + 1];
  return before && after ? turnRad(bearingRad(before, point), bearingRad(point, after)) : 0;
}

function sharpCorners({ points, startsM }: Polyline<TrackPoint>, standard: Standard): Corner[] {
  const sharpRad = SHARP_RAD[standard.isTramway ? "tramway" : "railway"];
  return startsM.map((atM, index) => ({ atM, bendRad: bendAt(points, index) }))
    .filter(({ bendRad }) => Math.abs(bendRad) > sharpRad);
}

/** Many shapes turn aside at the last to touch their stop. */
function withoutHook(shape: Polyline<TrackPoint>, standard: Standard): Polyline<TrackPoint> {
  const reachM = Math.min(JOG * standard.branchRadiusM, shape.lengthM / 4);
  const corner = sharpCorners(shape, standard).find(({ atM }) => atM > shape.lengthM - reachM);
  if (!corner) return shape;
  const kept = new Polyline(shape.between(0, corner.atM));
  const last = kept.at(kept.lengthM);
  const headingRad = kept.headingAt(kept.lengthM, reachM);
  const aheadM = Math.max(0, aheadOfM(last, headingRad, shape.at(shape.lengthM)));
  return new Polyline([...kept.points, { ...last, ...movedBy(last, headingRad, aheadM) }]);
}

/** Some shapes go out along a spur and straight back. */
function withoutSpurs(shape: Polyline<TrackPoint>, standard: Standard): Polyline<TrackPoint> {
  const points: TrackPoint[][] = [];
  let fromM = 0;
  for (const { atM, bendRad } of sharpCorners(shape, standard)) {
    if (Math.abs(bendRad) < SPUR.rad || atM < fromM) continue;
    const mostM = Math.min(atM - fromM, shape.lengthM - atM);
    let spurM = 0;
    while (spurM < mostM && apartM(shape.at(atM - spurM), shape.at(atM + spurM)) < SPUR.widthM) {
      spurM++;
    }
    if (spurM >= mostM) continue;
    points.push(shape.between(fromM, atM - spurM));
    fromM = atM + spurM;
  }
  if (points.length === 0) return shape;
  return new Polyline([...points.flat(), ...shape.between(fromM, shape.lengthM)]);
}

function withoutJogs(shape: Polyline<TrackPoint>, standard: Standard): Polyline<TrackPoint> {
  const corners = sharpCorners(shape, standard);
  const besideM = BESIDE_JOG * standard.branchRadiusM;
  const points: TrackPoint[][] = [];
  let fromM = 0;
  for (const [index, second] of corners.slice(1).entries()) {
    const first = corners[index]!;
    const isJog = first.bendRad * second.bendRad < 0 &&
      second.atM - first.atM < JOG * standard.branchRadiusM;
    const turnedRad = turnRad(
      shape.headingAt(first.atM - besideM, besideM / 2),
      shape.headingAt(second.atM + besideM, besideM / 2),
    );
    if (!isJog || (Math.abs(turnedRad) > STRAIGHT_ON_RAD && second.atM - first.atM > besideM)) {
      continue;
    }
    if (fromM === 0 || first.atM - besideM > fromM) {
      points.push(shape.between(fromM, Math.max(0, first.atM - besideM)));
    }
    fromM = Math.min(shape.lengthM, second.atM + besideM);
  }
  if (points.length === 0) return shape;
  return new Polyline([...points.flat(), ...shape.between(fromM, shape.lengthM)]);
}

function withRoundCorners({ points }: Polyline<TrackPoint>, radiusM: number): Polyline<TrackPoint> {
  return new Polyline(points.flatMap((point, index) => {
    const bendRad = bendAt(points, index);
    if (bendRad === 0) return [point];
    const before = points[index - 1]!;
    const after = points[index + 1]!;
    const roomM = Math.min(apartM(before, point), apartM(point, after)) / 2;
    const tangentM = Math.min(
      roomM,
      radiusM * Math.tan(Math.abs(bendRad) / 2),
      DEEPEST_CUT_M / Math.tan(Math.abs(bendRad) / 4),
    );
    if (tangentM * Math.tan(Math.abs(bendRad) / 4) < SLIGHT_M) return [point];
    const headingRad = bearingRad(before, point);
    const start = movedBy(point, headingRad, -tangentM);
    const diameterM = 2 * tangentM / Math.tan(bendRad / 2);
    const count = Math.ceil(2 * tangentM / ARC_STEP_M);
    return Array.from({ length: count + 1 }, (_, step) => {
      const chordRad = bendRad * step / count / 2;
      const place = movedBy(start, headingRad + chordRad, diameterM * Math.sin(chordRad));
      return { ...2 * step < count ? before : point, ...place };
    });
  }));
}

export function tidyShape(shape: Polyline<TrackPoint>, standard: Standard): Polyline<TrackPoint> {
  const thin = withoutSpurs(new Polyline(thinOut(shape.points, NOISE_M)), standard);
  const unhooked = withoutHook(withoutHook(thin.reversed(), standard).reversed(), standard);
  const radii = ROUNDED[standard.isTramway ? "tramway" : "railway"];
  return withRoundCorners(withoutJogs(unhooked, standard), radii * standard.branchRadiusM);
}
