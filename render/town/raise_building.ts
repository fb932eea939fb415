import { randomsAt, signedArea, triangulateRings, type Vector } from "../../geometry/mod.ts";
import type { BuildingPlan, BuildingSetting } from "./building_plan.ts";
import type { FaceMesh, FaceMeshes } from "./face_mesh.ts";
import { FacadeTrim } from "./facade_trim.ts";
import { fitFlatRoof } from "./fit_flat_roof.ts";
import { fitPitchedRoof } from "./fit_pitched_roof.ts";
import { frontageOf, isCloseToTrack } from "./frontage.ts";
import { addRoof } from "./roofs.ts";
import { dressShops } from "./shop_front.ts";
import { baysIn, normalOf, placeOn, type Wall, wallsOf } from "./wall.ts";

/** A height on a wall, and in its texture. */
interface WallCourse {
  readonly heightM: number;
  readonly upM: number;
  readonly shade: number;
}

/** Less light reaches the foot of a wall, down in the street. */
const FOOT_SHADE = 0.3;
const LEAST_FLOORS_OVER_SHOPS = 3;
/** From where things smaller than this are left out, a ground floor is like the rest. */
const GROUND_FLOOR_SIZE_M = 1.5;
const SHOP_CHANCE = 0.72;
/** A building starts with one of so many bays and floors of its texture, so its rooms are its own. */
const FIRST_BAYS = 256;
const FIRST_FLOORS = 32;

function addWall(
  mesh: FaceMesh,
  wall: Wall,
  [low, high]: readonly [WallCourse, WallCourse],
  { bayM, isStretched }: Pick<BuildingPlan, "bayM" | "isStretched">,
): void {
  const normal = normalOf(wall);
  for (const uv of [[0, 0], [1, 0], [1, 1], [0, 1]] as const) {
    const { heightM, upM, shade } = uv[1] ? high : low;
    const place = placeOn(wall, uv[0] * wall.lengthM, heightM);
    const acrossM = (wall.firstBay + uv[0] * wall.bays) * bayM;
    mesh.corner(place, normal, acrossM, upM, shade, isStretched ? uv : undefined);
  }
  mesh.close();
}

function addSoffit(mesh: FaceMesh, { rings, footM }: BuildingPlan): void {
  for (const triangle of triangulateRings(rings)) {
    for (const [x, z] of signedArea(triangle) > 0 ? triangle : triangle.reverse()) {
      mesh.corner([x, footM, z], [0, -1, 0], 0, 0, FOOT_SHADE);
    }
    mesh.close();
  }
}

function courseAt(
  plan: BuildingPlan,
  upM: number,
  firstFloor: number,
  storeyM: number,
): WallCourse {
  const share = upM / (plan.heightM || 1);
  return {
    heightM: plan.floorM + upM,
    upM: (firstFloor + plan.floors * share) * storeyM,
    shade: plan.stands === "on a roof" ? 0 : FOOT_SHADE * Math.min(1, Math.max(0, 1 - share)),
  };
}

/** Its lowest floor, and a blank footing down to the ground. */
function addGroundFloor(meshes: FaceMeshes, plan: BuildingPlan, wall: Wall, row: number): void {
  const { windows } = plan.groundFloor!;
  const { bayM, storeyM } = windows ?? plan;
  const mesh = meshes.standing(plan.groundFloor!, plan.sizeM);
  const front = { ...wall, bays: baysIn(wall.lengthM, bayM) };
  const sill = courseAt(plan, 0, windows ? row : 0, storeyM);
  const head = courseAt(plan, plan.heightM / plan.floors, windows ? row : 0, storeyM);
  const footing = { ...sill, upM: sill.upM + 0.05 };
  const laying = { bayM, isStretched: plan.isStretched };
  mesh.tint = windows?.rooms === "shops" ? undefined : plan.wallTint;
  addWall(mesh, front, [{ ...footing, heightM: plan.footM }, footing], laying);
  addWall(mesh, front, [sill, head], laying);
}

/** Its walls and its roof; and with `around`, all that dresses them. */
export function raiseBuilding(
  meshes: FaceMeshes,
  plan: BuildingPlan,
  leastSizeM: number,
  around: BuildingSetting | undefined,
): void {
  const { floorM, heightM, groundFloor, sizeM, walls: { windows } } = plan;
  const { bayM, storeyM } = windows ?? plan;
  const laying = { bayM, isStretched: plan.isStretched };
  const chance = randomsAt(plan.seed, 0, 0);
  const walls = wallsOf(plan.rings, plan.bayM, Math.floor(chance() * FIRST_BAYS));
  const firstFloor = Math.floor(chance() * FIRST_FLOORS);
  const isInTheClear = around && !isCloseToTrack(walls, around);
  const trim = isInTheClear && windows && new FacadeTrim(meshes, plan, windows, around);

  const isShops = groundFloor?.windows?.rooms === "shops";
  const hasGroundFloor = groundFloor && plan.stands === "on the ground" &&
    plan.floors >= LEAST_FLOORS_OVER_SHOPS && leastSizeM < GROUND_FLOOR_SIZE_M &&
    (!isShops || chance() < SHOP_CHANCE);
  const mesh = meshes.standing(plan.walls, sizeM);
  const top = courseAt(plan, heightM + plan.atticM, firstFloor, storeyM);
  for (const wall of walls) {
    const frontage = around && frontageOf(wall, plan, around);
    const isShop = hasGroundFloor && isShops && frontage === "street" &&
      baysIn(wall.lengthM, groundFloor.windows!.bayM) > 0;
    const hasFront = isShop || (hasGroundFloor && !isShops);
    if (hasFront) addGroundFloor(meshes, plan, wall, Math.floor(chance() * FIRST_FLOORS));
    const fromM = hasFront ? heightM / plan.floors : plan.footM - floorM;
    mesh.tint = plan.wallTint;
    addWall(mesh, wall, [courseAt(plan, fromM, firstFloor, storeyM), top], laying);
    if (isShop && isInTheClear) dressShops(meshes, plan, wall, around.fittings);
    if (trim && frontage !== "neighbour") {
      trim.addWall(wall, frontage === "street", Boolean(hasFront));
    }
  }
  mesh.tint = plan.wallTint;
  if (plan.stands === "over a way") addSoffit(mesh, plan);

  const roof = meshes.standing(plan.roofing, sizeM);
  const slopes: (readonly Vector[])[] = [];
  const recorder = {
    face(corners: readonly Vector[], isUpward?: boolean): void {
      roof.face(corners, isUpward);
      slopes.push(corners);
    },
  };
  roof.tint = plan.roofTint;
  addRoof(recorder, mesh, { ...plan, eavesM: top.heightM });
  if (!trim) return;
  trim.addCrown();
  if (plan.ridgeM > 0) fitPitchedRoof(meshes, plan, slopes, around.fittings);
  else if (!plan.isBuiltOver) fitFlatRoof(meshes, plan, around.fittings);
}
