import type { PlanPoint } from "../../maths/polyline.ts";

const CELL_M = 50;
/** Rows of cells are this far apart in a key. Cells that share a key only cost a little time. */
const ROW = 2 ** 14;

/** Finds the things that stand near a place. */
export class PointGrid<Item> {
  readonly #cells = new Map<number, Item[]>();

  add({ x, z }: PlanPoint, item: Item): void {
    const key = Math.floor(x / CELL_M) + ROW * Math.floor(z / CELL_M);
    const items = this.#cells.get(key);
    if (items) items.push(item);
    else this.#cells.set(key, [item]);
  }

  /** All that are within reach, and some that are not. */
  around({ x, z }: PlanPoint, reachM: number): Item[] {
    const found: Item[] = [];
    for (let row = Math.floor((z - reachM) / CELL_M); row * CELL_M <= z + reachM; row++) {
      for (let at = Math.floor((x - reachM) / CELL_M); at * CELL_M <= x + reachM; at++) {
        const items = this.#cells.get(at + ROW * row);
        if (items) { for (const item of items) found.push(item); }
      }
    }
    return found;
  }
}
