import { type Message, msg, quoted } from "../../../packs/mod.ts";
import type { LatLon } from "../../network/maths/projection.ts";
import type { Notes } from "../../network/survey/survey.ts";
import { ImportError } from "../../source/import_error.ts";
import type { Feed } from "./feed.ts";

/**
 * The points of some shapes, in order, without those that cannot be read. `shape_dist_traveled` is
 * never read: its unit varies.
 */
export async function readShapes(
  feed: Feed,
  ids: ReadonlySet<string>,
  notes?: Notes,
): Promise<Map<string, LatLon[]>> {
  const shapes = new Map<string, (LatLon & { sequence: number })[]>();
  const faults = new Map<string, { first: Message; count: number }>();
  const required = ["shape_id", "shape_pt_lat", "shape_pt_lon", "shape_pt_sequence"];
  if (ids.size === 0) return shapes;
  for (const id of ids) shapes.set(id, []);
  await feed.readAny("shapes.txt", { required, only: ["shape_id", ids] }, (row) => {
    const id = row.id("shape_id");
    try {
      shapes.get(id)!.push({
        lat: row.number("shape_pt_lat", -90, 90),
        lon: row.number("shape_pt_lon", -180, 180),
        sequence: row.number("shape_pt_sequence"),
      });
    } catch (error) {
      if (!(error instanceof ImportError)) throw error;
      const { first = error.reason, count = 0 } = faults.get(id) ?? {};
      faults.set(id, { first, count: count + 1 });
    }
  });
  for (const [id, fault] of faults) {
    notes?.warnings.push(
      msg(
        "Points of the shape {id} cannot be read, and are left out: {count:,}. The first: {first}",
        {
          id: quoted(id),
          ...fault,
        },
      ),
    );
  }
  for (const [id, points] of shapes) {
    if (points.length < 2) shapes.delete(id);
    else points.sort((a, b) => a.sequence - b.sequence);
  }
  return shapes;
}
