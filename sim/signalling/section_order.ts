/** The trains on a crowded section, in their order along it. They cannot pass each other, so it holds until one comes or goes. */
import type { Train } from "../train/train.ts";

/** The train that asks, one that is about to appear and one that touches may all stand before the one that is looked for. */
const NEAR = 3;

/** Of a train's middle, from the section's start in its forward direction. */
function alongM({ path: { legs, startsM }, frontM, rearM }: Train, section: number): number {
  const middleM = (frontM + rearM) / 2;
  for (let index = 0; index < legs.length; index++) {
    const isUnder = startsM[index]! <= frontM && startsM[index + 1]! >= rearM;
    if (!isUnder || legs[index]! >> 1 !== section) continue;
    return legs[index]! % 2 === 0 ? middleM - startsM[index]! : startsM[index + 1]! - middleM;
  }
  return -Infinity;
}

export class SectionOrder {
  readonly #section: number;
  readonly #trains: readonly Train[];
  readonly #places: ReadonlyMap<unknown, number>;
  readonly #near: Train[] = [];

  constructor(section: number, trains: readonly Train[]) {
    this.#section = section;
    this.#trains = trains.toSorted((a, b) =>
      alongM(a, section) - alongM(b, section) || a.id - b.id
    );
    this.#places = new Map(this.#trains.map((train, place) => [train, place]));
  }

  /** Those on each side of a place, and at each end, where a ring may close. The next answer writes over this one. */
  near(atM: number, own: unknown): readonly Train[] {
    const trains = this.#trains;
    const low = this.#countBefore(atM, own);
    const first = Math.max(0, Math.min(low - NEAR, trains.length - 2 * NEAR));
    for (let place = 0; place < 2 * NEAR; place++) this.#near[place] = trains[first + place]!;
    this.#near[2 * NEAR] = trains[0]!;
    this.#near[2 * NEAR + 1] = trains[trains.length - 1]!;
    return this.#near;
  }

  /** A train mostly looks from one of its own ends, and then there is no need to search. */
  #countBefore(atM: number, own: unknown): number {
    const trains = this.#trains;
    const place = this.#places.get(own);
    if (place !== undefined) {
      const train = trains[place]!;
      const offM = Math.abs(alongM(train, this.#section) - atM);
      if (offM <= (train.frontM - train.rearM) / 2 + 1) return place;
    }
    let low = 0;
    for (let high = trains.length; low < high;) {
      const middle = (low + high) >>> 1;
      if (alongM(trains[middle]!, this.#section) < atM) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}
