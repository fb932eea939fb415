import type { ViewRect } from "../gpu/view_rect.ts";

/** A window that is narrower than one of these, and further out than all others, may be missed. */
const COLUMNS = 128;
const ROWS = 64;

/** Finds the part of the screen that a cab leaves open, by drawing it very coarsely. */
export class Opening {
  readonly #covered = new Uint8Array(COLUMNS * ROWS);
  /** A triangle's corners, as column, row and 1, each times its distance ahead. */
  readonly #corners = new Float64Array(9);
  /** For each side of it, what column, row and 1 are multiplied by to tell how far within they are. */
  readonly #sides = new Float64Array(9);
  #whole: ViewRect = [-1, 1, -1, 1];
  #isUntouched = true;

  /** Round all that is not covered, with a margin. Nothing if all is. */
  get rect(): ViewRect | undefined {
    if (this.#isUntouched) return this.#whole;
    const [left, right, bottom, top] = this.#whole;
    const open = [Infinity, -Infinity, Infinity, -Infinity] as [number, number, number, number];
    for (let row = 0; row < ROWS; row++) {
      const start = row * COLUMNS;
      const first = this.#covered.indexOf(0, start) - start;
      if (first < 0 || first >= COLUMNS) continue;
      open[0] = Math.min(open[0], first);
      open[1] = Math.max(open[1], this.#covered.lastIndexOf(0, start + COLUMNS - 1) - start);
      open[2] = Math.min(open[2], row);
      open[3] = row;
    }
    if (open[0] === Infinity) return undefined;
    return [
      left + (right - left) * Math.max(0, (open[0] - 0.5) / COLUMNS),
      left + (right - left) * Math.min(1, (open[1] + 1.5) / COLUMNS),
      bottom + (top - bottom) * Math.max(0, (open[2] - 0.5) / ROWS),
      bottom + (top - bottom) * Math.min(1, (open[3] + 1.5) / ROWS),
    ];
  }

  clear(whole: ViewRect): void {
    this.#whole = whole;
    if (!this.#isUntouched) this.#covered.fill(0);
    this.#isUntouched = true;
  }

  /** For a triangle that faces the eye. `toView` is a matrix, column by column. */
  cover(positions: Float32Array, a: number, b: number, c: number, toView: readonly number[]): void {
    const corners = this.#corners;
    let lowest = Infinity;
    let highest = -Infinity;
    for (let at = 0; at < 9; at += 3) {
      this.#project(positions, at === 0 ? a : at === 3 ? b : c, toView, at);
      const isAhead = corners[at + 2]! > 0;
      lowest = isAhead ? Math.min(lowest, corners[at + 1]! / corners[at + 2]!) : -Infinity;
      highest = isAhead ? Math.max(highest, corners[at + 1]! / corners[at + 2]!) : Infinity;
    }
    const firstRow = Math.max(0, Math.ceil(lowest));
    const lastRow = Math.min(ROWS - 1, Math.floor(highest));
    if (firstRow > lastRow) return;
    for (let at = 0; at < 9; at += 3) {
      const next = (at + 3) % 9;
      for (let part = 0; part < 3; part++) {
        const second = (part + 1) % 3;
        const third = (part + 2) % 3;
        this.#sides[at + part] = corners[at + second]! * corners[next + third]! -
          corners[at + third]! * corners[next + second]!;
      }
    }
    for (let row = firstRow; row <= lastRow; row++) this.#coverRow(row);
    this.#isUntouched = false;
  }

  #project(positions: Float32Array, vertex: number, toView: readonly number[], to: number): void {
    const whole = this.#whole;
    const x = positions[3 * vertex]!;
    const y = positions[3 * vertex + 1]!;
    const z = positions[3 * vertex + 2]!;
    const rightM = toView[0]! * x + toView[4]! * y + toView[8]! * z + toView[12]!;
    const upM = toView[1]! * x + toView[5]! * y + toView[9]! * z + toView[13]!;
    const aheadM = -(toView[2]! * x + toView[6]! * y + toView[10]! * z + toView[14]!);
    const across = (rightM - whole[0] * aheadM) / (whole[1] - whole[0]);
    const high = (upM - whole[2] * aheadM) / (whole[3] - whole[2]);
    this.#corners[to] = across * COLUMNS - aheadM / 2;
    this.#corners[to + 1] = high * ROWS - aheadM / 2;
    this.#corners[to + 2] = aheadM;
  }

  #coverRow(row: number): void {
    let first = 0;
    let last = COLUMNS - 1;
    for (let at = 0; at < 9; at += 3) {
      const slope = this.#sides[at]!;
      const within = this.#sides[at + 1]! * row + this.#sides[at + 2]!;
      if (slope > 0) first = Math.max(first, -within / slope);
      else if (slope < 0) last = Math.min(last, -within / slope);
      else if (within < 0) return;
    }
    if (first > last) return;
    this.#covered.fill(1, row * COLUMNS + Math.ceil(first), row * COLUMNS + Math.floor(last) + 1);
  }
}
