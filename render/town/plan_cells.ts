import type { PlanBox, Point } from "../../geometry/mod.ts";

const CELL_M = 16;

/** Finds the few things that may be at a point of a square, of the many that are in it. */
export class PlanCells<Item> {
  readonly #box: PlanBox;
  readonly #side: number;
  readonly #cells: Item[][];

  constructor(box: PlanBox) {
    this.#box = box;
    this.#side = Math.ceil((box.east - box.west) / CELL_M);
    this.#cells = Array.from({ length: this.#side ** 2 }, () => []);
  }

  add(item: Item, { west, north, east, south }: PlanBox, marginM: number): void {
    const lastRow = this.#step(south + marginM - this.#box.north);
    const lastColumn = this.#step(east + marginM - this.#box.west);
    for (let row = this.#step(north - marginM - this.#box.north); row <= lastRow; row++) {
      for (
        let column = this.#step(west - marginM - this.#box.west);
        column <= lastColumn;
        column++
      ) {
        this.#cells[row * this.#side + column]!.push(item);
      }
    }
  }

  at([x, z]: Point): readonly Item[] {
    return this
      .#cells[this.#step(z - this.#box.north) * this.#side + this.#step(x - this.#box.west)]!;
  }

  #step(offsetM: number): number {
    return Math.min(this.#side - 1, Math.max(0, Math.floor(offsetM / CELL_M)));
  }
}
