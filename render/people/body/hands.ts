/** At rest a hand is flat, with its palm to the thigh and its thumb ahead. */
import type { Vector } from "../../../geometry/mod.ts";
import type { BoneShares, CordKnot, PartMesh } from "./part_mesh.ts";
import { evenAngles, type FigureDetail, keptAt, ramp, squared } from "./sculpting.ts";
import {
  armPoint,
  BONES,
  FINGER_JOINTS_M,
  KNUCKLES_M,
  type Physique,
  WRIST_M,
} from "./skeleton.ts";

const AHEAD: Vector = [0, 0, -1];
/** How far down the arm, half the thickness, and half the width. */
// deno-fmt-ignore
const PALM = [[2, 0.51, 0.02, 0.026], [0, WRIST_M, 0.018, 0.026], [1, 0.585, 0.019, 0.039], [2, 0.632, 0.014, 0.042], [0, 0.65, 0.004, 0.036]] as const;
/** From afar the fingers are one, as in a mitten. */
const MITTEN = [[1, FINGER_JOINTS_M, 0.011, 0.039], [2, 0.725, 0.003, 0.024]] as const;
/** How far ahead each is, and how long. */
const FINGERS = [[0.03, 0.086], [0.01, 0.094], [-0.01, 0.087], [-0.029, 0.07]] as const;

function handBones(downM: number): BoneShares {
  if (downM < 0.6) return [BONES.forearm, BONES.hand, ramp(0.51, 0.57, downM)];
  if (downM < 0.66) {
    return [BONES.hand, BONES.fingers, ramp(KNUCKLES_M - 0.015, KNUCKLES_M + 0.015, downM)];
  }
  return [
    BONES.fingers,
    BONES.fingertips,
    ramp(FINGER_JOINTS_M - 0.012, FINGER_JOINTS_M + 0.012, downM),
  ];
}

function addFingers(mesh: PartMesh, physique: Physique, girth: number): void {
  for (const [aheadM, lengthM] of FINGERS) {
    const downs = [
      0.625,
      0.652,
      FINGER_JOINTS_M,
      KNUCKLES_M + lengthM - 0.008,
      KNUCKLES_M + lengthM,
    ];
    const radii = [0.0115, 0.0108, 0.0102, 0.0085, 0.001];
    const knots = downs.map((downM, knot): CordKnot => [
      armPoint(physique, downM, 0, aheadM * girth),
      radii[knot]! * girth,
    ]);
    mesh.cord(
      "skin",
      knots,
      5,
      AHEAD,
      (point, knot) => ({ point, bones: handBones(downs[knot]!) }),
    );
  }
  const thumb = [
    [0.56, -0.004, 0.012, 0.017],
    [0.592, -0.014, 0.037, 0.015],
    [0.622, -0.024, 0.049, 0.0115],
    [0.648, -0.031, 0.05, 0.0095],
    [0.656, -0.033, 0.05, 0.001],
  ] as const;
  const knots = thumb.map(([downM, outM, aheadM, radiusM]): CordKnot => [
    armPoint(physique, downM, outM, aheadM * girth),
    radiusM * girth,
  ]);
  mesh.cord("skin", knots, 5, AHEAD, (point) => ({ point, bones: [BONES.hand] }));
}

export function buildHands(
  mesh: PartMesh,
  _: unknown,
  physique: Physique,
  detail: FigureDetail,
): void {
  const girth = (physique.isWoman ? 0.9 : 1) + 0.08 * physique.stoutness;
  const rows = keptAt(detail === 0 ? PALM : [...PALM, ...MITTEN], detail);
  mesh.pair(() => {
    mesh.grid("skin", rows, evenAngles([8, 4, 3][detail]!), ([, downM, thickM, wideM], angle) => ({
      point: armPoint(
        physique,
        downM,
        girth * thickM * squared(Math.sin(angle), 0.7),
        girth * wideM * squared(Math.cos(angle), 0.7),
      ),
      bones: handBones(downM),
    }));
    if (detail === 0) addFingers(mesh, physique, girth);
  });
}
