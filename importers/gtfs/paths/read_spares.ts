import type { Projection } from "../../network/maths/projection.ts";
import type { Line } from "../../network/survey/survey.ts";
import type { Feed } from "../tables/feed.ts";
import type { FeedRoute } from "../tables/read_routes.ts";
import { readShapes } from "../tables/read_shapes.ts";
import type { Donor } from "./donors.ts";
import { shapeOf } from "./place_on_shape.ts";

/** With more shapes than this, the others are a country's railway, and not the rest of a network. */
const MOST_SPARES = 1000;

/** The shapes of routes that were not chosen, but are of the same kind and agency as some that were. */
export async function readSpares(
  feed: Feed,
  chosen: ReadonlyMap<FeedRoute, Line>,
  others: readonly FeedRoute[],
  projection: Projection,
): Promise<Donor[]> {
  const kindOf = ({ prefix, agency, mode }: FeedRoute): string => [prefix, agency, mode].join("\n");
  const lines = new Map(chosen.entries().map(([route, line]) => [kindOf(route), line]));
  const kin = new Map(
    others.filter((route) => lines.has(kindOf(route))).map((route) => [route.id, route]),
  );
  if (kin.size === 0 || !feed.has("shapes.txt")) return [];
  const routes = new Map<string, FeedRoute>();
  await feed.read("trips.txt", { required: ["route_id"], only: ["route_id", kin] }, (row) => {
    const shape = row.id("shape_id");
    if (shape && routes.size < MOST_SPARES) routes.set(shape, kin.get(row.id("route_id"))!);
  });
  return Array.from(await readShapes(feed, new Set(routes.keys())), ([id, points]) => ({
    shape: shapeOf(points.map((point) => projection.project(point))),
    lines: new Set([{ ...lines.get(kindOf(routes.get(id)!))! }]),
    sites: new Set(),
  }));
}
