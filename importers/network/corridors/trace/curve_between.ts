import { apartM, movedBy, type PlanPoint, type PlanPose, turnRad } from "../../maths/polyline.ts";

const STEP_M = 5;
const MOST_POINTS = 200;

/** A cubic from one pose to the other, which is near a circle's arc where one would fit. */
export function curveBetween(from: PlanPose, to: PlanPose): PlanPoint[] {
  const gapM = apartM(from, to);
  const handleM = gapM / 3 / Math.cos(turnRad(from.headingRad, to.headingRad) / 4) ** 2;
  const leaving = movedBy(from, from.headingRad, handleM);
  const arriving = movedBy(to, to.headingRad, -handleM);
  const count = Math.min(MOST_POINTS, Math.ceil(gapM / STEP_M) + 1);
  return Array.from({ length: count + 1 }, (_, step) => {
    const done = step / count;
    const left = 1 - done;
    const along = (axis: "x" | "z"): number =>
      left ** 3 * from[axis] + 3 * left * done * (left * leaving[axis] + done * arriving[axis]) +
      done ** 3 * to[axis];
    return { x: along("x"), z: along("z") };
  });
}
