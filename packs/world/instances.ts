import { composeTransform, type Transform, type Vector } from "../../geometry/mod.ts";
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

export function instanceOrigin({ poses }: Instances, index: number): Vector {
  const at = index * POSE_NUMBERS;
  return [poses[at]!, poses[at + 1]!, poses[at + 2]!];
}

export function instanceTransform(instances: Instances, index: number): Transform {
  const { poses } = instances;
  const at = index * POSE_NUMBERS;
  return composeTransform(
    instanceOrigin(instances, index),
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
