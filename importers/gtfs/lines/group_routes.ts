/** Routes that passengers know as one line: one for each direction, or several of one name. */
import { foldName } from "../../../packs/mod.ts";
import { minBy } from "../../network/maths/statistics.ts";
import type { PlacedStop } from "../stations/placed_stop.ts";
import type { FeedRoute } from "../tables/read_routes.ts";

/** The stations that some trips call at, each as any one of its stops. */
export type CallingOrder = readonly PlacedStop[];

/** Two routes are the directions of a line if they share so much of their stations. */
const SHARED = 0.6;

/** How many pairs of `a`'s stations `b` calls at in the same order, less those in the other. */
function agreement(a: CallingOrder, b: CallingOrder): number {
  const order = a.map((stop) => b.indexOf(stop)).filter((index) => index >= 0);
  return order.slice(1).reduce((total, index, at) => total + Math.sign(index - order[at]!), 0);
}

/** The longest of a route's ways, if they all run one way and that is no ring. */
function oneWayOf(ways: readonly CallingOrder[]): CallingOrder | undefined {
  const longest = minBy(ways, ({ length }) => -length)!;
  const isOneWay = longest[0] !== longest.at(-1) &&
    ways.every((way) => agreement(way, longest) >= 0);
  return isOneWay ? longest : undefined;
}

function areOpposite(a: CallingOrder, b: CallingOrder): boolean {
  return -agreement(a, b) >= SHARED * (Math.max(a.length, b.length) - 1);
}

export function groupRoutes(
  callings: ReadonlyMap<FeedRoute, readonly CallingOrder[]>,
): FeedRoute[][] {
  const routes = [...callings.keys()];
  const kindOf = ({ prefix, agency, mode }: FeedRoute): string => [prefix, agency, mode].join("\n");
  const stations = new Map(routes.map((route) => [route, new Set(callings.get(route)!.flat())]));
  const groups = new Map(routes.map((route) => [route, new Set([route])]));
  const join = (a: FeedRoute, b: FeedRoute): void => {
    for (const route of groups.get(b)!) groups.set(route, groups.get(a)!.add(route));
  };

  const nameOf = (route: FeedRoute): string => foldName(route.ref || route.name) || route.id;
  for (const alike of Map.groupBy(routes, (route) => kindOf(route) + nameOf(route)).values()) {
    for (const [index, route] of alike.entries()) {
      for (const other of alike.slice(0, index)) {
        if (stations.get(route)!.intersection(stations.get(other)!).size > 1) join(other, route);
      }
    }
  }
  const ways = new Map(routes.map((route) => [route, oneWayOf(callings.get(route)!)]));
  const isSingle = (route: FeedRoute): boolean =>
    groups.get(route)!.size === 1 && !!ways.get(route);
  for (const alike of Map.groupBy(routes, (route) => kindOf(route) + route.colour).values()) {
    for (const route of alike) {
      if (!isSingle(route)) continue;
      const opposite = minBy(
        alike.filter((other) => isSingle(other) && areOpposite(ways.get(route)!, ways.get(other)!)),
        (other) => stations.get(other)!.symmetricDifference(stations.get(route)!).size,
      );
      if (opposite) join(route, opposite);
    }
  }
  return Array.from(new Set(groups.values()), (group) => [...group]);
}
