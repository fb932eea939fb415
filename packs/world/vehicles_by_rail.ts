import type { Track } from "./track.ts";
import type { Vehicle } from "./train.ts";
import type { World } from "./world.ts";

/** By rail: the lowest of the rails that it is joined to, however distantly. */
function networksOf({ rails, sections, onward }: Track): number[] {
  const parents = rails.map((_, rail) => rail);
  const rootOf = (rail: number): number => {
    let root = rail;
    while (parents[root] !== root) root = parents[root] = parents[parents[root]!]!;
    return root;
  };
  onward.forEach((legs, leg) => {
    for (const next of legs) {
      const roots = [leg, next].map((each) => rootOf(sections[each >> 1]!.rail));
      parents[Math.max(...roots)] = Math.min(...roots);
    }
  });
  return rails.map((_, rail) => rootOf(rail));
}

/**
 * By rail, the vehicles of the lines that can reach it, so that a tramway need not make room for a metro.
 * Rails that are joined share one list. There is none where no line comes, or a service that has no line.
 */
export function lineVehiclesByRail(
  { track, services, trains }: Pick<World, "track" | "services" | "trains">,
): (readonly Vehicle[] | undefined)[] {
  if (!services.some(({ line }) => line)) return [];
  const networks = networksOf(track);
  const users = [
    ...trains.map(({ rail, consist }) => ({ rail, consist, isLine: true })),
    ...services.flatMap(({ calls, consist, line, isEmpty }) =>
      calls[0]!.stops.map(({ rail }) => ({ rail, consist, isLine: Boolean(line ?? isEmpty) }))
    ),
  ];
  const byNetwork = new Map<number, Vehicle[]>();
  for (const [network, all] of Map.groupBy(users, ({ rail }) => networks[rail]!)) {
    const cars = [...new Set(all.map(({ consist }) => consist))].flatMap(({ cars }) => cars);
    if (all.every(({ isLine }) => isLine)) {
      byNetwork.set(network, [...new Set(cars.map(({ vehicle }) => vehicle))]);
    }
  }
  return networks.map((network) => byNetwork.get(network));
}
