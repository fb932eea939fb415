import { clamp, subtract, type Vector } from "../../geometry/mod.ts";
import type { Lamp } from "./lamp.ts";

/** A brick is a cube of the light grid, with a sample every metre, and on both faces so that bricks blend. */
export const BRICK_M = 16;
export const BRICK_SAMPLES = BRICK_M + 1;
/** The most light that a sample can hold. It is stored as a square root, to keep detail in the dark. */
export const BRIGHTEST = 24;

/** Added to the square of every distance: a sample that falls on a lamp must not blow up. */
const SOFTNESS_M2 = 0.8;
const SAMPLE_COUNT = BRICK_SAMPLES * BRICK_SAMPLES * BRICK_SAMPLES;
/** Red, green and blue light; then the way that it comes from, weighted by brightness. */
const STRIDE = 6;
const sums = new Float32Array(SAMPLE_COUNT * STRIDE);

function addLamp({ centre, axis, halfLengthM, power, rangeM }: Lamp, corner: Vector): void {
  const [centreX, centreY, centreZ] = subtract(centre, corner);
  const [axisX, axisY, axisZ] = axis;
  const [red, green, blue] = power;
  const mean = (red + green + blue) / 3;
  let at = 0;
  for (let z = 0; z < BRICK_SAMPLES; z++) {
    for (let y = 0; y < BRICK_SAMPLES; y++) {
      for (let x = 0; x < BRICK_SAMPLES; x++, at += STRIDE) {
        // The lamp's centre lies `along` its axis from the sample, and `across` that.
        const along = (centreX - x) * axisX + (centreY - y) * axisY + (centreZ - z) * axisZ;
        const acrossX = centreX - x - along * axisX;
        const acrossY = centreY - y - along * axisY;
        const acrossZ = centreZ - z - along * axisZ;
        const across2 = acrossX * acrossX + acrossY * acrossY + acrossZ * acrossZ;
        const nearest = along - clamp(along, -halfLengthM, halfLengthM);
        const fade = 1 - (across2 + nearest * nearest) / (rangeM * rangeM);
        if (fade <= 0) continue;

        const soft2 = across2 + SOFTNESS_M2;
        let light: number, sideways: number, lengthways: number;
        if (halfLengthM === 0) {
          light = 1 / (soft2 + along * along);
          sideways = light * Math.sqrt(light);
          lengthways = sideways * along;
        } else {
          // The inverse square law, and its direction, integrated from one end of the strip to the other.
          const first = along - halfLengthM;
          const last = along + halfLengthM;
          const soft = Math.sqrt(soft2);
          const toFirst = 1 / Math.sqrt(soft2 + first * first);
          const toLast = 1 / Math.sqrt(soft2 + last * last);
          light = Math.atan2(soft * (last - first), soft2 + first * last) / soft;
          sideways = (last * toLast - first * toFirst) / soft2;
          lengthways = toFirst - toLast;
        }
        const share = fade * fade;
        sums[at]! += red * light * share;
        sums[at + 1]! += green * light * share;
        sums[at + 2]! += blue * light * share;
        sums[at + 3]! += (acrossX * sideways + axisX * lengthways) * mean * share;
        sums[at + 4]! += (acrossY * sideways + axisY * lengthways) * mean * share;
        sums[at + 5]! += (acrossZ * sideways + axisZ * lengthways) * mean * share;
      }
    }
  }
}

/**
 * Writes four bytes a sample to each array. `directions` points to where the light comes from, and is
 * shorter the more evenly that it comes from all round.
 */
export function bakeBrick(
  lamps: Iterable<Lamp>,
  corner: Vector,
  colours: Uint8Array,
  directions: Uint8Array,
): void {
  sums.fill(0);
  for (const lamp of lamps) addLamp(lamp, corner);
  for (let sample = 0; sample < SAMPLE_COUNT; sample++) {
    const at = sample * STRIDE;
    const mean = (sums[at]! + sums[at + 1]! + sums[at + 2]!) / 3 || 1;
    for (let part = 0; part < 3; part++) {
      colours[sample * 4 + part] = Math.min(
        255,
        255 * Math.sqrt(sums[at + part]! / BRIGHTEST) + 0.5,
      );
      directions[sample * 4 + part] = 128 + (127 * sums[at + 3 + part]!) / mean;
    }
  }
}
