import { lerp, type Vector } from "../../../geometry/mod.ts";
import type { CordKnot, PartMesh } from "./part_mesh.ts";
import { evenAngles, type FigureDetail, keptAt, ramp, squared } from "./sculpting.ts";
import { BONES, type Physique } from "./skeleton.ts";
import { CROWN_MM, headPoint, overSkull } from "./skull.ts";

export interface HatCut {
  /** How far it stands off the skull at the crown, and round the band. */
  readonly crownMm: number;
  readonly bandMm: number;
  /** How high its edge is. */
  readonly frontMm: number;
  readonly backMm: number;
  readonly peakMm: number;
  /** How far its top is drawn out into a plate. */
  readonly plateMm: number;
}

export const HATS = {
  beanie: { crownMm: 30, bandMm: 21, frontMm: 36, backMm: -15, peakMm: 0, plateMm: 0 },
  cap: { crownMm: 16, bandMm: 15, frontMm: 42, backMm: 12, peakMm: 68, plateMm: 0 },
  flatCap: { crownMm: 13, bandMm: 16, frontMm: 44, backMm: 14, peakMm: 38, plateMm: 22 },
} as const satisfies Record<string, HatCut>;

/** The share of the way from the crown to the edge, of the band's thickness, and of the peak. */
// deno-fmt-ignore
const HAT_ROWS = [[1, 0, 0, 0], [0, 0.25, 0, 0], [1, 0.45, 0, 0], [0, 0.62, 0, 0], [1, 0.78, 0.7, 0], [0, 0.8, 1, 0], [1, 1, 1, 0], [1, 1.01, 1, 1], [0, 1.03, 0, 0]] as const;

export function buildHat(mesh: PartMesh, cut: HatCut, _: Physique, detail: FigureDetail): void {
  const columns = evenAngles(detail === 0 ? 16 : 8);
  mesh.grid("cloth", keptAt(HAT_ROWS, detail), columns, ([, share, band, peak], angle) => {
    const cosine = Math.cos(angle);
    const edgeMm = lerp(cut.backMm, cut.frontMm, 0.5 + 0.5 * cosine);
    const upMm = CROWN_MM - (CROWN_MM - edgeMm) * (1 - Math.cos(share * Math.PI / 2));
    const looseMm = lerp(cut.crownMm, 15, ramp(0, 0.75, share));
    const outMm = (share > 1.02 ? 0 : lerp(looseMm, cut.bandMm, band)) + 8 * detail;
    const [right, up, ahead] = overSkull(angle, upMm, outMm);
    const forward = Math.max(0, cosine);
    const plateMm = cut.plateMm * forward * ramp(0.1, 0.6, share) * ramp(1, 0.8, share);
    const peakMm = peak * cut.peakMm * ramp(0.2, 0.95, forward);
    return {
      point: headPoint([
        right,
        up - 0.5 * plateMm - peakMm * (0.5 - 0.35 * forward),
        ahead + plateMm + peakMm,
      ]),
      bones: [BONES.head],
      pattern: [0.1 * Math.abs(angle - Math.PI), up / 1000, 0],
    };
  });
}

export interface GlassesCut {
  readonly halfHeightMm: number;
  readonly squareness: number;
  readonly rimMm: number;
}

export const GLASSES = {
  round: { halfHeightMm: 20, squareness: 1, rimMm: 1.4 },
  square: { halfHeightMm: 16, squareness: 0.55, rimMm: 2.3 },
} as const satisfies Record<string, GlassesCut>;

export function buildGlasses(
  mesh: PartMesh,
  cut: GlassesCut,
  _: Physique,
  detail: FigureDetail,
): void {
  if (detail > 0) return;
  const wire = (points: readonly Vector[], flat: Vector): void =>
    mesh.cord(
      "plastic",
      points.map((point): CordKnot => [headPoint(point), cut.rimMm / 800]),
      3,
      flat,
      (point) => ({ point, bones: [BONES.head] }),
    );
  const rim = [...evenAngles(12), 0].map((angle): Vector => {
    const rightMm = 33 + 24 * squared(Math.cos(angle), cut.squareness);
    return [
      rightMm,
      -2 + cut.halfHeightMm * squared(Math.sin(angle), cut.squareness),
      105 - 0.2 * rightMm,
    ];
  });
  mesh.pair(() => {
    wire(rim, [0, 0, 1]);
    wire([[0, 6, 104], [10, 4, 103]], [0, 1, 0]);
    wire([[56, 6, 94], [66, 6, 86], [77, 9, 22], [76, 6, -18]], [0, 1, 0]);
  });
}
