/** Trousers or stockings, skirts, and shoes. */
import { lerp } from "../../../geometry/mod.ts";
import type { BoneShares, PartMesh } from "./part_mesh.ts";
import { evenAngles, type FigureDetail, keptAt, ramp } from "./sculpting.ts";
import { BALL_AHEAD_M, BONES, HIP_ASIDE_M, KNEE_M, type Physique } from "./skeleton.ts";
import { trunkBones, trunkPoint } from "./trunk.ts";

export interface LegsCut {
  readonly easeM: number;
  /** The cloth hangs straight where the leg is thinner than this. */
  readonly leastRadiusM: number;
}

export const LEGS = {
  straight: { easeM: 0.008, leastRadiusM: 0.058 },
  slim: { easeM: 0.004, leastRadiusM: 0.043 },
  stockings: { easeM: -0.003, leastRadiusM: 0 },
} as const satisfies Record<string, LegsCut>;

/** A height, the bare leg's radius, and how far back its middle is. */
// deno-fmt-ignore
const LEG = [
  [2, 0.99, 0, 0], [0, 0.92, 0, 0], [1, 0.85, 0.088, 0.004], [0, 0.79, 0.082, 0], [0, 0.68, 0.073, -0.003],
  [1, 0.57, 0.06, -0.004], [0, 0.53, 0.056, -0.005], [2, 0.49, 0.054, -0.004], [0, 0.45, 0.051, 0.002], [1, 0.37, 0.056, 0.012],
  [0, 0.26, 0.045, 0.01], [0, 0.15, 0.033, 0.006], [2, 0.075, 0.032, 0.004],
] as const;

export function buildLegs(
  mesh: PartMesh,
  cut: LegsCut,
  physique: Physique,
  detail: FigureDetail,
): void {
  const columns = evenAngles([12, 6, 4][detail]!);
  mesh.pair(() =>
    mesh.grid("legs", keptAt(LEG, detail), columns, ([, upM, bareM, backM], angle) => {
      const sine = Math.sin(angle);
      const cosine = Math.cos(angle);
      const girth = 1 + physique.stoutness * lerp(0.08, 0.2, ramp(0.4, 0.8, upM));
      const radiusM = Math.max(bareM * girth + cut.easeM, cut.leastRadiusM) * (1 + 0.05 * detail);
      // Above the crotch each leg is half of the hips.
      const hips = ramp(0.76, 0.92, upM);
      const [hipRight, , hipBack] = trunkPoint(
        physique,
        Math.abs(Math.atan2(sine + 0.6, cosine)),
        upM,
        -0.003,
      );
      const rightM = lerp(HIP_ASIDE_M + 0.94 * radiusM * sine, sine < -0.55 ? 0 : hipRight, hips);
      const behindM = lerp(
        backM - 1.04 * radiusM * cosine,
        sine < -0.55 ? -0.1 * cosine : hipBack,
        hips,
      );
      const bones: BoneShares = upM > 0.7
        ? [BONES.pelvis, BONES.thigh, cosine > 0 ? ramp(1, 0.8, upM) : ramp(0.96, 0.76, upM)]
        : [BONES.thigh, BONES.shin, ramp(KNEE_M + 0.06, KNEE_M - 0.06, upM)];
      return {
        point: [Math.max(0, rightM), upM + (upM < 0.1 ? 0.012 * cosine : 0), behindM],
        bones,
        pattern: [radiusM * sine, upM, radiusM * cosine],
        exposure: 1 - 0.4 * Math.max(0, -sine) * ramp(0.45, 0.8, upM),
      };
    })
  );
}

export interface SkirtCut {
  readonly hemM: number;
  readonly flareM: number;
  readonly pleatsM: number;
}

export const SKIRTS = {
  pencil: { hemM: 0.56, flareM: 0, pleatsM: 0 },
  flared: { hemM: 0.52, flareM: 0.04, pleatsM: 0.008 },
} as const satisfies Record<string, SkirtCut>;

export function buildSkirt(
  mesh: PartMesh,
  cut: SkirtCut,
  physique: Physique,
  detail: FigureDetail,
): void {
  const rows = keptAt([[2, 0], [0, 0.2], [1, 0.4], [0, 0.7], [2, 1]] as const, detail);
  mesh.grid("cloth", rows, evenAngles([20, 8, 4][detail]!), ([, share], angle) => {
    const easeM = 0.003 + share * share * (cut.flareM + cut.pleatsM * Math.cos(10 * angle));
    const point = trunkPoint(physique, angle, lerp(0.97, cut.hemM, share), easeM);
    return { point, bones: trunkBones(point) };
  });
}

export interface ShoeCut {
  readonly bulk: number;
  /** How high it comes at the ankle. */
  readonly topM: number;
}

export const SHOES = {
  leather: { bulk: 0.92, topM: 0.092 },
  trainer: { bulk: 1.06, topM: 0.1 },
  boot: { bulk: 1, topM: 0.17 },
} as const satisfies Record<string, ShoeCut>;

/** How far ahead of the ankle, half the width, and the height, which is the cut's own where it is 1. */
// deno-fmt-ignore
const SHOE = [
  [2, -0.066, 0, 0.06], [1, -0.06, 0.028, 0.068], [0, -0.036, 0.038, 1], [2, 0.036, 0.043, 1], [0, 0.07, 0.045, 0.078],
  [1, BALL_AHEAD_M, 0.049, 0.055], [0, 0.175, 0.04, 0.045], [1, 0.2, 0.024, 0.036], [2, 0.208, 0, 0.02],
] as const;
/** Round a section from its top: shares of the half width and of the height. */
const SECTIONS = [
  [[0, 1], [-0.7, 0.92], [-1, 0.45], [-1, 0.14], [-1, 0], [1, 0], [1, 0.14], [1, 0.45], [
    0.7,
    0.92,
  ]],
  [[-0.6, 1], [-1, 0], [1, 0], [0.6, 1]],
  [[0, 1], [-1, 0], [1, 0]],
] as const;

export function buildShoes(mesh: PartMesh, cut: ShoeCut, _: Physique, detail: FigureDetail): void {
  const section: readonly (readonly [number, number])[] = SECTIONS[detail];
  mesh.pair(() =>
    mesh.grid("shoe", keptAt(SHOE, detail), section, ([, aheadM, halfM, heightM], [aside, up]) => {
      const upM = up * (heightM === 1 ? cut.topM : heightM * cut.bulk) +
        0.008 * ramp(0.15, 0.21, aheadM);
      const rightM = aside * halfM * cut.bulk;
      return {
        point: [HIP_ASIDE_M - rightM, upM, -aheadM],
        bones: [
          BONES.foot,
          BONES.toes,
          ramp(0.09, BALL_AHEAD_M, aheadM),
          BONES.shin,
          ramp(0.08, 0.15, upM),
        ],
        pattern: [rightM, upM, aheadM],
      };
    })
  );
}
