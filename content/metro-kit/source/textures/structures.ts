/** Concrete, and the iron lining of a tube. */
import { chanceAt, clouds, courses, mix, pebbleAt, ramp, toJoint, wrapped } from "./noise.ts";
import { blend, grey, lit, type Surface, type Texel } from "./surface.ts";

const patches = clouds(21, 4, 4, 6);
const grit = clouds(22, 128, 128, 2);

function concreteAt(u: number, v: number): Required<Omit<Texel, "roughness">> {
  const { chance, fromMiddle } = pebbleAt(23, 70, u, v);
  const pore = chance < 0.12 ? ramp(0.1 + 1.5 * chance, 0.05, fromMiddle) : 0;
  return {
    colour: grey(0.8 + 0.1 * patches(u, v) + 0.06 * grit(u, v) - 0.25 * pore),
    heightM: 0.001 * grit(u, v) + 0.008 * patches(u, v) - 0.003 * pore,
  };
}

const shutterAt = courses(5, 2, 4);
const boardAt = courses(5, 2, 32);
const grain = clouds(24, 4, 128, 2);

/** It keeps the print of the boards that it was poured against, and the holes of their ties. */
const formwork: Surface = {
  px: [1024, 1024],
  widthM: 5,
  at(u, v) {
    const { colour, heightM } = concreteAt(2 * u % 1, 2 * v % 1);
    const { chance, rightM, upM, toEdgeM } = shutterAt(u, v);
    const board = boardAt(u, v);
    const seam = ramp(0.012, 0.002, toEdgeM) + 0.25 * ramp(0.006, 0, board.toEdgeM);
    const tie = ramp(0.028, 0.016, Math.hypot(toJoint(rightM, 0.85), Math.abs(upM) - 0.34));
    const tone = 1.04 - 0.1 * chance(0) - 0.05 * board.chance(1) + 0.05 * grain(u, v) + 0.07 * patches(u, v);
    return {
      colour: lit(colour, tone * (1 - 0.3 * seam) * (1 - 0.5 * tie)),
      heightM: heightM + 0.003 * board.chance(2) - 0.004 * seam - 0.01 * tie,
    };
  },
};

const GIRTH_M = 13.35;
const RINGS = 4;
const SEGMENT_M = GIRTH_M / 9;
const soot = clouds(25, 14, 4, 6);
const rust = clouds(26, 20, 14, 5);

/** All the way round a tube, and four rings along it. Each segment is a tray, bolted to the next through its rim. */
const lining: Surface = {
  px: [2048, 512],
  widthM: GIRTH_M,
  heightM: RINGS,
  at(u, v) {
    const ring = Math.floor(v * RINGS);
    const roundM = u * GIRTH_M + (ring % 2) * SEGMENT_M / 2;
    const toRingM = toJoint(v * RINGS, 1);
    const toEndM = toJoint(roundM, SEGMENT_M);
    const toRibM = Math.min(toJoint(roundM, SEGMENT_M / 3) + 0.025, toJoint(v * RINGS + 0.5, 1) + 0.03);
    const toRimM = Math.min(toRingM, toEndM, toRibM);
    const rim = ramp(0.075, 0.04, toRimM);
    const joint = ramp(0.012, 0.003, Math.min(toRingM, toEndM));
    const fromBoltM = Math.min(
      Math.hypot(toRingM - 0.12, toJoint(roundM + SEGMENT_M / 12, SEGMENT_M / 6)),
      Math.hypot(toEndM - 0.11, toJoint(v * RINGS + 0.125, 0.25)),
    );
    const bolt = ramp(0.036, 0.022, fromBoltM);
    const shadow = ramp(0.2, 0.06, toRimM) * (1 - rim) + 0.7 * ramp(0.065, 0.036, fromBoltM);

    const own = chanceAt(27, Math.floor(wrapped(roundM, GIRTH_M) / SEGMENT_M), ring);
    const rusted = ramp(0.05, 0.55, rust(u, v) + 0.25 * shadow + 0.3 * bolt);
    const iron = blend(lit([0.69, 0.67, 0.63], 0.82 + 0.26 * own + 0.25 * soot(u, v)), [0.54, 0.4, 0.28], 0.7 * rusted);
    const dust = ramp(3.3, 0.5, GIRTH_M * toJoint(u, 1) + 1.2 * soot(u, v));
    const tone = (1 + 0.16 * rim - 0.3 * shadow + 0.4 * bolt + 0.1 * grit(4 * u % 1, v)) * (1 - 0.65 * joint);
    return {
      colour: lit(blend(iron, [0.36, 0.3, 0.24], 0.85 * dust), tone),
      heightM: 0.04 * rim + 0.025 * bolt - 0.01 * joint + 0.002 * rust(u, v),
    };
  },
};

const furrows = clouds(28, 14, 3, 4);

const bark: Surface = {
  px: [256, 256],
  widthM: 1,
  at: (u, v) => ({ colour: grey(mix(0.45, 1, ramp(0, 0.3, Math.abs(furrows(u, v)))) + 0.1 * patches(u, v)) }),
};

export const STRUCTURES: Readonly<Record<string, Surface>> = {
  concrete: { px: [512, 512], widthM: 3, at: concreteAt },
  formwork,
  lining,
  bark,
};
