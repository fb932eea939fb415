import { type LegId, oppositeLeg } from "../../packs/mod.ts";
import { legPlaceOf } from "../track/path.ts";
import type { Duty } from "./list_duties.ts";
import type { Network } from "./network.ts";

/**
 * How many times as far an empty train would go, so as not to run where services go only the other
 * way, or where a train is left standing.
 */
const WEIGHTS = { wrongLine: 10, stabling: 30 } as const;

/** The sections in which trains are left, but for dead ends, which are on the way to nowhere. */
function stablingSections(
  { world, layout: { track } }: Network,
  duties: readonly Duty[],
): Set<number> {
  const isThrough = (rail: number): boolean =>
    track.onward[2 * track.firstSections[rail]! + 1]!.length > 0 &&
    track.onward[2 * track.firstSections[rail + 1]! - 2]!.length > 0;
  const roads = world.depots!.flatMap(({ roads }) => roads)
    .map(({ rail, fromM, toM }) => ({ rail, atM: (fromM + toM) / 2 }));
  const legs = [
    ...[...roads, ...world.trains].filter(({ rail }) => isThrough(rail))
      .map((place) => legPlaceOf(track, place, "forward").leg),
    ...duties.filter(({ service }) => service.isStabled && service.next === undefined)
      .map(({ pattern }) => pattern.end.ahead.place.leg)
      .filter((leg) => isThrough(track.sections[leg >> 1]!.rail)),
  ];
  return new Set(legs.map((leg) => leg >> 1));
}

/** How many times over each leg's length counts for an empty train. */
export function weighLegs(network: Network, duties: readonly Duty[]): (leg: LegId) => number {
  const used = new Set<LegId>();
  for (const { course } of new Set(duties.map(({ pattern }) => pattern))) {
    for (const { route } of course.stages) for (const leg of route) used.add(leg);
  }
  const stabling = stablingSections(network, duties);
  return (leg) => {
    if (stabling.has(leg >> 1)) return WEIGHTS.stabling;
    return !used.has(leg) && used.has(oppositeLeg(leg)) ? WEIGHTS.wrongLine : 1;
  };
}
