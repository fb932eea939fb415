import { type Call, type LegId, oppositeLeg, type Stop, type Track } from "../../../packs/mod.ts";
import { type BufferStops, hasBufferBetween } from "../../track/buffer_stops.ts";
import {
  coverPath,
  legIndexAt,
  legLengthM,
  type LegPlace,
  legPlaceOf,
  startPath,
} from "../../track/path.ts";
import { arrivalPlaces, type FoundWay, shortestWay } from "../../track/shortest_way.ts";
import type { Formation } from "../../train/formation.ts";
import type { RoutedCall } from "./plan.ts";

/** One call of a service, and how it was reached. */
export interface Arrival {
  readonly stop: Stop;
  readonly place: LegPlace;
  /** The legs added since the call before; after a reversal, since the train's new front. */
  readonly legs: readonly LegId[];
  /** Present after a reversal: the legs under the train, in its new direction, and its new front. */
  readonly turned?: { readonly legs: readonly LegId[]; readonly front: LegPlace };
  readonly distanceM: number;
  readonly before?: Arrival;
}

/** The legs under a train, from its rear, and the place of its front. */
export type Berth = Pick<Arrival, "legs" | "place">;

type StopPlace = Pick<Arrival, "stop" | "place">;

export interface CourseOptions {
  /** The train is here already, and not at the first call's stop. */
  readonly start?: Berth;
  /** How many times over a leg's length counts. */
  readonly weightOf?: (leg: LegId) => number;
  /** Beyond this many calls after the first, it takes the shortest ways whatever they weigh. */
  readonly weighedCalls?: number;
}

/** Ways that differ by less than this tie, and the stop written first wins. */
const TIE_M = 1e-6;
/** Bounds the search for track to stand on, behind a stop in a thicket of switches. */
const MOST_TRAILS = 100_000;

/** The legs that the train has last run over, far enough back to hold `lengthM` if it has run so far. */
function legsBehind(track: Track, arrival: Arrival, lengthM: number): LegId[] {
  let legs: LegId[] = [];
  for (let step: Arrival | undefined = arrival; step; step = step.before) {
    legs = [...step.turned?.legs ?? [], ...step.legs, ...legs];
    const behindM = legs.slice(0, -1).reduce((sum, leg) => sum + legLengthM(track, leg), 0);
    if (step.turned || behindM >= lengthM) break;
  }
  return legs;
}

/** The train's rear becomes its front. */
function turnRound(
  track: Track,
  arrival: Arrival,
  lengthM: number,
): NonNullable<Arrival["turned"]> {
  const route = legsBehind(track, arrival, lengthM).reverse().map(oppositeLeg);
  const frontM = legLengthM(track, route[0]!) - arrival.place.alongM + lengthM;
  const path = startPath(track, route);
  coverPath(track, route, path, 0, frontM);
  const index = legIndexAt(path, frontM);
  const leg = path.legs[index]!;
  return {
    legs: path.legs.slice(0, index + 1),
    front: { leg, alongM: frontM - path.startsM[index]! },
  };
}

/**
 * A train with its front at a place, if it can stand there clear of every buffer. At a switch behind it,
 * it takes the straightest of the ways that are preferred.
 */
export function standAt(
  track: Track,
  buffers: BufferStops,
  place: LegPlace,
  { lengthM, lastBogieBackM }: Formation,
  preferenceOf: (leg: LegId) => number | boolean = () => true,
): Berth | undefined {
  const trails = [{ legs: [place.leg], coveredM: place.alongM }];
  for (
    let trail = trails.pop(), tries = 0;
    trail && tries < MOST_TRAILS;
    trail = trails.pop(), tries++
  ) {
    const { legs, coveredM } = trail;
    if (hasBufferBetween(buffers, legs[0]!, coveredM - lengthM, coveredM)) continue;
    const behind = track.onward[oppositeLeg(legs[0]!)]!.map(oppositeLeg)
      .sort((a, b) => Number(preferenceOf(b)) - Number(preferenceOf(a)));
    if (coveredM >= (behind.length > 0 ? lengthM : lastBogieBackM) - TIE_M) {
      return { place, legs };
    }
    trails.push(
      ...behind.reverse().map((leg) => ({
        legs: [leg, ...legs],
        coveredM: coveredM + legLengthM(track, leg),
      })),
    );
  }
  return undefined;
}

/** Finds services' ways, remembering each between two places for the services that follow. */
export class StopChooser {
  readonly #track: Track;
  readonly #buffers: BufferStops;
  readonly #ways = new Map<string, FoundWay | undefined>();

  constructor(track: Track, buffers: BufferStops) {
    this.#track = track;
    this.#buffers = buffers;
  }

  /**
   * The shortest way through the calls; or else the index of the first call that cannot be
   * reached, which is 0 if the train cannot stand at the first.
   */
  choose(
    calls: readonly RoutedCall[],
    formation: Formation,
    { start, weightOf, weighedCalls = Infinity }: CourseOptions,
  ): Arrival[] | number {
    let arrivals: Arrival[] = start
      ? [{ ...start, stop: calls[0]!.stops[0]!, distanceM: 0 }]
      : this.#placesOf(calls[0]!).flatMap(({ stop, place }) => {
        const berth = standAt(this.#track, this.#buffers, place, formation);
        return berth ? [{ ...berth, stop, distanceM: 0 }] : [];
      });
    if (arrivals.length === 0) return 0;
    let { lengthM } = formation;
    for (let index = 1; index < calls.length; index++) {
      const { reverse, growsM } = calls[index - 1]!;
      lengthM += growsM?.[0] ?? 0;
      const departures = arrivals.map((before) => ({
        before,
        turned: reverse ? turnRound(this.#track, before, lengthM) : undefined,
      }));
      lengthM += growsM?.[1] ?? 0;
      arrivals = [];
      for (const { stop, place } of this.#placesOf(calls[index]!)) {
        const candidates: Arrival[] = [];
        for (const { before, turned } of departures) {
          const from = turned?.front ?? before.place;
          const way = (weightOf && index <= weighedCalls) || (start && index === 1)
            ? shortestWay(this.#track, this.#buffers, from, place, weightOf)
            : this.#way(from, place);
          if (!way) continue;
          const distanceM = before.distanceM + way.lengthM;
          candidates.push({ stop, place, legs: way.legs, turned, distanceM, before });
        }
        if (candidates.length > 0) arrivals.push(shortest(candidates)!);
      }
      if (arrivals.length === 0) return index;
    }
    const chosen: Arrival[] = [];
    for (let step = shortest(arrivals); step; step = step.before) chosen.push(step);
    return chosen.reverse();
  }

  #placesOf({ stops }: Call): StopPlace[] {
    const places: StopPlace[] = [];
    for (const stop of stops) {
      const written = legPlaceOf(this.#track, stop, stop.direction);
      for (const place of arrivalPlaces(this.#track, written)) places.push({ stop, place });
    }
    return places;
  }

  #way(from: LegPlace, to: LegPlace): FoundWay | undefined {
    const key = `${from.leg} ${from.alongM} ${to.leg} ${to.alongM}`;
    if (!this.#ways.has(key)) {
      this.#ways.set(key, shortestWay(this.#track, this.#buffers, from, to));
    }
    return this.#ways.get(key);
  }
}

function shortest(arrivals: readonly Arrival[]): Arrival | undefined {
  let best = arrivals[0];
  for (const arrival of arrivals) if (arrival.distanceM < best!.distanceM - TIE_M) best = arrival;
  return best;
}
