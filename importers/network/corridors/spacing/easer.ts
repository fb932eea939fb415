/**
 * Finds the values nearest to those wanted that also bend little. It is made once for a row of
 * weights, and then asked many times.
 */
export class Easer {
  /** The factors L and D of a matrix with five diagonals. */
  readonly #first: Float64Array;
  readonly #second: Float64Array;
  readonly #pivots: Float64Array;

  /** `bending` weighs the squares of second differences, and `sloping` those of first differences. */
  constructor(weights: Float64Array, bending: number, sloping: number) {
    const count = weights.length;
    const pivots = weights.slice();
    const first = new Float64Array(count);
    const second = new Float64Array(count);
    for (let at = 1; at < count; at++) {
      pivots[at - 1]! += sloping;
      pivots[at]! += sloping;
      first[at]! -= sloping;
      if (at < 2) continue;
      pivots[at - 2]! += bending;
      pivots[at - 1]! += 4 * bending;
      pivots[at]! += bending;
      first[at - 1]! -= 2 * bending;
      first[at]! -= 2 * bending;
      second[at]! += bending;
    }
    for (let at = 1; at < count; at++) {
      const twoBack = at > 1 ? pivots[at - 2]! : 1;
      second[at]! /= twoBack;
      first[at] = (first[at]! - second[at]! * first[at - 1]! * twoBack) / pivots[at - 1]!;
      pivots[at]! -= first[at]! ** 2 * pivots[at - 1]! + second[at]! ** 2 * twoBack;
    }
    this.#first = first;
    this.#second = second;
    this.#pivots = pivots;
  }

  /** Takes each wanted value times its weight, and leaves the answer in their place. */
  ease(values: Float64Array): void {
    const first = this.#first;
    const second = this.#second;
    const pivots = this.#pivots;
    const last = values.length - 1;
    for (let at = 1; at <= last; at++) {
      values[at]! -= first[at]! * values[at - 1]! + (at > 1 ? second[at]! * values[at - 2]! : 0);
    }
    for (let at = last; at >= 0; at--) {
      values[at]! /= pivots[at]!;
      if (at < last) values[at]! -= first[at + 1]! * values[at + 1]!;
      if (at < last - 1) values[at]! -= second[at + 2]! * values[at + 2]!;
    }
  }
}
