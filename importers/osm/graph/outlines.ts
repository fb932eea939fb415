import type { LatLon } from "../../network/maths/projection.ts";
import { type Extract, keyOf, type OsmElement } from "../read/extract.ts";

/** An element's own points, or else those of each of its outer ways. */
export function outlinesOf(element: OsmElement, extract: Extract): (readonly LatLon[])[] {
  if (element.points.length > 0) return [element.points];
  return element.members.filter(({ type, role }) => type === "way" && role !== "inner")
    .map(({ type, ref }) => extract.get(keyOf(type, ref))?.points ?? [])
    .filter((points) => points.length > 0);
}
