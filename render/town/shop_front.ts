import { type Point, randomsAt } from "../../geometry/mod.ts";
import type { Colour, TownFittings } from "../../packs/mod.ts";
import { type BuildingPlan, pick } from "./building_plan.ts";
import type { FaceMeshes } from "./face_mesh.ts";
import { about, addLedge, addMoulding, baysIn, type Wall } from "./wall.ts";

const AWNING_CHANCE = 0.5;
const SIGN_CHANCE = 0.45;
const AWNING_OUT_M = 1.3;
const STRIPES = 9;
const SIZES_M = { awning: 0.99, stripe: 0.29, sign: 0.44 };
const SIGN_M = 0.85;
const BOARD: Colour = [0.13, 0.13, 0.15];

function bar(left: number, low: number, right: number, high: number): Point[] {
  return [[left, low], [right, low], [right, high], [left, high]];
}

/** A cross, lines of words, a cup and a diamond, as shares of a sign. */
const EMBLEMS: readonly (readonly (readonly Point[])[])[] = [
  [bar(0.43, 0.15, 0.67, 0.85), bar(0.2, 0.38, 0.9, 0.62)],
  [bar(0.2, 0.55, 0.9, 0.82), bar(0.32, 0.2, 0.78, 0.38)],
  [[[0.42, 0.3], [0.68, 0.3], [0.82, 0.78], [0.28, 0.78]], bar(0.22, 0.14, 0.88, 0.23)],
  [[[0.55, 0.12], [0.9, 0.5], [0.55, 0.88], [0.2, 0.5]]],
];
const CREAM: Colour = [0.92, 0.89, 0.8];
const CANVASES: readonly Colour[] = [
  [0.66, 0.14, 0.13],
  [0.14, 0.4, 0.27],
  [0.14, 0.26, 0.5],
  [0.85, 0.56, 0.14],
  [0.4, 0.13, 0.22],
  [0.2, 0.21, 0.23],
];

/** Awnings over some of a wall's shop windows, and lit signs that stand out between them. */
export function dressShops(
  meshes: FaceMeshes,
  plan: BuildingPlan,
  wall: Wall,
  fittings: TownFittings,
): void {
  const windows = plan.groundFloor!.windows!;
  const chance = randomsAt(plan.seed, 2, wall.firstBay);
  const shops = baysIn(wall.lengthM, windows.bayM);
  const shopM = wall.lengthM / shops;
  const storeyM = plan.heightM / plan.floors;
  const headM = plan.floorM + ((windows.sillM + windows.heightM) / windows.storeyM) * storeyM +
    0.12;
  const widthM = (windows.widthM / windows.bayM) * shopM + 0.3;
  const { redSign, greenSign, blueSign, amberSign } = fittings;
  for (let shop = 0; shop < shops; shop++) {
    if (chance() < SIGN_CHANCE) {
      const neon = meshes.standing(
        pick([redSign, greenSign, blueSign, amberSign], chance),
        SIZES_M.sign,
      );
      const board = Object.assign(meshes.standing(fittings.paint, SIZES_M.sign), { tint: BOARD });
      const atM = shop * shopM + 0.3;
      const lowM = plan.floorM + storeyM + 0.35;
      addLedge(board, wall, about(atM, 0.08), [lowM, lowM + SIGN_M], SIGN_M);
      for (const stroke of pick(EMBLEMS, chance)) {
        const outline = stroke.map(([out, up]): Point => [out * SIGN_M, lowM + up * SIGN_M]);
        addMoulding(neon, wall, about(atM, 0.13), outline, true);
      }
    }
    if (chance() >= AWNING_CHANCE) continue;
    const along = about((shop + 0.5) * shopM, widthM);
    const edge: Point[] = [[AWNING_OUT_M, headM - 0.55], [AWNING_OUT_M, headM - 0.38]];
    const canvas = meshes.standing(fittings.stone, SIZES_M.awning);
    canvas.tint = pick(CANVASES, chance);
    addMoulding(canvas, wall, along, [[0, headM - 0.2], ...edge, [0, headM]], true);
    if (chance() < 0.5) continue;
    const stripes = meshes.standing(fittings.stone, SIZES_M.stripe);
    const over = [...edge, [0, headM] as const].map((
      [outM, heightM],
    ): Point => [outM + 0.015, heightM + 0.015]);
    stripes.tint = CREAM;
    for (let stripe = 1; stripe < STRIPES; stripe += 2) {
      const middleM = along[0] + ((stripe + 0.5) * widthM) / STRIPES;
      addMoulding(stripes, wall, about(middleM, widthM / STRIPES), over, false);
    }
  }
}
