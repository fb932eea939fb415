import { DataTexture, FloatType, RGBAFormat } from "three";
import type { Vector } from "../../geometry/mod.ts";
import type { Lamp } from "../light/lamp.ts";
import type { LightUniforms } from "../shading/light_uniforms.ts";
import {
  BRIGHTEST_STREET_LAMP,
  STREET_CELL_M,
  STREET_CELLS,
  STREET_LAMP_RANGE_M,
  STREET_MAP_STEP_M,
} from "../shading/street_light_glsl.ts";

const SIDE_M = STREET_CELLS * STREET_CELL_M;
const REACH_CELLS = STREET_LAMP_RANGE_M / STREET_CELL_M + Math.SQRT1_2;

function packedPower({ power }: Lamp): number {
  const bytes = power.map((part) =>
    Math.round(255 * Math.sqrt(Math.min(1, part / BRIGHTEST_STREET_LAMP)))
  );
  return bytes[0]! + 256 * (bytes[1]! + 256 * bytes[2]!);
}

/** For each cell of the map round the eye, the two street lamps that are nearest to it. */
export class StreetLampMap {
  readonly #floats = new Float32Array(STREET_CELLS ** 2 * 8);
  /** From each cell to its lamps, squared. */
  readonly #apart = new Float32Array(STREET_CELLS ** 2 * 2);
  readonly #texture = new DataTexture(
    this.#floats,
    2 * STREET_CELLS,
    STREET_CELLS,
    RGBAFormat,
    FloatType,
  );
  readonly #uniforms: LightUniforms;
  #lamps: readonly Lamp[] = [];
  #westM = NaN;
  #northM = NaN;

  constructor(uniforms: LightUniforms) {
    this.#uniforms = uniforms;
    this.#texture.needsUpdate = true;
    uniforms.streetLamps.value = this.#texture;
  }

  /** It is drawn again only when the list is another, or the eye has gone some way. */
  show(lamps: readonly Lamp[], eye: Vector, burning: number): void {
    const westM = Math.round(eye[0] / STREET_MAP_STEP_M) * STREET_MAP_STEP_M - SIDE_M / 2;
    const northM = Math.round(eye[2] / STREET_MAP_STEP_M) * STREET_MAP_STEP_M - SIDE_M / 2;
    const isLit = burning > 0 && lamps.length > 0;
    this.#uniforms.streetEye.value.set(
      eye[0] - westM,
      eye[1],
      eye[2] - northM,
      isLit ? burning : 0,
    );
    if (!isLit || (lamps === this.#lamps && westM === this.#westM && northM === this.#northM)) {
      return;
    }
    this.#lamps = lamps;
    this.#westM = westM;
    this.#northM = northM;
    this.#floats.fill(0);
    this.#apart.fill(REACH_CELLS ** 2);
    for (const lamp of lamps) {
      this.#add(lamp.centre[0] - westM, lamp.centre[1], lamp.centre[2] - northM, packedPower(lamp));
    }
    this.#texture.needsUpdate = true;
  }

  dispose(): void {
    this.#texture.dispose();
  }

  #add(x: number, y: number, z: number, power: number): void {
    const across = x / STREET_CELL_M - 0.5;
    const down = z / STREET_CELL_M - 0.5;
    const lastRow = Math.min(STREET_CELLS - 1, down + REACH_CELLS);
    const lastColumn = Math.min(STREET_CELLS - 1, across + REACH_CELLS);
    for (let row = Math.max(0, Math.ceil(down - REACH_CELLS)); row <= lastRow; row++) {
      for (
        let column = Math.max(0, Math.ceil(across - REACH_CELLS));
        column <= lastColumn;
        column++
      ) {
        const first = 2 * (row * STREET_CELLS + column);
        const further = this.#apart[first]! >= this.#apart[first + 1]! ? first : first + 1;
        const apart = (row - down) ** 2 + (column - across) ** 2;
        if (apart >= this.#apart[further]!) continue;
        this.#apart[further] = apart;
        this.#floats[4 * further] = x;
        this.#floats[4 * further + 1] = y;
        this.#floats[4 * further + 2] = z;
        this.#floats[4 * further + 3] = power;
      }
    }
  }
}
