/** Keeps a journey's place in its list of calls, whoever drives. */
import { isFreeDrive, type Track } from "../../packs/mod.ts";
import { placeTrain } from "../train/train.ts";
import type { Happening, Journey } from "./journey.ts";
import type { Plan } from "./plan.ts";

/** A train at rest this near the mark has made its call. */
const CALL_WINDOW_M = 15;
/** The automatic driver stops this near, or draws up until it has. */
const ON_THE_MARK_M = 0.3;
/** A train this far beyond the mark has missed its call. Until then it can set back. */
export const OVERRUN_M = 50;

function arrive(plan: Plan, journey: Journey, nowS: number, errorM: number): void {
  const { call } = plan.calls[journey.call]!;
  journey.stops.push({ call: journey.call, station: call.station, arrivalS: nowS, errorM });
  const readyS = call.pass ? nowS : Math.max(nowS + call.dwellS, call.departS ?? -Infinity);
  journey.progress = { kind: "calling", readyS };
}

function goOn(journey: Journey, nowS: number): void {
  journey.call++;
  journey.progress = { kind: "approaching" };
  journey.furthestM = journey.train.frontM;
  journey.furthestAtS = nowS;
}

function approach(
  plan: Plan,
  journey: Journey,
  nowS: number,
  errorM: number,
): Happening | undefined {
  const { call } = plan.calls[journey.call]!;
  const isLast = journey.call === plan.calls.length - 1;
  const shortM = journey.driver === "auto" ? ON_THE_MARK_M : CALL_WINDOW_M;
  const beyondM = journey.driver === "auto" ? Infinity : CALL_WINDOW_M;
  if (call.pass) {
    if (errorM < 0) return undefined;
    arrive(plan, journey, nowS, 0);
    journey.stops.at(-1)!.departureS = nowS;
    if (!isLast) goOn(journey, nowS);
  } else if (journey.train.speedMps === 0 && errorM >= -shortM && errorM <= beyondM) {
    arrive(plan, journey, nowS, errorM);
  } else if (errorM > OVERRUN_M && !isLast && !call.reverse) {
    goOn(journey, nowS);
    return { kind: "missed-stop", station: call.station };
  }
  return undefined;
}

/** The driver changes ends, and the train goes on as it stands. */
function reverse(track: Track, plan: Plan, journey: Journey, errorM: number): void {
  const { route, formation, startM } = plan.stages[++journey.stage]!;
  journey.train = {
    ...placeTrain(track, route, formation, startM - errorM),
    energyJ: journey.train.energyJ,
  };
}

function dwell(
  track: Track,
  plan: Plan,
  journey: Journey,
  nowS: number,
  readyS: number,
  errorM: number,
): void {
  const record = journey.stops.at(-1)!;
  const next = plan.calls[journey.call + 1];
  const mustReverse = next !== undefined && next.stage !== journey.stage;
  const { speedMps, frontM } = journey.train;
  if (speedMps === 0) {
    if (Math.abs(errorM) < Math.abs(record.errorM)) record.errorM = errorM;
    if (mustReverse && nowS >= readyS) reverse(track, plan, journey, errorM);
    return;
  }
  if (!next || mustReverse || speedMps < 0) return;
  const hasTurned = plan.calls[journey.call]!.stage !== journey.stage;
  const beyondM = hasTurned ? frontM - plan.stages[journey.stage]!.startM : errorM;
  if (beyondM > CALL_WINDOW_M || (nowS >= readyS && beyondM > -ON_THE_MARK_M)) {
    record.departureS = journey.movedOffS;
    goOn(journey, nowS);
  }
}

export function followCalls(
  track: Track,
  plan: Plan,
  journey: Journey,
  nowS: number,
): Happening | undefined {
  const { atM, stage } = plan.calls[journey.call]!;
  const errorM = stage === journey.stage ? journey.train.frontM - atM : Infinity;
  if (journey.progress.kind === "approaching") return approach(plan, journey, nowS, errorM);
  if (journey.progress.kind === "calling") {
    dwell(track, plan, journey, nowS, journey.progress.readyS, errorM);
  }
  return undefined;
}

/** Whether the train has come to its last call. */
export function hasFinished(plan: Plan, { call, progress }: Journey): boolean {
  return !isFreeDrive(plan.service) && call === plan.calls.length - 1 &&
    (progress.kind === "calling" || progress.kind === "gone");
}

/** The index of the call at which the train must next stand, or −1 if it runs through the rest. */
export function nextStopIndex(plan: Plan, { call, progress }: Journey, nowS: number): number {
  const isLeaving = progress.kind === "calling" && nowS >= progress.readyS &&
    call + 1 < plan.calls.length;
  for (let index = isLeaving ? call + 1 : call; index < plan.calls.length; index++) {
    if (!plan.calls[index]!.call.pass) return index;
  }
  return -1;
}
