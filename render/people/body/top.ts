/** A coat, a jacket or a jumper: one surface, whose sleeves grow from holes in its sides. */
import { lerp } from "../../../geometry/mod.ts";
import type { BoneShares, PartMesh } from "./part_mesh.ts";
import { evenAngles, type FigureDetail, keptAt, ramp, swell } from "./sculpting.ts";
import { armPoint, BONES, ELBOW_M, otherSideOf, type Physique } from "./skeleton.ts";
import { trunkBones, trunkPoint } from "./trunk.ts";

export interface TopCut {
  readonly hemM: number;
  /** How far it stands off the body. */
  readonly easeM: number;
  /** How much wider it is at the hem. One that is negative is gathered there, and at the cuffs. */
  readonly flareM: number;
}

export const TOPS = {
  overcoat: { hemM: 0.6, easeM: 0.016, flareM: 0.022 },
  blazer: { hemM: 0.81, easeM: 0.011, flareM: 0.008 },
  jacket: { hemM: 0.88, easeM: 0.016, flareM: 0 },
  parka: { hemM: 0.73, easeM: 0.024, flareM: 0.008 },
  puffer: { hemM: 0.85, easeM: 0.032, flareM: -0.014 },
  hoodie: { hemM: 0.87, easeM: 0.02, flareM: -0.008 },
  jumper: { hemM: 0.89, easeM: 0.012, flareM: -0.003 },
} as const satisfies Record<string, TopCut>;

const COLUMNS = [24, 12, 6] as const;
const ARMHOLE_TOP_M = 1.448;
const ARMPIT_M = 1.28;
const HIPS_M = 0.97;
/** A height; and below the hips, the share of the way to the hem. The last row is turned in. */
// deno-fmt-ignore
const ROWS = [
  [2, 1.5, 0], [0, 1.475, 0], [2, ARMHOLE_TOP_M, 0], [1, 1.4, 0], [0, 1.34, 0], [2, ARMPIT_M, 0], [0, 1.21, 0],
  [1, 1.13, 0], [0, 1.05, 0], [2, HIPS_M, 0], [0, HIPS_M, 0.25], [1, HIPS_M, 0.5], [0, HIPS_M, 0.75], [2, HIPS_M, 1],
  [0, HIPS_M, 1.01],
] as const;
/** How far down the arm the outside and the inside of a ring are, its radius, and its share of the ease. */
// deno-fmt-ignore
const SLEEVE = [
  [1, -0.006, 0.128, 0.035, 0.55], [0, 0.045, 0.145, 0.046, 0.7], [0, 0.11, 0.175, 0.046, 0.7], [1, 0.22, 0.23, 0.042, 0.7],
  [0, 0.265, 0.265, 0.04, 0.7], [2, 0.3, 0.3, 0.04, 0.7], [0, 0.34, 0.34, 0.04, 0.7], [0, 0.42, 0.42, 0.036, 0.7],
  [0, 0.495, 0.495, 0.031, 0.6], [2, 0.54, 0.54, 0.029, 0.3], [0, 0.535, 0.535, 0.018, 0],
] as const;
const ARMHOLE_SHARE = 0.25;

/** Round a hole that is `across` cells by `down`, as rows and columns from its top front corner. */
function rimOf(across: number, down: number): [row: number, column: number][] {
  const run = (count: number): number[] => Array.from({ length: count }, (_, index) => index);
  return [
    ...run(across).map((step): [number, number] => [0, step]),
    ...run(down).map((step): [number, number] => [step, across]),
    ...run(across).map((step): [number, number] => [down, across - step]),
    ...run(down).map((step): [number, number] => [down - step, 0]),
  ];
}

export function buildTop(
  mesh: PartMesh,
  cut: TopCut,
  physique: Physique,
  detail: FigureDetail,
): void {
  const rows = keptAt(ROWS, detail);
  const width = COLUMNS[detail];
  const across = width / 6;
  const holeTop = rows.findIndex(([, upM]) => upM === ARMHOLE_TOP_M);
  const down = rows.findIndex(([, upM]) => upM === ARMPIT_M) - holeTop;
  mesh.grid("top", rows, evenAngles(width), ([, rowM, toHem], angle) => {
    const upM = lerp(rowM, cut.hemM, Math.min(1, toHem));
    const drapeM = 0.018 * Math.sin(7 * angle + 1) * Math.max(0, 0.9 - upM);
    const easeM = cut.easeM * lerp(1, 0.35, ramp(1.38, 1.5, upM)) + drapeM +
      cut.flareM * (cut.flareM < 0 ? ramp(0.6, 1, toHem) : toHem) +
      0.4 * cut.easeM * swell(upM, 1.1, 0.1) - (toHem > 1 ? 0.014 : 0);
    const point = trunkPoint(physique, angle, upM, easeM);
    const flank = ramp(0.7, 0.9, Math.abs(Math.sin(angle)));
    const arm = point[0] > 0 ? BONES.arm : otherSideOf(BONES.arm);
    const isArmhole = rowM <= ARMHOLE_TOP_M && rowM >= ARMPIT_M;
    return {
      point,
      bones: isArmhole ? [BONES.chest, arm, ARMHOLE_SHARE * flank] : trunkBones(point),
      exposure: toHem > 1 ? 0.4 : 1 - 0.35 * flank * swell(upM, 1.22, 0.13),
    };
  }, {
    isHole: (row, column) =>
      row >= holeTop && row < holeTop + down && Math.floor(column / across) % 3 === 1,
  });

  const rim = rimOf(across, down).map(([row, column]) => ({
    right: (holeTop + row) * width + across + column,
    left: (holeTop + row + 1) * width - across - column,
    angle: Math.atan2(1 - 2 * row / down, 1 - 2 * column / across),
  }));
  const girth = (physique.isWoman ? 0.88 : 1) + 0.2 * physique.stoutness;
  const first = mesh.vertices.length;
  const toLeft = mesh.pair(() =>
    mesh.grid("sleeve", [undefined, ...keptAt(SLEEVE, detail)], rim, (ring, { right, angle }) => {
      const out = Math.sin(angle);
      const ahead = Math.cos(angle);
      if (!ring) return { ...mesh.vertices[right]!, pattern: [0.05 * out, 0, 0.05 * ahead, 0] };
      const [, outerM, innerM, bareM, ease] = ring;
      const downM = lerp(innerM, outerM, 0.5 + 0.5 * out);
      const radiusM = (bareM * girth + cut.easeM * ease) * (1 + 0.06 * detail);
      const bones: BoneShares = outerM < 0.1
        ? [BONES.chest, BONES.arm, outerM < 0 ? 0.7 : 0.93]
        : [BONES.arm, BONES.forearm, ramp(ELBOW_M - 0.055, ELBOW_M + 0.055, downM)];
      return {
        point: armPoint(physique, downM, radiusM * out, 1.08 * radiusM * ahead),
        bones,
        pattern: [radiusM * out, downM, radiusM * ahead, outerM + 0.05],
        exposure: ease === 0 ? 0.3 : 1 - 0.35 * Math.max(0, -out) * ramp(0.35, 0.15, downM),
      };
    })
  );
  rim.forEach(({ right, left }, index) =>
    mesh.seams.push([right, first + index], [left, first + toLeft + index])
  );
}
