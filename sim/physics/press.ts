import { length, scale, type Vector } from "../../geometry/mod.ts";
import { FIGURE_RADIUS_M } from "../crowds/make_way.ts";
import type { Walker } from "./walker.ts";

const SLOWING_MPS2 = 9;
/** After this long behind someone who has no room to step aside, one squeezes past at this speed. */
const PATIENCE_S = 0.8;
const SQUEEZE_MPS = 0.7;
/** Brushing a shoulder by this much stops nobody. */
const BRUSH_M = 0.06;

/** How figures hinder the player. They only ever take speed away, so they cannot push anyone anywhere. */
export class Press {
  #heldS = 0;

  /** As much of a wished velocity as the way ahead allows. */
  allowed(
    wish: Vector,
    { feet, build }: Walker,
    bystanders: readonly Vector[],
    elapsedS: number,
  ): Vector {
    const wishedMps = length(wish);
    const touchM = build.radiusM + FIGURE_RADIUS_M - BRUSH_M;
    let freeM = Infinity;
    for (const [x, , z] of wishedMps > 0 ? bystanders : []) {
      const aheadM = ((x - feet[0]) * wish[0] + (z - feet[2]) * wish[2]) / wishedMps;
      const asideM = ((x - feet[0]) * wish[2] - (z - feet[2]) * wish[0]) / wishedMps;
      if (aheadM <= 0 || Math.abs(asideM) >= touchM) continue;
      freeM = Math.min(freeM, aheadM - Math.sqrt(touchM * touchM - asideM * asideM));
    }
    const freeMps = Math.sqrt(2 * SLOWING_MPS2 * Math.max(0, freeM));
    this.#heldS = freeMps < SQUEEZE_MPS ? this.#heldS + elapsedS : 0;
    const mostMps = this.#heldS > PATIENCE_S ? SQUEEZE_MPS : freeMps;
    return mostMps < wishedMps ? scale(wish, mostMps / wishedMps) : wish;
  }
}
