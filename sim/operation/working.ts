import type { Course, Stage } from "./planning/plan.ts";
import type { Regulated, Regulating } from "./regulated.ts";

/** JSON has no `Infinity`. */
export const NEVER_TICK = 1e15;

/** The automatic driver stops this near a mark, or draws up until it has. */
export const ON_THE_MARK_M = 0.3;

/** What happened at one call. Times count seconds from the midnight before the service's day. */
export interface StopRecord {
  /** Its index among the service's calls. */
  readonly call: number;
  readonly station: string;
  readonly arrivalS: number;
  departureS: number | null;
  /** Positive beyond the mark. */
  errorM: number;
  /** The doors were opened to the platform. */
  isServed: boolean;
  /** The service's totals on arriving, and its top speed since the call before. */
  readonly distanceM: number;
  readonly drawnJ: number;
  readonly regeneratedJ: number;
  readonly topSpeedMps: number;
}

export type CallProgress =
  /** On the way to the call. An empty train may stand where it `mustTurn`. */
  | { readonly kind: "approaching"; readonly mustTurn?: true }
  /** At the call, or drawing up to its mark. It may leave at `readyS`, unless `readyTick` is `NEVER_TICK`. */
  | { readonly kind: "calling"; readonly readyS: number; readonly readyTick: number }
  /** Its train has failed. */
  | { readonly kind: "abandoned" };

/** A service as it is being run, by some train. */
export interface Working {
  /** Its index among the railway's plans. */
  readonly plan: number;
  course: Course;
  stage: number;
  /** The index of the call that `progress` is about. */
  call: number;
  progress: CallProgress;
  readonly stops: StopRecord[];
  /** Since the last call. */
  topSpeedMps: number;
  /** The last tick at which the train stood. */
  stoodTick: number;
  /** These two are absent until the regulator has something to put in them. */
  regulating?: Regulating;
  regulated?: Regulated[];
}

export interface ServiceResult {
  readonly name: string;
  readonly finished: boolean;
  /** From departure to rest at the last call, or to the end of its run. */
  readonly timeS: number;
  readonly distanceM: number;
  /** The work of traction at the wheels. */
  readonly energyJ: number;
  readonly drawnJ: number;
  readonly regeneratedJ: number;
  readonly stops: readonly StopRecord[];
  readonly regulated?: readonly Regulated[];
}

export function stageOf({ course, stage }: Working): Stage {
  return course.stages[stage]!;
}

/** Whether it stands at a call where it has yet to be joined or divided. */
export function awaitsPortion(working: Working | null): boolean {
  return working?.progress.kind === "calling" && working.progress.readyTick === NEVER_TICK;
}

/** Whether it is on its way to its first call. */
export function isRunningEmpty({ call, progress }: Working): boolean {
  return call === 0 && progress.kind === "approaching";
}
