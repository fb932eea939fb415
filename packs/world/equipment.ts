/** A vehicle's equipment. A rate of `Infinity` means at once, and a limit of `Infinity` none. */

export interface Resistance {
  readonly aN: number;
  readonly bNPerMps: number;
  readonly cNPerMps2: number;
  /** Times weight and curvature, it gives the resistance of a curve. */
  readonly curveM: number;
  readonly tunnelFactor: number;
}

export interface Traction {
  readonly jerkMps3: number;
  readonly mostMps2: number;
  readonly efficiency: number;
  readonly notches: number;
  readonly speedsMps: readonly number[];
  readonly forcesN: readonly number[];
}

export interface AirBrake {
  readonly delayS: number;
  readonly buildUpS: number;
  readonly releaseS: number;
  readonly pressurePa: number;
}

export interface ElectricBrake {
  readonly forceN: number;
  readonly powerW: number;
  readonly fadeFromMps: number;
  readonly fadeToMps: number;
  readonly efficiency: number;
}

export interface BrakePipe {
  readonly applyMps: number;
  readonly releaseMps: number;
  readonly pressurePa: number;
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
}

export interface Wheels {
  readonly drivenShare: number;
  readonly hasSlipProtection: boolean;
  readonly hasSlideProtection: boolean;
  readonly hasSand: boolean;
}

export interface Coupler {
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
}

export interface Equipment {
  readonly protection?: Protection;
  readonly doors?: Doors;
  readonly resistance: Resistance;
  readonly traction?: Traction;
  readonly brake?: Brake;
  readonly wheels?: Wheels;
  readonly coupler?: Coupler;
  readonly suspension?: Suspension;
}
