/** Keeps a journey's place in its list of calls, whoever drives. */
import { isFreeDrive } from "../../packs/mod.ts";
import { isPlayed, report, type Scene, timeS } from "../state.ts";
import { TICKS_PER_SECOND, ticksIn } from "../tick.ts";
import { changeEnds } from "./change_course.ts";
import { distanceRunM, type Journey, type Progress } from "./journey.ts";
import type { Plan } from "./plan.ts";
import { tellStory } from "../script/tell_story.ts";

/** A train at rest this near the mark has made its call. */
const CALL_WINDOW_M = 15;
/** The automatic driver stops this near, or draws up until it has. */
const ON_THE_MARK_M = 0.3;
/** A train this far beyond the mark has missed its call. Until then it can set back. */
export const OVERRUN_M = 50;

export function callingUntil(readyS: number): Progress {
  return { kind: "calling", readyS, readyTick: ticksIn(readyS) };
}

/** Records the train as having come to its present call. */
export function recordArrival(scene: Scene, plan: Plan, journey: Journey, errorM: number): void {
  const { train: { drawnJ, regeneratedJ }, topSpeedMps, call } = journey;
  journey.stops.push({
    call,
    station: plan.service.calls[call]!.station,
    arrivalS: timeS(scene),
    departureS: null,
    errorM,
    isServed: false,
    distanceM: distanceRunM(journey),
    drawnJ,
    regeneratedJ,
    topSpeedMps,
  });
  journey.topSpeedMps = 0;
}

function goOn({ state }: Scene, journey: Journey): void {
  journey.call++;
  journey.progress = { kind: "approaching" };
  journey.isCoasting = false;
  journey.furthestM = journey.train.frontM;
  journey.furthestTick = state.tick;
}

function approach(scene: Scene, plan: Plan, journey: Journey): void {
  const errorM = journey.train.frontM - journey.course.calls[journey.call]!.atM;
  if (errorM < -CALL_WINDOW_M || journey.way.isLost) return;
  const call = plan.service.calls[journey.call]!;
  const isLast = journey.call === plan.service.calls.length - 1;
  const isNear = journey.driver === "auto" ? errorM >= -ON_THE_MARK_M : errorM <= CALL_WINDOW_M;
  if (call.pass) {
    if (errorM < 0) return;
    recordArrival(scene, plan, journey, 0);
    journey.stops.at(-1)!.departureS = timeS(scene);
    if (isLast) journey.progress = callingUntil(timeS(scene));
    else goOn(scene, journey);
  } else if (journey.train.speedMps === 0 && isNear) {
    recordArrival(scene, plan, journey, errorM);
    const late = call.arriveS === undefined ? null : timeS(scene) - call.arriveS;
    tellStory(scene, journey, "arrive", { station: call.station, error: errorM, late });
    journey.progress = callingUntil(
      Math.max(timeS(scene) + call.dwellS, call.departS ?? -Infinity),
    );
  } else if (errorM > OVERRUN_M && !isLast && !call.reverse) {
    goOn(scene, journey);
    report(scene, journey, { kind: "missed-stop", station: call.station });
  }
}

/** Whether the train stands at a call where it has yet to change ends. */
export function mustReverse({ course, call, stage, progress }: Journey): boolean {
  return progress.kind === "calling" && call + 1 < course.calls.length &&
    course.calls[call + 1]!.stage > stage;
}

export function reverseAtCall(scene: Scene, journey: Journey): void {
  changeEnds(scene, journey, journey.train.frontM - journey.course.calls[journey.call]!.atM);
}

function dwell(scene: Scene, journey: Journey, readyTick: number): void {
  const { course, stage, train: { speedMps, frontM } } = journey;
  const planned = course.calls[journey.call]!;
  const hasTurned = planned.stage !== stage;
  const errorM = frontM - (hasTurned ? course.stages[stage]!.startM : planned.atM);
  const record = journey.stops[journey.stops.length - 1]!;
  const isReady = scene.state.tick >= readyTick;
  if (speedMps === 0) {
    if (!hasTurned && Math.abs(errorM) < Math.abs(record.errorM)) record.errorM = errorM;
    const waitsForPlayer = journey.driver === "manual" && isPlayed(scene, journey);
    if (isReady && mustReverse(journey) && !waitsForPlayer) reverseAtCall(scene, journey);
    return;
  }
  if (journey.call === course.calls.length - 1 || mustReverse(journey) || speedMps < 0) return;
  if (errorM > CALL_WINDOW_M || (isReady && errorM > -ON_THE_MARK_M)) {
    record.departureS = journey.stoodTick / TICKS_PER_SECOND;
    tellStory(scene, journey, "depart", { station: record.station });
    if (journey.conduct && journey.stoodTick < readyTick - TICKS_PER_SECOND) {
      journey.conduct.earlyStarts++;
    }
    goOn(scene, journey);
  }
}

export function followCalls(scene: Scene, plan: Plan, journey: Journey): void {
  const { progress } = journey;
  if (progress.kind === "approaching") approach(scene, plan, journey);
  else if (progress.kind === "calling") dwell(scene, journey, progress.readyTick);
}

/** Whether the train has come to its last call. */
export function hasFinished({ service }: Plan, { call, progress }: Journey): boolean {
  return call === service.calls.length - 1 && !isFreeDrive(service) &&
    (progress.kind === "calling" || progress.kind === "gone");
}

/** The index of the call at which the train must next stand, or else of its last. */
export function nextStopIndex(
  { service: { calls } }: Plan,
  { call, progress }: Journey,
  tick: number,
): number {
  const isLeaving = progress.kind === "calling" && tick >= progress.readyTick &&
    call + 1 < calls.length;
  let index = isLeaving ? call + 1 : call;
  while (index + 1 < calls.length && calls[index]!.pass) index++;
  return index;
}
