import type { LatLon } from "../../network/maths/projection.ts";
import type { Feed } from "./feed.ts";

/** The points of some shapes, in order. `shape_dist_traveled` is never read: its unit varies. */
export async function readShapes(
  feed: Feed,
  ids: ReadonlySet<string>,
): Promise<Map<string, LatLon[]>> {
  const shapes = new Map<string, (LatLon & { sequence: number })[]>();
  const required = ["shape_id", "shape_pt_lat", "shape_pt_lon", "shape_pt_sequence"];
  if (ids.size === 0) return shapes;
  for (const id of ids) shapes.set(id, []);
  await feed.readAny("shapes.txt", { required, only: ["shape_id", ids] }, (row) => {
    shapes.get(row.id("shape_id"))!.push({
      lat: row.number("shape_pt_lat", -90, 90),
      lon: row.number("shape_pt_lon", -180, 180),
      sequence: row.number("shape_pt_sequence"),
    });
  });
  for (const [id, points] of shapes) {
    if (points.length < 2) shapes.delete(id);
    else points.sort((a, b) => a.sequence - b.sequence);
  }
  return shapes;
}
