import type { Point } from "../../geometry/mod.ts";
import type { Colour } from "../schema/declare.ts";
import type { Material } from "./material.ts";
import type { Model } from "./model.ts";
import {
  materialsOfSheet,
  modelsOfSheet,
  type Sheet,
  type StreetSheet,
  type TintedMaterial,
} from "./sheets.ts";
import type { RoadTraffic } from "./street_life.ts";
import type { TownFittings } from "./town_fittings.ts";

/** Points on the map, as x and z. */
export type Footprint = readonly Point[];

export interface Sky {
  /** Absent when it follows the clock. */
  readonly timeS?: number;
  readonly latitudeRad: number;
  readonly month: number;
  readonly cloud: number;
  readonly visibilityM: number;
  /** Nothing further off is drawn. */
  readonly distanceM?: number;
  readonly boxFile?: string;
}

export const MIDDAY_SKY: Sky = {
  timeS: 13 * 3600,
  latitudeRad: 0.87,
  month: 4,
  cloud: 0.4,
  visibilityM: 6000,
};

export interface Landform {
  readonly line: Footprint;
  readonly levelM: number;
  readonly widthM: number;
  readonly bankM: number;
}

export interface Terrain {
  readonly levelM: number;
  readonly reliefM: number;
  readonly spreadM: number;
  readonly seed: number;
  readonly material: Material;
  readonly heights?: {
    readonly file: string;
    readonly middle: Point;
    readonly widthM: number;
    readonly whiteM: number;
  };
  readonly landforms: readonly Landform[];
}

export interface Water {
  readonly outline: Footprint;
  readonly levelM: number;
  readonly colour: Colour;
  readonly clarityM: number;
  readonly waves: number;
}

export const DEEP_WATER: Colour = [0.1, 0.2, 0.22];

export interface Walls extends TintedMaterial {
  readonly bayM: number;
}

export interface Building {
  readonly outline: Footprint;
  readonly floors: number;
  readonly storeyM: number;
  readonly ridgeM: number;
  readonly walls: Walls;
  readonly roof: TintedMaterial;
}

export interface District extends Pick<Building, "storeyM" | "ridgeM"> {
  readonly outline: Footprint;
  readonly seed: number;
  readonly blockM: number;
  readonly headingRad: number;
  readonly floors: readonly [fewest: number, most: number];
  readonly walls: readonly Walls[];
  readonly roofs: readonly TintedMaterial[];
  /** The share of its roofs that have a ridge. */
  readonly pitched: number;
  readonly flatRoof?: TintedMaterial;
  readonly groundFloor?: Material;
  /** A picture of one block's ground, and what is laid in its place near the eye. */
  readonly streets?: Material;
  readonly roads?: StreetSheet;
  readonly models: readonly Model[];
}

export interface Scatter {
  readonly outline: Footprint;
  readonly seed: number;
  readonly spacingM: number;
  readonly cover: number;
  readonly models: readonly Model[];
}

/** All that lies round the railway. Without terrain, things stand at a height of 0. */
export interface Landscape {
  readonly sky: Sky;
  readonly terrain?: Terrain;
  readonly waters: readonly Water[];
  readonly buildings: readonly Building[];
  readonly districts: readonly District[];
  readonly scatters: readonly Scatter[];
  readonly sheets: readonly Sheet[];
  readonly traffic: RoadTraffic;
  /** Only if there is a town. A worker knows a material by its being in the world that it was sent. */
  readonly fittings?: TownFittings;
}

export function modelsOfDistrict({ models, roads }: District): readonly Model[] {
  return roads ? [...models, ...modelsOfSheet(roads)] : models;
}

export function materialsOfDistrict(district: District): (Material | undefined)[] {
  const { walls, roofs, flatRoof, groundFloor, streets, roads } = district;
  return [
    ...[...walls, ...roofs, flatRoof].map((tinted) => tinted?.material),
    ...roads ? materialsOfSheet(roads) : [],
    groundFloor,
    streets,
  ];
}
