import { meanPoint, type Point, randomsAt, signedArea } from "../../geometry/mod.ts";
import type { Building, Material, TownFittings } from "../../packs/mod.ts";
import { type BuildingPlan, type BuildingSetting, shaded, tintOf } from "../town/building_plan.ts";
import type { FaceMeshes } from "../town/face_mesh.ts";
import { raiseBuilding } from "../town/raise_building.ts";
import { about, addBlock } from "../town/wall.ts";
import type { Lot } from "./block_layout.ts";

export interface LotSite {
  groundM(point: Point): number;
  readonly groundFloor?: Material;
  readonly leastSizeM: number;
  readonly fittings: TownFittings;
  /** Only near the eye. */
  readonly around?: BuildingSetting;
}

/** A flat roof lies this far above the top storey. */
const ATTIC_M = 0.7;
const FOOTING_M = 2;
/** A floor with windows is a step above the pavement. */
const STEP_M = 0.2;
const MAST_SIZE_M = 10;

/** A `<building>`, as a lot of one tier. */
export function lotOfBuilding({ outline, floors, storeyM, ridgeM, walls, roof }: Building): Lot {
  const [x, z] = meanPoint(outline);
  const isPitched = ridgeM > 0 && outline.length === 4;
  return {
    tiers: [{
      outline,
      floors,
      roof: isPitched ? "hipped" : "flat",
      ridgeM: isPitched ? ridgeM : 0,
      heading: undefined,
    }],
    walls,
    roofing: roof,
    storeyM,
    mastM: 0,
    seed: Math.floor(randomsAt(0, Math.round(x), Math.round(z))() * 1e6),
  };
}

function addMast(
  meshes: FaceMeshes,
  from: Point,
  footM: number,
  topM: number,
  fittings: TownFittings,
): void {
  const frame = { from, way: [1, 0] } as const;
  const mast = meshes.standing(fittings.paint, MAST_SIZE_M);
  mast.tint = [0.7, 0.72, 0.74];
  addBlock(mast, frame, about(0, 0.9), [footM, topM], about(0, 0.9));
  addBlock(
    meshes.standing(fittings.redSign, MAST_SIZE_M),
    frame,
    about(0, 1.3),
    [topM, topM + 1.3],
    about(0, 1.3),
  );
}

export function raiseLot(meshes: FaceMeshes, lot: Lot, site: LotSite): void {
  const { tiers, walls, roofing, storeyM, seed } = lot;
  const { windows } = walls.material;
  const chance = randomsAt(seed, 5, 0);
  const groundsM = tiers[0]!.outline.map(site.groundM);
  const tint = tintOf(walls, chance);
  const shared = {
    storeyM,
    bayM: walls.bayM,
    walls: walls.material,
    wallTint: windows ? shaded(tint, 1 - 0.1 * chance()) : tint,
    isStretched: true,
    groundFloor: site.groundFloor,
    roofing: roofing.material,
    roofTint: tintOf(roofing, chance),
  };
  let floorM = Math.max(...groundsM) + (windows ? STEP_M : 0);
  for (const [order, { outline, floors, roof, ridgeM, heading }] of tiers.entries()) {
    const heightM = floors * storeyM;
    const area = signedArea(outline);
    const plan: BuildingPlan = {
      ...shared,
      // Anticlockwise from above, where z runs down the map.
      rings: [area < 0 ? outline : outline.toReversed()],
      floorM,
      footM: order === 0 ? Math.min(...groundsM) - FOOTING_M : floorM,
      stands: order === 0 ? "on the ground" : "on a roof",
      heightM,
      atticM: ridgeM > 0 ? 0 : ATTIC_M,
      floors,
      roof,
      ridgeM,
      heading,
      isBuiltOver: order < tiers.length - 1,
      sizeM: Math.sqrt(Math.sqrt(Math.abs(area)) * (heightM + FOOTING_M)),
      seed: seed + order,
    };
    raiseBuilding(meshes, plan, site.leastSizeM, site.around);
    floorM += heightM + plan.atticM;
  }
  if (lot.mastM === 0) return;
  const { outline, ridgeM } = tiers.at(-1)!;
  addMast(meshes, meanPoint(outline), floorM, floorM + ridgeM + lot.mastM, site.fittings);
}
