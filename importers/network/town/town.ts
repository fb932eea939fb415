/** What a map has beside the railway, in plan. */
import type { Point } from "../../../geometry/mod.ts";
import type { Kit, SheetRow } from "../../../packs/mod.ts";
import type { Side } from "../survey/choices.ts";

/** An outline, and then its holes. No ring repeats its first point. */
export type Rings = readonly (readonly Point[])[];

/** What a kit may have a `<style>` for. */
export type TownKind = Kit["town"]["styles"][number]["for"];

export type RoofShape = SheetRow<"buildings">["values"]["roof"];

export interface TownBuilding {
  /** What the report calls it. */
  readonly name: string;
  readonly kind: TownKind;
  readonly rings: Rings;
  /** From its floor to its eaves. */
  readonly heightM: number;
  readonly floors?: number;
  /** Where its walls begin, above its floor. */
  readonly baseM?: number;
  /** Its floor is as high as the land here, if not at its own middle. */
  readonly floorAt?: Point;
  readonly roof: RoofShape;
  readonly ridgeM: number;
  readonly headingDeg?: number;
  readonly colour?: string;
  readonly roofColour?: string;
}

/** From one junction to the next. */
export interface TownStreet {
  readonly name: string;
  readonly kind: "road" | "path" | "stream";
  readonly line: readonly Point[];
  readonly widthM: number;
  readonly pavementM: number;
  readonly lanes: number;
  /** Traffic runs only the way that its line does. */
  readonly isOneWay?: boolean;
  /** The side that is driven on, if it shows that. */
  readonly keeps?: Side;
  readonly isZebra?: boolean;
  /** For a bridge: an order among what crosses there. */
  readonly bridgeLayer?: number;
  /** Nothing crosses it on the flat. */
  readonly isMotorway?: boolean;
  /** Houses may face it. */
  readonly isResidential?: boolean;
}

export interface TownArea {
  readonly kind: TownKind;
  readonly rings: Rings;
}

export interface TownTree {
  readonly point: Point;
  readonly scale: number;
}

export interface MappedTown {
  readonly buildings: readonly TownBuilding[];
  readonly streets: readonly TownStreet[];
  readonly areas: readonly TownArea[];
  readonly waters: readonly Rings[];
  readonly trees: readonly TownTree[];
}
