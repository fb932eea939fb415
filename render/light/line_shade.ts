import { clamp, smoothStep } from "../../geometry/mod.ts";
import { type AmbientPlace, brightnessAt, depthUnderCoverM } from "../../packs/mod.ts";

/** Shade is sampled this many times each way from the eye, the nth at n² times the step. */
export const SHADE_SAMPLES = 16;
export const SHADE_STEP_M = 2.4;
/** The eye is wholly in a tunnel this far from its mouth, and never when this far from its rail. */
const MOUTH_M = 12;
const BORE_M = 12;

/** From 0 in the open to 1 well under a `<cover>`. */
export function coverAtEye({ ambience, atM, awayM }: AmbientPlace): number {
  return smoothStep(depthUnderCoverM(ambience, atM) / MOUTH_M) *
    clamp(2 - (2 * awayM) / BORE_M, 0, 1);
}

/**
 * Writes, for each sample along the line, the brightness on a train and how covered it is. A tunnel
 * counts only from inside it, where the land over it cannot be seen.
 */
export function writeLineShade(place: AmbientPlace, out: Float32Array): void {
  const { ambience, atM } = place;
  const cover = coverAtEye(place);
  for (let step = -SHADE_SAMPLES; step <= SHADE_SAMPLES; step++) {
    const sampleM = atM + step * Math.abs(step) * SHADE_STEP_M;
    const at = 2 * (step + SHADE_SAMPLES);
    out[at] = brightnessAt(ambience, sampleM);
    out[at + 1] = cover && cover * Number(depthUnderCoverM(ambience, sampleM) > 0);
  }
}
