import { angleBetweenRad, distance, type Vector } from "../../geometry/mod.ts";

/** What something that is kept between frames was drawn for. */
export interface KeptFor {
  readonly middle: Vector;
  readonly toLight: Vector;
  /** Of the scenery. */
  readonly revision: number;
  /** The number of the frame. */
  readonly frame: number;
}

/** Shadows follow the sun in steps, since a map that turned all the time would shimmer. */
export const SUN_STEP_RAD = 0.003;
/** New scenery waits this many frames to be shown, since more is usually on its way. */
const SCENERY_FRAMES = 45;

/** From 1 on it should be drawn again, and the stalest first. It may be left until its middle has moved by `stepM`. */
export function stalenessOf(drawn: KeptFor | undefined, wanted: KeptFor, stepM: number): number {
  if (!drawn) return Infinity;
  return Math.max(
    distance(drawn.middle, wanted.middle) / stepM,
    angleBetweenRad(drawn.toLight, wanted.toLight) / SUN_STEP_RAD,
    drawn.revision === wanted.revision ? 0 : (wanted.frame - drawn.frame) / SCENERY_FRAMES,
  );
}
