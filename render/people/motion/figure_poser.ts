import { Vector3 } from "three";
import { randomAt } from "../../../geometry/mod.ts";
import { ramp } from "../body/sculpting.ts";
import { BONE_COUNT, BONES, SHOULDER_M, shoulderAsideM, WRIST_M } from "../body/skeleton.ts";
import type { Demeanour } from "../cast/character.ts";
import { ARM_POSTURES, ArmGoal, FIST_ALONG_M } from "./arm_goal.ts";
import { FaceExpression } from "./expression.ts";
import type { FigureMoment } from "./figure_moment.ts";
import { type BodySide, BONE_FLOATS, FigureRig } from "./figure_rig.ts";
import { poseLegs, stridesOf, weightShiftOf } from "./pose_legs.ts";

/** Its bones; then blink, speak, smile and whether the phone is out; then the gaze across and up, whether the bag is on, and how far it is seated. */
export const POSE_FLOATS: number = BONE_FLOATS * BONE_COUNT + 8;

/** How far the trunk leans for each m/s² that is felt. */
export const LEAN_RAD_PER_MPS2 = 0.045;
const REACH_M = WRIST_M + FIST_ALONG_M;
/** A shoulder goes this far towards what its hand holds overhead. */
const SHRUG_M = 0.04;
const READING_RAD = -0.42;

/** Works out the whole pose of one figure after another. */
export class FigurePoser {
  readonly rig: FigureRig = new FigureRig();
  readonly #arm = new ArmGoal(this.rig);
  readonly #face = new FaceExpression();
  readonly #grip = new Vector3();
  /** Each from 0 to 1. */
  #held = 0;
  #reading = 0;
  #calling = 0;
  #dozing = 0;

  write(moment: FigureMoment, demeanour: Demeanour, floats: Float32Array, first: number): void {
    this.#decide(moment, demeanour);
    const roaming = (1 - 0.85 * this.#reading - this.#dozing) * (1 - 0.6 * moment.gait) *
      (1 - 0.7 * this.#calling);
    const face = this.#face.update(moment, moment.isDriving ? 0.25 : roaming, this.#calling > 0.5);
    this.rig.fit(demeanour);
    poseLegs(this.rig, moment, demeanour);
    this.#poseSpine(moment, demeanour);
    this.#poseArm(moment, demeanour, 1);
    this.#poseArm(moment, demeanour, -1);
    this.rig.write(floats, first);
    const at = first + BONE_FLOATS * BONE_COUNT;
    floats[at] = Math.max(face.blink, 0.3 * this.#reading, this.#dozing);
    floats[at + 1] = face.speak;
    floats[at + 2] = face.smile;
    floats[at + 3] = Number(this.#reading + this.#calling > 0.25);
    floats[at + 4] = face.eyesRad;
    floats[at + 5] = -0.22 * this.#reading;
    floats[at + 6] = 1 - ramp(0.3, 0.8, moment.sat);
    floats[at + 7] = moment.sat;
  }

  #decide({ grip, held, gait, sat, chatting }: FigureMoment, demeanour: Demeanour): void {
    const { x, y, z } = this.#grip.copy(grip).divideScalar(demeanour.size);
    const awayM = Math.sqrt(
      (Math.abs(x) - shoulderAsideM(demeanour)) ** 2 + (y - SHOULDER_M) ** 2 + z * z,
    );
    // Someone too short for the rail keeps their balance without it.
    this.#held = awayM < REACH_M + SHRUG_M / 2 ? ramp(0, 1, held) : 0;
    const free = (1 - chatting) * (x > 0 ? 1 - this.#held : 1) * (1 - Math.sin(Math.PI * sat));
    this.#reading = demeanour.habit === "read" || demeanour.habit === "type"
      ? free * (1 - ramp(0, 1, gait))
      : 0;
    this.#calling = demeanour.habit === "call" ? free : 0;
    this.#dozing = demeanour.habit === "doze" ? free * ramp(0.9, 1, sat) : 0;
  }

  #poseSpine(moment: FigureMoment, demeanour: Demeanour): void {
    const { rig } = this;
    const { gait, sat, timeS, feltRightMps2, feltBackMps2 } = moment;
    const { headRad, talking } = this.#face;
    const twistRad = -0.08 * gait * Math.cos(2 * Math.PI * stridesOf(moment, demeanour));
    const breathRad = 0.008 * Math.sin(1.5 * timeS + demeanour.seed);
    const stoopRad = 0.1 * demeanour.age ** 3 + 0.04 * randomAt(demeanour.seed, 4, 0) +
      0.05 * this.#reading +
      sat * (0.1 * randomAt(demeanour.seed, 7, 0) + 0.08 * this.#dozing);
    // To sit down or get up, one leans over one's feet.
    const pitchRad = LEAN_RAD_PER_MPS2 * feltBackMps2 - 0.05 * gait +
      sat * (0.1 - 0.17 * this.#reading * randomAt(demeanour.seed, 8, 0)) -
      0.6 * Math.sin(Math.PI * sat);
    const rollRad = -LEAN_RAD_PER_MPS2 * feltRightMps2 -
      0.02 * weightShiftOf(moment, demeanour) * (1 - this.#held);
    const nodRad = READING_RAD * (this.#reading + this.#dozing) +
      0.035 * talking * Math.sin(4.7 * timeS + demeanour.seed);
    const tiltRad =
      (0.12 + 0.5 * this.#dozing) * (randomAt(demeanour.seed, 5, 0) - 0.5) * (1 - gait) -
      0.08 * this.#calling;
    rig.aim(BONES.spine, pitchRad, 0.4 * twistRad, rollRad);
    rig.aim(BONES.chest, pitchRad + breathRad - stoopRad, twistRad + 0.15 * headRad, rollRad);
    rig.aim(
      BONES.neck,
      0.7 * pitchRad - stoopRad - 0.1 + 0.6 * nodRad,
      0.55 * headRad,
      0.7 * rollRad,
    );
    rig.aim(BONES.head, 0.4 * pitchRad + nodRad, headRad, 0.5 * rollRad + tiltRad);
  }

  #poseArm(moment: FigureMoment, demeanour: Demeanour, side: BodySide): void {
    const arm = this.#arm;
    const { gait, sat, timeS } = moment;
    const { habit, stoutness, seed } = demeanour;
    const swing = -side * gait * Math.cos(2 * Math.PI * stridesOf(moment, demeanour) - 0.2);
    const vigour = 0.65 + 0.35 * randomAt(seed, 6, 0);
    arm.begin(side);
    arm.adopt(swing > 0 ? ARM_POSTURES.forward : ARM_POSTURES.back, Math.abs(swing) * vigour);
    if (habit === "pockets") arm.adopt(ARM_POSTURES.pocket, 1);
    const clasping = habit === "clasp" ? (1 - gait) * (1 - this.#held) : 0;
    arm.adopt(ARM_POSTURES.clasp, clasping);
    arm.shift(0.02 * stoutness * (1 - clasping), clasping * (0.05 * stoutness + 0.014 * side));
    const isLapped = habit === "clasp" || habit === "doze" || habit === "pockets";
    arm.restOnThigh(
      0.122 + 0.02 * stoutness + (isLapped ? 0.012 * side : 0),
      isLapped ? 1 : 0,
      ramp(0.2, 1, sat),
    );
    const idle = (1 - gait) * (1 - this.#held) * (1 - Math.sin(Math.PI * sat));
    if (habit === "fold") {
      arm.adopt(side > 0 ? ARM_POSTURES.foldOver : ARM_POSTURES.foldUnder, idle);
      arm.shift(0, 0.045 * stoutness * idle);
    }
    if (habit === "type" && side < 0) arm.adopt(ARM_POSTURES.steady, this.#reading);
    if (moment.isDriving) arm.adopt(ARM_POSTURES.desk, 1);
    if (side > 0) {
      const beat = 0.75 + 0.25 * Math.sin(3.1 * timeS + seed);
      arm.adopt(ARM_POSTURES.gesture, moment.chatting * this.#face.talking * beat);
      arm.adopt(ARM_POSTURES.read, this.#reading);
      arm.adopt(ARM_POSTURES.call, this.#calling);
    }
    if (this.#grip.x > 0 === side > 0) {
      arm.shrug(SHRUG_M * this.#held * ramp(SHOULDER_M, SHOULDER_M + 0.4, this.#grip.y));
      arm.hold(this.#grip, moment.gripAxis, this.#held);
    }
    arm.apply();
  }
}
