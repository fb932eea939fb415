/** A *sheet* is many things of one kind and look, whose rows are read only where they are wanted. */
import type { Point } from "../../geometry/mod.ts";
import type { Attribute, Colour, RowText } from "../schema/declare.ts";
import type { ROW_RULES } from "../schema/town_elements.ts";
import type { Material } from "./material.ts";
import type { Model } from "./model.ts";
import type { Kerbside, RoadVehicle } from "./street_life.ts";

interface SheetText {
  readonly origin: Point;
  readonly rows: RowText;
}

export interface TintedMaterial {
  readonly material: Material;
  readonly tints: readonly Colour[];
}

export interface BuildingSheet extends SheetText {
  readonly kind: "buildings";
  readonly storeyM: number;
  readonly bayM: number;
  readonly walls: TintedMaterial;
  readonly groundFloor?: Material;
  readonly roof: TintedMaterial;
  readonly flatRoof: TintedMaterial;
}

export interface StreetSheet extends SheetText {
  readonly kind: "streetPlan";
  readonly layer: number;
  readonly material: Material;
  readonly pavement: Material;
  readonly markings?: Material;
  readonly structure: Material;
  readonly kerb?: Material;
  readonly kerbsides: readonly Kerbside[];
  /** Without any, it has no traffic. */
  readonly vehicles: readonly RoadVehicle[];
}

export interface AreaSheet extends SheetText {
  readonly kind: "areas";
  readonly layer: number;
  readonly material?: Material;
  readonly spacingM: number;
  readonly models: readonly Model[];
}

export interface TreeSheet extends SheetText {
  readonly kind: "trees";
  readonly models: readonly Model[];
}

export interface WaterSheet extends SheetText {
  readonly kind: "waters";
  readonly colour: Colour;
  readonly clarityM: number;
  readonly waves: number;
  readonly depthM: number;
}

export type Sheet = BuildingSheet | StreetSheet | AreaSheet | TreeSheet | WaterSheet;

type RowFields<Kind extends Sheet["kind"]> = (typeof ROW_RULES)[Kind]["fields"];

export interface SheetRow<Kind extends Sheet["kind"]> {
  readonly values: {
    readonly [Field in keyof RowFields<Kind>]: RowFields<Kind>[Field] extends Attribute<infer Value>
      ? Value
      : never;
  };
  /** One line or outline, and then any holes. */
  readonly rings: readonly (readonly Point[])[];
  /** Of each point of a raised street. */
  readonly heightsM: readonly number[];
}

export function modelsOfSheet(sheet: Sheet): readonly Model[] {
  if (sheet.kind === "streetPlan") return sheet.kerbsides.flatMap(({ models }) => models);
  return "models" in sheet ? sheet.models : [];
}

export function materialsOfSheet(sheet: Sheet): (Material | undefined)[] {
  switch (sheet.kind) {
    case "buildings":
      return [
        sheet.walls.material,
        sheet.groundFloor,
        sheet.roof.material,
        sheet.flatRoof.material,
      ];
    case "streetPlan":
      return [sheet.material, sheet.pavement, sheet.markings, sheet.structure, sheet.kerb];
    case "areas":
      return [sheet.material];
    default:
      return [];
  }
}
