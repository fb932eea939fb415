/** The engine's own figure at rest: 1.75 m tall, with its feet at the origin, its front to −z and its right to +x. */
import { lerp, type Vector } from "../../../geometry/mod.ts";

/** Those of the limbs are the right side's. The left's are `LEFT_BONES` further on. */
export const BONES = {
  pelvis: 0,
  spine: 1,
  chest: 2,
  neck: 3,
  head: 4,
  thigh: 5,
  shin: 6,
  foot: 7,
  toes: 8,
  arm: 9,
  forearm: 10,
  hand: 11,
  fingers: 12,
  fingertips: 13,
} as const;
export const LEFT_BONES = 9;
export const BONE_COUNT: number = BONES.thigh + 2 * LEFT_BONES;

/** How high the joints are. */
export const ANKLE_M = 0.085;
export const KNEE_M = 0.5;
export const HIP_M = 0.92;
export const WAIST_M = 1.03;
export const CHEST_M = 1.2;
export const SHOULDER_M = 1.405;
export const NECK_M = 1.47;
export const SKULL_M = 1.58;
export const EYE_M = 1.63;
export const HIP_ASIDE_M = 0.088;
/** How far ahead of the ankle a foot rolls. */
export const HEEL_AHEAD_M = -0.055;
export const BALL_AHEAD_M = 0.13;

/** How far down the arm its joints are. At rest it is straight, and held out by `ARM_SPREAD_RAD`. */
export const ELBOW_M = 0.29;
export const WRIST_M = 0.545;
export const KNUCKLES_M = 0.64;
export const FINGER_JOINTS_M = 0.68;
export const ARM_SPREAD_RAD = 0.25;

export interface Physique {
  readonly isWoman: boolean;
  /** From 0, which is slim, to 1. */
  readonly stoutness: number;
}

export function shoulderAsideM({ isWoman, stoutness }: Physique): number {
  return lerp(0.178, 0.2, stoutness) - (isWoman ? 0.018 : 0);
}

/** A point of the right arm: so far down it, out from it, and ahead of it. */
export function armPoint(physique: Physique, downM: number, outM: number, aheadM: number): Vector {
  const sine = Math.sin(ARM_SPREAD_RAD);
  const cosine = Math.cos(ARM_SPREAD_RAD);
  return [
    shoulderAsideM(physique) + downM * sine + outM * cosine,
    SHOULDER_M - downM * cosine + outM * sine,
    -aheadM,
  ];
}

export function otherSideOf(bone: number): number {
  if (bone < BONES.thigh) return bone;
  return bone < BONES.thigh + LEFT_BONES ? bone + LEFT_BONES : bone - LEFT_BONES;
}
