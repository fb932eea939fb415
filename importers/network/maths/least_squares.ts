/** A linear least-squares problem in which each term holds no more than `width` neighbouring unknowns. */
export class LeastSquares {
  readonly #count: number;
  readonly #width: number;
  /** The lower band of the normal matrix, a row at a time, from the diagonal leftwards. */
  readonly #band: Float64Array;
  readonly #right: Float64Array;

  constructor(count: number, width = count) {
    this.#count = count;
    this.#width = width;
    this.#band = new Float64Array(count * width);
    this.#right = new Float64Array(count);
  }

  clear(): void {
    this.#band.fill(0);
    this.#right.fill(0);
  }

  /** Adds weight × (factors · the unknowns from `first` on − wanted)². */
  add(first: number, factors: ArrayLike<number>, wanted: number, weight = 1): void {
    for (let row = 0; row < factors.length; row++) {
      const weighted = weight * factors[row]!;
      if (weighted === 0) continue;
      this.#right[first + row]! += weighted * wanted;
      const diagonal = (first + row) * this.#width;
      for (let column = 0; column <= row; column++) {
        this.#band[diagonal + row - column]! += weighted * factors[column]!;
      }
    }
  }

  /** By Cholesky's method, in place: the problem must be cleared before it is used again. */
  solve(): Float64Array {
    const count = this.#count;
    const width = this.#width;
    const band = this.#band;
    const unknowns = this.#right;
    for (let row = 0; row < count; row++) {
      const first = Math.max(0, row - width + 1);
      const diagonal = row * width;
      for (let column = first; column <= row; column++) {
        const other = column * width;
        let rest = band[diagonal + row - column]!;
        for (let inner = first; inner < column; inner++) {
          rest -= band[diagonal + row - inner]! * band[other + column - inner]!;
        }
        if (column < row) {
          const factor = band[diagonal + row - column] = rest / band[other]!;
          unknowns[row]! -= factor * unknowns[column]!;
        } else band[diagonal] = Math.sqrt(Math.max(rest, 1e-12));
      }
      unknowns[row]! /= band[diagonal]!;
    }
    for (let row = count - 1; row >= 0; row--) {
      unknowns[row]! /= band[row * width]!;
      for (let column = Math.max(0, row - width + 1); column < row; column++) {
        unknowns[column]! -= band[row * width + row - column]! * unknowns[row]!;
      }
    }
    return unknowns;
  }
}
