import type { Path } from "../track/path.ts";
import type { AirState } from "./air_system.ts";
import type { CabSwitches } from "./cab_switches.ts";
import type { SupplyState } from "./collectors.ts";
import type { DoorFault, DoorState } from "./doors.ts";
import type { TrainFailure } from "./failure.ts";
import type { Formation } from "./formation.ts";
import type { SystemsState } from "./systems_state.ts";
import type { Unit } from "./unit.ts";

/** No two trains of one simulation ever have the same. */
export type TrainId = number & { readonly brand: "TrainId" };

export type Reverser = -1 | 0 | 1;

export interface Controls extends CabSwitches {
  /** From −1, the full service brake, through 0, coasting, to 1, full effort. */
  master: number;
  emergency: boolean;
  reverser: Reverser;
  sand: boolean;
  /** A train that has just appeared stays braked until its master handle is first moved. */
  parked: boolean;
  /** Where a driver has put two handles. While this is absent they follow `master`. */
  handles?: HandlePositions;
}

export interface HandlePositions {
  readonly power: number;
  readonly brake: number;
  /** The share of the service brake that `brake` asks for, or that a lapping valve has built up. */
  application: number;
}

/** Why the motors give nothing, whatever the handle says. */
export type CutOut =
  | "protection"
  | "emergency"
  | "doors"
  | "systems"
  | "no-supply"
  | "brake-pipe"
  | "top-speed";

/** What changes about a unit. Sideways, the train's right is positive. */
export interface UnitState {
  /** The sine of the gradient under it. */
  rise: number;
  curvaturePerM: number;
  cantRad: number;
  isCovered: boolean;
  /** What the rails under it multiply adhesion by. Absent on a line with no ambience. */
  grip?: number;
  /** The most that its wheels could pass to the rails if they bore its own weight. */
  gripN: number;
  resistanceN: number;

  /** What its motors give; negative backwards. */
  effortN: number;
  /** How long power has been called for, up to its motors' delay. Absent if they have none. */
  calledS?: number;
  /** The braking that it has been told of: 1 is the full service brake, and 2 emergency. */
  level: number;
  /** The braking that its controller wants of the electric and the air brake together. */
  askedN: number;
  electricN: number;
  airN: number;
  magneticN: number;
  /** How long air has been flowing into an empty cylinder. */
  primedS: number;

  /** How much faster than the car its wheels turn: positive in a spin, negative in a slide. */
  slipMps: number;
  /** The shares of effort and of braking that wheel protection lets through. */
  effortKept: number;
  brakingKept: number;
  /** The effort and the braking that reach the rails. */
  pullN: number;
  stopN: number;

  /** What is felt in the plane of the floor, and how far the suspension has given way to that. */
  lateralMps2: number;
  leanMps2: number;
  leanRateMps3: number;
  /** How far it has tipped about one rail. */
  tipRad: number;
  tipRateRadPerS: number;
}

export interface BodyState {
  speedMps: number;
  /** How far behind its place in a train with every coupler at rest. */
  lagM: number;
  /** In the coupler ahead of it; positive when it is stretched. */
  couplerN: number;
  /** Effort and gravity. */
  pushN: number;
  /** Braking and resistance, which can stop it and hold it but never move it. */
  frictionN: number;
  /** In the last tick. */
  movedM: number;
}

/** The shares of its effort and its service brake that a train has lost. Above 0, its doors are jammed. */
export interface Faults {
  readonly motors: number;
  readonly brakes: number;
  readonly doors: number;
}

/** Why some cars are hauled dead. */
export type Deadness = "failed" | "stalled" | "cold";

/** A run of cars from one of the railway's stocks. */
export interface Portion {
  /** Its index among the railway's stock, and which of that one's cars these are. */
  readonly stock: number;
  readonly from: number;
  readonly count: number;
  /** They come in the opposite order, and each faces the other way. */
  readonly isReversed: boolean;
  /** The train that brought them into the world. With a car's index in its stock, this tells it from all others. */
  readonly origin: TrainId;
  /** What they were called before they were coupled to this train. Absent for its own cars. */
  readonly headcode?: string;
  readonly dead?: Deadness;
}

/** Which cars a train has, which way round, and how closely they are simulated. */
export interface Makeup {
  /** Its index among the railway's stock. `stockOf` says what it is made of. */
  stock: number;
  /** Its cars, if coupling or dividing has made them other than that stock's. A change makes a new list. */
  portions?: readonly Portion[];
  /** The consist's last car leads. */
  turned: boolean;
  /** It is one body on a long step, and not simulated car by car. */
  isRigid: boolean;
  passengers: number;
}

/** A train in the world, as plain data. It is one object for as long as it is there. */
export interface Train extends Makeup, TrainDynamics {
  readonly id: TrainId;
  doors: DoorState;
  /** People are getting off or on, or are about to. */
  areDoorwaysBusy: boolean;
  /** Once it has one, it never moves again. */
  failure: TrainFailure | null;
  /** Absent if its cars declare none. */
  systems?: SystemsState;
  /** Each of these three is absent unless it has a main reservoir, pickups or a parking brake. */
  air?: AirState;
  supply?: SupplyState;
  /** How far its parking brake is on, from 0 to 1. */
  parkingShare?: number;
  /** The doors that do not simply move with the rest. */
  doorFaults?: DoorFault[];
}

/** All that the forces on a train read and write. Forwards is the way that its path runs. */
export interface TrainDynamics {
  path: Path;
  frontM: number;
  rearM: number;
  /** Of its centre of mass. */
  speedMps: number;
  accelerationMps2: number;
  readonly controls: Controls;
  units: readonly UnitState[];
  bodies: readonly BodyState[];

  /** Sums over its units. Gravity is along the track, forwards. */
  gravityN: number;
  resistanceN: number;
  effortN: number;
  /** The effort that the last notch would give. */
  fullEffortN: number;
  brakeN: number;
  /** The same, smoothed, as a driver feels it. */
  steadyBrakeN: number;

  /** The braking that protection has applied, as a unit's `level`. */
  forcedLevel: number;
  /** Open doors hold the motors off. */
  isInterlocked: boolean;
  cutOut: CutOut | null;
  /** Some motor has yet to reach what the handle asks. */
  isBuilding: boolean;
  /** The holding brake is on. */
  isHeld: boolean;

  /** The work of traction at the wheels, and the energy taken from the supply and given back to it. */
  energyJ: number;
  drawnJ: number;
  regeneratedJ: number;
  /** Only a script gives it any. */
  faults: Faults | null;
}

function brakedUnit({ serviceBrakeN, vehicle }: Unit): UnitState {
  return {
    rise: 0,
    curvaturePerM: 0,
    cantRad: 0,
    isCovered: false,
    gripN: 0,
    resistanceN: 0,
    effortN: 0,
    level: 1,
    askedN: serviceBrakeN,
    electricN: 0,
    airN: serviceBrakeN,
    magneticN: 0,
    primedS: vehicle.brake?.air?.delayS ?? 0,
    slipMps: 0,
    effortKept: 1,
    brakingKept: 1,
    pullN: 0,
    stopN: serviceBrakeN,
    lateralMps2: 0,
    leanMps2: 0,
    leanRateMps3: 0,
    tipRad: 0,
    tipRateRadPerS: 0,
  };
}

/** A train at rest with its brakes on. It has yet to feel the track. */
export function atRest(formation: Formation, path: Path, frontM: number): TrainDynamics {
  return {
    path,
    frontM,
    rearM: frontM - formation.lengthM,
    speedMps: 0,
    accelerationMps2: 0,
    controls: { master: 0, emergency: false, reverser: 1, sand: false, parked: true },
    units: formation.units.map(brakedUnit),
    bodies: formation.bodies.map(() => ({
      speedMps: 0,
      lagM: 0,
      couplerN: 0,
      pushN: 0,
      frictionN: 0,
      movedM: 0,
    })),
    gravityN: 0,
    resistanceN: 0,
    effortN: 0,
    fullEffortN: 0,
    brakeN: formation.serviceBrakeN,
    steadyBrakeN: formation.serviceBrakeN,
    forcedLevel: 0,
    isInterlocked: false,
    cutOut: null,
    isBuilding: false,
    isHeld: formation.holdingShare > 0,
    energyJ: 0,
    drawnJ: 0,
    regeneratedJ: 0,
    faults: null,
  };
}

export function setSpeed(train: Train, speedMps: number): void {
  train.speedMps = speedMps;
  train.accelerationMps2 = 0;
  for (const body of train.bodies) body.speedMps = speedMps;
}
