/** Bags, with their straps, and the phone in a right hand. */
import { addScaled, cross, lerp, normalise, subtract, type Vector } from "../../../geometry/mod.ts";
import type { PartMesh } from "./part_mesh.ts";
import { evenAngles, type FigureDetail, keptAt, squared } from "./sculpting.ts";
import { armPoint, BONES, type Physique } from "./skeleton.ts";
import { trunkBones, trunkPoint } from "./trunk.ts";

/** Round the trunk in degrees, and how high. */
type StrapWay = readonly (readonly [angleDeg: number, upM: number])[];

export interface BagCut {
  /** Where its middle is, round the trunk and up it. */
  readonly place: readonly [angleDeg: number, upM: number];
  readonly halfSizeM: readonly [wide: number, tall: number, deep: number];
  /** How much narrower its top is. */
  readonly taper: number;
  readonly straps: readonly [StrapWay, StrapWay];
}

// deno-fmt-ignore
export const BAGS = {
  rucksack: {
    place: [180, 1.21], halfSizeM: [0.145, 0.215, 0.075], taper: 0.25,
    straps: [
      [[158, 1.39], [128, 1.462], [90, 1.474], [48, 1.455], [33, 1.39], [42, 1.28], [85, 1.16]],
      [[-158, 1.39], [-128, 1.462], [-90, 1.474], [-48, 1.455], [-33, 1.39], [-42, 1.28], [-85, 1.16]],
    ],
  },
  satchel: {
    place: [-135, 0.96], halfSizeM: [0.15, 0.115, 0.04], taper: 0.04,
    straps: [
      [[90, 1.476], [48, 1.455], [22, 1.38], [0, 1.29], [-24, 1.2], [-58, 1.11], [-100, 1.03]],
      [[90, 1.476], [132, 1.46], [156, 1.39], [170, 1.3], [180, 1.21], [188, 1.12], [194, 1.04]],
    ],
  },
  handbag: {
    place: [-42, 0.99], halfSizeM: [0.1, 0.075, 0.03], taper: 0.14,
    straps: [
      [[90, 1.476], [48, 1.455], [24, 1.38], [8, 1.29], [-4, 1.2], [-12, 1.12], [-18, 1.04]],
      [[90, 1.476], [132, 1.46], [160, 1.39], [185, 1.3], [218, 1.2], [255, 1.12], [292, 1.04]],
    ],
  },
} as const satisfies Record<string, BagCut>;

/** Over the thinnest top. The shader moves it out for a thicker one. */
const STRAP_EASE_M = 0.02;
/** The share of the height, and of the girth. */
// deno-fmt-ignore
const BAG_ROWS = [[2, 1, 0], [2, 0.94, 0.7], [0, 0.7, 0.96], [1, 0, 1], [0, -0.8, 1], [2, -0.97, 0.85], [1, -1, 0]] as const;

function halved(way: StrapWay): StrapWay {
  return way.flatMap((knot, index) => {
    const next = way[index + 1];
    return next ? [knot, [(knot[0] + next[0]) / 2, (knot[1] + next[1]) / 2] as const] : [knot];
  });
}

export function buildBag(
  mesh: PartMesh,
  cut: BagCut,
  physique: Physique,
  detail: FigureDetail,
): void {
  const [wideM, tallM, deepM] = cut.halfSizeM;
  const placeRad = cut.place[0] * Math.PI / 180;
  const middle = trunkPoint(physique, placeRad, cut.place[1], deepM + 0.01);
  const bone = cut.place[1] > 1.1 ? BONES.chest : BONES.pelvis;
  const columns = evenAngles([12, 4, 4][detail]!).map((angle) => angle + Math.PI / 4);
  mesh.grid("bag", keptAt(BAG_ROWS, detail), columns, ([, up, girth], angle) => {
    const size = girth * lerp(1, 1 - cut.taper, 0.5 + 0.5 * up);
    const aside = size * squared(Math.sin(angle), 0.45);
    const out = size * squared(Math.cos(angle), 0.45);
    const sine = Math.sin(placeRad);
    const cosine = Math.cos(placeRad);
    return {
      point: [
        middle[0] + aside * wideM * cosine + out * deepM * sine,
        middle[1] + up * tallM,
        middle[2] + aside * wideM * sine - out * deepM * cosine,
      ],
      bones: [bone],
      pattern: [aside, up, out],
    };
  });
  for (const way of detail === 2 ? [] : cut.straps) {
    const points = (detail === 0 ? halved(way) : way).map(([angleDeg, upM]): Vector => {
      const [right, up, back] = trunkPoint(
        physique,
        angleDeg * Math.PI / 180,
        upM,
        upM > 1.45 ? 0.012 : STRAP_EASE_M,
      );
      return [right, up + (upM > 1.45 ? 0.008 : 0), back];
    });
    const halfM = wideM * (cut.place[1] > 1.1 ? 0.13 : 0.08);
    mesh.grid("bag", points, [-1, 1], (point, edge, knot) => {
      const along = normalise(subtract(points[knot + 1] ?? point, points[knot - 1] ?? point));
      const outward: Vector = [point[0], 4 * Math.max(0, point[1] - 1.4), point[2]];
      const across = normalise(cross(along, outward));
      return {
        point: addScaled(point, across, edge * halfM),
        bones: trunkBones(point),
        pattern: [0, 2, 0],
      };
    }, { isOpen: true });
  }
}

/** It lies across the palm and the fingers, with its screen away from them. */
export function buildPhone(
  mesh: PartMesh,
  _: unknown,
  physique: Physique,
  detail: FigureDetail,
): void {
  if (detail === 2) return;
  const corners = [[1, 1], [1, -1], [-1, -1], [-1, 1]] as const;
  const rows = [[-1, 0], [-1, 1], [-0.99, 1], [0.99, 1], [1, 1], [1, 0]] as const;
  mesh.grid(
    "phone",
    detail === 0 ? rows : rows.slice(2, 4),
    corners,
    ([along, size], [out, ahead]) => ({
      point: armPoint(
        physique,
        0.665 + 0.072 * along,
        -0.034 - 0.012 * along + 0.0045 * out * size,
        0.008 + 0.034 * ahead * size,
      ),
      bones: [BONES.hand],
      pattern: [ahead, along, out],
    }),
  );
}
