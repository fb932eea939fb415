/** Hair is a shell over the skull, which ends at the hairline or hangs below it. */
import { lerp, type Vector } from "../../../geometry/mod.ts";
import type { CordKnot, PartMesh } from "./part_mesh.ts";
import { type FigureDetail, keptAt, lookUp, mirroredAngles, ramp, swell } from "./sculpting.ts";
import { BONES, type Physique } from "./skeleton.ts";
import {
  CROWN_MM,
  HAIRLINE_DEG,
  HAIRLINE_MM,
  HEAD_M_PER_MM,
  headPoint,
  overSkull,
} from "./skull.ts";

export interface HairCut {
  /** How thick it is. */
  readonly topMm: number;
  readonly sideMm: number;
  readonly quiffMm?: number;
  /** How low it hangs, if it covers the ears. */
  readonly endMm?: number;
  /** How low it comes on the forehead, and how much lower for each degree to the left. */
  readonly fringe?: readonly [upMm: number, slant: number];
  readonly wavesMm?: number;
  readonly curlsMm?: number;
}

export const HAIR_CUTS = {
  crop: { topMm: 8, sideMm: 4 },
  parted: { topMm: 17, sideMm: 8, quiffMm: 6, fringe: [60, 0.2], wavesMm: 1.5 },
  quiff: { topMm: 16, sideMm: 5, quiffMm: 20, wavesMm: 2 },
  tousled: { topMm: 20, sideMm: 12, fringe: [40, -0.15], curlsMm: 3.5, wavesMm: 2 },
  curls: { topMm: 32, sideMm: 26, curlsMm: 4 },
  drawnBack: { topMm: 9, sideMm: 7 },
  underHat: { topMm: 2, sideMm: 10, endMm: -190, wavesMm: 1.5 },
  bob: { topMm: 13, sideMm: 18, endMm: -105, fringe: [24, 0] },
  swept: { topMm: 15, sideMm: 17, endMm: -135, fringe: [50, 0.55], wavesMm: 2 },
  long: { topMm: 11, sideMm: 14, endMm: -240, wavesMm: 1.5 },
  wavy: { topMm: 15, sideMm: 21, endMm: -205, fringe: [58, -0.4], wavesMm: 5 },
} as const satisfies Record<string, HairCut>;

const COLUMNS_DEG = [
  [0, 12, 24, 35, 45, 54, 61, 68, 76, 86, 103, 122, 141, 160, 180],
  [0, 40, 58, 72, 104, 142, 180],
  [0, 50, 105, 180],
] as const;
/** Shares of the way from the crown to the hairline; and, past 1, of the way on to the ends. */
// deno-fmt-ignore
const ROWS = [[2, 0], [0, 0.2], [1, 0.38], [2, 0.55], [0, 0.7], [1, 0.83], [0, 0.93], [2, 1], [0, 1.2], [1, 1.45], [0, 1.75], [2, 2]] as const;
const TEMPLE_MM = 24;

function hairPoint(cut: HairCut, angleRad: number, share: number): [Vector, edgeMm: number] {
  const signedDeg = angleRad * 180 / Math.PI;
  const angleDeg = Math.abs(signedDeg);
  const { endMm, fringe, quiffMm = 0, wavesMm = 0, curlsMm = 0 } = cut;
  const hanging = endMm === undefined ? 0 : ramp(50, 66, angleDeg);
  const fringed = fringe ? ramp(62, 44, angleDeg) : 0;
  const hairlineMm = lookUp(HAIRLINE_DEG, HAIRLINE_MM, angleDeg);
  const frontMm = lerp(
    hairlineMm,
    fringe ? Math.min(72, fringe[0] + fringe[1] * signedDeg) : 0,
    fringed,
  );
  const rimMm = lerp(frontMm, TEMPLE_MM, hanging);
  // Long hair rests on the shoulders, and falls further behind them.
  const lowestMm = lerp(
    rimMm,
    Math.max(endMm ?? 0, lerp(-140, -260, ramp(90, 135, angleDeg))),
    hanging,
  );
  const hung = Math.max(0, share - 1);
  const overMm = CROWN_MM - (CROWN_MM - rimMm) * (1 - Math.cos(Math.min(1, share) * Math.PI / 2));
  const upMm = lerp(overMm, lowestMm, hung);
  const locks = wavesMm * Math.sin(9 * angleRad + upMm / 26) * Math.min(1, 2 * share) +
    curlsMm * Math.sin(23 * angleRad + 40 * share) * Math.min(1, 4 * share);
  const fullMm = lerp(cut.sideMm, cut.topMm, ramp(35, 100, upMm)) + locks +
    quiffMm * swell(signedDeg, 8, 42) * swell(upMm, 92, 24) * Math.min(1, 3 * share);
  const rootedMm = lerp(0.8, 6, fringed * ramp(70, 55, rimMm));
  const thinning = ramp(0.68, 1.02, share) * (1 - hanging);
  const outMm = lerp(fullMm, rootedMm, thinning) +
    hanging * (6 * swell(angleDeg, 102, 22) * swell(upMm, -25, 70) - 12 * hung * hung);
  const [right, up, ahead] = overSkull(angleRad, hanging > 0 ? Math.max(upMm, 0) : upMm, outMm);
  const backMm = 34 * ramp(-70, -200, upMm) * ramp(70, 120, angleDeg);
  return [[right, hanging > 0 && upMm < 0 ? upMm : up, ahead - backMm], upMm - lowestMm];
}

export function buildHair(mesh: PartMesh, cut: HairCut, _: Physique, detail: FigureDetail): void {
  const columns = mirroredAngles(COLUMNS_DEG[detail]);
  mesh.grid("hair", keptAt(ROWS, detail), columns, ([, share], angle) => {
    const [point, edgeMm] = hairPoint(cut, angle, share);
    // Flat triangles cut the corners of a round skull.
    const wider = 1 + 0.035 * detail * detail;
    return {
      point: headPoint([point[0] * wider, point[1] + detail, point[2] * wider]),
      bones: [BONES.head, BONES.chest, 0.85 * ramp(-70, -190, point[1])],
      pattern: [point[0], point[1], point[2], edgeMm],
    };
  });
}

/** Along the middle of the head: up, ahead, and half the thickness. */
export type TailCut = readonly (readonly [upMm: number, aheadMm: number, radiusMm: number])[];

// deno-fmt-ignore
export const TAILS = {
  ponytail: [[48, -92, 17], [52, -118, 13], [38, -140, 22], [-5, -149, 27], [-60, -138, 23], [-110, -126, 15], [-150, -122, 1]],
  bun: [[72, -76, 20], [79, -88, 27], [86, -100, 37], [94, -113, 39], [101, -125, 31], [106, -133, 17], [107, -136, 0]],
  knot: [[-18, -88, 20], [-21, -101, 29], [-24, -113, 37], [-27, -126, 37], [-30, -137, 28], [-31, -144, 15], [-32, -146, 0]],
} as const satisfies Record<string, TailCut>;

export function buildTail(mesh: PartMesh, cut: TailCut, _: Physique, detail: FigureDetail): void {
  if (detail === 2) return;
  const knots = cut.filter((_, index) => detail === 0 || index % 2 === 0)
    .map(([upMm, aheadMm, radiusMm]): CordKnot => [[0, upMm, aheadMm], radiusMm]);
  const inMetres = knots.map((
    [point, radiusMm],
  ): CordKnot => [headPoint(point), radiusMm * HEAD_M_PER_MM]);
  mesh.cord("hair", inMetres, detail === 0 ? 8 : 4, [1, 0, 0], (point, knot) => ({
    point,
    bones: [BONES.head],
    pattern: [point[0] / HEAD_M_PER_MM, knots[knot]![0][1], -60, 50],
  }));
}
