/** The head and neck, with the morph targets of the face. */
import { lerp, scale, type Vector } from "../../../geometry/mod.ts";
import type { PartMesh, PartVertex } from "./part_mesh.ts";
import {
  evenAngles,
  type FigureDetail,
  keptAt,
  lookUp,
  mirroredAngles,
  ramp,
  swell,
} from "./sculpting.ts";
import { BONES, type Physique } from "./skeleton.ts";
import { HAIRLINE_DEG, HAIRLINE_MM, HEAD_M_PER_MM, headPoint, skullAt } from "./skull.ts";

/** Each is a share of the usual. */
export interface FaceCut {
  readonly nose: number;
  readonly noseWidth: number;
  readonly lips: number;
  readonly jaw: number;
  readonly chin: number;
  readonly cheeks: number;
}

export const FACES = {
  oval: { nose: 1, noseWidth: 1, lips: 1, jaw: 1, chin: 1, cheeks: 1 },
  keen: { nose: 1.25, noseWidth: 0.92, lips: 0.7, jaw: 0.95, chin: 1.7, cheeks: 0.5 },
  broad: { nose: 0.85, noseWidth: 1.3, lips: 1.6, jaw: 1.04, chin: 0.6, cheeks: 1.3 },
  round: { nose: 0.75, noseWidth: 1.08, lips: 1.1, jaw: 1.07, chin: 0.5, cheeks: 1.7 },
} as const satisfies Record<string, FaceCut>;

/** What the shader that paints a face must agree with. */
export const EYE_ASIDE_MM = 32;
export const EYE_HALF_MM = 16;
export const MOUTH_MM = -67;
export const SLIT_HALF_MM = 0.4;

const JAW_MM = -117;
const COLUMNS_DEG = [
  [0, 4, 8.5, 13, 18, 24, 31, 39, 49, 62, 78, 96, 116, 137, 158, 180],
  [0, 12, 36, 68, 105, 145, 180],
  [0, 60, 120, 180],
] as const;
// deno-fmt-ignore
const ROWS = [
  [2, 118], [0, 112], [1, 98], [2, 78], [0, 55], [0, 35], [1, 22], [0, 12], [2, 3], [0, -6], [0, -15],
  [0, -25], [0, -32], [1, -38], [0, -43], [1, -47], [0, -55], [0, -62], [0, MOUTH_MM + SLIT_HALF_MM],
  [1, MOUTH_MM - SLIT_HALF_MM], [0, -73], [0, -81], [1, -90], [0, -101], [2, -111], [0, JAW_MM],
  [1, -122], [0, -135], [0, -160], [2, -200],
] as const;
const NOSE_HEIGHTS = [-55, -47, -43, -38, -32, -25, -15, -6, 3, 14];
const NOSE_DEPTHS = [0, 2, 12, 19, 19, 15, 10, 5, 1.5, 0];
const NOSE_WIDTHS = [10, 10, 10, 11, 10.5, 9.5, 8.5, 8, 8, 9];

/** How far the features stand out from the skull. */
function reliefMm(face: FaceCut, isWoman: boolean, asideMm: number, upMm: number): number {
  const at = (x: number, y: number, wide: number, tall: number): number =>
    swell(asideMm, x, wide) * swell(upMm, y, tall);
  const fine = isWoman ? 0.86 : 1;
  const noseWidth = face.noseWidth * fine;
  const nose = lookUp(NOSE_HEIGHTS, NOSE_DEPTHS, upMm) * face.nose * fine *
      swell(asideMm, 0, lookUp(NOSE_HEIGHTS, NOSE_WIDTHS, upMm) * noseWidth) +
    6.5 * at(14 * noseWidth, -39, 5.5, 6.5);
  const eyes = -7.5 * at(27, 2, 19, 13) + 4 * at(EYE_ASIDE_MM, 0, 12, 9) +
    (isWoman ? 1 : 3) * at(26, 20, 26, 8);
  const lips = 2.6 * at(0, -62, 18, 4) + 3.4 * at(0, -73, 15, 4.5);
  const mouth = 4.5 * at(0, -64, 26, 17) + face.lips * lips - 2 * at(0, MOUTH_MM, 28, 2) -
    2.5 * at(0, -83, 18, 6);
  return nose + eyes + mouth + 4 * face.cheeks * at(43, -30, 19, 19) +
    3.5 * face.chin * at(0, -101, 19, 11);
}

function chinRiseMm(isWoman: boolean): number {
  return isWoman ? 12 : 6;
}

function facePoint(face: FaceCut, physique: Physique, angleRad: number, rowMm: number): Vector {
  const { isWoman, stoutness } = physique;
  const [skullRight, , skullAhead] = skullAt(angleRad, rowMm);
  const low = ramp(-15, -105, rowMm);
  const jaw = face.jaw * (isWoman ? 0.8 : 0.9) + 0.16 * stoutness;
  const behindJaw = ramp(-30, -70, rowMm) * ramp(1.45, 2, Math.abs(angleRad));
  const right = skullRight * lerp(1, jaw, low) * (1 - 0.13 * behindJaw);
  // The lower rows rise towards the ear, along the line of the jaw.
  const riseMm = 36 * ramp(-45, JAW_MM, rowMm) * ramp(0.3, 1.9, Math.abs(angleRad));
  const relief = reliefMm(face, isWoman, Math.abs(right), rowMm) * ramp(0, 0.4, Math.cos(angleRad));
  return [
    right,
    rowMm + riseMm + chinRiseMm(isWoman) * Math.max(0, (rowMm + 75) / (JAW_MM + 75)),
    skullAhead * (1 - 0.12 * behindJaw) + relief,
  ];
}

function neckPoint({ isWoman, stoutness }: Physique, angleRad: number, rowMm: number): Vector {
  const radiusMm = (isWoman ? 39 : 46) + 9 * stoutness + 11 * ramp(-160, -200, rowMm);
  const underChin = ramp(-140, -120, rowMm);
  const cosine = Math.cos(angleRad);
  return [
    radiusMm * Math.sin(angleRad),
    rowMm +
    ramp(-190, -120, rowMm) * (chinRiseMm(isWoman) + 2 + 30 * ramp(0.3, 1.9, Math.abs(angleRad))),
    -12 + cosine * (radiusMm + (cosine > 0 ? underChin * (8 + 14 * stoutness) : 4)),
  ];
}

function inMetres([right, up, ahead]: Vector): Vector {
  return scale([right, up, -ahead], HEAD_M_PER_MM);
}

function mouthMorphs([right, up, ahead]: Vector, rowMm: number): PartVertex["morphs"] {
  const front = ramp(0, 60, ahead);
  const parting = ramp(27, 4, Math.abs(right));
  const jaw = rowMm < MOUTH_MM
    ? lerp(lerp(0.3, 1, parting), 0.8, ramp(-70, -95, rowMm)) * ramp(-135, JAW_MM, rowMm)
    : (0.3 - 0.45 * parting) * ramp(-45, MOUTH_MM, rowMm);
  const corner = front * swell(Math.abs(right), 27, 15) * swell(up, MOUTH_MM + 3, 17);
  return {
    speak: inMetres([-2 * Math.sign(right) * corner, -10 * jaw * front, -2 * jaw * front]),
    smile: inMetres([3 * Math.sign(right) * corner, 4.5 * corner, -1.5 * corner]),
  };
}

/** How high the edge of the open eye is, from −1 at its inner corner to 1 at its outer. */
function upperLidMm(along: number): number {
  return 6.6 * (1 - along * along) * (1 - 0.15 * along) + 0.9 * along - 0.6;
}

function addLid(mesh: PartMesh, face: FaceCut, physique: Physique): void {
  const rows = [[5.5, -0.6, 0], [2.6, 1.3, 0.5], [0, 1.9, 1], [-0.3, -0.8, 1]] as const;
  const columns = [-1.12, -0.8, -0.4, 0, 0.4, 0.8, 1.15];
  const onFace = (rightMm: number, upMm: number, outMm: number): Vector => {
    const [right, up, ahead] = facePoint(face, physique, Math.asin(rightMm / 74), upMm);
    return [right, up, ahead + outMm];
  };
  mesh.grid("lid", rows, columns, ([aboveMm, outMm, closing], along) => {
    const rightMm = EYE_ASIDE_MM + EYE_HALF_MM * along;
    const fullness = Math.max(0, 1 - along * along);
    const upMm = upperLidMm(along) + aboveMm;
    const open = onFace(rightMm, upMm, outMm * (0.4 + 0.6 * fullness));
    const shut = onFace(rightMm, upMm - 12.2 * fullness * closing, outMm + closing);
    return {
      point: headPoint(open),
      bones: [BONES.head],
      pattern: [open[0], open[1], open[2], aboveMm],
      morphs: { blink: inMetres([0, shut[1] - open[1], shut[2] - open[2]]) },
    };
  }, { isOpen: true });
}

function addEar(mesh: PartMesh, detail: FigureDetail): void {
  const rows = [[0, 0, 2, 0.45], [0, 0.55, 3, 0.6], [1, 0.8, 9, 1], [0, 1, 7, 1], [
    1,
    0.8,
    -5,
    0.8,
  ]];
  const kept = detail === 0 ? rows : [[1, 0, 6, 0.7], ...keptAt(rows, detail)];
  mesh.grid("skin", kept, evenAngles(detail === 0 ? 10 : 4), ([, size, outMm, exposure], angle) => {
    const upMm = 27 * size! * Math.cos(angle);
    const backMm = -size! * Math.sin(angle) * (14 + 0.14 * upMm);
    const flareMm = outMm! > 0 ? 0.34 * backMm + 0.1 * upMm : 0;
    return {
      point: headPoint([71 + outMm! + flareMm, upMm - 12, -10 - backMm - 0.2 * upMm]),
      bones: [BONES.head],
      exposure,
    };
  });
}

export function buildHead(
  mesh: PartMesh,
  face: FaceCut,
  physique: Physique,
  detail: FigureDetail,
): void {
  mesh.grid(
    "face",
    keptAt(ROWS, detail),
    mirroredAngles(COLUMNS_DEG[detail]),
    ([, rowMm], angle) => {
      const point = rowMm < JAW_MM
        ? neckPoint(physique, angle, rowMm)
        : facePoint(face, physique, angle, rowMm);
      const behindJaw = ramp(1.4, 2.1, Math.abs(angle));
      const underJaw = ramp(-170, -122, rowMm) * (1 - behindJaw);
      const hairlineMm = lookUp(HAIRLINE_DEG, HAIRLINE_MM, Math.abs(angle) * 180 / Math.PI);
      return {
        point: headPoint(point),
        bones: [
          BONES.neck,
          BONES.head,
          ramp(-160, JAW_MM, rowMm),
          BONES.chest,
          ramp(-150, -200, rowMm),
        ],
        pattern: [point[0], point[1], point[2], point[1] - hairlineMm],
        exposure: rowMm < JAW_MM
          ? 0.86 - 0.36 * underJaw
          : 1 - 0.14 * ramp(-50, JAW_MM, rowMm) * behindJaw,
        morphs: mouthMorphs(point, rowMm),
      };
    },
  );
  const width = 2 * COLUMNS_DEG[detail].length - 2;
  const slit = ROWS.findIndex(([, rowMm]) => rowMm === MOUTH_MM + SLIT_HALF_MM) * width;
  for (let column = 0; detail === 0 && column < width; column++) {
    mesh.seams.push([slit + column, slit + width + column]);
  }
  if (detail < 2) mesh.pair(() => addEar(mesh, detail));
  if (detail === 0) mesh.pair(() => addLid(mesh, face, physique));
}
