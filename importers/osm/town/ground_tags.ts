/** What OpenStreetMap's tags say of streets, ground, water and trees. */
import { type Point, signedArea } from "../../../geometry/mod.ts";
import type { TownKind, TownStreet } from "../../network/town/town.ts";
import type { Side } from "../../network/survey/choices.ts";
import type { Tags } from "../read/extract.ts";
import { lengthOf } from "./measures.ts";

type StreetTraits = Omit<TownStreet, "line" | "name">;

/** Lanes for both ways, the width of each, and that of a pavement. */
const ROADS = new Map<string, readonly [lanes: number, laneM: number, pavementM: number]>([
  ["motorway", [4, 3.9, 0]],
  ["trunk", [4, 3.6, 0]],
  ["primary", [4, 3.3, 2.5]],
  ["secondary", [2, 4, 2.5]],
  ["tertiary", [2, 3.8, 2.2]],
  ["unclassified", [2, 3.1, 1.8]],
  ["residential", [2, 3.3, 2]],
  ["road", [2, 3, 0]],
  ["busway", [2, 3.3, 0]],
  ["living_street", [1, 5, 1]],
  ["service", [1, 3.8, 0]],
]);
/** These have no centre line, unless their lanes are given. */
const UNMARKED = ["residential", "unclassified", "road", "living_street", "service"];
const UNFRONTED = /^(motorway|trunk|service|busway)|_link$/;
const PATH_WIDTHS_M = new Map([
  ["pedestrian", 7],
  ["footway", 2.2],
  ["cycleway", 2.2],
  ["steps", 2.5],
  ["track", 2.8],
  ["path", 1.5],
  ["bridleway", 1.5],
]);
const STREAM_WIDTHS_M = new Map([["stream", 2], ["ditch", 1], ["drain", 1]]);
const RIVER_WIDTHS_M = new Map([["river", 16], ["canal", 12]]);
const LEAST_ONE_WAY_M = 4.5;
const ZEBRA_M = 3;

const AREAS: readonly (readonly [TownKind, key: string, values: string])[] = [
  ["parking", "amenity", "parking"],
  ["square", "place", "square"],
  ["square", "amenity", "marketplace"],
  ["sand", "natural", "beach sand shingle"],
  ["sand", "leisure", "playground"],
  ["wood", "natural", "wood"],
  ["wood", "landuse", "forest"],
  ["park", "leisure", "park garden nature_reserve"],
  ["park", "landuse", "cemetery orchard allotments"],
  ["park", "natural", "scrub"],
  ["lawn", "landuse", "grass meadow village_green recreation_ground flowerbed"],
  ["lawn", "natural", "grassland heath wetland"],
  ["lawn", "leisure", "pitch golf_course common dog_park"],
  ["field", "landuse", "farmland vineyard"],
  ["yard", "landuse", "industrial commercial retail railway construction garages port depot"],
];

export function says(tags: Tags, key: string): boolean {
  return (tags[key] ?? "no") !== "no";
}

export function isUnderground(tags: Tags): boolean {
  return (says(tags, "tunnel") && tags.tunnel !== "building_passage") ||
    (says(tags, "covered") && Number(tags.layer) < 0) || tags.location === "underground" ||
    tags.parking === "underground";
}

function isHidden(tags: Tags): boolean {
  return isUnderground(tags) || says(tags, "indoor") || Number.parseFloat(tags.level ?? "") < 0;
}

export function isWater(tags: Tags): boolean {
  return !isHidden(tags) && tags.intermittent !== "yes" && tags.amenity !== "fountain" &&
    (tags.natural === "water" || ["riverbank", "dock"].includes(tags.waterway ?? "") ||
      tags.landuse === "reservoir");
}

/** Of a river that is mapped by its middle. */
export function riverWidthM(tags: Tags): number | undefined {
  const usualM = RIVER_WIDTHS_M.get(tags.waterway ?? "");
  return usualM && !isHidden(tags) ? lengthOf(tags.width, 500) ?? usualM : undefined;
}

export function areaKindOf(tags: Tags): TownKind | undefined {
  if (isHidden(tags) || says(tags, "building") || Number(tags.layer) < 0) return undefined;
  const isArea = tags.area === "yes" || tags.type === "multipolygon";
  if (isArea && PATH_WIDTHS_M.has(tags.highway ?? "")) return "square";
  if (isArea && ROADS.has(tags.highway ?? "")) return "parking";
  return AREAS.find(([, key, values]) => tags[key] && values.split(" ").includes(tags[key]))?.[0];
}

function roadOf(tags: Tags): StreetTraits | undefined {
  const highway = tags.highway ?? "";
  const isLink = highway.endsWith("_link");
  const usual = ROADS.get(highway.replace("_link", ""));
  if (!usual) return undefined;
  const [bothWays, laneM, pavementM] = usual;
  const isOneWay = says(tags, "oneway") || highway === "motorway" || says(tags, "junction");
  const given = lengthOf(tags.lanes, 12);
  const lanes = Math.ceil(given ?? (isLink ? 1 : isOneWay ? bothWays / 2 : bothWays));
  const leastM = highway === "service" ? 0 : LEAST_ONE_WAY_M;
  const isMarked = tags.lane_markings !== "no" &&
    (given !== undefined || !UNMARKED.includes(highway));
  const hasNoPavement = ["no", "none"].includes(tags.sidewalk ?? "");
  return {
    kind: "road",
    widthM: Math.max(2, lengthOf(tags.width, 60) ?? Math.max(leastM, lanes * laneM)),
    pavementM: hasNoPavement ? 0 : pavementM,
    lanes: isMarked ? lanes : 1,
    isOneWay,
    isMotorway: /^(motorway|trunk)$/.test(highway),
    isResidential: !UNFRONTED.test(highway) && !says(tags, "bridge"),
  };
}

export function streetOf(tags: Tags): StreetTraits | undefined {
  if (isHidden(tags) || tags.area === "yes") return undefined;
  const plain = (kind: TownStreet["kind"], usualM: number | undefined): StreetTraits | undefined =>
    usualM === undefined ? undefined : {
      kind,
      widthM: Math.max(0.5, lengthOf(tags.width, 40) ?? usualM),
      pavementM: 0,
      lanes: 1,
    };
  if ([tags.footway, tags.cycleway, tags.path].includes("crossing")) {
    const isMarked = tags.crossing !== "unmarked" && tags["crossing:markings"] !== "no";
    if (!isMarked || says(tags, "bridge")) return undefined;
    return { kind: "road", widthM: ZEBRA_M, pavementM: 0, lanes: 1, isZebra: true };
  }
  const street = roadOf(tags) ?? plain("path", PATH_WIDTHS_M.get(tags.highway ?? ""));
  if (!street) return plain("stream", STREAM_WIDTHS_M.get(tags.waterway ?? ""));
  if (!says(tags, "bridge")) return street;
  return { ...street, bridgeLayer: Number.parseInt(tags.layer ?? "") || 1 };
}

/** A road's line in the direction of its traffic, and the side that is driven on if it shows that. */
export function drivenLine(
  tags: Tags,
  drawn: readonly Point[],
): Pick<TownStreet, "line" | "keeps"> {
  const line = tags.oneway === "-1" ? drawn.toReversed() : drawn;
  const told = (["left", "right"] as const).find((side) => side === tags.driving_side);
  if (told || tags.junction !== "roundabout" || line.length < 3) return { line, keeps: told };
  // With z down the map, a positive area is clockwise.
  const keeps: Side = signedArea(line) > 0 ? "left" : "right";
  return { line, keeps };
}
