/**
 * Solves symmetric systems that have few entries, again and again with the same pattern. Unknowns are
 * eliminated fewest neighbours first, which keeps the work linear on a network of lines.
 */
export class SparseCholesky {
  /** The place of each unknown in the order of elimination. */
  readonly #ranks: Int32Array;
  /** By rank, where each column starts among the entries. Its diagonal is first, and its rows rise. */
  readonly #starts: Int32Array;
  readonly #rows: Int32Array;

  /** `neighbours` has, for each unknown, the others that share an equation with it. It is used up. */
  constructor(neighbours: readonly Set<number>[]) {
    const order = eliminated(neighbours);
    const ranks = this.#ranks = new Int32Array(order.length);
    order.forEach((unknown, rank) => ranks[unknown] = rank);
    const starts = this.#starts = new Int32Array(order.length + 1);
    order.forEach((unknown, rank) =>
      starts[rank + 1] = starts[rank]! + 1 + neighbours[unknown]!.size
    );
    const rows = this.#rows = new Int32Array(starts.at(-1)!);
    order.forEach((unknown, rank) => {
      let entry = starts[rank]!;
      rows[entry++] = rank;
      for (const other of neighbours[unknown]!) rows[entry++] = ranks[other]!;
      rows.subarray(starts[rank], entry).sort();
    });
  }

  get entryCount(): number {
    return this.#rows.length;
  }

  entryOf(first: number, second: number): number {
    const column = Math.min(this.#ranks[first]!, this.#ranks[second]!);
    const row = Math.max(this.#ranks[first]!, this.#ranks[second]!);
    return this.#rows.indexOf(row, this.#starts[column]);
  }

  /** The entries are written over. */
  solve(entries: Float64Array, right: Float64Array): Float64Array {
    const starts = this.#starts;
    const rows = this.#rows;
    const ranks = this.#ranks;
    const values = new Float64Array(right.length);
    for (let unknown = 0; unknown < right.length; unknown++) {
      values[ranks[unknown]!] = right[unknown]!;
    }
    for (let column = 0; column < values.length; column++) {
      const diagonal = starts[column]!;
      const end = starts[column + 1]!;
      const pivot = entries[diagonal] = Math.max(entries[diagonal]!, 1e-9);
      for (let entry = diagonal + 1; entry < end; entry++) {
        const factor = entries[entry]! / pivot;
        values[rows[entry]!]! -= factor * values[column]!;
        let target = starts[rows[entry]!]!;
        for (let below = entry; below < end; below++) {
          while (rows[target] !== rows[below]) target++;
          entries[target]! -= factor * entries[below]!;
        }
      }
    }
    for (let column = values.length - 1; column >= 0; column--) {
      let rest = values[column]!;
      for (let entry = starts[column]! + 1; entry < starts[column + 1]!; entry++) {
        rest -= entries[entry]! * values[rows[entry]!]!;
      }
      values[column] = rest / entries[starts[column]!]!;
    }
    return right.map((_, unknown) => values[ranks[unknown]!]!);
  }
}

/** The order of elimination. Each set is left with the neighbours that its unknown had by then. */
function eliminated(neighbours: readonly Set<number>[]): number[] {
  const order: number[] = [];
  const isDone = new Uint8Array(neighbours.length);
  const byDegree: number[][] = [];
  let least = 0;
  const file = (unknown: number): void => {
    const { size } = neighbours[unknown]!;
    (byDegree[size] ??= []).push(unknown);
    least = Math.min(least, size);
  };
  for (const unknown of neighbours.keys()) file(unknown);
  while (order.length < neighbours.length) {
    while (!byDegree[least]?.length) least++;
    const unknown = byDegree[least]!.pop()!;
    const around = neighbours[unknown]!;
    if (isDone[unknown] || around.size !== least) continue;
    isDone[unknown] = 1;
    order.push(unknown);
    for (const other of around) {
      const theirs = neighbours[other]!;
      theirs.delete(unknown);
      for (const third of around) if (third !== other) theirs.add(third);
      file(other);
    }
  }
  return order;
}
