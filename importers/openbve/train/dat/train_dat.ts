/** What a train.dat says, in SI units. */

/** Straight from `startMps2` to `kneeMps2`, then at constant power, and then falling by `exponent`. */
export interface AccelerationCurve {
  readonly startMps2: number;
  readonly kneeMps2: number;
  readonly kneeMps: number;
  readonly fallMps: number;
  readonly exponent: number;
}

/** Which recording a motor plays at one speed, and how. A `sound` below 0 is silence. */
export interface MotorRow {
  readonly sound: number;
  readonly pitch: number;
  readonly volume: number;
}

/** From one row of a motor's table to the next. */
export const MOTOR_ROW_KMH = 0.2;

/** train.dat has no currents. With this, a metro car's ammeter reads about 400 A at the start. */
export const AMPERES_PER_MPS2 = 400;

export interface Power {
  /** One for each notch. They give the whole train's acceleration. */
  readonly curves: readonly AccelerationCurve[];
  /** What the cab calls the notches, if a train.xml says. */
  readonly names: readonly string[];
  readonly delayS: number;
  readonly jerkMps3: number;
  readonly releaseJerkMps3: number;
}

export interface Brakes {
  readonly kind: "straight-air" | "electric-command" | "automatic-air";
  /** How the motors share the work with the air. */
  readonly blending: "added" | "lock-out" | "make-up";
  readonly serviceMps2: number;
  readonly notches: number;
  readonly names: readonly string[];
  readonly delayS: number;
  readonly jerkMps3: number;
  /** Below this the motors do not brake. */
  readonly electricFromMps: number;
  readonly fillPaPerS: number;
  readonly ventPaPerS: number;
  readonly hasLocoBrake: boolean;
}

export interface Pressures {
  readonly servicePa: number;
  readonly emergencyPa: number;
  readonly cutInPa: number;
  readonly cutOutPa: number;
  readonly pipePa: number;
}

export interface Cars {
  readonly motorKg: number;
  readonly motors: number;
  readonly trailerKg: number;
  readonly trailers: number;
  readonly isFrontMotored: boolean;
  readonly lengthM: number;
  readonly widthM: number;
  readonly heightM: number;
  readonly centreOfMassM: number;
  /** What the air meets of the first car, and of each other. */
  readonly frontAreaM2: number;
  readonly shelteredAreaM2: number;
}

export interface Devices {
  readonly ats: "none" | "sn" | "sn-and-p";
  readonly atc: "none" | "manual" | "automatic";
  readonly hasVigilance: boolean;
  readonly hasConstantSpeed: boolean;
  readonly hasHoldBrake: boolean;
  readonly hasSlipProtection: boolean;
  readonly passAlarm: "none" | "once" | "loop";
}

export interface TrainDat {
  readonly power: Power;
  readonly brakes: Brakes;
  readonly pressures: Pressures;
  readonly adhesion: number;
  readonly rollingResistance: number;
  readonly drag: number;
  readonly hasOneHandle: boolean;
  /** The eye, from the middle of that car. */
  readonly driver: {
    readonly car: number;
    readonly rightM: number;
    readonly upM: number;
    readonly aheadM: number;
  };
  readonly cars: Cars;
  readonly devices: Devices;
  /** Two tables sound together under power, and two in electric braking. */
  readonly motorTables: {
    readonly power: readonly (readonly MotorRow[])[];
    readonly braking: readonly (readonly MotorRow[])[];
  };
}
