import type { Service } from "../../packs/mod.ts";
import type { Route } from "../track/path.ts";
import type { Formation } from "../train/formation.ts";
import type { PlannedBraking } from "./planned_braking.ts";

/** A part of a service that is run in one direction. */
export interface Stage {
  readonly route: Route;
  /** Where each of its legs begins, and then where the last one ends. */
  readonly startsM: readonly number[];
  /** Where the train's front is when the stage begins. */
  readonly startM: number;
}

export interface PlannedCall {
  /** Its index among the call's stops. */
  readonly stop: number;
  /** The stage that arrives at it, or −1 if it was made before this course was found. */
  readonly stage: number;
  /** The stop mark, on that stage's route. */
  readonly atM: number;
  readonly braking: PlannedBraking;
}

/** The way that a train takes through its calls, as plain data. */
export interface Course {
  readonly stages: readonly Stage[];
  readonly calls: readonly PlannedCall[];
}

/** The later calls that people may ride to, each with the share of them who go no further than it. */
export type Destinations = readonly (readonly [call: number, share: number])[];

/** How a service's train takes passengers. */
export interface Carriage {
  readonly capacity: number;
  /** For each call. */
  readonly destinations: readonly Destinations[];
  formationsWith(aboard: number): Plan["formations"];
}

/** A service with its train formed and its shortest way found. */
export interface Plan {
  readonly service: Service;
  /** Car by car, as written and turned; then the same two as one rigid body. With passengers, it is full. */
  readonly formations: readonly [Formation, Formation, Formation, Formation];
  readonly course: Course;
  /** Absent if it takes no passengers. */
  readonly carriage?: Carriage;
  /** The indexes of the plans that its train becomes and comes from, or −1. */
  readonly next: number;
  readonly formedBy: number;
}

export function courseLengthM({ stages, calls }: Course): number {
  const endM = (stage: number): number | undefined =>
    calls.findLast((call) => call.stage === stage)?.atM;
  return stages.reduce((sum, { startM }, stage) => sum + (endM(stage) ?? startM) - startM, 0);
}
