/** What stands by the kerb, and traffic. */
import type { Colour } from "../schema/declare.ts";
import type { Model } from "./model.ts";

export interface Kerbside {
  readonly spacingM: number;
  readonly isStaggered: boolean;
  readonly insetM: number;
  readonly cover: number;
  readonly models: readonly Model[];
}

export interface RoadVehicle {
  readonly model: Model;
  readonly lengthM: number;
  readonly share: number;
  readonly parks: boolean;
  readonly tints: readonly Colour[];
}

export interface RoadTraffic {
  /** 1 where it keeps to the right, and −1 to the left. */
  readonly side: number;
  readonly density: number;
  readonly parked: number;
  /** All that any street has. */
  readonly vehicles: readonly RoadVehicle[];
}
