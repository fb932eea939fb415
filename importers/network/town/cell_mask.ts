import { boxAround, type PlanBox, type Point, squareAbout } from "../../../geometry/mod.ts";
import { cellKey, cellsOver, widened } from "./plan_grid.ts";
import { boxShape, union } from "./polygons.ts";
import type { Rings } from "./town.ts";

/** A part of the map, to the nearest square cell. */
export class CellMask {
  readonly #cellM: number;
  readonly #keys = new Set<number>();
  #box = boxAround([]);

  constructor(cellM: number) {
    this.#cellM = cellM;
  }

  /** As much of a box as could have any of it. */
  clipped(box: PlanBox): PlanBox {
    const { west, north, east, south } = widened(this.#box, this.#cellM);
    return {
      west: Math.max(west, box.west),
      north: Math.max(north, box.north),
      east: Math.min(east, box.east),
      south: Math.min(south, box.south),
    };
  }

  add(box: PlanBox): void {
    this.#widenTo(box);
    for (const [column, row] of cellsOver(box, this.#cellM)) this.#keys.add(cellKey(column, row));
  }

  addAround(point: Point, reachM: number): void {
    this.#widenTo(squareAbout(point, reachM));
    for (const [column, row] of cellsOver(squareAbout(point, reachM), this.#cellM)) {
      const [x, z] = [column, row].map((step) => (step + 0.5) * this.#cellM);
      const isNear = Math.hypot(x! - point[0], z! - point[1]) <= reachM + this.#cellM / 2;
      if (isNear) this.#keys.add(cellKey(column, row));
    }
  }

  has([x, z]: Point): boolean {
    return this.#keys.has(cellKey(Math.floor(x / this.#cellM), Math.floor(z / this.#cellM)));
  }

  meets(box: PlanBox): boolean {
    return cellsOver(box, this.#cellM).some(([column, row]) =>
      this.#keys.has(cellKey(column, row))
    );
  }

  /** Its outlines, over the cells that a box touches. */
  shapesIn(box: PlanBox): Rings[] {
    const cellM = this.#cellM;
    const runs: { -readonly [Side in keyof PlanBox]: number }[] = [];
    for (const [column, row] of cellsOver(box, cellM)) {
      if (!this.#keys.has(cellKey(column, row))) continue;
      const west = column * cellM;
      const north = row * cellM;
      const last = runs.at(-1);
      if (last?.east === west && last.north === north) last.east += cellM;
      else runs.push({ west, north, east: west + cellM, south: north + cellM });
    }
    return union(runs.map(boxShape));
  }

  #widenTo({ west, north, east, south }: PlanBox): void {
    const box = this.#box;
    this.#box = {
      west: Math.min(west, box.west),
      north: Math.min(north, box.north),
      east: Math.max(east, box.east),
      south: Math.max(south, box.south),
    };
  }
}
