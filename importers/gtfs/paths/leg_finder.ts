import {
  apartM,
  bearingRad,
  type Nearest,
  type PlanPoint,
  Polyline,
  turnRad,
} from "../../network/maths/polyline.ts";
import type { Line, StationSite } from "../../network/survey/survey.ts";
import type { SitedStop } from "../stations/placed_stop.ts";
import { curveBetween, withoutFolds } from "./curves.ts";
import { borrowTrack, type Donor } from "./donors.ts";
import { findVias } from "./find_vias.ts";
import type { ShapePlaces } from "./place_on_shape.ts";
import type { FeedLeg, FeedWay } from "./way.ts";

/** A stop within the first is on its shape. Within the second it is taken to be, if no other shape is nearer. */
export const NEAR_M = 100;
const FURTHEST_M = 400;
/** A shape that ends further than this before a stop is too short. */
const SHORTFALL_M = 20;
/** One stop is in the wrong place, and its shape right, if going by it would be this many times as far. */
const WILD_DETOUR = 1.5;
const CHORD_M = 50;

/** The points, carried on by a curve to a stop that lies ahead of them. */
function carriedOn(points: readonly PlanPoint[], stop: PlanPoint): PlanPoint[] | undefined {
  const line = new Polyline(points);
  const end = points.at(-1)!;
  const headingRad = line.headingAt(line.lengthM, CHORD_M);
  const offRad = turnRad(headingRad, bearingRad(end, stop));
  if (line.lengthM < SHORTFALL_M || Math.abs(offRad) > Math.PI / 3) return undefined;
  return [...points, ...curveBetween(end, headingRad, stop, headingRad + 1.5 * offRad)];
}

/** Finds the track between each two stops: in the way's own shape, or else in the others'. */
export class LegFinder {
  readonly #donors = new Map<Polyline, Donor>();
  readonly #waysAt = new Map<StationSite, FeedWay[]>();
  readonly #borrowed = new Map<string, PlanPoint[] | undefined>();

  constructor(ways: ReadonlyMap<FeedWay, ShapePlaces | undefined>, spares: readonly Donor[]) {
    for (const [way, placed] of ways) {
      const { line, stops, shape } = way;
      for (const { site } of stops) {
        if (!this.#waysAt.get(site)?.push(way)) this.#waysAt.set(site, [way]);
      }
      if (!shape || !placed) continue;
      const donor = this.#donors.get(shape) ?? { shape, lines: new Set(), sites: new Set() };
      this.#donors.set(shape, donor);
      donor.lines.add(line);
      for (const { site } of stops) donor.sites.add(site);
    }
    for (const spare of spares) this.#donors.set(spare.shape, spare);
  }

  legsOf({ line, stops }: FeedWay, placed: ShapePlaces | undefined): FeedLeg[] {
    const places = placed && this.#trusted(line, stops, placed);
    return stops.slice(1).flatMap((to, index): FeedLeg[] => {
      const from = stops[index]!;
      const start = places?.[index];
      const end = places?.[index + 1];
      if (!placed || (!start && !end)) return this.#without(line, from, to);
      const { shape } = placed;
      if (start && end) {
        const points = withoutFolds(shape.between(start.atM, end.atM));
        const isWhole = end.atM - start.atM > apartM(from, to) / 2 - start.awayM - end.awayM;
        return isWhole && end.atM > start.atM
          ? [{ from, to, source: "own", points }]
          : this.#without(line, from, to);
      }
      const others = this.#without(line, from, to);
      if (others.length > 1 || others[0]!.points) return others;
      const points = start
        ? carriedOn(withoutFolds(shape.between(start.atM, placed.places[index + 1]!.atM)), to)
        : carriedOn(
          withoutFolds(shape.between(placed.places[index]!.atM, end!.atM)).reverse(),
          from,
        )
          ?.reverse();
      return points ? [{ from, to, source: "extended", points }] : others;
    });
  }

  /** The place of each stop on its shape, where the shape is to be believed. */
  #trusted(
    line: Line,
    stops: readonly SitedStop[],
    { shape, places }: ShapePlaces,
  ): (Nearest | undefined)[] {
    return places.map((place, index) => {
      const stop = stops[index]!;
      const isAtEnd = place.atM < 1 || place.atM > shape.lengthM - 1;
      const offRad = turnRad(
        shape.headingAt(place.atM, CHORD_M),
        bearingRad(shape.at(place.atM), stop),
      );
      if (
        isAtEnd && place.awayM * Math.abs(Math.cos(offRad)) > Math.max(SHORTFALL_M, place.awayM / 2)
      ) {
        return undefined;
      }
      if (place.awayM <= NEAR_M || stop.isAstray) return place;
      const before = stops[index - 1];
      const after = stops[index + 1];
      const isLent = (before && this.#borrow(line, before, stop)) ||
        (after && this.#borrow(line, stop, after));
      if (isLent) return undefined;
      if (place.awayM <= FURTHEST_M) return place;
      const start = places[index - 1];
      const end = places[index + 1];
      if (!start || !end || Math.max(start.awayM, end.awayM) > NEAR_M) return undefined;
      const inM = apartM(before!, stop);
      const outM = apartM(stop, after!);
      const lengthM = end.atM - start.atM;
      if (inM + outM < WILD_DETOUR * lengthM || this.#liesBeyond(stop, before!, after!)) {
        return undefined;
      }
      return { atM: start.atM + lengthM * inM / (inM + outM), awayM: place.awayM };
    });
  }

  /** Whether some trip calls at all three with the stop not in the middle, so that it need not lie there. */
  #liesBeyond({ site }: SitedStop, before: SitedStop, after: SitedStop): boolean {
    return this.#waysAt.get(site)!.some(({ stops }) => {
      const [here = 0, first = 0, last = 0] = [site, before.site, after.site]
        .map((wanted) => stops.findIndex((stop) => stop.site === wanted));
      return first >= 0 && last >= 0 && (first - here) * (last - here) > 0;
    });
  }

  #borrow(line: Line, from: SitedStop, to: SitedStop): PlanPoint[] | undefined {
    const key = [line.id, from.id, to.id].join("\n");
    if (!this.#borrowed.has(key)) {
      this.#borrowed.set(key, borrowTrack(this.#donors.values(), line, from, to));
    }
    return this.#borrowed.get(key);
  }

  /** The legs between two stops that their own shape does not join. */
  #without(line: Line, from: SitedStop, to: SitedStop): FeedLeg[] {
    const points = this.#borrow(line, from, to);
    if (points) return [{ from, to, source: "borrowed", points }];
    const vias = findVias(this.#waysAt, line, from, to);
    if (vias.length === 0) return [{ from, to, source: "guessed" }];
    const legs = [...vias, to].flatMap((stop, index) =>
      this.#without(line, vias[index - 1] ?? from, stop)
    );
    return legs.map((leg, index) => ({ ...leg, runsOn: index < legs.length - 1 }));
  }
}
