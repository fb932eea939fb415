import { power } from "../../portable_math.ts";

/** glTF's colours are linear. */
export function toSrgb(linear: number): number {
  return linear > 0.0031308 ? 1.055 * power(Math.min(1, linear), 1 / 2.4) - 0.055 : linear * 12.92;
}
