import type { LegId, Station, Track } from "../../packs/mod.ts";
import { legIndexAt, legPlaceOf, type Path } from "./path.ts";

/** The stops on each leg, in order along it. */
export type StopIndex = ReadonlyMap<
  LegId,
  readonly { readonly station: string; readonly alongM: number }[]
>;

export function indexStops(track: Track, stations: readonly Station[]): StopIndex {
  const stops = stations.flatMap(({ name, stops }) =>
    stops.map((stop) => ({ station: name, ...legPlaceOf(track, stop, stop.direction) }))
  );
  return Map.groupBy(stops.sort((a, b) => a.alongM - b.alongM), ({ leg }) => leg);
}

/** The first stop beyond `fromM`, within the path. */
export function firstStopBeyond(
  stops: StopIndex,
  path: Path,
  fromM: number,
): { station: string; atM: number } | undefined {
  for (let index = legIndexAt(path, fromM); index < path.legs.length; index++) {
    const startM = path.startsM[index]!;
    const found = stops.get(path.legs[index]!)?.find(({ alongM }) => startM + alongM > fromM);
    if (found) return { station: found.station, atM: startM + found.alongM };
  }
  return undefined;
}
