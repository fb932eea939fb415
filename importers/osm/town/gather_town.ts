import type { Point } from "../../../geometry/mod.ts";
import type { LatLon, Projection } from "../../network/maths/projection.ts";
import type { TownReach } from "../../network/town/reach.ts";
import type { Tags } from "../read/extract.ts";
import { KeptElements } from "../read/kept_elements.ts";
import { IdTable } from "../read/id_table.ts";
import { NONE, type ReadElement, type Scan } from "../read/scan.ts";
import { isBuilding, isTower } from "./building_tags.ts";
import { areaKindOf, isWater, riverWidthM, streetOf } from "./ground_tags.ts";

const KEYS = new Set([
  "building",
  "building:part",
  "highway",
  "natural",
  "waterway",
  "landuse",
  "leisure",
  "amenity",
  "place",
]);
const NATURAL = new Set(["natural"]);
/** These tags are many and long, and say nothing of how a thing looks. */
const UNUSED_KEY = /^(addr|source|ref|tiger|name:|contact|wiki|note|nycdoitt|description)/;
/** Nodes are sorted by cells of this many to a degree, so that few have to be projected. */
const CELLS_PER_DEGREE = 2000;

/** A pack may hold only so many words, and a town has two or so for each node. */
const MOST_NODES = 2_000_000;

const OUTSIDE = 0;
const SKYLINE = 1;
const TOWN = 2;

export function planPointOf(projection: Projection, place: LatLon): Point {
  const { x, z } = projection.project(place);
  return [x, z];
}

function zoneFinder(
  projection: Projection,
  reach: TownReach,
): (lat: number, lon: number) => number {
  const zones = new Map<number, number>();
  return (lat, lon) => {
    // A projection folds the far side of the Earth onto the near.
    if (Math.abs(lat - projection.origin.lat) > 10) return OUTSIDE;
    const row = Math.round(lat * CELLS_PER_DEGREE);
    const column = Math.round(lon * CELLS_PER_DEGREE);
    const key = row * 1000 * CELLS_PER_DEGREE + column;
    let zone = zones.get(key);
    if (zone !== undefined) return zone;
    const place = { lat: row / CELLS_PER_DEGREE, lon: column / CELLS_PER_DEGREE };
    const point = planPointOf(projection, place);
    zone = reach.town.has(point) ? TOWN : reach.skyline.has(point) ? SKYLINE : OUTSIDE;
    if (zones.size > 1_000_000) zones.clear();
    zones.set(key, zone);
    return zone;
  };
}

/** The furthest zone in which it is wanted, if any. */
function zoneFor(tags: Tags): number | undefined {
  if (isBuilding(tags)) return isTower(tags) ? SKYLINE : TOWN;
  if (isWater(tags) || riverWidthM(tags) || tags.natural === "coastline") return SKYLINE;
  const isTree = tags.natural === "tree" || tags.natural === "tree_row";
  return isTree || streetOf(tags) || areaKindOf(tags) ? TOWN : undefined;
}

function trimmed(element: ReadElement): ReadElement {
  const tags: Record<string, string | undefined> = {};
  for (const key in element.tags) if (!UNUSED_KEY.test(key)) tags[key] = element.tags[key];
  return { ...element, tags };
}

/**
 * All that is built of the town, with its points; or else how many times too large it is. Only the
 * ids of the nodes within reach are held.
 */
export async function gatherTown(
  scan: Scan,
  projection: Projection,
  reach: TownReach,
): Promise<KeptElements | number> {
  const kept = new KeptElements(scan);
  const zoneAt = zoneFinder(projection, reach);
  const inSkyline = new IdTable();
  const inTown = new IdTable();
  const hasNode = (id: number): boolean => inTown.slotOf(id) >= 0 || inSkyline.slotOf(id) >= 0;
  const zoneOf = ({ points = NONE, nodes = NONE }: Partial<ReadElement>): number => {
    if (nodes.some((id) => inTown.slotOf(id) >= 0)) return TOWN;
    const byIds = nodes.some(hasNode) ? SKYLINE : OUTSIDE;
    return points.reduce((best, { lat, lon }) => Math.max(best, zoneAt(lat, lon)), byIds);
  };

  const areas: ReadElement[] = [];
  await scan({
    types: ["node", "relation"],
    keys: KEYS,
    place(id, lat, lon): void {
      const zone = zoneAt(lat, lon);
      if (zone !== OUTSIDE) (zone === TOWN ? inTown : inSkyline).add(id);
    },
    visit(element): void {
      const { type, tags } = element;
      if (type === "node" && tags.natural === "tree" && zoneOf(element) === TOWN) {
        kept.keep(element);
      }
      if (type === "relation" && tags.type === "multipolygon" && zoneFor(tags)) {
        areas.push(trimmed(element));
      }
    },
  });

  if (inTown.size > MOST_NODES) return inTown.size / MOST_NODES;

  const ringZones = new Map(
    areas.flatMap(({ members }) => members.map(({ ref }) => [ref, OUTSIDE])),
  );
  let hasCoast = false;
  await scan({
    types: ["way"],
    keys: KEYS,
    hasId: (_, id) => ringZones.has(id),
    hasNode,
    visit(way): void {
      if (way.type !== "way") return;
      const zone = zoneOf(way);
      if (ringZones.has(way.id)) ringZones.set(way.id, Math.max(zone, ringZones.get(way.id)!));
      if (zone === OUTSIDE || zone < (zoneFor(way.tags) ?? Infinity)) return;
      hasCoast ||= way.tags.natural === "coastline";
      kept.keep(trimmed(way));
    },
  });
  const near = areas.filter(({ tags, members }) =>
    members.some((member) => Math.max(ringZones.get(member.ref)!, zoneOf(member)) >= zoneFor(tags)!)
  );
  for (const area of near) kept.keep(area);
  await kept.fetchMembers(near);
  // Which side of a coast is sea can only be told from the whole of it.
  const visit = (way: ReadElement): void => {
    if (way.type === "way" && way.tags.natural === "coastline") kept.keep(trimmed(way));
  };
  if (hasCoast) await scan({ types: ["way"], keys: NATURAL, visit });
  await kept.placeNodes();
  return kept;
}
