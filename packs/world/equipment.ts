/** A vehicle's equipment. A rate of `Infinity` means at once, and a limit of `Infinity` none. */

export interface Resistance {
  readonly aN: number;
  readonly bNPerMps: number;
  readonly cNPerMps2: number;
  /** Times weight and curvature, it gives the resistance of a curve. */
  readonly curveM: number;
  readonly tunnelFactor: number;
}

/** Each list has one value for each row, from slow to fast. */
export interface EffortCurve {
  readonly speedsMps: readonly number[];
  readonly forcesN: readonly number[];
  readonly currentsA?: readonly number[];
}

/** Its own curve is that of its last notch. */
export interface Traction extends EffortCurve {
  readonly jerkMps3: number;
  readonly releaseJerkMps3?: number;
  readonly delayS?: number;
  readonly mostMps2: number;
  readonly efficiency: number;
  readonly notches: number;
  /** One for each notch, unless they all share the last one's evenly. */
  readonly curves?: readonly EffortCurve[];
  readonly notchNames?: readonly string[];
}

export interface AirBrake {
  readonly delayS: number;
  readonly buildUpS: number;
  readonly emergencyBuildUpS?: number;
  readonly releaseS: number;
  readonly pressurePa: number;
  readonly volumeM3?: number;
}

export interface ElectricBrake {
  readonly forceN: number;
  readonly powerW: number;
  readonly fadeFromMps: number;
  readonly fadeToMps: number;
  readonly efficiency: number;
  /** At its full force. */
  readonly currentA?: number;
  readonly isRheostatic?: true;
}

export interface BrakePipe {
  readonly applyMps: number;
  readonly releaseMps: number;
  readonly pressurePa: number;
}

export interface ParkingBrake {
  /** The sine of the steepest gradient that it holds the full car on. */
  readonly rise: number;
  readonly timeS: number;
  readonly releasePa: number;
}

export interface Brake {
  readonly serviceMps2: number;
  /** With the track brakes. */
  readonly emergencyMps2: number;
  readonly magneticMps2: number;
  readonly notches: number;
  readonly jerkMps3: number;
  readonly compensatesLoad: boolean;
  readonly holdingShare: number;
  readonly air?: AirBrake;
  readonly electric?: ElectricBrake;
  readonly pipe?: BrakePipe;
  readonly parking?: ParkingBrake;
  readonly notchNames?: readonly string[];
}

export interface Handles {
  readonly kind: "combined" | "separate" | "lapping";
  readonly coastName?: string;
  /** How long a lapping valve takes over the full service brake. A direct release takes 0. */
  readonly applyS: number;
  readonly releaseS: number;
}

/** Flows are of free air. */
export interface Reservoir {
  readonly volumeM3: number;
  readonly leakM3PerS: number;
  readonly hornM3PerS: number;
  readonly coldPa: number;
}

export interface Compressor {
  readonly deliveryM3PerS: number;
  readonly cutInPa: number;
  readonly cutOutPa: number;
  readonly powerW: number;
}

export type ConductorKind = "rail" | "wire";

export interface Pickups {
  readonly ratedV: number;
  readonly hasBus: boolean;
  /** What each touches, and how far ahead of the car's middle. */
  readonly contacts: readonly { readonly kind: ConductorKind; readonly offsetM: number }[];
}

export interface Wheels {
  readonly drivenShare: number;
  /** On dry rails at any speed, in place of steel's. */
  readonly adhesion?: number;
  readonly hasSlipProtection: boolean;
  readonly hasSlideProtection: boolean;
  readonly hasSand: boolean;
}

export interface Coupler {
  /** It does not couple to one that declares another. */
  readonly type?: string;
  readonly slackM: number;
  readonly stiffnessNPerM: number;
  readonly dampingShare: number;
}

export interface Suspension {
  readonly rollRadPerMps2: number;
  readonly swayMPerMps2: number;
  readonly frequencyHz: number;
  readonly dampingShare: number;
}

export interface Protection {
  readonly watchesCurve: boolean;
  readonly warningS: number;
  readonly vigilanceS: number;
  /** From slow to fast; none if the cab shows no code. */
  readonly codesMps: readonly number[];
}

export interface Doors {
  readonly travelS: number;
  readonly warningS: number;
  readonly hasInterlock: boolean;
  /** At each closing, with a full load. */
  readonly obstructionChance?: number;
  /** Free air, to open and close once. */
  readonly airM3?: number;
}

export interface Equipment {
  readonly protection?: Protection;
  readonly doors?: Doors;
  readonly resistance: Resistance;
  readonly traction?: Traction;
  readonly brake?: Brake;
  readonly handles?: Handles;
  readonly reservoir?: Reservoir;
  readonly compressor?: Compressor;
  readonly pickups?: Pickups;
  readonly wheels?: Wheels;
  readonly coupler?: Coupler;
  readonly suspension?: Suspension;
}
