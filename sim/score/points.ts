import { clamp } from "../../geometry/mod.ts";

/** Out of 100: all within 0.3 m of the mark, and none at 8 m. */
export function pointsForStop(errorM: number): number {
  return 100 * clamp(1 - (Math.abs(errorM) - 0.3) / 7.7, 0, 1);
}

/** Out of 100: all up to 5 s late, and none at 95 s. Arriving early costs only energy. */
export function pointsForTime(lateS: number): number {
  return 100 * clamp(1 - (lateS - 5) / 90, 0, 1);
}
