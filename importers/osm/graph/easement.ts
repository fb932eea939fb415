import { apartM, movedBy, type PlanPoint, type PlanPose } from "../../network/maths/polyline.ts";

/** Points of the cubic that leaves one place and comes to another, each at its heading. It is near to an arc where an arc would do. */
export function easement(from: PlanPose, to: PlanPose, steps: number): PlanPoint[] {
  const halfTurnCosine = Math.sqrt((1 + Math.cos(to.headingRad - from.headingRad)) / 2);
  const handleM = (2 * apartM(from, to)) / (3 * (1 + halfTurnCosine));
  const second = movedBy(from, from.headingRad, handleM);
  const third = movedBy(to, to.headingRad, -handleM);
  return Array.from({ length: steps + 1 }, (_, step) => {
    const done = step / steps;
    const left = 1 - done;
    const along = (axis: "x" | "z"): number =>
      left ** 3 * from[axis] + 3 * left * done * (left * second[axis] + done * third[axis]) +
      done ** 3 * to[axis];
    return { x: along("x"), z: along("z") };
  });
}
