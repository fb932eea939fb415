/** Pictures for a material's `<wear>`. They multiply it, so white is clean. */
import { clouds, pebbleAt, ramp, toJoint } from "./noise.ts";
import { blend, grey, lit, type Surface } from "./surface.ts";

const WHITE = grey(1);
const blots = clouds(31, 4, 4, 6);
const leaks = clouds(32, 9, 2, 3);
const runs = clouds(33, 70, 3, 3);
const specks = clouds(34, 48, 48, 3);

/** Where water has run down a wall. */
const streaks: Surface = {
  px: [512, 512],
  widthM: 1,
  at(u, v) {
    const wet = ramp(-0.05, 0.6, leaks(u, v)) * ramp(-0.45, 0.45, runs(u, v));
    const dusty = blend(WHITE, [0.76, 0.73, 0.68], ramp(-0.25, 0.7, blots(u, v) + 0.25 * runs(u, v)));
    return { colour: blend(dusty, [0.4, 0.36, 0.3], 0.8 * wet) };
  },
};

/** Footmarks, spills and trodden gum. */
const scuffs: Surface = {
  px: [1024, 1024],
  widthM: 1,
  at(u, v) {
    const spot = pebbleAt(35, 26, u, v);
    const gum = spot.chance < 0.3 ? ramp(0.04 + 0.2 * spot.chance, 0.03, spot.fromMiddle) : 0;
    const spill = ramp(0.5, 0.56, blots(v, u) + 0.15 * specks(u, v));
    const trodden = ramp(-0.3, 0.7, blots(u, v) + 0.4 * specks(u, v));
    return { colour: lit(blend(WHITE, [0.7, 0.67, 0.62], trodden), (1 - 0.45 * gum) * (1 - 0.16 * spill)) };
  },
};

const rust: Surface = {
  px: [512, 512],
  widthM: 1,
  at(u, v) {
    const scab = ramp(0.42, 0.55, 0.8 * blots(u, v) + 0.55 * specks(u, v));
    const run = ramp(0, 0.6, leaks(u, v)) * ramp(-0.3, 0.5, runs(u, v));
    const faded = grey(1 - 0.2 * ramp(-0.4, 0.6, blots(v, u)));
    return { colour: blend(blend(faded, [0.58, 0.48, 0.38], 0.75 * run), [0.46, 0.33, 0.22], 0.8 * scab) };
  },
};

const seeps = clouds(36, 2, 26, 2);
const trickles = clouds(37, 5, 170, 2);

/** Round a tube, and along it. Water comes in at a joint and runs down both sides. */
const damp: Surface = {
  px: [256, 1024],
  widthM: 1,
  at(u, v) {
    const lowness = 1 - 2 * toJoint(u, 1);
    const wet = ramp(0.1, 0.4, seeps(u, v) + 0.4 * trickles(u, v) + 0.2 * lowness - 0.1);
    const sooty = grey(1 - 0.25 * ramp(-0.3, 0.5, blots(u, v)));
    return { colour: blend(sooty, blend([0.36, 0.34, 0.3], [0.62, 0.42, 0.24], ramp(-0.1, 0.4, trickles(v, u))), wet) };
  },
};

export const STAINS: Readonly<Record<string, Surface>> = { streaks, scuffs, rust, damp };
