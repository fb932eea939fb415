/** Full daylight is this many times as bright as a lit station, to an eye that is used to the other. */
const DAY_CONTRAST = 4.5;
/** The eye closes down faster than it opens up. */
export const DAZZLE_S = 0.7;
export const DARKNESS_S = 1.4;

/** How much of the way the eye goes in some time. */
export function adaptedShare(elapsedS: number, settleS: number): number {
  return 1 - Math.exp(-elapsedS / settleS);
}

/** How far the eye has got used to daylight, and how bright that makes each kind of light look. */
export class EyeAdaptation {
  #share = 0;

  /** `openness` is 1 under the sky and 0 deep in a tunnel. After `Infinity` the eye has settled. */
  update(openness: number, night: number, elapsedS: number): { dayGain: number; lampGain: number } {
    const settleS = openness > this.#share ? DAZZLE_S : DARKNESS_S;
    this.#share += (openness - this.#share) * adaptedShare(elapsedS, settleS);
    const contrast = DAY_CONTRAST ** (1 - night);
    return { dayGain: contrast ** (1 - this.#share), lampGain: contrast ** -this.#share };
  }
}
