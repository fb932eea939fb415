import { msg, quoted } from "../../../packs/mod.ts";
import type { LatLon } from "../../network/maths/projection.ts";
import { type JsonObject, objectsIn, tagsIn } from "./json_values.ts";
import { isElementType, latLonOf, NONE, type ReadElement, type ReadMember } from "./scan.ts";
import { badPlace, TextFault } from "./text_faults.ts";

/** What has none of these is on no map, as a count is not. */
const PLACED = ["lat", "nodes", "members", "geometry"];

function pointsOf(holder: JsonObject): LatLon[] {
  const geometry = objectsIn(holder.geometry);
  return (geometry.length > 0 ? geometry : objectsIn([holder, holder.center])).flatMap(latLonOf);
}

function memberOf(member: JsonObject): ReadMember[] {
  const { type, ref, role } = member;
  if (!isElementType(type)) return [];
  return [{ type, ref: Number(ref), role: String(role ?? ""), points: pointsOf(member) }];
}

/** An element of an answer to `out body`, `out geom` or `out center`; or nothing. */
export function fromOverpass(given: JsonObject, offset: number): ReadElement[] {
  const { type, nodes, geometry } = given;
  if (!isElementType(type)) {
    if (!PLACED.some((key) => key in given)) return [];
    const found = quoted(String(type));
    throw new TextFault(
      offset,
      msg("Expected a node, way, relation or Feature, found {found}", { found }),
    );
  }
  if ("lat" in given && latLonOf(given).length === 0) {
    throw badPlace(offset, [given.lon, given.lat]);
  }
  // An answer that is cut to a box has `null` for each point outside it.
  const isGiven = (_: unknown, index: number): boolean =>
    !Array.isArray(geometry) || geometry[index] !== null;
  return [{
    type,
    id: Number(given.id),
    tags: tagsIn(given.tags),
    points: pointsOf(given),
    nodes: Array.isArray(nodes) ? nodes.filter(isGiven).map(Number) : NONE,
    members: objectsIn(given.members).flatMap(memberOf),
  }];
}
