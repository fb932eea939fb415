import { plural } from "../../../packs/mod.ts";
import type { LatLon } from "../../network/maths/projection.ts";
import type { Notes } from "../../network/survey/survey.ts";
import type { SourceFile } from "../../source/source_file.ts";
import type { Task } from "../../source/task.ts";
import { type Extract, keyOf, type LatLonBox, type OsmElement, type Tags } from "./extract.ts";
import { KeptElements } from "./kept_elements.ts";
import { placeKey } from "./made_up_id.ts";
import { matchWays } from "./match_ways.ts";
import { openScan } from "./open_scan.ts";
import { ELEMENT_TYPES, type ReadElement } from "./scan.ts";

/** Whatever `isOfRailways` has one of these. */
const KEYS = ["railway", "route", "route_master", "public_transport"];
const RAIL_MODES = [
  "subway",
  "light_rail",
  "tram",
  "monorail",
  "funicular",
  "train",
  "rail",
  "railway",
  "narrow_gauge",
];
const OTHER_MODES = ["bus", "trolleybus", "ferry", "share_taxi", "aerialway"];

function isRoute({ type, tags }: ReadElement): boolean {
  return type === "relation" && RAIL_MODES.includes(tags.route ?? tags.route_master ?? "");
}

function isForOtherModes(tags: Tags): boolean {
  if (tags.station !== undefined || RAIL_MODES.some((mode) => tags[mode] === "yes")) return false;
  return OTHER_MODES.some((mode) => (tags[mode] ?? "no") !== "no") ||
    tags.highway === "bus_stop" || ["bus_station", "ferry_terminal"].includes(tags.amenity ?? "");
}

function isOfRailways(element: ReadElement): boolean {
  const { tags } = element;
  return tags.railway !== undefined || isRoute(element) || isGroup(element) ||
    (tags.public_transport !== undefined && tags.route === undefined && !isForOtherModes(tags));
}

function isGroup({ type, tags }: ReadElement): boolean {
  return type === "relation" && (tags.public_transport ?? "").startsWith("stop_area");
}

function isWithin({ lat, lon }: LatLon, { south, west, north, east }: LatLonBox): boolean {
  return lat >= south && lat <= north && lon >= west && lon <= east;
}

/** Drops each relation that `may` go and has no member left, and then those that held only such. */
function dropEmpty(kept: KeptElements, may: (relation: ReadElement) => boolean): void {
  for (let round = 0; round < 2; round++) {
    for (const relation of kept.all("relation").filter(may)) {
      const hasAny = relation.members.some(({ type, ref }) => kept.get(type, ref));
      if (!hasAny && relation.points.length === 0) kept.drop(relation);
    }
  }
}

/** Where a format gives no node ids, equal places are one node. */
function nodeNamer(kept: KeptElements): (point: LatLon) => string {
  let ids: Map<string, number> | undefined;
  const known = (): Map<string, number> => {
    const found = new Map<string, number>();
    for (const { id, points: [point] } of kept.all("node")) {
      if (point) found.set(placeKey(point), id);
    }
    for (const { nodes, points } of kept.all("way")) {
      if (nodes.length !== points.length) continue;
      for (const [index, id] of nodes.entries()) found.set(placeKey(points[index]!), id);
    }
    return found;
  };
  return (point) => String((ids ??= known()).get(placeKey(point)) ?? `@${placeKey(point)}`);
}

/** In the order of their ids, so that neither the format nor the order of the files matters. */
function extractOf(kept: KeptElements): Extract {
  const extract = new Map<string, OsmElement>();
  const nameOf = nodeNamer(kept);
  for (const type of ELEMENT_TYPES) {
    for (const element of kept.all(type).toArray().sort((a, b) => a.id - b.id)) {
      const { id, tags, points, nodes, members, isUnordered } = element;
      const hasIds = type !== "way" || nodes.length === points.length;
      extract.set(keyOf(type, id), {
        type,
        id: String(id),
        tags,
        points,
        nodes: hasIds ? nodes.map(String) : points.map(nameOf),
        members: members.map(({ type, ref, role }) => ({ type, ref: String(ref), role })),
        ...isUnordered && { isUnordered },
      });
    }
  }
  return extract;
}

/**
 * The railways of some files, as far as they touch `area`. The files are read again for what the
 * railways refer to, so that a whole city's nodes are never held.
 */
export async function readExtract(
  files: readonly SourceFile[],
  notes: Notes,
  task: Task,
  area?: LatLonBox,
): Promise<Extract> {
  const scan = await openScan(files, task);
  const kept = new KeptElements(scan);
  const isOutside = ({ points }: ReadElement): boolean =>
    area !== undefined && points.length > 0 && !points.some((point) => isWithin(point, area));
  await scan({
    types: ELEMENT_TYPES,
    keys: new Set(KEYS),
    visit(element): void {
      if (isOfRailways(element) && !isOutside(element)) kept.keep(element);
    },
  });
  await kept.fetchMembers(kept.all("relation").filter((it) => !isGroup(it)).toArray());
  const cut = await kept.placeNodes();
  matchWays(kept.all("relation").filter(isRoute).toArray(), kept);

  for (const element of [...kept.all("node"), ...kept.all("way")]) {
    if (isOutside(element)) kept.drop(element);
  }
  dropEmpty(kept, area ? () => true : isGroup);
  const cutCount =
    cut.filter(({ id, tags }) =>
      RAIL_MODES.includes(tags.railway ?? "") && kept.get("way", id)?.points.length
    ).length;
  if (cutCount > 0) {
    notes.warnings.push(plural(
      cutCount,
      "The files lack some nodes of {count} railway way, which is taken without them",
      "The files lack some nodes of {count} railway ways, which are taken without them",
    ));
  }
  return extractOf(kept);
}
