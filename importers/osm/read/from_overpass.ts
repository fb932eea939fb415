import type { LatLon } from "../../network/maths/projection.ts";
import { type JsonObject, objectsIn, tagsIn } from "./json_values.ts";
import { isElementType, latLonOf, NONE, type ReadElement, type ReadMember } from "./scan.ts";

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
export function fromOverpass(given: JsonObject): ReadElement[] {
  const { type, nodes, geometry } = given;
  if (!isElementType(type)) return [];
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
