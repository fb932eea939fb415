import { clamp, type PlanBox, type Point } from "../../geometry/mod.ts";

const CELL_M = 2;

/** For each small cell of a part of the map, the highest layer that lies on it; 0 where there is none. */
export class GroundUse {
  readonly #box: PlanBox;
  readonly #side: number;
  readonly #layers: Uint8Array;

  /** The box is a square. */
  constructor(box: PlanBox) {
    this.#box = box;
    this.#side = Math.ceil((box.east - box.west) / CELL_M);
    this.#layers = new Uint8Array(this.#side ** 2);
  }

  /** Takes the cells whose middles are in an outline, and not in its holes. */
  cover(rings: readonly (readonly Point[])[], layer: number): void {
    const { west, north } = this.#box;
    const crossings = new Map<number, number[]>();
    for (const ring of rings) {
      for (const [index, [x, z]] of ring.entries()) {
        const [fromX, fromZ] = ring.at(index - 1)!;
        const end = this.#firstPast(Math.max(z, fromZ) - north);
        for (let row = this.#firstPast(Math.min(z, fromZ) - north); row < end; row++) {
          const share = (north + (row + 0.5) * CELL_M - fromZ) / (z - fromZ);
          if (!crossings.has(row)) crossings.set(row, []);
          crossings.get(row)!.push(this.#firstPast(fromX + share * (x - fromX) - west));
        }
      }
    }
    for (const [row, columns] of crossings) {
      columns.sort((a, b) => a - b);
      for (let pair = 1; pair < columns.length; pair += 2) {
        const end = row * this.#side + columns[pair]!;
        for (let cell = row * this.#side + columns[pair - 1]!; cell < end; cell++) {
          this.#layers[cell] = Math.max(this.#layers[cell]!, layer);
        }
      }
    }
  }

  /** The highest within a square about a point. */
  layerNear([x, z]: Point, reachM: number): number {
    const { west, north } = this.#box;
    const halfM = Math.max(reachM, CELL_M / 2);
    const endRow = this.#firstPast(z + halfM - north);
    const first = this.#firstPast(x - halfM - west);
    const end = this.#firstPast(x + halfM - west);
    let highest = 0;
    for (let row = this.#firstPast(z - halfM - north); row < endRow; row++) {
      for (let column = first; column < end; column++) {
        highest = Math.max(highest, this.#layers[row * this.#side + column]!);
      }
    }
    return highest;
  }

  /** The first cell whose middle is at or past a distance from the box's edge. */
  #firstPast(offsetM: number): number {
    return clamp(Math.ceil(offsetM / CELL_M - 0.5), 0, this.#side);
  }
}
