/** Rails, sleepers and their bed, as the same sweeps and rows that a pack's scenery is made of. */
import type { Point } from "../../geometry/mod.ts";
import {
  boxPart,
  type Lining,
  type Material,
  type Model,
  modelOf,
  paint,
  type Rail,
  RAIL_HEAD_WIDTH_M,
  type Sweep,
} from "../../packs/mod.ts";

function textured(base: Material, kind: "gravel" | "grain", tileM: number): Material {
  return { ...base, diffuse: { ...base.diffuse, texture: { kind, tileM: [tileM, tileM] } } };
}

const RUNNING_SURFACE = paint([0.92, 0.93, 0.95], 0.36, 0.35);
const RUSTED_STEEL = paint([0.27, 0.2, 0.16], 0.75, 0.2);
const SLEEPER = textured(paint([0.56, 0.54, 0.51], 0.9), "grain", 1.5);
const SLAB = textured(paint([0.4, 0.39, 0.37], 0.85), "grain", 3);
const BALLAST = textured(paint([0.6, 0.57, 0.54], 0.95), "gravel", 2);
const BUFFER_RED = paint([0.72, 0.1, 0.08], 0.5);
const BUFFER_WHITE = paint([0.9, 0.9, 0.88], 0.5);

const SLEEPER_SPACING_M = 0.65;
const RAIL_HEIGHT_M = 0.15;

/** The right half of a flat-bottomed rail, from the edge of its running surface down to its foot. */
const RAIL_FLANK: readonly Point[] = [
  [0.033, -0.012],
  [0.033, -0.04],
  [0.009, -0.052],
  [0.009, -0.122],
  [0.062, -0.139],
  [0.062, -RAIL_HEIGHT_M],
];
const RAIL_CROWN: readonly Point[] = [[-0.033, -0.012], [-0.029, -0.004], [-0.018, 0], [0.018, 0], [
  0.029,
  -0.004,
], [0.033, -0.012]];

function sweep(points: readonly Point[], material: Material, shiftM = 0): Sweep {
  return {
    profile: { points: points.map(([x, y]) => [x + shiftM, y]), closed: false },
    material,
    upright: false,
  };
}

/** The left half of a section drawn on the right, so that both face outwards. */
function leftOf(points: readonly Point[]): Point[] {
  return points.toReversed().map(([x, y]) => [-x, y]);
}

function bedOf({ bed, gaugeM }: Pick<Rail, "bed" | "gaugeM">): Sweep[] {
  const halfM = gaugeM / 2;
  const right: Point[] = bed === "ballast"
    ? [[halfM + 0.85, -0.2], [halfM + 1.6, -0.65]]
    : [[0.16, -0.32], [0.2, -0.21], [halfM + 0.95, -0.21], [halfM + 0.95, -0.5]];
  return bed === "none"
    ? []
    : [sweep([...leftOf(right), ...right], bed === "ballast" ? BALLAST : SLAB)];
}

/** On ballast one sleeper carries both rails; in slab each rail has a block of its own. */
function sleeperOf(bed: Rail["bed"], railsM: readonly number[]): Model {
  const middleM = -RAIL_HEIGHT_M - 0.06;
  const supports = bed === "ballast"
    ? [boxPart([2 * railsM[1]! + 1, 0.1, 0.25], [0, middleM, 0], SLEEPER)]
    : railsM.map((x) => boxPart([0.66, 0.1, 0.26], [x, middleM, 0], SLEEPER));
  return modelOf([
    ...supports,
    ...railsM.map((x) => boxPart([0.27, 0.04, 0.12], [x, -RAIL_HEIGHT_M + 0.008, 0], RUSTED_STEEL)),
  ]);
}

export function permanentWay(rail: Pick<Rail, "bed" | "gaugeM">): Lining {
  const railsM = [-1, 1].map((side) => (side * (rail.gaugeM + RAIL_HEAD_WIDTH_M)) / 2);
  const rails = railsM.flatMap((x) => [
    sweep(leftOf(RAIL_FLANK), RUSTED_STEEL, x),
    sweep(RAIL_CROWN, RUNNING_SURFACE, x),
    sweep(RAIL_FLANK, RUSTED_STEEL, x),
  ]);
  const sleepers = {
    model: sleeperOf(rail.bed, railsM),
    everyM: SLEEPER_SPACING_M,
    firstM: SLEEPER_SPACING_M / 2,
    upright: false,
  };
  return {
    sweeps: [...rails, ...bedOf(rail)],
    rows: rail.bed === "none" ? [] : [sleepers],
    enclosed: false,
  };
}

/** Its beam's face is at the origin, and its frame stands behind, towards −z. */
export function bufferStop(gaugeM: number): Model {
  const railsM = [-gaugeM / 2, gaugeM / 2];
  return modelOf([
    boxPart([gaugeM + 0.9, 0.36, 0.2], [0, 0.95, -0.11], BUFFER_RED, 0.02),
    ...[-0.6, 0, 0.6].map((x) => boxPart([0.28, 0.34, 0.02], [x, 0.95, -0.01], BUFFER_WHITE)),
    ...railsM.flatMap((
      x,
    ) => [
      boxPart([0.14, 1.1, 0.16], [x, 0.55, -0.3], RUSTED_STEEL),
      boxPart([0.14, 0.3, 1.5], [x, 0.1, -0.9], RUSTED_STEEL),
    ]),
  ]);
}
