/** A flat-bottomed rail, with its running surface at the origin. */
import type { Point } from "../../geometry/mod.ts";
import { grained, type Material, paint, RAIL_HEAD_WIDTH_M, type Sweep } from "../../packs/mod.ts";

export const RAIL_HEIGHT_M = 0.15;
/** The same with oil and brake dust on it, in patches that run on from one sleeper to the next. */
export function stained(material: Material): Material {
  const texture = { kind: "oil", tileM: [8, 16] } as const;
  return { ...material, wear: { texture, amount: 1, blend: "multiply", isProjected: true } };
}

const RUNNING_SURFACE = paint([0.9, 0.91, 0.93], 0.3, 0.55);
export const RUSTED_STEEL = paint([0.36, 0.25, 0.18], 0.75, 0.1);
export const SLEEPER = stained(grained(paint([0.68, 0.64, 0.58], 0.9), "grain", 1.5));
export const SLEEPER_SPACING_M = 0.65;

/** The right half, from the edge of its running surface down to its foot. */
const FLANK: readonly Point[] = [
  [0.034, -0.012],
  [0.034, -0.042],
  [0.009, -0.056],
  [0.009, -0.122],
  [0.064, -0.14],
  [0.064, -RAIL_HEIGHT_M],
];
const CROWN: readonly Point[] = [[-0.034, -0.012], [-0.022, 0], [0.022, 0], [0.034, -0.012]];

/** The left half of a section drawn on the right, so that both face outwards. */
export function leftOf(points: readonly Point[]): Point[] {
  return points.toReversed().map(([x, y]) => [-x, y]);
}

export function openSweep(points: readonly Point[], material: Material, shiftM = 0): Sweep {
  return {
    profile: { points: points.map(([x, y]) => [x + shiftM, y]), closed: false },
    material,
    upright: false,
  };
}

/** From the middle of the track to that of its left (−1) or right (1) rail. */
export function railOffsetM(gaugeM: number, side: number): number {
  return (side * (gaugeM + RAIL_HEAD_WIDTH_M)) / 2;
}

export function railSweeps(shiftM: number): Sweep[] {
  return [
    openSweep(leftOf(FLANK), RUSTED_STEEL, shiftM),
    openSweep(CROWN, RUNNING_SURFACE, shiftM),
    openSweep(FLANK, RUSTED_STEEL, shiftM),
  ];
}
