/** What the simulation shows of itself. Drawing, the HUD and traces know nothing else of it. */
import type { Direction, RailPlace } from "../packs/mod.ts";
import type { Railway } from "./railway.ts";
import { type Simulation, timeS } from "./simulation.ts";
import { railPlaceAt } from "./track/path.ts";
import { type LimitAhead, nextLowerLimit } from "./track/speed_limits.ts";
import { limitInForceMps } from "./traffic/auto_driver.ts";
import { hasFinished, nextStopIndex } from "./traffic/follow_calls.ts";
import type { Journey, Progress, StopRecord } from "./traffic/journey.ts";
import type { Plan } from "./traffic/plan.ts";
import { notchOf } from "./train/apply_command.ts";
import { brakeN, trainEffortN, trainFullEffortN } from "./train/forces.ts";
import { type CarPose, poseTrain } from "./train/pose_train.ts";
import type { Controls } from "./train/train.ts";

export interface TrainView {
  readonly service: string;
  /** The consist's last car leads. */
  readonly turned: boolean;
  /** Leading car first. */
  readonly cars: readonly CarPose[];
  readonly front: RailPlace & { readonly direction: Direction };
  readonly speedMps: number;
  readonly accelerationMps2: number;
  /** The front's, along its route from its first call. */
  readonly distanceM: number;
  /** `Infinity` where there is none. */
  readonly limitMps: number;
}

export interface NextStop {
  readonly station: string;
  /** Negative beyond the mark. */
  readonly distanceM: number;
  /** When the timetable has the train there. */
  readonly dueS?: number;
}

/** What the driver of the chosen service is told. */
export interface CabView extends Readonly<Controls> {
  readonly driver: Journey["driver"];
  readonly notch: number;
  readonly powerNotches: number;
  readonly brakeNotches: number;
  /** Of the effort available at this speed. */
  readonly effortShare: number;
  /** Of the full service brake, so above 1 in emergency. */
  readonly brakeShare: number;
  readonly serviceBrakeMps2: number;
  readonly lowerLimit?: LimitAhead;
  readonly nextStop?: NextStop;
  readonly progress: Progress;
  readonly finished: boolean;
  readonly stops: readonly StopRecord[];
}

export interface Snapshot {
  readonly timeS: number;
  readonly trains: readonly TrainView[];
  /** Absent while the chosen service has no train. */
  readonly cab?: CabView;
}

export function distanceRunM(plan: Plan, { stage, train }: Journey): number {
  const { distanceBeforeM, startM } = plan.stages[stage]!;
  return distanceBeforeM + (train.frontM - startM);
}

export function viewTrain({ world, plans, limits }: Railway, journey: Journey): TrainView {
  const { train } = journey;
  const plan = plans[journey.plan]!;
  const { formation } = plan.stages[journey.stage]!;
  return {
    service: plan.service.name,
    turned: formation.turned,
    cars: poseTrain(world.track, formation, train),
    front: railPlaceAt(world.track, train.path, train.frontM),
    speedMps: train.speedMps,
    accelerationMps2: train.accelerationMps2,
    distanceM: distanceRunM(plan, journey),
    limitMps: limitInForceMps(limits, formation, train),
  };
}

function nextStopOf(plan: Plan, journey: Journey, nowS: number): NextStop | undefined {
  const planned = plan.calls[nextStopIndex(plan, journey, nowS)];
  if (planned?.stage !== journey.stage) return undefined;
  const { station, arriveS, departS } = planned.call;
  return { station, distanceM: planned.atM - journey.train.frontM, dueS: arriveS ?? departS };
}

function viewCab({ plans, limits }: Railway, journey: Journey, nowS: number): CabView {
  const { train, driver, progress } = journey;
  const plan = plans[journey.plan]!;
  const { formation } = plan.stages[journey.stage]!;
  const { powerNotches, brakeNotches, serviceBrakeN } = formation;
  return {
    ...train.controls,
    driver,
    notch: notchOf(formation, train.controls.master),
    powerNotches,
    brakeNotches,
    effortShare: Math.abs(trainEffortN(train)) /
      (trainFullEffortN(formation, Math.abs(train.speedMps)) || 1),
    brakeShare: brakeN(formation, train.controls) / (serviceBrakeN || 1),
    serviceBrakeMps2: serviceBrakeN / formation.inertiaKg,
    lowerLimit: nextLowerLimit(
      limits,
      train.path,
      train.frontM,
      limitInForceMps(limits, formation, train),
    ),
    nextStop: nextStopOf(plan, journey, nowS),
    progress,
    finished: hasFinished(plan, journey),
    stops: journey.stops.map((stop) => ({ ...stop })),
  };
}

export function takeSnapshot(simulation: Simulation): Snapshot {
  const { railway, state, chosenPlan } = simulation;
  const chosen = state.running.find(({ plan }) => plan === chosenPlan);
  return {
    timeS: timeS(simulation),
    trains: state.running.map((journey) => viewTrain(railway, journey)),
    cab: chosen && viewCab(railway, chosen, timeS(simulation)),
  };
}
