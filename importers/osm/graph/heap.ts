/** Gives back first the item with the lowest key. */
export class LowestFirst<Item> {
  readonly #entries: { item: Item; key: number }[] = [];

  get lowestKey(): number {
    return this.#entries[0]?.key ?? Infinity;
  }

  push(item: Item, key: number): void {
    const entries = this.#entries;
    let at = entries.length;
    for (; at > 0 && entries[(at - 1) >> 1]!.key > key; at = (at - 1) >> 1) {
      entries[at] = entries[(at - 1) >> 1]!;
    }
    entries[at] = { item, key };
  }

  pop(): Item | undefined {
    const entries = this.#entries;
    const first = entries[0];
    const last = entries.pop();
    if (!last || last === first) return first?.item;
    let at = 0;
    for (let child = 1; child < entries.length; child = 2 * at + 1) {
      if (child + 1 < entries.length && entries[child + 1]!.key < entries[child]!.key) child++;
      if (entries[child]!.key >= last.key) break;
      entries[at] = entries[child]!;
      at = child;
    }
    entries[at] = last;
    return first!.item;
  }
}
