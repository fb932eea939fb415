import {
  clamp,
  meanPoint,
  type Point,
  randomsAt,
  smallestBox,
  spanAlong,
  type TurnedBox,
} from "../../../geometry/mod.ts";
import { areaM2 } from "../../network/town/polygons.ts";
import type { RoofShape, TownBuilding, TownKind } from "../../network/town/town.ts";
import { type BuildingUse, STOREY_M, TALLEST_M } from "./building_tags.ts";
import {
  type MappedFootprint,
  type NeighbouringBuildings,
  SMALL_M2,
} from "./neighbouring_buildings.ts";

const USUAL_FLOORS = { house: 2, shed: 1, flats: 4, office: 4, hall: 2, monument: 4, canopy: 1.4 };
/** A building of no stated use is a house below this, and may be a hall above the next. */
const HOUSE_M2 = 180;
const HALL_M2 = 2500;
const MOST_GUESSED_FLOORS = 8;
const MOST_PITCHED_FLOORS = 6;
const GLASS_TOWER_M = 60;
/** A higher hall has windows, and a lower office may have a plain front. */
const HALL_M = 15;
const LOW_RISE_M = 30;
/** No older building has bands of windows. */
const MODERN_YEAR = 1950;
const CANOPY_M = 0.4;
/** Rise over half the width, for a roof whose height is not given; and the most that this comes to. */
const PITCH = 0.7;
const HIGHEST_RIDGE_M = 5;
const LEAST_FILL = 0.8;

function useOf(footprint: MappedFootprint, around: NeighbouringBuildings): BuildingUse {
  const { facts: { use, floors, totalM }, rings, floorAt } = footprint;
  if (use || floorAt) return use ?? "flats";
  const sizeM2 = areaM2(rings);
  const known = floors ?? (totalM && totalM / STOREY_M);
  if (sizeM2 < SMALL_M2 && (known ?? 1) < 1.5) return "shed";
  const likely = known ?? around.floorsNear(footprint);
  if (sizeM2 < HOUSE_M2 && (likely ?? 2) <= 3) return "house";
  return sizeM2 > HALL_M2 && (likely ?? 2) <= 2 ? "hall" : "flats";
}

function guessedRoof(
  use: BuildingUse,
  floors: number,
  around: NeighbouringBuildings,
  chance: number,
): RoofShape {
  if (use === "monument") return "hipped";
  const share = around.pitchedShare;
  const isPitched = use === "house"
    ? chance < (share === undefined ? 1 : 2 * share)
    : use === "flats" && floors <= MOST_PITCHED_FLOORS && chance < (share ?? 0);
  return isPitched ? "gabled" : "flat";
}

function kindOf(use: BuildingUse, heightM: number, isOld: boolean, chance: number): TownKind {
  if (use === "shed" || use === "canopy") return "hall";
  if (use === "monument" || use === "house") return use;
  if (use === "hall" && heightM < HALL_M) return use;
  if (isOld) return "flats";
  if (heightM > GLASS_TOWER_M) return chance < (use === "office" ? 0.7 : 0.3) ? "glass" : "office";
  return use === "flats" || (heightM < LOW_RISE_M && chance < 0.5) ? "flats" : "office";
}

function bearingDeg([x, z]: Point): number {
  return Math.round((Math.atan2(x, -z) * 180) / Math.PI + 360) % 180;
}

/** In a terrace the ridge runs from one neighbour to the next, whichever way is longer. */
function ridgeWay(
  footprint: MappedFootprint,
  box: TurnedBox,
  around: NeighbouringBuildings,
): Point | undefined {
  const { isAcross } = footprint.facts;
  const [x, z] = box.way;
  if (isAcross !== undefined) return isAcross ? [-z, x] : undefined;
  if (areaM2(footprint.rings) < LEAST_FILL * box.lengthM * box.widthM) return undefined;
  const lengthwiseM = around.partyWallsOf(footprint).reduce(
    (sum, [east, south]) => sum + Math.abs(east * x + south * z) - Math.abs(south * x - east * z),
    0,
  );
  return lengthwiseM > 0 ? [-z, x] : undefined;
}

/** Fills in what the map does not say, from a building's use, its size and its neighbours. */
export function shapeBuilding(
  footprint: MappedFootprint,
  around: NeighbouringBuildings,
): TownBuilding {
  const { name, rings, facts, floorAt } = footprint;
  const [x, z] = floorAt ?? meanPoint(rings[0]!);
  const chance = randomsAt(2, Math.round(x), Math.round(z));
  const use = useOf(footprint, around);
  const near = ["flats", "office"].includes(use) ? around.floorsNear(footprint) : undefined;
  const guessed = near ? clamp(near, 2, MOST_GUESSED_FLOORS) : USUAL_FLOORS[use];
  const floors = facts.floors ?? (facts.totalM ? facts.totalM / STOREY_M : guessed);
  const roofChance = chance();
  const roof = facts.roof ?? (floorAt ? "flat" : guessedRoof(use, floors, around, roofChance));

  let ridgeM = 0;
  let { headingDeg } = facts;
  if (roof !== "flat") {
    const box = smallestBox(rings[0]!);
    const way = ["gabled", "round"].includes(roof) ? ridgeWay(footprint, box, around) : undefined;
    const [left, right] = way ? spanAlong(rings[0]!, box.way) : [0, box.widthM];
    const halfM = (right - left) / 2;
    const isTall = ["dome", "onion", "pyramidal"].includes(roof);
    ridgeM = facts.ridgeM ??
      Math.min(
        isTall ? halfM : Math.min(PITCH * halfM, HIGHEST_RIDGE_M),
        (facts.totalM ?? Infinity) / 2,
      );
    headingDeg ??= way && bearingDeg(way);
  }
  const totalM = facts.totalM ?? Math.max(floors * STOREY_M, (facts.baseM ?? 0) + 1) + ridgeM;
  ridgeM = Math.min(ridgeM, Math.max(0, totalM - (facts.baseM ?? 0)));
  const heightM = Math.min(totalM - ridgeM, TALLEST_M);
  const baseM = use === "canopy" ? Math.max(facts.baseM ?? 0, heightM - CANOPY_M) : facts.baseM;
  const isOld = facts.year === undefined ? roof !== "flat" : facts.year < MODERN_YEAR;
  const kind = facts.kind ?? kindOf(use, heightM, isOld, chance());
  const fits = facts.floors !== undefined && kind !== "monument" &&
    Math.round(heightM / STOREY_M) !== facts.floors && heightM / facts.floors > STOREY_M / 1.5;
  return {
    name,
    kind,
    rings,
    heightM,
    floors: fits ? facts.floors : undefined,
    baseM: baseM && Math.min(baseM, heightM),
    floorAt,
    roof,
    ridgeM,
    headingDeg,
    colour: facts.colour,
    roofColour: facts.roofColour,
  };
}
