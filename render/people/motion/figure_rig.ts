import { Matrix4, Quaternion, Vector3 } from "three";
import { clamp } from "../../../geometry/mod.ts";
import {
  ANKLE_M,
  ARM_SPREAD_RAD,
  BALL_AHEAD_M,
  BONE_COUNT,
  BONES,
  CHEST_M,
  ELBOW_M,
  FINGER_JOINTS_M,
  HIP_ASIDE_M,
  HIP_M,
  KNEE_M,
  KNUCKLES_M,
  LEFT_BONES,
  NECK_M,
  type Physique,
  SHOULDER_M,
  shoulderAsideM,
  SKULL_M,
  WAIST_M,
  WRIST_M,
} from "../body/skeleton.ts";

/** A bone is a dual quaternion. */
export const BONE_FLOATS = 8;

/** To the right for 1, and to the left for −1. */
export type BodySide = 1 | -1;
export const SIDES: readonly BodySide[] = [1, -1];

const ARM_JOINTS_M = [0, ELBOW_M, WRIST_M, KNUCKLES_M, FINGER_JOINTS_M];
/** A limb is never quite straight, so that it is plain which way it bends. */
const STRAIGHTEST = 0.9995;

const way = new Vector3();
const bend = new Vector3();
const axisX = new Vector3();
const axisY = new Vector3();
const axisZ = new Vector3();
const basis = new Matrix4();
const turn = new Quaternion();

export function boneOn(side: BodySide, bone: number): number {
  return side > 0 ? bone : bone + LEFT_BONES;
}

/** Positive angles lean back, turn to the left, and tilt to the left. They are applied roll first and yaw last. */
export function setTurn(
  out: Quaternion,
  pitchRad: number,
  yawRad: number,
  rollRad: number,
): Quaternion {
  // The tangent of a small half angle is near enough the angle.
  return out.set(Math.tan(pitchRad / 2), 0, rollRad / 2, 1).normalize()
    .premultiply(turn.set(0, Math.tan(yawRad / 2), 0, 1).normalize());
}

/** A skeleton being posed, from the pelvis outwards. Everything is in the figure's own frame. */
export class FigureRig {
  /** Where each bone begins, and how it is turned from rest. */
  readonly joints: readonly Vector3[] = Array.from({ length: BONE_COUNT }, () => new Vector3());
  readonly turns: readonly Quaternion[] = Array.from(
    { length: BONE_COUNT },
    () => new Quaternion(),
  );
  readonly #rests: readonly Vector3[] = Array.from({ length: BONE_COUNT }, () => new Vector3());

  constructor() {
    [HIP_M, WAIST_M, CHEST_M, NECK_M, SKULL_M].forEach((upM, bone) =>
      this.#rests[bone]!.set(0, upM, 0)
    );
    for (const side of SIDES) {
      [HIP_M, KNEE_M, ANKLE_M, 0].forEach((upM, joint) =>
        this.#rests[boneOn(side, BONES.thigh + joint)]!.set(
          side * HIP_ASIDE_M,
          upM,
          upM > 0 ? 0 : -BALL_AHEAD_M,
        )
      );
    }
  }

  fit(physique: Physique): void {
    const asideM = shoulderAsideM(physique);
    for (let joint = 0; joint < ARM_JOINTS_M.length; joint++) {
      const rightM = asideM + ARM_JOINTS_M[joint]! * Math.sin(ARM_SPREAD_RAD);
      const upM = SHOULDER_M - ARM_JOINTS_M[joint]! * Math.cos(ARM_SPREAD_RAD);
      this.#rests[BONES.arm + joint]!.set(rightM, upM, 0);
      this.#rests[BONES.arm + joint + LEFT_BONES]!.set(-rightM, upM, 0);
    }
  }

  /** Puts a bone's joint where its parent carries it. */
  hang(bone: number, parent: number): Vector3 {
    return this.joints[bone]!.subVectors(this.#rests[bone]!, this.#rests[parent]!)
      .applyQuaternion(this.turns[parent]!).add(this.joints[parent]!);
  }

  /** Hangs a bone from the one before it, turned to these angles in the figure's frame. */
  aim(bone: number, pitchRad: number, yawRad: number, rollRad: number): void {
    this.hang(bone, bone - 1);
    setTurn(this.turns[bone]!, pitchRad, yawRad, rollRad);
  }

  /** Bends a thigh or an arm, which has been hung, so that its limb ends at `goal` or as near as it can. */
  reach(side: BodySide, upper: number, goal: Vector3, towardsBend: Vector3): void {
    const first = boneOn(side, upper);
    const isArm = upper === BONES.arm;
    const upperM = isArm ? ELBOW_M : HIP_M - KNEE_M;
    const lowerM = isArm ? WRIST_M - ELBOW_M : KNEE_M - ANKLE_M;
    const root = this.joints[first]!;
    const awayM = clamp(way.subVectors(goal, root).length(), 0.1, STRAIGHTEST * (upperM + lowerM));
    way.normalize();
    bend.copy(towardsBend).addScaledVector(way, -way.dot(towardsBend)).normalize();
    const alongM = (awayM * awayM + upperM * upperM - lowerM * lowerM) / (2 * awayM);
    this.joints[first + 1]!.copy(root).addScaledVector(way, alongM)
      .addScaledVector(bend, Math.sqrt(upperM * upperM - alongM * alongM));
    this.joints[first + 2]!.copy(root).addScaledVector(way, awayM);
    axisX.crossVectors(way, bend).multiplyScalar(isArm ? -1 : 1);
    for (let bone = first; bone < first + 2; bone++) {
      axisY.subVectors(this.joints[bone]!, this.joints[bone + 1]!).normalize();
      this.#orient(bone, isArm ? side : 0);
    }
  }

  /** Turns a hand, whose arm has reached, and curls its fingers. */
  setHand(side: BodySide, fingers: Vector3, palm: Vector3, curlRad: number): void {
    const hand = boneOn(side, BONES.hand);
    axisY.copy(fingers).normalize().negate();
    axisX.copy(palm).addScaledVector(axisY, -axisY.dot(palm)).normalize().multiplyScalar(-side);
    this.#orient(hand, side);
    turn.set(0, 0, -side * Math.tan(curlRad / 2), 1).normalize();
    for (let bone = hand + 1; bone <= hand + 2; bone++) {
      this.hang(bone, bone - 1);
      this.turns[bone]!.multiplyQuaternions(this.turns[bone - 1]!, turn);
    }
  }

  write(floats: Float32Array, first: number): void {
    for (let bone = 0; bone < BONE_COUNT; bone++) {
      const { x, y, z, w } = this.turns[bone]!;
      const shift = way.copy(this.#rests[bone]!).applyQuaternion(this.turns[bone]!)
        .sub(this.joints[bone]!).multiplyScalar(-0.5);
      const at = first + BONE_FLOATS * bone;
      floats[at] = x;
      floats[at + 1] = y;
      floats[at + 2] = z;
      floats[at + 3] = w;
      floats[at + 4] = shift.x * w + shift.y * z - shift.z * y;
      floats[at + 5] = shift.y * w + shift.z * x - shift.x * z;
      floats[at + 6] = shift.z * w + shift.x * y - shift.y * x;
      floats[at + 7] = -shift.x * x - shift.y * y - shift.z * z;
    }
  }

  /** From `axisX` and `axisY`. An arm's spread at rest is to `spreadSide`, and is undone. */
  #orient(bone: number, spreadSide: number): void {
    basis.makeBasis(axisX, axisY, axisZ.crossVectors(axisX, axisY));
    turn.set(0, 0, -spreadSide * Math.tan(ARM_SPREAD_RAD / 2), 1).normalize();
    this.turns[bone]!.setFromRotationMatrix(basis).multiply(turn);
  }
}
