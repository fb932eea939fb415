/** The pelvis and the legs: walking, standing and sitting, with the feet kept where they were put. */
import { Object3D, Vector3 } from "three";
import { clamp, lerp, randomAt } from "../../../geometry/mod.ts";
import { SEAT_STEP_M } from "../../../packs/mod.ts";
import { ramp } from "../body/sculpting.ts";
import { ANKLE_M, BONES, HIP_ASIDE_M, HIP_M } from "../body/skeleton.ts";
import type { Demeanour } from "../cast/character.ts";
import type { FigureMoment } from "./figure_moment.ts";
import { boneOn, type FigureRig, setTurn, SIDES } from "./figure_rig.ts";
import { type Footfall, strideIndexOf, STRIDES_M, writeFootfall } from "./gait.ts";

const LEG_M = 0.998 * (HIP_M - ANKLE_M);
/** How far the hip joints are above a seat. */
const SEATED_HIP_M = 0.085;
/** How far the hips give way for each m/s² that is felt. */
const GIVE_M_PER_MPS2 = 0.03;
/** A foot is kept on its footprint while that is within this of where it would be on a straight walk. */
const FURTHEST_ASTRAY_M = 0.42;
/** Under this gait, the feet are drawn together to stand. */
const HALTING_GAIT = 0.25;
const WALKING_APART_M = 0.07;
const BOB_M = 0.011;

const footfall: Footfall = {
  flatAheadM: 0,
  rolledM: 0,
  upM: 0,
  pitchRad: 0,
  toesPitchRad: 0,
  sinceM: 0,
  struckAheadM: 0,
  planted: 0,
};
const ankles = [new Vector3(), new Vector3()] as const;
const knee = new Vector3();
const astray = new Vector3();

/** How many strides have been taken since the right heel first struck. */
export function stridesOf({ walkedM, seed }: FigureMoment, { size }: Demeanour): number {
  return walkedM / (size * STRIDES_M[strideIndexOf(seed)]!);
}

/** Which leg the weight is on, from −1 to 1. It stays on each for a while. */
export function weightShiftOf({ timeS, gait, sat }: FigureMoment, { seed }: Demeanour): number {
  return Math.tanh(3 * Math.sin(timeS * (0.16 + 0.14 * randomAt(seed, 0, 0)) + seed)) * (1 - gait) *
    (1 - sat);
}

function placeFeet(rig: FigureRig, moment: FigureMoment, demeanour: Demeanour): void {
  const { gait, sat, past } = moment;
  const { seed, size, isWoman } = demeanour;
  const apartM = (isWoman ? 0.062 : 0.095) + (isWoman ? 0.03 : 0.05) * randomAt(seed, 1, 0);
  // Once seated, some draw their feet in and some put them out.
  const settled = ramp(0.85, 1, sat);
  const staggerM = (0.1 + 0.1 * settled) * (randomAt(seed, 2, 0) - 0.5);
  const stretchM = settled * (0.16 * randomAt(seed, 9, 0) - 0.05);
  for (let index = 0; index < 2; index++) {
    const side = SIDES[index]!;
    writeFootfall(
      stridesOf(moment, demeanour) + index / 2,
      STRIDES_M[strideIndexOf(moment.seed)]!,
      gait,
      footfall,
    );
    const standingAheadM = side * staggerM - 0.02;
    ankles[index]!.set(
      side * lerp(apartM, WALKING_APART_M, gait),
      footfall.upM,
      -lerp(standingAheadM, footfall.flatAheadM, gait) - footfall.rolledM -
        sat * SEAT_STEP_M / size - stretchM,
    );
    const splayRad = -side * (0.08 + 0.2 * randomAt(seed, 3, index));
    let outRad = (1 - gait) * splayRad;
    // Round a corner, or as the pace changes, the footprint is not where a straight walk would have it.
    if (past.recall(size * footfall.sinceM)) {
      const kept = footfall.planted * (gait < past.gait ? ramp(0, HALTING_GAIT, gait) : 1);
      astray.set(
        side * lerp(apartM, WALKING_APART_M, past.gait),
        0,
        -lerp(standingAheadM, footfall.struckAheadM, past.gait),
      )
        .applyAxisAngle(Object3D.DEFAULT_UP, past.yawRad);
      astray.x += past.rightM / size - ankles[index]!.x;
      astray.z += past.backM / size +
        lerp(standingAheadM, footfall.struckAheadM - footfall.sinceM, gait);
      ankles[index]!.addScaledVector(astray.clampLength(0, FURTHEST_ASTRAY_M), kept);
      outRad = lerp(outRad, (1 - past.gait) * splayRad + clamp(past.yawRad, -1, 1), kept);
    }
    setTurn(rig.turns[boneOn(side, BONES.foot)]!, footfall.pitchRad, outRad, 0);
    setTurn(rig.turns[boneOn(side, BONES.toes)]!, footfall.toesPitchRad, outRad, 0);
  }
}

export function poseLegs(rig: FigureRig, moment: FigureMoment, demeanour: Demeanour): void {
  const { gait, sat, seatM, feltRightMps2, feltBackMps2 } = moment;
  const cycleRad = 2 * Math.PI * stridesOf(moment, demeanour);
  const weight = weightShiftOf(moment, demeanour) + 0.7 * gait * Math.sin(cycleRad - 0.2);
  const giveM = GIVE_M_PER_MPS2 * (1 - sat);
  placeFeet(rig, moment, demeanour);
  const uprightM = HIP_M - gait * (0.005 + BOB_M * (1 + Math.cos(2 * cycleRad - 0.3)));
  const pelvis = rig.joints[BONES.pelvis]!.set(
    0.028 * weight + giveM * feltRightMps2,
    lerp(uprightM, seatM / demeanour.size + SEATED_HIP_M, sat),
    giveM * feltBackMps2,
  );
  setTurn(
    rig.turns[BONES.pelvis]!,
    0.25 * sat * sat,
    0.09 * gait * Math.cos(cycleRad),
    0.05 * weight,
  );

  // The hips come down until both legs reach.
  let dropM = 0;
  for (let index = 0; index < 2; index++) {
    const hip = rig.hang(boneOn(SIDES[index]!, BONES.thigh), BONES.pelvis);
    const { x, y, z } = ankles[index]!;
    const levelM2 = (hip.x - x) ** 2 + (hip.z - z) ** 2;
    dropM = Math.max(dropM, hip.y - y - Math.sqrt(Math.max(0, LEG_M * LEG_M - levelM2)));
  }
  pelvis.y -= dropM;

  for (let index = 0; index < 2; index++) {
    const side = SIDES[index]!;
    const ankle = ankles[index]!;
    rig.hang(boneOn(side, BONES.thigh), BONES.pelvis);
    knee.set(3 * (ankle.x - side * HIP_ASIDE_M) * (1 - gait), sat, -1);
    rig.reach(side, BONES.thigh, ankle, knee);
    rig.hang(boneOn(side, BONES.toes), boneOn(side, BONES.foot));
  }
}
