/**
 * The player's rail as an alignment. BVE's has corners, where the gradient changes and at a `Turn`.
 * Each is rounded here, and the blocks are then hung on the rounded line, so that the scenery cannot
 * drift away from it however many there are.
 */
import {
  add,
  addScaled,
  type Alignment,
  alignmentKnots,
  clamp,
  curveFrame,
  joinKnots,
  lerp,
  ORIGIN,
  type Ramp,
  type Vector,
} from "../../../geometry/mod.ts";
import type { BlockShape } from "./read_shapes.ts";

/** A stretch of one curvature, over which the cant changes evenly. */
export interface Piece {
  readonly fromM: number;
  readonly toM: number;
  /** Positive turns right, and 0 is straight. */
  readonly radiusM: number;
  readonly firstCantRad: number;
  readonly lastCantRad: number;
}

export interface GradeChange {
  readonly fromM: number;
  readonly lengthM: number;
  readonly gradient: number;
}

export interface CentreLine {
  readonly headingRad: number;
  readonly firstGradient: number;
  readonly pieces: readonly Piece[];
  readonly grades: readonly GradeChange[];
  /** Where each block begins, with its corner not rounded; and where the last ends. */
  readonly corners: readonly Vector[];
}

/** The longer the rounding, the smoother the ride, and the further the wheels from the drawn rails. */
const TURN_ROUNDING_M = 25;
const GRADE_ROUNDING_M = 12;
const STRAIGHT_RADIUS_M = 1e7;
const MOST_CANT = 0.3;

/** At the joint of two blocks the cant is the greater of theirs, or none where the lean reverses. */
function jointCantM(before: BlockShape, after: BlockShape): number {
  const [lesser, greater] = [before, after].sort((a, b) => Math.abs(a.cantM) - Math.abs(b.cantM));
  return (lesser!.cantM || lesser!.curvature) * greater!.cantM < 0 ? 0 : greater!.cantM;
}

/** Rounded as it will be written, so that the pack's line is this one. */
function radiusOf(curvature: number): number {
  return Math.abs(curvature) * STRAIGHT_RADIUS_M < 1 ? 0 : Number((1 / curvature).toFixed(5));
}

function runsOn(before: Piece, after: Piece): boolean {
  const rateOf = ({ fromM, toM, firstCantRad, lastCantRad }: Piece): number =>
    (lastCantRad - firstCantRad) / (toM - fromM);
  return before.radiusM === after.radiusM && Math.abs(rateOf(before) - rateOf(after)) < 1e-9;
}

function piecesOf(shapes: readonly BlockShape[], blockM: number, gaugeM: number): Piece[] {
  const turnM = Math.min(TURN_ROUNDING_M, blockM);
  const pieces: Piece[] = [];
  shapes.forEach((shape, block) => {
    const startM = block * blockM;
    const cantRadAt = (intoM: number): number => {
      const firstM = jointCantM(shapes[block - 1] ?? shape, shape);
      const cantM = lerp(firstM, jointCantM(shape, shapes[block + 1] ?? shape), intoM / blockM);
      return Math.asin(clamp(cantM / gaugeM, -MOST_CANT, MOST_CANT));
    };
    const parts = [
      { fromM: 0, toM: turnM / 2, turnRad: block > 0 ? shape.turnRad : 0 },
      { fromM: turnM / 2, toM: blockM - turnM / 2, turnRad: 0 },
      { fromM: blockM - turnM / 2, toM: blockM, turnRad: shapes[block + 1]?.turnRad ?? 0 },
    ];
    for (const { fromM, toM, turnRad } of parts.filter(({ fromM, toM }) => toM - fromM > 1e-7)) {
      const inPlanM = turnM / Math.hypot(1, shape.gradient);
      const piece = {
        fromM: startM + fromM,
        toM: startM + toM,
        radiusM: radiusOf(shape.curvature + turnRad / inPlanM),
        firstCantRad: cantRadAt(fromM),
        lastCantRad: cantRadAt(toM),
      };
      const before = pieces.at(-1);
      if (before && runsOn(before, piece)) {
        pieces[pieces.length - 1] = { ...before, toM: piece.toM, lastCantRad: piece.lastCantRad };
      } else pieces.push(piece);
    }
  });
  return pieces;
}

function gradientRamps(first: number, grades: readonly GradeChange[], lengthM: number): Ramp[] {
  const ramps: Ramp[] = [];
  let atM = 0;
  let gradient = first;
  for (const grade of grades) {
    ramps.push({ fromM: atM, toM: grade.fromM, first: gradient, last: gradient });
    atM = grade.fromM + grade.lengthM;
    ramps.push({ fromM: grade.fromM, toM: atM, first: gradient, last: grade.gradient });
    gradient = grade.gradient;
  }
  return [...ramps, { fromM: atM, toM: lengthM, first: gradient, last: gradient }];
}

export function centreLine(
  shapes: readonly BlockShape[],
  blockM: number,
  gaugeM: number,
): CentreLine {
  const lengthM = shapes.length * blockM;
  const gradeM = Math.min(GRADE_ROUNDING_M, 0.8 * blockM);
  const bendAt = (block: number): number =>
    block > 0 && block < shapes.length ? shapes[block]!.gradient - shapes[block - 1]!.gradient : 0;
  const { turnRad: headingRad, gradient: firstGradient } = shapes[0]!;
  const pieces = piecesOf(shapes, blockM, gaugeM);
  const grades = shapes.flatMap(({ gradient }, block) =>
    bendAt(block) === 0 ? [] : [{ fromM: block * blockM - gradeM / 2, lengthM: gradeM, gradient }]
  );
  const alignment: Alignment = {
    start: ORIGIN,
    headingRad,
    lengthM,
    curvature: pieces.map(({ fromM, toM, radiusM }) => {
      const curvature = radiusM && 1 / radiusM;
      return { fromM, toM, first: curvature, last: curvature };
    }),
    cantRad: [{ fromM: 0, toM: lengthM, first: 0, last: 0 }],
    gradient: gradientRamps(firstGradient, grades, lengthM),
  };
  const curve = joinKnots(alignmentKnots(alignment));
  // An arc of length L through an angle A passes AL/8 inside the corner that it rounds.
  const corners = Array.from({ length: shapes.length + 1 }, (_, block) => {
    const { origin, x: right } = curveFrame(curve, block * blockM, true);
    const turnRad = block > 0 ? shapes[block]?.turnRad ?? 0 : 0;
    const inPlan = addScaled(origin, right, -turnRad * Math.min(TURN_ROUNDING_M, blockM) / 8);
    return add(inPlan, [0, -bendAt(block) * gradeM / 8, 0]);
  });
  return { headingRad, firstGradient, pieces, grades, corners };
}
