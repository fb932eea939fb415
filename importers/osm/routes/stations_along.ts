/** Tells a route's own stations from those of the lines that it crosses. */
import { colourOf, isRunningLine, modesServed } from "../graph/tags.ts";
import { edgeOf, type TrackGraph, type TrackStep } from "../graph/track_graph.ts";
import type { OsmRoute } from "./read_routes.ts";
import { type MappedStop, mayServe } from "./mapped_stops.ts";

/** A station's node may lie this far from its track. */
const FURTHEST_STATION_M = 150;
/** Nearer than this it may be shared, even if another line is nearer still. */
const SHARED_M = 40;
const ON_TRACK_M = 1;

/** Of these stations, those of the route that lie by its track, the nearest first. */
export function stationsAlong(
  graph: TrackGraph,
  { colour, mode, variants }: OsmRoute,
  stations: readonly MappedStop[],
): MappedStop[] {
  const own = new Set(graph.edgesOf(variants.flatMap(({ ways }) => ways)).map(edgeOf));
  const near = stations.flatMap((station) => {
    const spots = graph.near(station, FURTHEST_STATION_M);
    const nearestM = (isWanted: (step: TrackStep) => boolean): number =>
      spots.find(({ step }) => isWanted(step))?.awayM ?? Infinity;
    const awayM = nearestM((step) => own.has(step));
    const foreignM = nearestM((step) => !own.has(step) && isRunningLine(step.way.tags));
    return awayM < Infinity ? [{ station, tags: station.element.tags, awayM, foreignM }] : [];
  });
  const isColourKept = near.some(({ tags }) => colour && colourOf(tags) === colour);
  const isModeKept =
    near.filter(({ tags }) => modesServed(tags).includes(mode)).length > near.length / 2;

  return near.filter(({ station, tags, awayM, foreignM }) => {
    if (awayM < ON_TRACK_M) return foreignM > awayM || mayServe(station, mode);
    if (!mayServe(station, mode)) return false;
    if (isColourKept && colourOf(tags)) return colourOf(tags) === colour;
    const isVague = isModeKept && modesServed(tags).length === 0;
    return foreignM > ON_TRACK_M &&
      (isVague ? awayM < Math.min(SHARED_M, foreignM) : awayM < Math.max(SHARED_M, 2 * foreignM));
  }).sort((a, b) => a.awayM - b.awayM).map(({ station }) => station);
}
