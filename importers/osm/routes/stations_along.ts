/** Tells a route's own stations from those of the lines that it crosses. */
import { foldName } from "../../../packs/mod.ts";
import { colourOf, isRunningLine, modesServed } from "../graph/tags.ts";
import { edgeOf, type MapGraph, type NearSpot, type TrackStep } from "../graph/map_graph.ts";
import type { OsmRoute } from "./read_routes.ts";
import { type MappedStop, type MappedStops, mayServe } from "./mapped_stops.ts";

/** A station's node may lie this far from its track. */
const FURTHEST_STATION_M = 150;
/** Nearer than this it may be shared, even if another line is nearer still. */
const SHARED_M = 40;
const ON_TRACK_M = 1;

export class StationsAlong {
  readonly #graph: MapGraph;
  readonly #spots: ReadonlyMap<MappedStop, readonly NearSpot[]>;
  readonly #listed: ReadonlySet<string>;
  readonly #known = new Map<OsmRoute, MappedStop[]>();

  /** `routes` are all that the extract has. */
  constructor(graph: MapGraph, stops: MappedStops, routes: readonly OsmRoute[]) {
    this.#graph = graph;
    this.#spots = new Map(
      stops.stations.map((stop) => [stop, graph.near(stop, FURTHEST_STATION_M)]),
    );
    this.#listed = new Set(
      routes.flatMap(({ variants, mode }) =>
        variants.flatMap((variant) => variant.stops).map((element) =>
          foldName(stops.of(element, mode)?.name ?? "")
        )
      ),
    );
  }

  /** The route's own stations that lie by its track, the nearest first. */
  of(route: OsmRoute): MappedStop[] {
    if (!this.#known.has(route)) {
      this.#known.set(route, ownStations(this.#graph, route, this.#spots));
    }
    return this.#known.get(route)!;
  }

  /** Some relation has a stop of its name. */
  isListed({ name }: MappedStop): boolean {
    return this.#listed.has(foldName(name));
  }
}

function ownStations(
  graph: MapGraph,
  { colour, mode, variants }: OsmRoute,
  stations: ReadonlyMap<MappedStop, readonly NearSpot[]>,
): MappedStop[] {
  const own = new Set(graph.edgesOf(variants.flatMap(({ ways }) => ways)).map(edgeOf));
  const near = [...stations].flatMap(([station, spots]) => {
    if (!spots.some(({ step }) => own.has(step))) return [];
    const nearestM = (isWanted: (step: TrackStep) => boolean): number =>
      spots.find(({ step }) => isWanted(step))?.awayM ?? Infinity;
    const awayM = nearestM((step) => own.has(step));
    const foreignM = nearestM((step) => !own.has(step) && isRunningLine(step.way.tags));
    return [{ station, tags: station.element.tags, awayM, foreignM }];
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
