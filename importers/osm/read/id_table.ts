const FIRST_SLOTS = 1024;
const WORD = 2 ** 32;

/** A set of ids that holds millions in little room, which a `Set` does not. */
export class IdTable {
  #slots = new Float64Array(FIRST_SLOTS).fill(Number.NaN);
  #size = 0;

  get size(): number {
    return this.#size;
  }

  get slotCount(): number {
    return this.#slots.length;
  }

  add(id: number): void {
    const slot = this.#probe(id);
    if (this.#slots[slot] === id || Number.isNaN(id)) return;
    this.#slots[slot] = id;
    if (++this.#size * 1.5 < this.#slots.length) return;
    const old = this.#slots;
    this.#slots = new Float64Array(old.length * 2).fill(Number.NaN);
    for (const held of old) if (!Number.isNaN(held)) this.#slots[this.#probe(held)] = held;
  }

  /** −1 if it is not there. A slot holds until another id is added. */
  slotOf(id: number): number {
    const slot = this.#probe(id);
    return this.#slots[slot] === id ? slot : -1;
  }

  /** The slot that has the id, or the free one that would. */
  #probe(id: number): number {
    const slots = this.#slots;
    const mask = slots.length - 1;
    const hash = Math.imul(id ^ (id / WORD), 0x9e3779b1);
    let slot = (hash ^ (hash >>> 15)) & mask;
    while (slots[slot] !== id && !Number.isNaN(slots[slot])) slot = (slot + 1) & mask;
    return slot;
  }
}
