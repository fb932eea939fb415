import { Vector3 } from "three";
import { lerp, type Vector } from "../../../geometry/mod.ts";
import { BONES } from "../body/skeleton.ts";
import { type BodySide, boneOn, type FigureRig } from "./figure_rig.ts";

/** For a right arm, from its shoulder and in the frame of the chest. */
interface ArmPosture {
  readonly wrist: Vector;
  /** The ways that the elbow, the fingers and the palm point. */
  readonly elbow: Vector;
  readonly fingers: Vector;
  readonly palm: Vector;
  readonly curlRad: number;
}

// deno-fmt-ignore
export const ARM_POSTURES = {
  hanging: { wrist: [0.06, -0.524, -0.06], elbow: [0.25, 0, 1], fingers: [0, -1, -0.2], palm: [-1, 0, 0.35], curlRad: 0.42 },
  forward: { wrist: [0.04, -0.41, -0.28], elbow: [0.25, -0.3, 1], fingers: [-0.1, -0.8, -0.7], palm: [-1, 0, 0.2], curlRad: 0.5 },
  back: { wrist: [0.085, -0.495, 0.19], elbow: [0.25, 0, 1], fingers: [0, -1, 0.1], palm: [-1, 0, 0.3], curlRad: 0.45 },
  pocket: { wrist: [-0.04, -0.455, -0.075], elbow: [0.45, 0, 1], fingers: [-0.7, -0.7, 0.25], palm: [-0.3, 0, 1], curlRad: 0.7 },
  clasp: { wrist: [-0.085, -0.45, -0.17], elbow: [0.8, 0, 0.7], fingers: [-0.75, -0.7, -0.15], palm: [0, 0.1, 1], curlRad: 0.45 },
  read: { wrist: [-0.085, -0.23, -0.25], elbow: [0.45, -1, 0.5], fingers: [-0.4, 0.55, -0.75], palm: [-0.1, 0.8, 0.6], curlRad: 0.28 },
  steady: { wrist: [-0.085, -0.265, -0.24], elbow: [0.45, -1, 0.5], fingers: [-0.62, 0.4, -0.68], palm: [-0.3, 0.8, 0.5], curlRad: 0.25 },
  foldOver: { wrist: [-0.235, -0.2, -0.175], elbow: [0.5, -1, -0.45], fingers: [-0.85, 0.15, 0.45], palm: [0.3, 0, 1], curlRad: 0.5 },
  foldUnder: { wrist: [-0.22, -0.275, -0.155], elbow: [0.5, -1, -0.3], fingers: [-0.85, 0.1, 0.5], palm: [0.3, 0.2, 1], curlRad: 0.5 },
  call: { wrist: [-0.055, 0.085, -0.085], elbow: [0.35, -1, -0.6], fingers: [0.02, 0.9, 0.42], palm: [-1, 0, 0.1], curlRad: 0.3 },
  gesture: { wrist: [0.01, -0.27, -0.28], elbow: [0.4, -1, 0.6], fingers: [0.15, 0.25, -1], palm: [-0.7, 0.7, 0], curlRad: 0.22 },
  desk: { wrist: [0.02, -0.24, -0.41], elbow: [0.5, -1, 0.3], fingers: [-0.1, 0, -1], palm: [-0.2, -1, 0], curlRad: 0.55 },
} as const satisfies Record<string, ArmPosture>;

/** From the wrist to the middle of a fist: along the fingers, and out of the palm. */
export const FIST_ALONG_M = 0.088;
const FIST_OUT_M = 0.028;
const FIST_CURL_RAD = 1.3;

const scratch = new Vector3();
const along = new Vector3();
const facing = new Vector3();

/** Where one arm is wanted, in the figure's frame. Each thing that it does is blended over the last. */
export class ArmGoal {
  readonly #rig: FigureRig;
  readonly #wrist = new Vector3();
  readonly #elbow = new Vector3();
  readonly #fingers = new Vector3();
  readonly #palm = new Vector3();
  #curlRad = 0;
  #side: BodySide = 1;

  constructor(rig: FigureRig) {
    this.#rig = rig;
  }

  get #shoulder(): Vector3 {
    return this.#rig.joints[boneOn(this.#side, BONES.arm)]!;
  }

  begin(side: BodySide): void {
    this.#side = side;
    this.#rig.hang(boneOn(side, BONES.arm), BONES.chest);
    this.adopt(ARM_POSTURES.hanging, 1);
  }

  adopt(posture: ArmPosture, share: number): void {
    if (share <= 0) return;
    this.#wrist.lerp(this.#fromChest(posture.wrist).add(this.#shoulder), share);
    this.#elbow.lerp(this.#fromChest(posture.elbow), share);
    this.#fingers.lerp(this.#fromChest(posture.fingers), share);
    this.#palm.lerp(this.#fromChest(posture.palm), share);
    this.#curlRad = lerp(this.#curlRad, posture.curlRad, share);
  }

  /** Makes room for a belly, or for the other hand. */
  shift(outM: number, aheadM: number): void {
    this.#wrist.x += this.#side * outM;
    this.#wrist.z -= aheadM;
  }

  shrug(upM: number): void {
    this.#shoulder.y += upM;
  }

  /** `inwards` is from 0, where it lies along the thigh, to 1. */
  restOnThigh(thickM: number, inwards: number, share: number): void {
    if (share <= 0) return;
    const side = this.#side;
    const hip = this.#rig.joints[boneOn(side, BONES.thigh)]!;
    along.subVectors(this.#rig.joints[boneOn(side, BONES.shin)]!, hip);
    scratch.copy(hip).addScaledVector(along, 0.44 - 0.12 * inwards);
    scratch.x += side * (0.025 - 0.03 * inwards);
    scratch.y += thickM;
    this.#wrist.lerp(scratch, share);
    along.normalize().x -= side * (0.15 + inwards);
    along.y -= 0.12;
    this.#fingers.lerp(along, share);
    this.#palm.lerp(scratch.set(-0.1 * side, -1, 0), share);
    this.#elbow.lerp(scratch.set(0.3 * side, -0.3, 1), share);
    this.#curlRad = lerp(this.#curlRad, 0.28, share);
  }

  /** Closes the fist round a bar that runs through `grip` along `axis`. */
  hold(grip: Vector3, axis: Vector3, share: number): void {
    if (share <= 0) return;
    const side = this.#side;
    along.subVectors(grip, this.#shoulder);
    along.addScaledVector(axis, -along.dot(axis)).normalize();
    // The thumb is uppermost on a pole, and towards the head on a rail.
    const thumb = axis.y - side * axis.x + 0.7 * axis.z < 0 ? -1 : 1;
    facing.crossVectors(axis, along).multiplyScalar(side * thumb);
    scratch.copy(grip).addScaledVector(along, -FIST_ALONG_M).addScaledVector(facing, -FIST_OUT_M);
    this.#wrist.lerp(scratch, share);
    this.#fingers.lerp(along, share);
    this.#palm.lerp(facing, share);
    this.#elbow.lerp(scratch.set(0.5 * side, -1, 0.2 * axis.y - 0.6 * (1 - axis.y)), share);
    this.#curlRad = lerp(this.#curlRad, FIST_CURL_RAD, share);
  }

  apply(): void {
    this.#rig.reach(this.#side, BONES.arm, this.#wrist, this.#elbow);
    this.#rig.setHand(this.#side, this.#fingers, this.#palm, this.#curlRad);
  }

  #fromChest(vector: Vector): Vector3 {
    return scratch.set(this.#side * vector[0], vector[1], vector[2]).applyQuaternion(
      this.#rig.turns[BONES.chest]!,
    );
  }
}
