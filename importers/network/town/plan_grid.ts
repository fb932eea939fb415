import { boxesMeet, type PlanBox } from "../../../geometry/mod.ts";

/** Rows of cells are this far apart in a key, which is more than the Earth is wide. */
const ROW = 2 ** 22;

export function* cellsOver(box: PlanBox, cellM: number): Generator<[column: number, row: number]> {
  for (let row = Math.floor(box.north / cellM); row <= box.south / cellM; row++) {
    for (let column = Math.floor(box.west / cellM); column <= box.east / cellM; column++) {
      yield [column, row];
    }
  }
}

export function cellKey(column: number, row: number): number {
  return column + ROW * row;
}

export function widened({ west, north, east, south }: PlanBox, byM: number): PlanBox {
  return { west: west - byM, north: north - byM, east: east + byM, south: south + byM };
}

/** Finds things by their boxes, and takes more at any time. */
export class PlanGrid<Item> {
  readonly #cellM: number;
  readonly #cells = new Map<number, { readonly item: Item; readonly box: PlanBox }[]>();

  constructor(cellM: number) {
    this.#cellM = cellM;
  }

  add(item: Item, box: PlanBox): void {
    const entry = { item, box };
    for (const [column, row] of cellsOver(box, this.#cellM)) {
      const entries = this.#cells.get(cellKey(column, row));
      if (entries) entries.push(entry);
      else this.#cells.set(cellKey(column, row), [entry]);
    }
  }

  meeting(box: PlanBox): Item[] {
    let found: Set<Item> | undefined;
    for (const [column, row] of cellsOver(box, this.#cellM)) {
      for (const entry of this.#cells.get(cellKey(column, row)) ?? []) {
        if (boxesMeet(entry.box, box)) (found ??= new Set()).add(entry.item);
      }
    }
    return found ? [...found] : [];
  }
}
