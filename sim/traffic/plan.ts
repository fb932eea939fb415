import type { Call, Service, Stop } from "../../packs/mod.ts";
import type { Route } from "../track/path.ts";
import type { Formation } from "../train/formation.ts";
import type { PlannedBraking } from "./planned_braking.ts";

/** A part of a service that is run in one direction. */
export interface Stage {
  readonly route: Route;

  /** Where the train's front is on `route` when the stage begins. */
  readonly startM: number;
  /** How far the service has run by then. */
  readonly distanceBeforeM: number;
}

export interface PlannedCall {
  readonly call: Call;
  readonly stop: Stop;
  /** The stage that arrives at it. */
  readonly stage: number;
  /** The stop mark, on that stage's route. */
  readonly atM: number;
  readonly braking: PlannedBraking;
}

/** A service with its stops chosen and its way found. */
export interface Plan {
  readonly service: Service;
  /** Its train as it sets off, and after changing ends. */
  readonly formations: readonly [Formation, Formation];
  readonly stages: readonly Stage[];
  readonly calls: readonly PlannedCall[];
}
