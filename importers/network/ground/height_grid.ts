/** Heights at the middles of square cells, row by row from the north. A void is NaN. */
import { clamp } from "../../../geometry/mod.ts";

export interface HeightGrid {
  readonly columns: number;
  readonly rows: number;
  readonly heightsM: Float32Array;
}

/** Files mark their voids with a number beyond these, and do not always say so. */
const EARTH_M = { lowest: -500, highest: 9000 };

export function voidGrid(columns: number, rows: number): HeightGrid {
  return { columns, rows, heightsM: new Float32Array(columns * rows).fill(NaN) };
}

/** Between the four nearest cells, or those of them that are no void. The first cell covers 0 to 1. */
export function gridHeightM(
  { columns, rows, heightsM }: HeightGrid,
  column: number,
  row: number,
): number {
  const across = clamp(column - 0.5, 0, columns - 1);
  const down = clamp(row - 0.5, 0, rows - 1);
  const left = Math.floor(across);
  const top = Math.floor(down);
  let sumM = 0;
  let weights = 0;
  for (let corner = 0; corner < 4; corner++) {
    const weight = (corner & 1 ? across - left : 1 - across + left) *
      (corner & 2 ? down - top : 1 - down + top);
    const heightM = weight > 0
      ? heightsM[(top + (corner >> 1)) * columns + left + (corner & 1)]!
      : NaN;
    if (Number.isNaN(heightM)) continue;
    sumM += weight * heightM;
    weights += weight;
  }
  return sumM / weights;
}

/** Takes rows of heights, and gives the mean of each square of `factor` by `factor` of them. */
export class GridShrinker {
  readonly #factor: number;
  readonly #grid: HeightGrid;
  readonly #counts: Float32Array;

  constructor(columns: number, rows: number, factor: number) {
    this.#factor = factor;
    this.#grid = voidGrid(Math.ceil(columns / factor), Math.ceil(rows / factor));
    this.#counts = this.#grid.heightsM.fill(0).slice();
  }

  addRow(row: number, heightsM: ArrayLike<number>): void {
    const first = Math.floor(row / this.#factor) * this.#grid.columns;
    for (let column = 0; column < heightsM.length; column++) {
      const heightM = heightsM[column]!;
      if (!(heightM > EARTH_M.lowest && heightM < EARTH_M.highest)) continue;
      const cell = first + Math.floor(column / this.#factor);
      this.#grid.heightsM[cell]! += heightM;
      this.#counts[cell]!++;
    }
  }

  means(): HeightGrid {
    const heightsM = this.#grid.heightsM.map((sumM, cell) => sumM / this.#counts[cell]!);
    return { ...this.#grid, heightsM };
  }
}

/** Each void takes its height from a grid half as fine, whose own voids are filled first. */
export function fillVoids({ columns, rows, heightsM }: HeightGrid): void {
  if (heightsM.length === 1 || !heightsM.some(Number.isNaN)) return;
  const shrinker = new GridShrinker(columns, rows, 2);
  for (let row = 0; row < rows; row++) {
    shrinker.addRow(row, heightsM.subarray(row * columns, (row + 1) * columns));
  }
  const coarse = shrinker.means();
  fillVoids(coarse);
  for (let cell = 0; cell < heightsM.length; cell++) {
    if (!Number.isNaN(heightsM[cell])) continue;
    heightsM[cell] = gridHeightM(
      coarse,
      (cell % columns + 0.5) / 2,
      (Math.floor(cell / columns) + 0.5) / 2,
    );
  }
}

/** Mixes each cell with those beside it, over and over, as far as `reach` cells on the whole. */
export function blurGrid({ columns, rows, heightsM }: HeightGrid, reach: number): void {
  const mixLine = (first: number, stride: number, count: number): void => {
    let beforeM = heightsM[first]!;
    for (let step = 1, cell = first + stride; step < count - 1; step++, cell += stride) {
      const ownM = heightsM[cell]!;
      heightsM[cell] = (beforeM + 2 * ownM + heightsM[cell + stride]!) / 4;
      beforeM = ownM;
    }
  };
  for (let pass = 0; pass < Math.round(2 * reach ** 2); pass++) {
    for (let row = 0; row < rows; row++) mixLine(row * columns, 1, columns);
    for (let column = 0; column < columns; column++) mixLine(column, columns, rows);
  }
}
