/** What is underfoot, and under the track. */
import { chanceAt, clouds, courses, mix, pebbleAt, ramp, toJoint } from "./noise.ts";
import { blend, grey, lit, type Rgb, type Surface } from "./surface.ts";

const patches = clouds(11, 6, 6, 4);
const grit = clouds(12, 128, 128, 2);
const squareAt = courses(4.8, 8, 8);

const PALE: Rgb = [0.74, 0.71, 0.66];
const DARK: Rgb = [0.3, 0.3, 0.31];
const RED: Rgb = [0.5, 0.36, 0.31];

/** Pale slabs with chips of marble in them, crossed by a dark band and dotted with red. */
const terrazzo: Surface = {
  px: [1024, 1024],
  widthM: 4.8,
  at(u, v) {
    const { chance, row, toEdgeM } = squareAt(u, v);
    const isInset = toJoint(u * 4.8, 1.2) + toJoint(v * 4.8 - 0.3 - 0.3, 1.2) < 0.13 && row > 1;
    const ground = row === 0 ? DARK : isInset ? RED : PALE;
    const chip = pebbleAt(13, 230, u, v);
    const fleck = ramp(0.1, 0.3, chip.toEdge) * (chip.chance < 0.2 ? -0.3 : chip.chance > 0.7 ? 0.18 : 0);
    const face = isInset ? 1 : ramp(0.001, 0.006, toEdgeM);
    return {
      colour: lit(ground, (1 - 0.12 * chance(0) + fleck + 0.06 * patches(u, v)) * mix(0.5, 1, face)),
      roughness: mix(1, 0.55 + 0.25 * chance(1) + 0.4 * patches(u, v), face),
    };
  },
};

const flagAt = courses(2, 4, 4, 0.5);

const paving: Surface = {
  px: [512, 512],
  widthM: 2,
  at(u, v) {
    const { chance, rightM, toEdgeM } = flagAt(u, v);
    const face = ramp(0.002, 0.008, toEdgeM + 0.002 * grit(u, v));
    const stone = lit([0.66, 0.64, 0.6], 1 - 0.16 * chance(0) + 0.12 * grit(u, v) + 0.08 * patches(u, v));
    return {
      colour: blend([0.27, 0.27, 0.22], stone, face),
      heightM: face * (0.004 + 0.02 * rightM * (chance(1) - 0.5)) + 0.0005 * grit(u, v),
    };
  },
};

/** Granite for a platform's edge, in lengths of 1.2 m, grooved against slipping. */
const coping: Surface = {
  px: [512, 512],
  widthM: 1.2,
  at(u, v) {
    const face = ramp(0.002, 0.007, toJoint(v * 1.2, 1.2));
    const groove = ramp(0.008, 0.003, toJoint(u * 1.2, 0.06));
    const tone = 0.9 + 0.2 * grit(u, v) + 0.05 * patches(u, v) - 0.16 * groove;
    return { colour: grey(tone * mix(0.4, 1, face)), heightM: 0.003 * face - 0.002 * groove };
  },
};

const tactile: Surface = {
  px: [128, 128],
  widthM: 0.4,
  at(u, v) {
    const blister = ramp(0.02, 0.011, Math.hypot(toJoint(u * 0.4 + 0.2 / 6, 0.4 / 6), toJoint(v * 0.4 + 0.2 / 6, 0.4 / 6)));
    const face = ramp(0.001, 0.005, toJoint(v * 0.4, 0.4));
    return { colour: grey((0.36 + 0.16 * blister + 0.06 * grit(u, v)) * mix(0.5, 1, face)), heightM: 0.005 * blister };
  },
};

const ballast: Surface = {
  px: [512, 512],
  widthM: 1.8,
  at(u, v) {
    const { chance, toEdge, right, up } = pebbleAt(14, 30, u + 0.004 * grit(u, v), v);
    const own = (order: number): number => chanceAt(order, Math.floor(chance * 1e6), 0);
    const face = ramp(0, 0.28, toEdge);
    const stone = blend([0.66, 0.64, 0.62], [0.6, 0.5, 0.41], own(0));
    return {
      colour: lit(stone, mix(0.6, 1.18, own(1)) * mix(0.35, 1, face) + 0.08 * grit(u, v)),
      heightM: face * (0.012 + 0.04 * (right * (own(2) - 0.5) + up * (own(3) - 0.5))),
    };
  },
};

export const FLOORS: Readonly<Record<string, Surface>> = { terrazzo, paving, coping, tactile, ballast };
