/** Tells a route's own stations from those of the lines that it crosses. */
import { foldName } from "../../packs/mod.ts";
import { apartM, type PlanPoint, Polyline } from "../network/maths/polyline.ts";
import type { Projection } from "../network/maths/projection.ts";
import { mean, minBy } from "../network/maths/statistics.ts";
import { stationName, type StationSite } from "../network/survey/survey.ts";
import { type Extract, keyOf, type OsmElement, type Tags } from "./read/extract.ts";
import type { OsmRoute, Variant } from "./find_routes.ts";
import { colourOf, isOpen, isRunningLine, isStation, modesServed } from "./tags.ts";

interface Candidate extends StationSite {
  readonly tags: Tags;
}

/** A station's node may lie this far from its track. */
export const FURTHEST_STATION_M = 150;
/** Nearer than this it may be shared, even if another line is nearer still. */
const SHARED_M = 40;
const ON_TRACK_M = 1;
/** Two places are one station within the first of these, or within the second if they have one name. */
const SAME_PLACE_M = 120;
const SAME_NAME_M = 600;

function distanceTo(paths: readonly Polyline[], point: PlanPoint): number {
  return paths.reduce((leastM, path) => Math.min(leastM, path.nearest(point).awayM), Infinity);
}

/** Finds the stations of one route's variants. A station that several share is one object. */
export class StationFinder {
  readonly #extract: Extract;
  readonly #route: OsmRoute;
  readonly #projection: Projection;
  readonly #named: readonly Candidate[];
  readonly #areaNames: ReadonlyMap<string, string | undefined>;
  readonly #sites: StationSite[] = [];

  constructor(extract: Extract, route: OsmRoute, projection: Projection) {
    this.#extract = extract;
    this.#route = route;
    this.#projection = projection;
    this.#areaNames = new Map(
      extract.values().filter(({ tags }) => tags.public_transport === "stop_area").flatMap((
        { members, tags },
      ) => members.map(({ type, ref }) => [keyOf(type, ref), tags.name] as const)),
    );
    this.#named = [...extract.values()]
      .filter(({ tags, points }) => points.length > 0 && isStation(tags) && isOpen(tags))
      .map((element) => this.#candidate(element)).filter(({ name }) => name !== "");
  }

  /** A relation's stops, in order; or, if it names too few of them, the stations that lie along its ways. */
  stationsOf({ stops, ways }: Variant): { sites: StationSite[]; isListed: boolean } {
    const listed = stops.map((stop) => this.#candidate(stop)).map((stop) => {
      const near = this.#named.filter((other) => apartM(other, stop) < 2 * FURTHEST_STATION_M);
      const costOf = (other: Candidate): number =>
        apartM(other, stop) + (this.#serves(other) ? 0 : 1e3);
      return { ...stop, name: stop.name || (minBy(near, costOf)?.name ?? "") };
    });
    for (const named of listed.filter(({ name }) => name !== "")) this.#siteFor(named);
    const sites = [...new Set(listed.map((stop) => this.#siteFor(stop)))];
    const along = this.#along(ways);
    const isListed = sites.length > 1 &&
      new Set(along.map(({ name }) => name)).size <= 2 * sites.length;
    return {
      sites: isListed ? sites : [...sites, ...along.map((found) => this.#siteFor(found))],
      isListed,
    };
  }

  #candidate({ type, id, tags, points }: OsmElement): Candidate {
    const places = points.map((point) => this.#projection.project(point));
    const x = mean(places.map(({ x }) => x));
    const z = mean(places.map(({ z }) => z));
    const isPlatform = [tags.railway, tags.public_transport].includes("platform");
    const own = tags.name ?? tags["name:en"];
    const area = this.#areaNames.get(keyOf(type, id));
    return { name: stationName((isPlatform ? area ?? own : own ?? area) ?? ""), x, z, tags };
  }

  #serves({ tags }: Candidate): boolean {
    const modes = modesServed(tags);
    return modes.length === 0 || modes.includes(this.#route.mode);
  }

  /** The nearest first, so that it is the one that stands for its station. */
  #along(ways: readonly OsmElement[]): Candidate[] {
    const pathOf = ({ points }: OsmElement): Polyline =>
      new Polyline(points.map((point) => this.#projection.project(point)));
    const owned = new Set(this.#route.variants.flatMap((variant) => variant.ways));
    const own = ways.map(pathOf);
    const foreign = [...this.#extract.values()]
      .filter((way) => way.points.length > 1 && isRunningLine(way.tags) && !owned.has(way)).map(
        pathOf,
      );
    const near = this.#named.map((station) => ({ ...station, awayM: distanceTo(own, station) }))
      .filter(({ awayM }) => awayM < FURTHEST_STATION_M);
    const { colour, mode } = this.#route;
    const isColourKept = near.some(({ tags }) => colour && colourOf(tags) === colour);
    const isModeKept =
      near.filter(({ tags }) => modesServed(tags).includes(mode)).length > near.length / 2;

    return near.filter((station) => {
      const { awayM, tags } = station;
      if (awayM < ON_TRACK_M) return true;
      if (!this.#serves(station)) return false;
      if (isColourKept && colourOf(tags)) return colourOf(tags) === colour;
      const foreignM = distanceTo(foreign, station);
      const isVague = isModeKept && modesServed(tags).length === 0;
      return foreignM > ON_TRACK_M &&
        (isVague ? awayM < Math.min(SHARED_M, foreignM) : awayM < Math.max(SHARED_M, 2 * foreignM));
    }).sort((a, b) => a.awayM - b.awayM);
  }

  #siteFor({ name, x, z }: Candidate): StationSite {
    const site = { name: name || `Unnamed ${this.#sites.length + 1}`, x, z };
    const known = this.#sites.find((other) =>
      apartM(other, site) < (foldName(other.name) === foldName(name) ? SAME_NAME_M : SAME_PLACE_M)
    );
    if (!known) this.#sites.push(site);
    return known ?? site;
  }
}
