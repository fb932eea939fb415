/** What stands on a flat roof: a stair head, air plant, a water tank, solar panels, an aerial. */
import {
  boxAround,
  distanceToEdgeM,
  edgesOfRings,
  isWithinEdges,
  lerp,
  type Point,
  pointsApartM,
  randomsAt,
  signedArea,
  smallestBox,
} from "../../geometry/mod.ts";
import type { Colour, TownFittings } from "../../packs/mod.ts";
import { type BuildingPlan, pick, shaded } from "./building_plan.ts";
import type { FaceMesh, FaceMeshes } from "./face_mesh.ts";
import { about, addBand, addBlock, addMoulding, type WallFrame } from "./wall.ts";

/** Where one thing stands, and how to get a mesh for it. */
interface RoofSpot extends WallFrame {
  readonly deckM: number;
  chance(): number;
  meshOf(fitting: keyof TownFittings, sizeM: number, tint?: Colour): FaceMesh;
}

const AREA_EACH_M2 = 45;
const MOST_THINGS = 9;
/** Each keeps this far from the edge, and further from the next. */
const CLEAR_M = 2.1;
/** How large things count as, which decides how far off they are drawn. */
const SIZES_M = { small: 0.44, middling: 0.99, large: 1.4 };
const METAL: Colour = [0.72, 0.74, 0.75];
const DARK: Colour = [0.2, 0.21, 0.22];
const TANKS: readonly Colour[] = [[0.46, 0.34, 0.24], [0.62, 0.65, 0.68]];
const TANK_SIDES = 8;

function addStairHead(spot: RoofSpot): void {
  const { deckM, chance } = spot;
  const along = about(0, 2.4 + chance());
  const walls = spot.meshOf(
    "stone",
    SIZES_M.large,
    shaded([0.85, 0.82, 0.76], 0.7 + 0.3 * chance()),
  );
  addBlock(walls, spot, along, [deckM, deckM + 2.4], about(0, 2.6));
  addMoulding(spot.meshOf("paint", SIZES_M.small, DARK), spot, about(0, 0.9), [[1.32, deckM], [
    1.32,
    deckM + 2,
  ]], false);
}

function addAirPlant(spot: RoofSpot): void {
  const topM = spot.deckM + 0.9 + 0.5 * spot.chance();
  addBlock(
    spot.meshOf("paint", SIZES_M.middling, METAL),
    spot,
    about(0, 2.4),
    [spot.deckM, topM],
    about(0, 1.2),
  );
  for (const atM of [-0.6, 0.6]) {
    addMoulding(spot.meshOf("paint", SIZES_M.small, DARK), spot, about(atM, 0.85), [[
      0.42,
      topM + 0.03,
    ], [
      -0.42,
      topM + 0.03,
    ]], false);
  }
}

function addTank(spot: RoofSpot): void {
  const { from: [x, z], deckM } = spot;
  const ring = Array.from({ length: TANK_SIDES }, (_, side): Point => {
    const angleRad = (-2 * Math.PI * side) / TANK_SIDES;
    return [x + 1.2 * Math.cos(angleRad), z + 1.2 * Math.sin(angleRad)];
  });
  const profile: Point[] = [[-0.6, deckM + 0.9], [0, deckM + 1.1], [0, deckM + 3.1], [
    -1.1,
    deckM + 3.8,
  ]];
  addBand(spot.meshOf("stone", SIZES_M.middling, pick(TANKS, spot.chance)), [ring], profile);
  addBlock(
    spot.meshOf("paint", SIZES_M.middling, DARK),
    spot,
    about(0, 1.3),
    [deckM, deckM + 1],
    about(0, 1.3),
  );
}

function addSolarPanels(spot: RoofSpot): void {
  for (const outM of [-0.9, 0.9]) {
    const profile: Point[] = [[outM + 0.6, spot.deckM + 0.15], [outM - 0.6, spot.deckM + 0.8], [
      outM - 0.6,
      spot.deckM,
    ]];
    addMoulding(spot.meshOf("glass", SIZES_M.middling), spot, about(0, 3), profile, false);
  }
}

function addAerial(spot: RoofSpot): void {
  const topM = spot.deckM + 3 + 2 * spot.chance();
  const mesh = spot.meshOf("paint", SIZES_M.small, DARK);
  addBlock(mesh, spot, about(0, 0.08), [spot.deckM, topM], about(0, 0.08));
  addBlock(mesh, spot, about(0, 1.3), [topM - 0.4, topM - 0.34], about(0, 0.06));
}

const THINGS = [addAirPlant, addAirPlant, addAirPlant, addTank, addSolarPanels, addAerial];

export function fitFlatRoof(meshes: FaceMeshes, plan: BuildingPlan, fittings: TownFittings): void {
  const outline = plan.rings[0]!;
  const wanted = Math.min(MOST_THINGS, Math.floor(Math.abs(signedArea(outline)) / AREA_EACH_M2));
  if (wanted === 0 || (plan.floors < 2 && plan.stands !== "on a roof")) return;
  const chance = randomsAt(plan.seed, 4, 0);
  const { west, north, east, south } = boxAround(outline);
  const edges = edgesOfRings(plan.rings);
  const roof = {
    way: smallestBox(outline).way,
    deckM: plan.floorM + plan.heightM + plan.atticM,
    chance,
    meshOf: (fitting: keyof TownFittings, sizeM: number, tint?: Colour): FaceMesh =>
      Object.assign(meshes.standing(fittings[fitting], sizeM), { tint }),
  };
  const taken: Point[] = [];
  for (let tries = 0; tries < 5 * wanted && taken.length < wanted; tries++) {
    const from: Point = [lerp(west, east, chance()), lerp(north, south, chance())];
    const isFree = isWithinEdges(edges, from) &&
      edges.every((edge) => distanceToEdgeM(edge, from) > CLEAR_M) &&
      taken.every((other) => pointsApartM(other, from) > 1.7 * CLEAR_M);
    if (isFree) (taken.push(from) === 1 ? addStairHead : pick(THINGS, chance))({ ...roof, from });
  }
}
