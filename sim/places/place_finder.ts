import {
  abreastM,
  type Bounds,
  boundsAround,
  BoundsTree,
  clamp,
  curveFrame,
  curvePoint,
  distance,
  nearestAlongM,
  pointInFrame,
  type Vector,
  wrapRingM,
} from "../../geometry/mod.ts";
import {
  type Beside,
  type RailId,
  type RailPlace,
  signalFrame,
  type Spot,
  type Stop,
  TrackIndex,
  USUAL_PLATFORM_M,
  type World,
} from "../../packs/mod.ts";
import { pointBeforeEnd } from "../track/junctions.ts";
import type { Layout } from "../track/layout.ts";
import { legPlaceOf } from "../track/path.ts";
import type { LinesidePlace, PlatformStop } from "./place.ts";

export interface PlacedRailway extends Pick<Layout, "track" | "toes"> {
  readonly world: Pick<World, "stations" | "signals">;
}

interface Indexed {
  readonly index: number;
  readonly bounds: Bounds;
}

type IndexedStop = Pick<PlatformStop, "stop" | "indexes"> & { readonly bounds: Bounds };

/** What is further off than this is no part of a place, unless it is named. */
const REACH_M = 100;
/** A platform or a signal on another track counts as this much further off. */
const OTHER_TRACK_M = 30;

function nearest<Item>(items: readonly Item[], awayM: (item: Item) => number): Item | undefined {
  const aways = items.map(awayM);
  return items[aways.indexOf(Math.min(...aways))];
}

function platformEndsM({ atM, direction, lengthM = USUAL_PLATFORM_M }: Stop): [number, number] {
  return direction === "forward" ? [atM - lengthM, atM] : [atM, atM + lengthM];
}

function sharesPlatform(a: Stop, b: Stop): boolean {
  const [fromM, toM] = platformEndsM(a);
  const [otherFromM, otherToM] = platformEndsM(b);
  return a.rail === b.rail && fromM < otherToM && otherFromM < toM;
}

/** Finds what a spot stands beside. */
export class PlaceFinder {
  readonly #railway: PlacedRailway;
  readonly #track: TrackIndex;
  readonly #stops: readonly IndexedStop[][];
  readonly #platforms: BoundsTree<IndexedStop>;
  readonly #signals: BoundsTree<Indexed>;
  readonly #switches: BoundsTree<Indexed>;

  constructor(railway: PlacedRailway) {
    const { track, toes, world: { stations, signals } } = railway;
    const treeOf = (points: readonly Vector[]): BoundsTree<Indexed> =>
      new BoundsTree(points.map((point, index) => ({ index, bounds: boundsAround([point]) })));
    this.#railway = railway;
    this.#track = new TrackIndex(track);
    this.#stops = stations.map(({ stops }, station) =>
      stops.map((stop, order) => ({
        stop,
        indexes: [station, order] as const,
        bounds: boundsAround(
          platformEndsM(stop).map((atM) => curvePoint(track.rails[stop.rail]!.curve, atM)),
        ),
      }))
    );
    this.#platforms = new BoundsTree(this.#stops.flat().filter(({ stop }) => stop.side !== "none"));
    this.#signals = treeOf(signals.map((signal) => signalFrame(track, signal).origin));
    this.#switches = treeOf(toes.map((toe) => pointBeforeEnd(track, toe, 0)));
  }

  find({ point, beside = {} }: Spot): LinesidePlace {
    const { track, world: { signals } } = this.#railway;
    const tracks = this.#tracksAt(point, beside.rails);
    const detourM = ({ rail }: RailPlace): number =>
      tracks.some((own) => own.rail === rail) ? 0 : OTHER_TRACK_M;
    const awayM = ({ bounds }: Indexed): number => distance(bounds.min, point);
    return {
      tracks: tracks.map((place) => legPlaceOf(track, place, "forward")),
      platform: this.#platformAt(point, beside, detourM),
      signal: beside.signal ?? nearest(
        this.#signals.near(point, REACH_M),
        (signal) => awayM(signal) + detourM(signals[signal.index]!),
      )?.index,
      switch: nearest(this.#switches.near(point, REACH_M), awayM)?.index,
    };
  }

  #tracksAt(point: Vector, rails: readonly RailId[] | undefined): RailPlace[] {
    const abreast = this.#track.abreastOf(point, REACH_M);
    const nearestOf = (places: typeof abreast): RailPlace | undefined =>
      nearest(places, ({ frame }) => distance(frame.origin, point));
    if (!rails) return [nearestOf(abreast) ?? []].flat();
    return rails.map((rail) =>
      nearestOf(abreast.filter((place) => place.rail === rail)) ??
        { rail, atM: nearestAlongM(this.#railway.track.rails[rail]!.curve, point) }
    );
  }

  #platformAt(
    point: Vector,
    { station, stop: named }: Beside,
    detourM: (place: RailPlace) => number,
  ): PlatformStop[] {
    const { track } = this.#railway;
    const alongM = (stop: Stop): number => {
      const [fromM, toM] = platformEndsM(stop);
      return abreastM(track.rails[stop.rail]!.curve, (fromM + toM) / 2, point);
    };
    const awayM = ({ stop }: IndexedStop): number => {
      const atM = clamp(alongM(stop), ...platformEndsM(stop));
      return distance(point, curvePoint(track.rails[stop.rail]!.curve, atM)) + detourM(stop);
    };
    const stops = this.#stops[station ?? -1];
    const own = stops?.[named ?? -1] ??
      nearest(stops ?? this.#platforms.near(point, REACH_M), awayM);
    if (!own) return [];
    return this.#stops[own.indexes[0]]!.filter(({ stop }) => sharesPlatform(stop, own.stop))
      .map(({ stop, indexes }) => {
        const { rail, direction } = stop;
        const { curve } = track.rails[rail]!;
        const atM = wrapRingM(curve, alongM(stop));
        const [rightM] = pointInFrame(curveFrame(curve, atM, true), point);
        return {
          stop,
          indexes,
          mark: legPlaceOf(track, stop, direction),
          abreast: legPlaceOf(track, { rail, atM }, direction),
          rightM: direction === "forward" ? rightM : -rightM,
        };
      });
  }
}
