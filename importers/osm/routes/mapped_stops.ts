/** Stations, stopping places and platforms, each with a place and the best name that the map gives it. */
import { apartM, type PlanPoint } from "../../network/maths/polyline.ts";
import type { Projection } from "../../network/maths/projection.ts";
import { mean, minBy } from "../../network/maths/statistics.ts";
import { stationName } from "../../network/survey/names.ts";
import type { Mode } from "../../network/survey/survey.ts";
import { outlinesOf } from "../graph/outlines.ts";
import { isOpen, isPlatform, isStation, modesServed } from "../graph/tags.ts";
import { type Extract, keyOf, type OsmElement } from "../read/extract.ts";

export interface MappedStop extends PlanPoint {
  readonly element: OsmElement;
  /** Empty if the map has none. */
  readonly name: string;
  /** The stop areas that it is in, and their groups. */
  readonly areas: readonly OsmElement[];
}

/** A stop with no name takes that of a station this near. */
const NAMED_WITHIN_M = 300;

export function mayServe({ element }: MappedStop, mode: Mode): boolean {
  const modes = modesServed(element.tags);
  return modes.length === 0 || modes.includes(mode);
}

export class MappedStops {
  /** Those that are open, and have a name. */
  readonly stations: readonly MappedStop[];
  readonly #extract: Extract;
  readonly #projection: Projection;
  readonly #holders: ReadonlyMap<string, readonly { area: OsmElement }[]>;
  readonly #known = new Map<OsmElement, MappedStop | undefined>();

  constructor(extract: Extract, projection: Projection) {
    this.#extract = extract;
    this.#projection = projection;
    const held = extract.values().filter(({ tags }) =>
      tags.public_transport?.startsWith("stop_area")
    )
      .flatMap((area) => area.members.map(({ type, ref }) => ({ key: keyOf(type, ref), area })));
    this.#holders = Map.groupBy(held, ({ key }) => key);
    this.stations = [...extract.values()].filter(({ tags }) => isStation(tags) && isOpen(tags))
      .flatMap((element) => this.#read(element) ?? []).filter(({ name }) => name !== "");
    for (const station of this.stations) this.#known.set(station.element, station);
  }

  /** A member of a route of this mode. Nothing, if it has no place. */
  of(element: OsmElement, mode: Mode): MappedStop | undefined {
    if (!this.#known.has(element)) {
      const stop = this.#read(element);
      // A platform's own name is often only its number, or where its trains go.
      const isNamed = !stop ||
        (stop.name !== "" && (!isPlatform(element.tags) || stop.areas.length > 0));
      this.#known.set(element, isNamed ? stop : { ...stop, name: this.#nameNear(stop, mode) });
    }
    return this.#known.get(element);
  }

  #nameNear(stop: MappedStop, mode: Mode): string {
    const near = this.stations.filter((other) => apartM(other, stop) < NAMED_WITHIN_M);
    if (near.some(({ name }) => name === stop.name)) return stop.name;
    const own = near.filter((other) => mayServe(other, mode));
    const nearest = minBy(own.length > 0 || stop.name ? own : near, (other) => apartM(other, stop));
    return nearest && (!stop.name || apartM(nearest, stop) < NAMED_WITHIN_M / 3)
      ? nearest.name
      : stop.name;
  }

  #areasOf({ type, id }: OsmElement): OsmElement[] {
    return this.#holders.get(keyOf(type, id))?.map(({ area }) => area) ?? [];
  }

  #read(element: OsmElement): MappedStop | undefined {
    const { tags } = element;
    const places = outlinesOf(element, this.#extract).flat().map((point) =>
      this.#projection.project(point)
    );
    if (places.length === 0) return undefined;
    const middle = (axis: "x" | "z"): number => {
      const values = places.map((place) => place[axis]).sort((a, b) => a - b);
      return mean([values[0]!, values.at(-1)!]);
    };
    const areas = this.#areasOf(element);
    const own = tags.name ?? tags["name:en"] ?? tags.official_name ?? tags.alt_name;
    const shared = areas[0]?.tags.name;
    return {
      element,
      name: stationName((isPlatform(tags) ? shared ?? own : own ?? shared) ?? ""),
      x: middle("x"),
      z: middle("z"),
      areas: [...areas, ...areas.flatMap((area) => this.#areasOf(area))],
    };
  }
}
