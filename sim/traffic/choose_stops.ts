import { type Call, type LegId, oppositeLeg, type Stop, type Track } from "../../packs/mod.ts";
import {
  coverPath,
  legIndexAt,
  legLengthM,
  type LegPlace,
  legPlaceOf,
  startPath,
} from "../track/path.ts";
import { shortestWay, type Way } from "../track/shortest_way.ts";

/** One call of a journey, and how it was reached. */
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

/** Ways that differ by less than this tie, and the stop written first wins. */
const TIE_M = 1e-6;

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

/** Finds services' ways, remembering each between two places for the services that follow. */
export class StopChooser {
  readonly #track: Track;
  readonly #ways = new Map<string, Way | undefined>();

  constructor(track: Track) {
    this.#track = track;
  }

  /**
   * The shortest journey through the calls, setting off from one of `firstStops`; or else the index
   * of the first call that cannot be reached.
   */
  choose(
    calls: readonly Call[],
    firstStops: readonly Stop[],
    trainLengthM: number,
  ): Arrival[] | number {
    let arrivals = firstStops.map((stop): Arrival => {
      const place = legPlaceOf(this.#track, stop, stop.direction);
      return { stop, place, legs: [place.leg], distanceM: 0 };
    });
    for (let index = 1; index < calls.length; index++) {
      const departures = arrivals.map((before) => ({
        before,
        turned: calls[index - 1]!.reverse
          ? turnRound(this.#track, before, trainLengthM)
          : undefined,
      }));
      arrivals = calls[index]!.stops.flatMap((stop) =>
        shortest(departures.flatMap((from) => this.#arrive(from, stop) ?? [])) ?? []
      );
      if (arrivals.length === 0) return index;
    }
    const journey: Arrival[] = [];
    for (let step = shortest(arrivals); step; step = step.before) journey.push(step);
    return journey.reverse();
  }

  #arrive(
    { before, turned }: { before: Arrival; turned: Arrival["turned"] },
    stop: Stop,
  ): Arrival | undefined {
    const [from, place] = [
      turned?.front ?? before.place,
      legPlaceOf(this.#track, stop, stop.direction),
    ];
    const key = `${from.leg} ${from.alongM} ${place.leg} ${place.alongM}`;
    if (!this.#ways.has(key)) this.#ways.set(key, shortestWay(this.#track, from, place));
    const way = this.#ways.get(key);
    return way &&
      { stop, place, legs: way.legs, turned, distanceM: before.distanceM + way.lengthM, before };
  }
}

function shortest(arrivals: readonly Arrival[]): Arrival | undefined {
  let best = arrivals[0];
  for (const arrival of arrivals) if (arrival.distanceM < best!.distanceM - TIE_M) best = arrival;
  return best;
}
