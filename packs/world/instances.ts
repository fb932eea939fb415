import { composeTransform, type Transform } from "../../geometry/mod.ts";
import type { Model } from "./model.ts";

/** x, y and z in metres, then yaw, pitch and roll in radians. */
const POSE_NUMBERS = 6;

/** One model at many places. */
export interface Instances {
  readonly model: Model;
  readonly poses: Float64Array;
}

export function instanceCount({ poses }: Instances): number {
  return poses.length / POSE_NUMBERS;
}

export function instanceTransform({ poses }: Instances, index: number): Transform {
  const at = index * POSE_NUMBERS;
  return composeTransform(
    [poses[at]!, poses[at + 1]!, poses[at + 2]!],
    { yawRad: poses[at + 3]!, pitchRad: poses[at + 4]!, rollRad: poses[at + 5]! },
    [1, 1, 1],
  );
}

export function instanceTransforms(instances: Instances): Transform[] {
  return Array.from(
    { length: instanceCount(instances) },
    (_, index) => instanceTransform(instances, index),
  );
}
