import {
  apartM,
  bearingRad,
  movedBy,
  type PlanPoint,
  turnRad,
} from "../../network/maths/polyline.ts";

const STEP_M = 20;
/** A corner sharper than this is a wrong point, or a shape that goes out and comes back. */
const FOLD_RAD = Math.PI * 0.7;
/** A heading is taken over at least this, so that a step to the other track does not hide a fold. */
const FOLD_CHORD_M = 12;

/** A curve that leaves one place and comes to another on these headings. */
export function curveBetween(
  from: PlanPoint,
  leavingRad: number,
  to: PlanPoint,
  arrivingRad: number,
): PlanPoint[] {
  const gapM = apartM(from, to);
  const leaving = movedBy(from, leavingRad, gapM / 3);
  const arriving = movedBy(to, arrivingRad, -gapM / 3);
  const count = Math.max(1, Math.ceil(gapM / STEP_M));
  return Array.from({ length: count + 1 }, (_, step) => {
    const done = step / count;
    const left = 1 - done;
    const along = (axis: "x" | "z"): number =>
      left ** 3 * from[axis] + 3 * left * done * (left * leaving[axis] + done * arriving[axis]) +
      done ** 3 * to[axis];
    return { x: along("x"), z: along("z") };
  });
}

/** Without each stretch that the line goes out along and comes straight back by. Its ends stay. */
export function withoutFolds(points: readonly PlanPoint[]): PlanPoint[] {
  const kept: PlanPoint[] = [];
  const foldsTo = (point: PlanPoint): boolean => {
    const tip = kept.at(-1)!;
    const back = kept.findLast((other) => apartM(other, tip) >= FOLD_CHORD_M) ?? kept[0]!;
    return Math.abs(turnRad(bearingRad(back, tip), bearingRad(tip, point))) > FOLD_RAD;
  };
  for (const point of points) {
    if (kept.length > 0 && apartM(kept.at(-1)!, point) < 0.05) continue;
    while (kept.length > 1 && foldsTo(point)) kept.pop();
    kept.push(point);
  }
  return kept;
}
