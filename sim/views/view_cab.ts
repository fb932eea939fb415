import { blankSample, clamp, GRAVITY_MPS2 } from "../../geometry/mod.ts";
import { isFreeDrive, type Track } from "../../packs/mod.ts";
import type { Scene } from "../state.ts";
import { samplePath } from "../track/path.ts";
import { type LimitAhead, limitInForceMps, nextLowerLimit } from "../track/speed_limits.ts";
import { firstStopBeyond, type StopIndex } from "../track/stops_ahead.ts";
import { hasFinished, nextStopIndex, OVERRUN_M } from "../traffic/follow_calls.ts";
import { formationOf, type Journey, type Progress, type StopRecord } from "../traffic/journey.ts";
import type { Plan, PlannedCall } from "../traffic/plan.ts";
import { notchOf } from "../train/apply_command.ts";
import { type Formation, hasCabAtRear } from "../train/formation.ts";
import { NOTICED_SLIP_MPS } from "../train/grip_rails.ts";
import type { Controls, CutOut, Train } from "../train/train.ts";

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
  /** How long the brakes take, in effect, to come on from released. */
  readonly brakeLagS: number;
  readonly cutOut: CutOut | null;
  /** The holding brake is on. */
  readonly isHeld: boolean;
  readonly wheels: "gripping" | "spinning" | "sliding";
  readonly hasSand: boolean;
  readonly hasCabAtRear: boolean;
  readonly lowerLimit?: LimitAhead & Target;
  readonly nextStop?: NextStop;
  readonly progress: Progress;
  readonly finished: boolean;
  /** There is no timetable, and `nextStop` is merely the next along the line. */
  readonly isFreeDrive: boolean;
  readonly calls: readonly PastCall[];
}

/** Gradient is allowed for only this far ahead, which the train's path always covers. */
const SLOPE_REACH_M = 900;
/** A train that moves this far past the mark where it called is leaving, even if it is early. */
const LEAVING_M = 1;

/** What gravity and resistance will do to slow the train, on average, over the next `aheadM`. */
function dragMps2(
  track: Track,
  formation: Formation,
  { path, frontM, resistanceN }: Train,
  aheadM: number,
): number {
  const reachM = clamp(aheadM, 1, SLOPE_REACH_M);
  const heightAt = (atM: number): number =>
    samplePath(track, path, atM - formation.lengthM / 2, blankSample()).y;
  const slope = (heightAt(frontM + reachM) - heightAt(frontM)) / reachM;
  return (GRAVITY_MPS2 * slope * formation.massKg + resistanceN / 2) / formation.inertiaKg;
}

function nextStopOf(
  track: Track,
  plan: Plan,
  journey: Journey,
  tick: number,
): NextStop | undefined {
  const { train, stage, stops } = journey;
  const pastM = train.frontM - plan.calls[journey.call]!.atM;
  const isLeaving = train.speedMps > 0 && pastM > Math.max(0, stops.at(-1)!.errorM) + LEAVING_M;
  const planned = plan.calls[nextStopIndex(plan, journey, isLeaving ? Infinity : tick)];
  if (planned?.stage !== stage || (hasFinished(plan, journey) && Math.abs(pastM) > OVERRUN_M)) {
    return undefined;
  }
  const distanceM = planned.atM - train.frontM;
  const { station } = planned.call;
  return {
    station,
    distanceM,
    dueS: dueS(planned),
    dragMps2: dragMps2(track, formationOf(plan, journey), train, distanceM),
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

/** Protection that is easing the force counts, or the lamp would flicker as it works. */
function wheelsOf({ units, controls }: Train): CabView["wheels"] {
  const isSliding = units.some(({ slipMps, brakingKept }) =>
    slipMps < -NOTICED_SLIP_MPS || (brakingKept < 1 && controls.master <= 0)
  );
  const isSpinning = units.some(({ slipMps, effortKept }) =>
    slipMps > NOTICED_SLIP_MPS || (effortKept < 1 && controls.master > 0)
  );
  return isSliding ? "sliding" : isSpinning ? "spinning" : "gripping";
}

export function viewCab({ railway, state }: Scene, journey: Journey): CabView {
  const { track, plans, limits, stops } = railway;
  const { train, driver, progress } = journey;
  const plan = plans[journey.plan]!;
  const formation = formationOf(plan, journey);
  const { powerNotches, brakeNotches, serviceBrakeN, inertiaKg, response } = formation;
  const lower = nextLowerLimit(
    limits,
    train.path,
    train.frontM,
    limitInForceMps(limits, formation.maxSpeedMps, train),
  );
  return {
    ...train.controls,
    driver,
    notch: notchOf(formation, train.controls.master),
    powerNotches,
    brakeNotches,
    effortShare: Math.abs(train.effortN) / (train.fullEffortN || 1),
    brakeShare: train.brakeN / (serviceBrakeN || 1),
    serviceBrakeMps2: serviceBrakeN / inertiaKg,
    brakeLagS: response.delayS + (response.applyS * serviceBrakeN) / inertiaKg / 2,
    cutOut: train.cutOut,
    isHeld: train.isHeld,
    wheels: wheelsOf(train),
    hasSand: formation.hasSand,
    hasCabAtRear: hasCabAtRear(formation),
    lowerLimit: lower && { ...lower, dragMps2: dragMps2(track, formation, train, lower.distanceM) },
    isFreeDrive: isFreeDrive(plan.service),
    nextStop: isFreeDrive(plan.service)
      ? stopAhead(track, stops, formation, train)
      : nextStopOf(track, plan, journey, state.tick),
    progress,
    finished: hasFinished(plan, journey),
    calls: callsSoFar(plan, journey),
  };
}
