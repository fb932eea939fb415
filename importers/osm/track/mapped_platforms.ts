/** Finds the mapped platform beside a stop: how far it runs along the track, and on which side. */
import type { Level } from "../../../packs/mod.ts";
import type { PlanTrack } from "../../network/layout/layout.ts";
import { apartM, type PlanPoint, rightOfM } from "../../network/maths/polyline.ts";
import { median, minBy } from "../../network/maths/statistics.ts";
import type { Side } from "../../network/survey/choices.ts";
import type { RoutedMap } from "../graph/itinerary.ts";
import { LONGEST_PLATFORM_M, type PlatformOutline } from "../graph/platform_outlines.ts";
import { layerOf, modesServed } from "../graph/tags.ts";
import { type MapGraph, pointOf } from "../graph/map_graph.ts";
import type { Tags } from "../read/extract.ts";

export interface PlatformEdge {
  readonly fromM: number;
  readonly toM: number;
  readonly side: Side | "both";
}

type PlatformTrack = Pick<PlanTrack, "line" | "mode">;

interface Match extends PlatformEdge {
  readonly cost: number;
}

const SAMPLE_M = 2;
/** Between two tracks, for a platform to lie there. */
const NARROWEST_M = 5;
/** From the middle of the track. A line that is drawn as one may lie half a spacing further off. */
const FURTHEST_M = { area: 5, line: 9 };
/** Nearer than this, it has no side. */
const NEAREST_M = 0.3;
/** Along the track, from the stop to the nearer end of its platform. */
const FURTHEST_STOP_M = 60;
const SHORTEST_M = { tram: 12, train: 20 };
/** Parts of one platform lie end to end within this distance. */
const JOINED_M = 4;
const COSTS = { unlisted: 4, otherLayer: 6, perMAlong: 0.2 };
/** A platform on each side serves if they are as likely as this. */
const BOTH_WITHIN = 1;

/** A platform that names no mode is not for a tunnel beneath it, nor for the street above it. */
function isElsewhere(tags: Tags, level: Level | undefined): boolean {
  if (modesServed(tags).length > 0) return false;
  const layer = layerOf(tags);
  const isUnder = tags.tunnel === "yes" || tags.location === "underground";
  return level === "tunnel" ? !isUnder && (layer ?? (tags.highway ? 0 : -1)) >= 0 : isUnder;
}

export class MappedPlatforms {
  readonly #map: RoutedMap;
  readonly #built: MapGraph;
  readonly #found = new Map<PlanTrack["line"], Map<number, PlatformEdge | undefined>>();

  /** `built` is the track that is laid, which may differ from the map's. */
  constructor(map: RoutedMap, built: MapGraph) {
    this.#built = built;
    this.#map = map;
  }

  beside(track: PlatformTrack, stopM: number): PlatformEdge | undefined {
    const found = this.#found.get(track.line) ?? new Map<number, PlatformEdge | undefined>();
    this.#found.set(track.line, found);
    const key = Math.round(stopM);
    if (!found.has(key)) found.set(key, this.#find(track, stopM));
    return found.get(key);
  }

  #find(track: PlatformTrack, stopM: number): PlatformEdge | undefined {
    const matches = this.#map.platforms.near(track.line.at(stopM), track.mode, 3 * FURTHEST_STOP_M)
      .flatMap((outline) => this.#match(outline, track, stopM));
    const shortestM = track.mode === "tram" ? SHORTEST_M.tram : SHORTEST_M.train;
    const whole = matches.map((match) => joined(match, matches)).filter(({ fromM, toM }) =>
      toM - fromM >= shortestM && Math.max(fromM - stopM, stopM - toM) < FURTHEST_STOP_M
    );
    const best = minBy(whole, ({ cost }) => cost);
    if (!best) return undefined;
    const isBoth = whole.some(({ side, cost, fromM, toM }) =>
      side !== best.side && cost < best.cost + BOTH_WITHIN &&
      Math.min(toM, best.toM) - Math.max(fromM, best.fromM) > 0.8 * (best.toM - best.fromM)
    );
    return { fromM: best.fromM, toM: best.toM, side: isBoth ? "both" : best.side };
  }

  #match(
    { element, lines, isArea }: PlatformOutline,
    { line }: PlatformTrack,
    stopM: number,
  ): Match[] {
    const furthestM = isArea ? FURTHEST_M.area : FURTHEST_M.line;
    const beside = lines.flatMap((outline) =>
      outline.stepsM(SAMPLE_M).map((atM) => outline.at(atM))
    )
      .map((point) => ({
        point,
        ...line.nearest(point, stopM - LONGEST_PLATFORM_M, stopM + LONGEST_PLATFORM_M),
      }))
      .filter(({ awayM }) => awayM < furthestM && awayM > NEAREST_M)
      .map((near) => ({
        ...near,
        rightM: rightOfM(line.at(near.atM), line.headingAt(near.atM, 5), near.point),
      }));
    const sides = Map.groupBy(beside, ({ rightM }): Side => rightM > 0 ? "right" : "left");
    const [side, own] = minBy(sides, ([, points]) => -points.length) ?? [];
    if (!side || !own) return [];
    const awayM = median(own.map((near) => near.awayM));
    const middle = own.toSorted((a, b) => a.atM - b.atM)[Math.floor(own.length / 2)]!;
    if (this.#isScreened(line.at(middle.atM), middle.point, line.at(middle.atM).layer)) return [];
    const fromM = Math.min(...own.map(({ atM }) => atM));
    const toM = Math.max(...own.map(({ atM }) => atM));
    const layer = layerOf(element.tags);
    const { layer: trackLayer = 0, level } = line.at(middle.atM);
    const isListed = this.#map.listed.has(element);
    if (!isListed && isElsewhere(element.tags, level)) return [];
    const cost = awayM + (isListed ? 0 : COSTS.unlisted) +
      ((layer ?? trackLayer) === trackLayer ? 0 : COSTS.otherLayer) +
      COSTS.perMAlong * Math.max(0, fromM - stopM, stopM - toM);
    return [{ fromM, toM, side, cost }];
  }

  /** Another track lies between the two, or leaves a platform no room. */
  #isScreened(onTrack: PlanPoint, onPlatform: PlanPoint, layer: number | undefined): boolean {
    const awayM = apartM(onTrack, onPlatform);
    return [this.#map.graph, this.#built].flatMap((graph) =>
      graph.near(onPlatform, Math.max(awayM, NARROWEST_M / 2))
    ).some(
      (spot) => {
        const fromOwnM = apartM(pointOf(spot), onTrack);
        return spot.step.way.traits.layer === layer && fromOwnM > 2.5 &&
          fromOwnM < Math.max(awayM, NARROWEST_M);
      },
    );
  }
}

/** With the parts that run on from it. */
function joined(match: Match, all: readonly Match[]): Match {
  let { fromM, toM } = match;
  for (const _ of all) {
    for (const other of all) {
      if (
        other.side !== match.side || other.fromM > toM + JOINED_M || other.toM < fromM - JOINED_M
      ) continue;
      if (Math.min(toM, other.toM) - Math.max(fromM, other.fromM) > JOINED_M) continue;
      fromM = Math.min(fromM, other.fromM);
      toM = Math.max(toM, other.toM);
    }
  }
  return { ...match, fromM, toM };
}
