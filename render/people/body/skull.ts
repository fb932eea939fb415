/** The shape that every head shares, which hair and hats are fitted to. A head is measured in millimetres from between its ears, level with its eyes. */
import type { Vector } from "../../../geometry/mod.ts";
import { lookUp, squared } from "./sculpting.ts";
import { EYE_M } from "./skeleton.ts";

/** A head a little larger than life reads better across a platform. */
export const HEAD_M_PER_MM = 0.00105;
export const CROWN_MM = 118;

const HEIGHTS = [-117, -111, -101, -90, -70, -50, -25, 0, 25, 55, 78, 98, 112, CROWN_MM];
const HALF_WIDTHS = [54, 58, 61, 63, 67, 70, 73, 74, 75, 74, 67, 51, 27, 0];
const FRONTS = [74, 85, 89, 89, 90, 90, 89, 89, 92, 88, 78, 58, 28, -4];
const BACKS = [66, 66, 67, 69, 75, 84, 95, 101, 103, 99, 88, 67, 38, 4];
/** The face is flat across the eyes, and comes to a point at the chin. */
const FLATNESS = [1.7, 1.5, 1.35, 1.2, 1.0, 0.85, 0.7, 0.66, 0.68, 0.76, 0.85, 0.95, 1, 1];

/** In degrees from the front, and how high the hair begins there. */
export const HAIRLINE_DEG: readonly number[] = [0, 25, 42, 54, 68, 76, 84, 104, 125, 150, 180];
export const HAIRLINE_MM: readonly number[] = [70, 70, 66, 42, 18, -14, 20, 18, -38, -62, -66];

/** To the right, up and ahead. The angle is from the front. */
export function skullAt(angleRad: number, upMm: number): Vector {
  const cosine = Math.cos(angleRad);
  const front = lookUp(HEIGHTS, FRONTS, upMm);
  const back = lookUp(HEIGHTS, BACKS, upMm);
  const aheadMm = cosine > 0
    ? front * squared(cosine, lookUp(HEIGHTS, FLATNESS, upMm))
    : back * cosine;
  const rightMm = lookUp(HEIGHTS, HALF_WIDTHS, upMm) * Math.sin(angleRad);
  return [rightMm, upMm, upMm >= CROWN_MM ? front : aheadMm];
}

/** A point of the skull, moved out from its middle. */
export function overSkull(angleRad: number, upMm: number, outMm: number): Vector {
  const [right, , ahead] = skullAt(angleRad, upMm);
  const rise = Math.max(0, upMm - 25);
  const share = outMm / Math.hypot(right, rise, ahead);
  return [right * (1 + share), upMm + rise * share, ahead * (1 + share)];
}

export function headPoint([rightMm, upMm, aheadMm]: Vector): Vector {
  return [rightMm * HEAD_M_PER_MM, EYE_M + upMm * HEAD_M_PER_MM, -0.006 - aheadMm * HEAD_M_PER_MM];
}
