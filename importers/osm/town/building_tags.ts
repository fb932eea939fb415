/** What OpenStreetMap's tags say of a building, by its Simple 3D Buildings scheme. */
import type { RoofShape, TownKind } from "../../network/town/town.ts";
import type { Tags } from "../read/extract.ts";
import { isUnderground, says } from "./ground_tags.ts";
import { hexOf, lengthOf } from "./measures.ts";

export const STOREY_M = 3.2;
export const TALLEST_M = 900;
const MOST_FLOORS = 200;
/** A building of this height is part of the skyline. */
const TOWER_M = 35;

function tableOf<Value>(rows: readonly (readonly [Value, string])[]): ReadonlyMap<string, Value> {
  return new Map(rows.flatMap(([value, words]) => words.split(" ").map((word) => [word, value])));
}

/** What it is used for, which says how it looks where nothing else does. */
export type BuildingUse = "house" | "shed" | "flats" | "office" | "hall" | "monument" | "canopy";

const USES = tableOf<BuildingUse>([
  ["house", "house detached semidetached_house terrace bungalow cabin farm static_caravan"],
  ["shed", "garage garages shed hut kiosk service container toilets greenhouse transformer_tower"],
  ["flats", "apartments dormitory hotel"],
  ["office", "office commercial university hospital college school government parking"],
  ["hall", "industrial warehouse retail supermarket hangar barn farm_auxiliary manufacture"],
  ["hall", "sports_hall sports_centre stadium grandstand storage_tank silo depot"],
  ["monument", "church cathedral chapel mosque temple synagogue shrine castle palace museum"],
  ["monument", "train_station tower bell_tower theatre"],
  ["canopy", "roof carport canopy"],
]);

const KINDS_BY_MATERIAL = tableOf<TownKind>([
  ["brick", "brick bricks"],
  ["glass", "glass mirror"],
  ["hall", "metal steel metal_plates"],
]);

const COLOURS_BY_MATERIAL = tableOf([
  ["#c4c0b8", "concrete cement_block"],
  ["#dccfb0", "stone sandstone limestone"],
  ["#b08a60", "wood timber_framing"],
  ["#b5644a", "roof_tiles tile tiles"],
  ["#565a62", "slate tar_paper asphalt eternit"],
  ["#6fa08c", "copper"],
  ["#9db8c8", "glass"],
  ["#6d8a4c", "grass plants"],
]);

const ROOFS = tableOf<RoofShape>([
  ["flat", "flat"],
  ["gabled", "gabled pitched saltbox double_saltbox gabled_row"],
  ["hipped", "hipped half-hipped side_hipped half_hipped quadruple_saltbox crosspitched many"],
  ["mansard", "mansard gambrel"],
  ["skillion", "skillion lean_to"],
  ["round", "round barrel"],
  ["pyramidal", "pyramidal cone conical spire"],
  ["dome", "dome"],
  ["onion", "onion"],
]);

const COMPASS = "N NNE NE ENE E ESE SE SSE S SSW SW WSW W WNW NW NNW".split(" ");

/** Only what the tags say. */
export interface BuildingFacts {
  readonly use?: BuildingUse;
  readonly kind?: TownKind;
  /** To the top of its roof. */
  readonly totalM?: number;
  readonly floors?: number;
  readonly baseM?: number;
  readonly roof?: RoofShape;
  readonly ridgeM?: number;
  readonly headingDeg?: number;
  /** Its ridge runs the shorter way. */
  readonly isAcross?: boolean;
  /** When it was built. */
  readonly year?: number;
  readonly colour?: string;
  readonly roofColour?: string;
}

export function isPart(tags: Tags): boolean {
  return says(tags, "building:part") && !says(tags, "building");
}

export function isBuilding(tags: Tags): boolean {
  const isBelow = Number(tags.layer) < 0 && !totalOf(tags) && !floorsOf(tags);
  const isGone = ["construction", "ruins", "demolished", "proposed"].includes(tags.building ?? "");
  return (says(tags, "building") || says(tags, "building:part")) && tags.type !== "building" &&
    !isUnderground(tags) && !isBelow && !isGone;
}

function totalOf(tags: Tags): number | undefined {
  return lengthOf(tags.height ?? tags["building:height"], TALLEST_M);
}

function floorsOf(tags: Tags): number | undefined {
  return lengthOf(tags["building:levels"], MOST_FLOORS);
}

export function isTower(tags: Tags): boolean {
  return (totalOf(tags) ?? (floorsOf(tags) ?? 0) * STOREY_M) >= TOWER_M;
}

/** A roof's direction is the way that it falls, and its ridge lies across that. */
function headingOf(direction: string | undefined): number | undefined {
  const point = COMPASS.indexOf(direction?.toUpperCase() ?? "");
  const degrees = point >= 0 ? (point * 360) / COMPASS.length : Number.parseFloat(direction ?? "");
  return Number.isFinite(degrees) ? Math.round(degrees + 270) % 360 : undefined;
}

export function factsOf(tags: Tags): BuildingFacts {
  const material = tags["building:material"] ?? tags["building:facade:material"] ?? "";
  const storeysM = (key: string): number | undefined => {
    const floors = lengthOf(tags[key], MOST_FLOORS);
    return floors && floors * STOREY_M;
  };
  const floors = floorsOf(tags);
  const isWorship = tags.amenity === "place_of_worship";
  return {
    use: USES.get(tags.building ?? tags["building:part"] ?? "") ??
      (isWorship ? "monument" : undefined),
    kind: KINDS_BY_MATERIAL.get(material),
    totalM: totalOf(tags),
    floors: floors && Math.ceil(floors),
    baseM: lengthOf(tags.min_height, TALLEST_M) ?? storeysM("building:min_level"),
    roof: ROOFS.get(tags["roof:shape"] ?? tags["building:roof:shape"] ?? ""),
    ridgeM: lengthOf(tags["roof:height"], TALLEST_M) ?? storeysM("roof:levels"),
    headingDeg: headingOf(tags["roof:direction"]),
    isAcross: tags["roof:orientation"] ? tags["roof:orientation"] === "across" : undefined,
    year: Number(/\d{4}/.exec(tags.start_date ?? tags.year_of_construction ?? "")?.[0]) ||
      undefined,
    colour: hexOf(tags["building:colour"] ?? tags["building:color"] ?? tags.colour) ??
      (material === "glass" ? undefined : COLOURS_BY_MATERIAL.get(material)),
    roofColour: hexOf(tags["roof:colour"] ?? tags["roof:color"]) ??
      COLOURS_BY_MATERIAL.get(tags["roof:material"] ?? ""),
  };
}
