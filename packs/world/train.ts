import type { Vector } from "../../geometry/mod.ts";
import type { Model } from "./model.ts";

export interface Bogie {
  /** Ahead of the car's middle. */
  readonly offsetM: number;
  readonly model?: Model;
}

export interface Traction {
  /** `Infinity` when effort may change at once. */
  readonly jerkMps3: number;
  readonly notches: number;
  readonly speedsMps: readonly number[];
  readonly forcesN: readonly number[];
}

export interface Brake {
  readonly serviceMps2: number;
  readonly emergencyMps2: number;
  readonly notches: number;
}

export interface Vehicle {
  readonly lengthM: number;
  readonly massKg: number;
  /** The mass with its rotating parts, as forces along the track feel it. */
  readonly inertiaKg: number;
  /** `Infinity` when none is declared. */
  readonly maxSpeedMps: number;
  readonly gaugeM: number;
  /** From the front. */
  readonly bogies: readonly Bogie[];
  readonly resistance: {
    readonly aN: number;
    readonly bNPerMps: number;
    readonly cNPerMps2: number;
  };
  readonly traction?: Traction;
  readonly brake?: Brake;
  readonly model: Model;
  readonly collider?: Model;
  readonly cab?: { readonly eye?: Vector; readonly model?: Model };
}

export interface Car {
  readonly vehicle: Vehicle;
  /** It faces the rear of the train. */
  readonly reversed: boolean;
}

export interface Consist {
  readonly name: string;
  /** From the front. */
  readonly cars: readonly Car[];
}
