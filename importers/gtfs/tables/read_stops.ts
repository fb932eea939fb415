import { type Message, msg, quoted } from "../../../packs/mod.ts";
import type { LatLon } from "../../network/maths/projection.ts";
import { tidyName } from "../../network/survey/names.ts";
import type { Feed } from "./feed.ts";
import type { Row } from "./read_table.ts";

export interface FeedStop extends LatLon {
  readonly id: string;
  /** Its parent's, if it has one. */
  readonly name: string;
  /** The id of its station, or nothing. */
  readonly parent: string;
  /** Its row, and what it is called there. */
  readonly label: Message;
}

/** A boarding area is under a platform, which is under a station. */
const GENERATIONS = 3;

/** Those of the stops that the feed has. */
export async function readStops(
  feed: Feed,
  ids: ReadonlySet<string>,
): Promise<Map<string, FeedStop>> {
  const required = ["stop_id", "stop_name", "stop_lat", "stop_lon"];
  const rows = new Map<string, Row>();
  let wanted = ids;
  for (let generation = 0; generation < GENERATIONS && wanted.size > 0; generation++) {
    const parents = new Set<string>();
    await feed.read("stops.txt", { required, only: ["stop_id", wanted] }, (row) => {
      rows.set(row.id("stop_id"), row);
      if (row.id("parent_station")) parents.add(row.id("parent_station"));
    });
    wanted = parents.difference(rows);
  }
  const parentOf = (child: Row): Row => rows.get(child.id("parent_station") || "\n") ?? child;
  return new Map(
    ids.values().filter((id) => rows.has(id)).map((id) => {
      const row = rows.get(id)!;
      const station = parentOf(parentOf(row));
      const placed = row.text("stop_lat") !== "" || row.text("stop_lon") !== "" ? row : station;
      return [id, {
        id,
        name: tidyName(station.text("stop_name") || row.text("stop_name") || id) || "?",
        parent: station === row ? row.id("parent_station") : station.id("stop_id"),
        label: msg("{place}: the stop {name}", {
          place: row.place,
          name: quoted(row.text("stop_name") || id),
        }),
        lat: placed.number("stop_lat", -90, 90),
        lon: placed.number("stop_lon", -180, 180),
      }];
    }),
  );
}

/** The pairs of these stops, or of their parents, between which passengers may walk. */
export async function readTransfers(
  feed: Feed,
  stops: Iterable<FeedStop>,
): Promise<[string, string][]> {
  const ids = new Set(Iterator.from(stops).flatMap(({ id, parent }) => [id, parent || id]));
  const pairs = new Map<string, [string, string]>();
  await feed.readAny("transfers.txt", { required: [], only: ["from_stop_id", ids] }, (row) => {
    const from = row.id("from_stop_id");
    const to = row.id("to_stop_id");
    // Type 3 forbids the change, and the types above it are for staying aboard.
    const isWalk = Number(row.text("transfer_type")) < 3;
    if (isWalk && from !== to && ids.has(to)) pairs.set(`${from}\n${to}`, [from, to]);
  });
  return [...pairs.values()];
}
