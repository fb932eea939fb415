/** What the simulation shows of itself. Drawing, the HUD and traces know nothing else of it. */
import { blankSample, clamp } from "../geometry/mod.ts";
import { type Direction, isFreeDrive, type RailPlace, type Track } from "../packs/mod.ts";
import type { Railway } from "./railway.ts";
import { type Simulation, timeS } from "./simulation.ts";
import { railPlaceAt, samplePath } from "./track/path.ts";
import { type LimitAhead, nextLowerLimit } from "./track/speed_limits.ts";
import { firstStopBeyond, type StopIndex } from "./track/stops_ahead.ts";
import { limitInForceMps } from "./traffic/auto_driver.ts";
import { hasFinished, nextStopIndex, OVERRUN_M } from "./traffic/follow_calls.ts";
import type { Journey, Progress, StopRecord } from "./traffic/journey.ts";
import type { Plan, PlannedCall } from "./traffic/plan.ts";
import { notchOf } from "./train/apply_command.ts";
import {
  brakeN,
  GRAVITY_MPS2,
  resistanceN,
  trainEffortN,
  trainFullEffortN,
} from "./train/forces.ts";
import type { Formation } from "./train/formation.ts";
import { type CarPose, poseTrain } from "./train/pose_train.ts";
import type { Controls, Train } from "./train/train.ts";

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

/** Something ahead to brake for. */
export interface Target {
  /** How much gravity and resistance slow the train on the way there; negative downhill. */
  readonly dragMps2: number;
}

/** A call that the train has made, or has missed. */
export interface PastCall {
  readonly station: string;
  readonly dueS?: number;
  readonly made?: StopRecord;
}

export interface NextStop extends Target {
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
  readonly lowerLimit?: LimitAhead & Target;
  readonly nextStop?: NextStop;
  readonly progress: Progress;
  readonly finished: boolean;
  /** There is no timetable, and `nextStop` is merely the next along the line. */
  readonly isFreeDrive: boolean;
  readonly calls: readonly PastCall[];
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

/** Gradient is allowed for only this far ahead, which the train's path always covers. */
const SLOPE_REACH_M = 900;
/** A train that moves this far past the mark where it called is leaving, even if it is early. */
const LEAVING_M = 1;

/** What gravity and resistance will do to slow the train, on average, over the next `aheadM`. */
function dragMps2(
  track: Track,
  formation: Formation,
  { path, frontM, speedMps }: Train,
  aheadM: number,
): number {
  const reachM = clamp(aheadM, 1, SLOPE_REACH_M);
  const heightAt = (atM: number): number =>
    samplePath(track, path, atM - formation.lengthM / 2, blankSample()).y;
  const slope = (heightAt(frontM + reachM) - heightAt(frontM)) / reachM;
  return GRAVITY_MPS2 * slope +
    resistanceN(formation, Math.abs(speedMps) / 2) / formation.inertiaKg;
}

function nextStopOf(
  track: Track,
  plan: Plan,
  journey: Journey,
  nowS: number,
): NextStop | undefined {
  const { train, stage, stops } = journey;
  const pastM = train.frontM - plan.calls[journey.call]!.atM;
  const isLeaving = train.speedMps > 0 && pastM > Math.max(0, stops.at(-1)!.errorM) + LEAVING_M;
  const planned = plan.calls[nextStopIndex(plan, journey, isLeaving ? Infinity : nowS)];
  if (planned?.stage !== stage || (hasFinished(plan, journey) && Math.abs(pastM) > OVERRUN_M)) {
    return undefined;
  }
  const distanceM = planned.atM - train.frontM;
  const { station } = planned.call;
  return {
    station,
    distanceM,
    dueS: dueS(planned),
    dragMps2: dragMps2(track, plan.stages[stage]!.formation, train, distanceM),
  };
}

function stopAhead(
  track: Track,
  stops: StopIndex,
  formation: Formation,
  train: Train,
): NextStop | undefined {
  const found = firstStopBeyond(
    stops,
    train.path,
    train.frontM + (train.speedMps === 0 ? LEAVING_M : 0),
  );
  const distanceM = (found?.atM ?? 0) - train.frontM;
  return found &&
    { station: found.station, distanceM, dragMps2: dragMps2(track, formation, train, distanceM) };
}

function dueS({ call }: PlannedCall): number | undefined {
  return call.arriveS ?? call.departS;
}

function callsSoFar({ calls }: Plan, { call, progress, stops }: Journey): PastCall[] {
  return calls.slice(0, progress.kind === "calling" ? call + 1 : call).flatMap((planned, index) => {
    const made = stops.find((stop) => stop.call === index);
    return planned.call.pass
      ? []
      : [{ station: planned.call.station, dueS: dueS(planned), made: made && { ...made } }];
  });
}

function viewCab(
  { world: { track }, plans, limits, stops }: Railway,
  journey: Journey,
  nowS: number,
): CabView {
  const { train, driver, progress } = journey;
  const plan = plans[journey.plan]!;
  const { formation } = plan.stages[journey.stage]!;
  const { powerNotches, brakeNotches, serviceBrakeN } = formation;
  const lower = nextLowerLimit(
    limits,
    train.path,
    train.frontM,
    limitInForceMps(limits, formation, train),
  );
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
    lowerLimit: lower && { ...lower, dragMps2: dragMps2(track, formation, train, lower.distanceM) },
    isFreeDrive: isFreeDrive(plan.service),
    nextStop: isFreeDrive(plan.service)
      ? stopAhead(track, stops, formation, train)
      : nextStopOf(track, plan, journey, nowS),
    progress,
    finished: hasFinished(plan, journey),
    calls: callsSoFar(plan, journey),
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
