import type { LatLon } from "../../network/maths/projection.ts";
import { placeKey } from "./made_up_id.ts";

/** Each ring ends where it starts. */
export interface RingedArea {
  readonly outer: readonly LatLon[];
  readonly holes: readonly (readonly LatLon[])[];
}

export function isClosed(points: readonly LatLon[]): boolean {
  return points.length > 3 && placeKey(points[0]!) === placeKey(points.at(-1)!);
}

/** Joins lines end to end, turning round those that need it, unless their direction has a meaning. */
export function joinLines(lines: readonly (readonly LatLon[])[], mayTurn = true): LatLon[][] {
  const unused = new Set(lines.filter((line) => line.length > 1));
  const byStart = Map.groupBy(unused, (line) => placeKey(line[0]!));
  const byEnd = Map.groupBy(unused, (line) => placeKey(line.at(-1)!));
  const extend = (chain: LatLon[], isBackwards: boolean): void => {
    while (!isClosed(chain)) {
      const key = placeKey(chain.at(-1)!);
      const leaving = mayTurn || !isBackwards ? byStart.get(key) : undefined;
      const arriving = mayTurn || isBackwards ? byEnd.get(key) : undefined;
      const next = [...leaving ?? [], ...arriving ?? []].find((line) => unused.delete(line));
      if (!next) return;
      const points = leaving?.includes(next) ? next : next.toReversed();
      for (const point of points.slice(1)) chain.push(point);
    }
  };
  const chains: LatLon[][] = [];
  for (const line of unused) {
    unused.delete(line);
    const chain = [...line];
    extend(chain, false);
    extend(chain.reverse(), true);
    chains.push(chain.reverse());
  }
  return chains;
}

function encloses(ring: readonly LatLon[], { lat, lon }: LatLon): boolean {
  let isInside = false;
  for (let index = 1; index < ring.length; index++) {
    const from = ring[index - 1]!;
    const to = ring[index]!;
    if (from.lat > lat === to.lat > lat) continue;
    const share = (lat - from.lat) / (to.lat - from.lat);
    if (lon < from.lon + share * (to.lon - from.lon)) isInside = !isInside;
  }
  return isInside;
}

/** The areas that a multipolygon's ways bound. A ring that the extract cuts is closed straight across. */
export function areasOf(
  members: readonly { readonly role: string; readonly points: readonly LatLon[] }[],
): RingedArea[] {
  const ringsOfRole = (roles: readonly string[]): LatLon[][] =>
    joinLines(members.filter(({ role }) => roles.includes(role)).map(({ points }) => points))
      .map((chain) => isClosed(chain) ? chain : [...chain, chain[0]!]).filter(isClosed);
  const inners = ringsOfRole(["inner"]);
  return ringsOfRole(["outer", "outline", ""]).map((outer) => ({
    outer,
    holes: inners.filter((inner) => inner.slice(0, 3).some((point) => encloses(outer, point))),
  }));
}
