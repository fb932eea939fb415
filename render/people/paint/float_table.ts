import { DataTexture, FloatType, RGBAFormat } from "three";

const ROW_BITS = 11;
const ROW_TEXELS = 1 << ROW_BITS;
const ROW_FLOATS = 4 * ROW_TEXELS;

export const TABLE_GLSL: string = /* glsl */ `
vec4 tableAt(highp sampler2D table, int index) {
  return texelFetch(table, ivec2(index & ${ROW_TEXELS - 1}, index >> ${ROW_BITS}), 0);
}
`;

/** A long list of numbers that a vertex shader reads four at a time. */
export class FloatTable {
  readonly floats: Float32Array;
  readonly texture: DataTexture;
  /** Whether the graphics card has had all of it. */
  #isSent = false;

  static of(runs: readonly Float32Array[]): FloatTable {
    const table = new FloatTable(runs.reduce((sum, { length }) => sum + length, 0));
    let at = 0;
    for (const run of runs) {
      table.floats.set(run, at);
      at += run.length;
    }
    return table;
  }

  constructor(count: number) {
    const rows = Math.ceil(count / ROW_FLOATS);
    this.floats = new Float32Array(rows * ROW_FLOATS);
    this.texture = new DataTexture(this.floats, ROW_TEXELS, rows, RGBAFormat, FloatType);
    this.texture.onUpdate = () => this.#isSent = true;
    this.texture.needsUpdate = true;
  }

  /** After the graphics card has lost it. */
  reset(): void {
    this.#isSent = false;
    this.texture.clearUpdateRanges();
  }

  /** Sends some of the numbers again. A new texture would get only those, so it is left to take all. */
  resend(from: number, to: number): void {
    if (to === from || !this.#isSent) return;
    this.texture.clearUpdateRanges();
    for (let at = from; at < to;) {
      const end = Math.min(to, (Math.floor(at / ROW_FLOATS) + 1) * ROW_FLOATS);
      this.texture.addUpdateRange(at, end - at);
      at = end;
    }
    this.texture.needsUpdate = true;
  }
}
