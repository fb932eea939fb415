/** The shape of the body from neck to knee, which clothes are hung on. */
import { lerp, type Vector } from "../../../geometry/mod.ts";
import type { BoneShares } from "./part_mesh.ts";
import { lookUp, ramp, squared, swell } from "./sculpting.ts";
import { BONES, otherSideOf, type Physique, shoulderAsideM } from "./skeleton.ts";

const HEIGHTS = [0.5, 0.75, 0.88, 0.97, 1.05, 1.13, 1.21, 1.28, 1.34, 1.4, 1.448, 1.475, 1.5];
const MAN = {
  halfWidths: [
    0.178,
    0.178,
    0.174,
    0.162,
    0.15,
    0.148,
    0.154,
    0.16,
    0.165,
    0.168,
    0.166,
    0.112,
    0.06,
  ],
  fronts: [0.11, 0.105, 0.1, 0.102, 0.104, 0.108, 0.114, 0.116, 0.11, 0.09, 0.064, 0.054, 0.05],
  backs: [0.11, 0.112, 0.12, 0.11, 0.09, 0.088, 0.098, 0.108, 0.112, 0.106, 0.088, 0.076, 0.066],
};
const WOMAN = {
  halfWidths: [
    0.178,
    0.186,
    0.186,
    0.168,
    0.138,
    0.124,
    0.132,
    0.141,
    0.146,
    0.15,
    0.148,
    0.098,
    0.054,
  ],
  fronts: [0.11, 0.102, 0.098, 0.096, 0.09, 0.088, 0.096, 0.1, 0.094, 0.078, 0.056, 0.047, 0.044],
  backs: [0.11, 0.115, 0.13, 0.118, 0.086, 0.076, 0.084, 0.093, 0.098, 0.095, 0.08, 0.07, 0.06],
};
const SQUARENESS = 0.8;

/** `easeM` outside the body. The angle is from the front. */
export function trunkPoint(
  physique: Physique,
  angleRad: number,
  upM: number,
  easeM: number,
): Vector {
  const { isWoman, stoutness } = physique;
  const { halfWidths, fronts, backs } = isWoman ? WOMAN : MAN;
  const broaderM = shoulderAsideM(physique) - shoulderAsideM({ isWoman, stoutness: 0 });
  const belly = stoutness * swell(upM, 1.08, 0.2);
  const outM = easeM + 0.008 * stoutness;
  const halfWidthM = lookUp(HEIGHTS, halfWidths, upM) + outM * lerp(1, 0.5, ramp(1.25, 1.4, upM)) +
    0.8 * broaderM * ramp(1.5, 1.44, upM) + 0.022 * belly;
  const rightM = halfWidthM * squared(Math.sin(angleRad), SQUARENESS);
  const ahead = squared(Math.cos(angleRad), SQUARENESS);
  const bustM = isWoman ? 0.03 * swell(upM, 1.27, 0.075) * swell(Math.abs(rightM), 0.06, 0.09) : 0;
  const depthM = ahead > 0
    ? lookUp(HEIGHTS, fronts, upM) + bustM + (isWoman ? 0.035 : 0.06) * belly
    : lookUp(HEIGHTS, backs, upM) + 0.015 * belly;
  const necklineM = 0.032 * ramp(1.44, 1.5, upM) * Math.max(0, ahead);
  const slopeM = 0.014 * ramp(1.38, 1.448, upM) * ramp(0.09, 0.16, Math.abs(rightM));
  return [rightM, upM - necklineM - slopeM, -ahead * (depthM + outM)];
}

/** What hangs below the hips goes with the thighs. */
export function trunkBones([rightM, upM, backM]: Vector): BoneShares {
  if (upM > 1.13) return [BONES.spine, BONES.chest, ramp(1.13, 1.3, upM)];
  if (upM > 0.98) return [BONES.pelvis, BONES.spine, ramp(0.96, 1.12, upM)];
  const legs = backM < 0 ? ramp(1, 0.8, upM) : ramp(0.94, 0.68, upM);
  const right = ramp(-0.07, 0.07, rightM);
  return [BONES.pelvis, BONES.thigh, legs * right, otherSideOf(BONES.thigh), legs * (1 - right)];
}
