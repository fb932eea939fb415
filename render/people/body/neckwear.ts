/** What lies round the neck: a collar, a hood that is down, or a scarf. */
import { lerp } from "../../../geometry/mod.ts";
import type { CordKnot, PartMesh } from "./part_mesh.ts";
import { type FigureDetail, ramp } from "./sculpting.ts";
import { BONES, type Physique } from "./skeleton.ts";
import { trunkBones, trunkPoint } from "./trunk.ts";

/** From the inside, over the top, and down the outside: how far out from the neck, and how high. */
type Section = readonly (readonly [outM: number, upM: number])[];

export interface CollarCut {
  readonly front: Section;
  readonly back: Section;
  /** To each side of the front. */
  readonly gapRad: number;
}

// deno-fmt-ignore
export const COLLARS = {
  turned: {
    front: [[0.008, 1.44], [0.01, 1.47], [0.016, 1.474], [0.034, 1.452], [0.05, 1.425], [0.04, 1.42]],
    back: [[0.004, 1.49], [0.005, 1.528], [0.012, 1.532], [0.022, 1.51], [0.034, 1.48], [0.02, 1.475]],
    gapRad: 0.62,
  },
  standing: {
    front: [[0.006, 1.45], [0.012, 1.492], [0.02, 1.498], [0.028, 1.488], [0.03, 1.46], [0.03, 1.435]],
    back: [[0.004, 1.49], [0.008, 1.54], [0.016, 1.546], [0.025, 1.536], [0.028, 1.5], [0.028, 1.47]],
    gapRad: 0.12,
  },
  crew: {
    front: [[-0.004, 1.455], [-0.002, 1.474], [0.003, 1.478], [0.009, 1.474], [0.014, 1.464], [0.014, 1.45]],
    back: [[-0.004, 1.49], [-0.002, 1.51], [0.003, 1.514], [0.009, 1.51], [0.014, 1.5], [0.014, 1.485]],
    gapRad: 0,
  },
  hood: {
    front: [[0.004, 1.44], [0.008, 1.462], [0.018, 1.47], [0.032, 1.46], [0.04, 1.44], [0.034, 1.42]],
    back: [[0.006, 1.48], [0.022, 1.535], [0.055, 1.545], [0.1, 1.49], [0.108, 1.4], [0.06, 1.33]],
    gapRad: 0.03,
  },
  scarf: {
    front: [[-0.004, 1.47], [0.008, 1.502], [0.034, 1.496], [0.04, 1.466], [0.06, 1.44], [0.045, 1.405]],
    back: [[-0.004, 1.51], [0.006, 1.55], [0.028, 1.546], [0.03, 1.515], [0.046, 1.492], [0.03, 1.46]],
    gapRad: 0,
  },
} as const satisfies Record<string, CollarCut>;

export function buildCollar(
  mesh: PartMesh,
  cut: CollarCut,
  physique: Physique,
  detail: FigureDetail,
): void {
  if (detail === 2) return;
  const steps = detail === 0 ? 20 : 7;
  const rows = detail === 0 ? [0, 1, 2, 3, 4, 5] : [1, 3, 5];
  const columns = Array.from(
    { length: steps + 1 },
    (_, step) => lerp(cut.gapRad, 2 * Math.PI - cut.gapRad, step / steps),
  );
  mesh.grid("cloth", rows, columns, (row, angle) => {
    const cosine = Math.cos(angle);
    const [neckRight, , neckBack] = trunkPoint(physique, angle, 1.5, 0);
    const [frontOutM, frontUpM] = cut.front[row]!;
    const [backOutM, backUpM] = cut.back[row]!;
    const behind = ramp(0.6, -1, cosine);
    const outM = lerp(frontOutM, backOutM, behind);
    // At the sides it lies on the shoulders.
    const sideUpM = Math.max(backUpM, 1.47);
    const upM = cosine > 0 ? lerp(sideUpM, frontUpM, cosine) : lerp(sideUpM, backUpM, -cosine);
    return {
      point: [neckRight + outM * Math.sin(angle), upM, neckBack - outM * cosine],
      bones: [BONES.chest],
      pattern: [0.09 * angle, 0.025 * row, 0],
      exposure: [0.45, 0.9, 1, 1, 1, 0.55][row],
    };
  }, { isOpen: true });
}

/** How far to the right each end of a scarf hangs, and how low. */
export type ScarfEndsCut = readonly (readonly [rightM: number, endM: number])[];

export const SCARF_ENDS = {
  loose: [[-0.045, 1.1], [0.04, 1.17]],
} as const satisfies Record<string, ScarfEndsCut>;

export function buildScarfEnds(
  mesh: PartMesh,
  cut: ScarfEndsCut,
  physique: Physique,
  detail: FigureDetail,
): void {
  for (const [rightM, endM] of detail === 2 ? [] : cut) {
    const shares = detail === 0 ? [0, 0.2, 0.45, 0.7, 0.99, 1] : [0, 0.45, 1];
    const knots = shares.map((share): CordKnot => {
      const upM = lerp(1.45, endM, share);
      const [, , backM] = trunkPoint(physique, 0.3, Math.max(upM, 1.26), 0.026 + 0.1 * rightM);
      return [
        [rightM * (0.4 + 0.6 * share), upM, backM],
        0.03 + 0.014 * share,
        share < 1 ? 0.012 : 0,
      ];
    });
    mesh.cord("cloth", knots, 4, [0, 0, -1], (point) => ({ point, bones: trunkBones(point) }));
  }
}
