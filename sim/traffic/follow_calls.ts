/** Keeps a journey's place in its list of calls, whoever drives. */
import { isFreeDrive } from "../../packs/mod.ts";
import { type Scene, timeS } from "../state.ts";
import { ticksIn } from "../tick.ts";
import { changeEnds } from "./change_ends.ts";
import { distanceRunM, type Happening, type Journey } from "./journey.ts";
import type { Plan } from "./plan.ts";

/** A train at rest this near the mark has made its call. */
const CALL_WINDOW_M = 15;
/** The automatic driver stops this near, or draws up until it has. */
const ON_THE_MARK_M = 0.3;
/** A train this far beyond the mark has missed its call. Until then it can set back. */
export const OVERRUN_M = 50;

function arrive(plan: Plan, journey: Journey, nowS: number, errorM: number): void {
  const { call } = plan.calls[journey.call]!;
  const { train: { drawnJ, regeneratedJ }, topSpeedMps } = journey;
  journey.stops.push({
    call: journey.call,
    station: call.station,
    arrivalS: nowS,
    errorM,
    distanceM: distanceRunM(journey),
    drawnJ,
    regeneratedJ,
    topSpeedMps,
  });
  journey.topSpeedMps = 0;
  const readyS = call.pass ? nowS : Math.max(nowS + call.dwellS, call.departS ?? -Infinity);
  journey.progress = { kind: "calling", readyS };
}

function goOn(journey: Journey, nowS: number): void {
  journey.call++;
  journey.progress = { kind: "approaching" };
  journey.furthestM = journey.train.frontM;
  journey.furthestAtS = nowS;
}

function approach(scene: Scene, plan: Plan, journey: Journey): Happening | undefined {
  const { call, atM } = plan.calls[journey.call]!;
  const errorM = journey.train.frontM - atM;
  if (errorM < -CALL_WINDOW_M) return undefined;
  const nowS = timeS(scene);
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

function dwell(scene: Scene, plan: Plan, journey: Journey): void {
  if (journey.progress.kind !== "calling") return;
  const { readyS } = journey.progress;
  const nowS = timeS(scene);
  const { atM, stage } = plan.calls[journey.call]!;
  const errorM = stage === journey.stage ? journey.train.frontM - atM : Infinity;
  const record = journey.stops.at(-1)!;
  const next = plan.calls[journey.call + 1];
  const mustReverse = next !== undefined && next.stage !== journey.stage;
  const { speedMps, frontM } = journey.train;
  if (speedMps === 0) {
    if (Math.abs(errorM) < Math.abs(record.errorM)) record.errorM = errorM;
    if (mustReverse && nowS >= readyS) {
      const { route, startM } = plan.stages[++journey.stage]!;
      changeEnds(scene, journey, { route, frontM: startM - errorM });
    }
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

export function followCalls(scene: Scene, plan: Plan, journey: Journey): Happening | undefined {
  if (journey.progress.kind === "approaching") return approach(scene, plan, journey);
  dwell(scene, plan, journey);
  return undefined;
}

/** Whether the train has come to its last call. */
export function hasFinished(plan: Plan, { call, progress }: Journey): boolean {
  return !isFreeDrive(plan.service) && call === plan.calls.length - 1 &&
    (progress.kind === "calling" || progress.kind === "gone");
}

/** The index of the call at which the train must next stand, or −1 if it runs through the rest. */
export function nextStopIndex(plan: Plan, { call, progress }: Journey, tick: number): number {
  const isLeaving = progress.kind === "calling" && tick >= ticksIn(progress.readyS) &&
    call + 1 < plan.calls.length;
  for (let index = isLeaving ? call + 1 : call; index < plan.calls.length; index++) {
    if (!plan.calls[index]!.call.pass) return index;
  }
  return -1;
}
