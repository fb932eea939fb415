/** What a depot is drawn with where its pack has no kit. The shed is made for roads 5 m apart. */
import { type Point, translation, type Vector } from "../../../geometry/mod.ts";
import { grained, type Material, paint } from "../../world/material.ts";
import { boxPart, type LampPart, type Model, modelOf } from "../../world/model.ts";
import {
  EMPTY_TEMPLATE,
  type RepeatedModel,
  type SceneryTemplate,
  type Sweep,
} from "../../world/scenery.ts";

export const LOOK_NAMES = [
  "depot-track",
  "depot-edge",
  "depot-shed",
  "depot-shed-wall",
  "depot-wash",
] as const;

export type DepotLooks = Readonly<Record<(typeof LOOK_NAMES)[number], SceneryTemplate>>;

/** The spacing of roads that a bay of a shed is made for. */
export const BAY_M = 5;

const HALF_BAY_M = BAY_M / 2;
const EAVES_M = 7;
const RIDGE_M = 8;
const DOOR_TOP_M = 5.9;
const FOOT_M = -0.8;

const CLADDING = paint([0.62, 0.66, 0.69], 0.6);
const ROOFING = paint([0.36, 0.38, 0.41], 0.7);
const STEEL = paint([0.22, 0.27, 0.33], 0.5);
const CONCRETE = grained(paint([0.56, 0.55, 0.52], 0.95), "grain", 3);
const GRAVEL = grained(paint([0.43, 0.41, 0.38], 1), "gravel", 2);
const BRUSH = paint([0.13, 0.36, 0.75], 1);
const LENS: Material = { ...paint([1, 1, 1]), emissive: { value: [1, 0.97, 0.9], strength: 2 } };

/** Its points go clockwise. */
function sweep(points: readonly Point[], material: Material): Sweep {
  return { profile: { points, closed: true }, material, upright: true };
}

function slab([leftM, lowM]: Point, [rightM, highM]: Point, material: Material): Sweep {
  return sweep([[leftM, lowM], [leftM, highM], [rightM, highM], [rightM, lowM]], material);
}

/** A box between two corners in the plane across the track. */
function panel([leftM, lowM]: Point, [rightM, highM]: Point, material: Material): Model {
  const middle: Vector = [(leftM + rightM) / 2, (lowM + highM) / 2, 0];
  return modelOf([boxPart([rightM - leftM, highM - lowM, 0.25], middle, material)]);
}

function row(parts: Model["parts"], everyM: number): RepeatedModel {
  return { model: modelOf(parts), everyM, firstM: everyM / 2, upright: true };
}

function lamp(at: Vector, rangeM: number): Model {
  const light: LampPart = {
    kind: "lamp",
    transform: translation([0, -0.2, 0]),
    colour: [1, 0.97, 0.9],
    brightness: 1,
    rangeM,
    lengthM: 0,
  };
  return modelOf([boxPart([0.3, 0.1, 1.2], [0, 0, 0], LENS), light], {
    transform: translation(at),
  });
}

function brush(rightM: number): Model {
  return modelOf([boxPart([0.9, 3.4, 0.9], [rightM, 2.2, 0], BRUSH, 0.44)]);
}

export const PLAIN_LOOKS: DepotLooks = {
  "depot-track": { ...EMPTY_TEMPLATE, sweeps: [slab([-3.2, FOOT_M], [3.2, -0.45], GRAVEL)] },
  "depot-edge": {
    ...EMPTY_TEMPLATE,
    rows: [{
      ...row([boxPart([0.2, 9.8, 0.2], [4.6, 4.1, 0], STEEL), lamp([4.3, 9, 0], 30)], 40),
      hasGaps: true,
    }],
  },
  "depot-shed": {
    ...EMPTY_TEMPLATE,
    sweeps: [
      sweep([[-HALF_BAY_M, EAVES_M], [0, RIDGE_M], [HALF_BAY_M, EAVES_M]], ROOFING),
      slab([-HALF_BAY_M, FOOT_M], [HALF_BAY_M, -0.1], CONCRETE),
    ],
    rows: [
      row([panel([-HALF_BAY_M, 6.6], [HALF_BAY_M, EAVES_M], STEEL), lamp([1.9, 6.5, 0], 14)], 12),
    ],
    fixtures: [
      {
        at: "dead-end",
        upright: true,
        model: panel([-HALF_BAY_M, FOOT_M], [HALF_BAY_M, RIDGE_M], CLADDING),
      },
      {
        at: "portal",
        upright: true,
        model: modelOf([
          panel([-HALF_BAY_M, DOOR_TOP_M], [HALF_BAY_M, RIDGE_M], CLADDING),
          panel([-HALF_BAY_M, FOOT_M], [0.2 - HALF_BAY_M, DOOR_TOP_M], STEEL),
          panel([HALF_BAY_M - 0.2, FOOT_M], [HALF_BAY_M, DOOR_TOP_M], STEEL),
        ]),
      },
    ],
  },
  "depot-shed-wall": {
    ...EMPTY_TEMPLATE,
    sweeps: [slab([HALF_BAY_M, FOOT_M], [HALF_BAY_M + 0.25, RIDGE_M], CLADDING)],
  },
  "depot-wash": {
    ...EMPTY_TEMPLATE,
    sweeps: [
      slab([-3.2, FOOT_M], [-3, 4.2], CLADDING),
      slab([3, FOOT_M], [3.2, 4.2], CLADDING),
      slab([-3, FOOT_M], [3, -0.1], CONCRETE),
    ],
    rows: [
      row([
        brush(-2.3),
        brush(2.3),
        panel([-3.2, 4.2], [-3, 6.9], STEEL),
        panel([3, 4.2], [3.2, 6.9], STEEL),
        panel([-3, 6.6], [3, 6.9], STEEL),
      ], 7.5),
    ],
  },
};
