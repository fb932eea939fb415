/** Keeps a service's place in its list of calls, whoever drives. */
import { isFreeDrive } from "../../packs/mod.ts";
import { TICKS_PER_SECOND, ticksIn } from "../core/tick.ts";
import { renewItinerary, reverseAtCall } from "./change_course.ts";
import { playerInCharge } from "./crew.ts";
import { distanceRunM, isSelfDriving, type ServiceTrain } from "./operated_train.ts";
import { emit, type Operation, planOf, timeS } from "./operation.ts";
import { type Plan } from "./planning/plan.ts";
import { platformSide } from "./platform_of.ts";
import { enabledSide } from "./work_doors.ts";
import { type CallProgress, NEVER_TICK, ON_THE_MARK_M, stageOf, type Working } from "./working.ts";
import { applySetup } from "./apply_setup.ts";
import { trainToJoin } from "./train_to_join.ts";

/** A train at rest this near the mark has made its call. */
const CALL_WINDOW_M = 15;
/** A player may change ends this far short of where an empty train is to. */
const TURNING_WINDOW_M = 2;
/** A train this far beyond the mark has missed its call. Until then it can set back. */
export const OVERRUN_M = 50;

export function callingUntil(readyS: number): CallProgress {
  return { kind: "calling", readyS, readyTick: ticksIn(readyS) };
}

/** Whether a train is to join, be joined or divide at a call. */
export function isMadeUpAt(plan: Plan, call: number): boolean {
  const isHere = (each: { readonly call: number }): boolean => each.call === call;
  return plan.joinedBy.some(isHere) || plan.detaches.some(isHere) ||
    (plan.joins >= 0 && call === plan.service.calls.length - 1);
}

/** A train that is made up at a call stays there until it has been. */
export function callingAt(plan: Plan, call: number, readyS: number): CallProgress {
  return isMadeUpAt(plan, call)
    ? { kind: "calling", readyS, readyTick: NEVER_TICK }
    : callingUntil(readyS);
}

/** When a service is due to leave its first call. */
export function firstDepartureS({ service }: Plan): number {
  return Math.max(service.departS, service.calls[0]!.departS ?? -Infinity);
}

/** Records the train as having come to its present call. */
export function recordArrival(scene: Operation, train: ServiceTrain, errorM: number): void {
  const { working, drawnJ, regeneratedJ } = train;
  const { call, topSpeedMps } = working;
  working.stops.push({
    call,
    station: planOf(scene, working).service.calls[call]!.station,
    arrivalS: timeS(scene),
    departureS: null,
    errorM,
    isServed: false,
    distanceM: distanceRunM(train),
    drawnJ,
    regeneratedJ,
    topSpeedMps,
  });
  working.topSpeedMps = 0;
}

function goOn(scene: Operation, train: ServiceTrain): void {
  const { working, auto, frontM } = train;
  working.call++;
  working.progress = { kind: "approaching" };
  auto.isCoasting = false;
  auto.furthestM = frontM;
  auto.furthestTick = scene.state.tick;
  renewItinerary(scene, train);
}

/** The train has come to rest at its present call. */
export function arrive(scene: Operation, train: ServiceTrain, errorM: number): void {
  const { working } = train;
  const plan = planOf(scene, working);
  const { station, arriveS, departS, dwellS } = plan.service.calls[working.call]!;
  const isFirst = working.call === 0;
  if (isFirst) train.originM = train.frontM;
  recordArrival(scene, train, errorM);
  const lateS = arriveS === undefined ? null : timeS(scene) - arriveS;
  emit(scene, train, { kind: "arrived", station, errorM, lateS });
  const dueS = isFirst ? firstDepartureS(plan) : departS ?? -Infinity;
  working.progress = callingAt(plan, working.call, Math.max(timeS(scene) + dwellS, dueS));
  if (isFirst && !playerInCharge(scene, train)) applySetup(scene, train);
}

/** An empty train stops at `endM`, and goes back. A player changes ends for themselves. */
function approachTurning(scene: Operation, train: ServiceTrain, endM: number): void {
  const { working, speedMps, frontM, authority } = train;
  const errorM = frontM - endM;
  const isThere = speedMps === 0 && !authority.isLost && errorM <= CALL_WINDOW_M &&
    errorM >= (isSelfDriving(train) ? -ON_THE_MARK_M : -TURNING_WINDOW_M);
  if (isThere && playerInCharge(scene, train)?.id !== train.driver) reverseAtCall(scene, train);
  else if (isThere !== mustReverse(working)) {
    working.progress = { kind: "approaching", ...isThere && { mustTurn: true } };
  }
}

function approach(scene: Operation, train: ServiceTrain): void {
  const { working } = train;
  const { endM } = stageOf(working);
  if (endM !== undefined) return approachTurning(scene, train, endM);
  const errorM = train.frontM - working.course.calls[working.call]!.atM;
  if (errorM < -CALL_WINDOW_M || train.authority.isLost) return;
  const { calls } = planOf(scene, working).service;
  const { station, pass, reverse } = calls[working.call]!;
  const isLast = working.call === working.course.calls.length - 1;
  const isNear = isSelfDriving(train) ? errorM >= -ON_THE_MARK_M : errorM <= CALL_WINDOW_M;
  if (pass) {
    if (errorM < 0) return;
    recordArrival(scene, train, 0);
    working.stops.at(-1)!.departureS = timeS(scene);
    if (isLast) working.progress = callingUntil(timeS(scene));
    else goOn(scene, train);
  } else if (train.speedMps === 0 && isNear) {
    if (!trainToJoin(scene, train)) arrive(scene, train, errorM);
  } else if (errorM > OVERRUN_M && !isLast && !reverse && working.call > 0) {
    goOn(scene, train);
    emit(scene, train, { kind: "missed-stop", station });
  }
}

/** Whether the train stands where it has yet to change ends. */
export function mustReverse({ course, call, stage, progress }: Working): boolean {
  if (progress.kind === "approaching") return progress.mustTurn === true;
  return progress.kind === "calling" && call + 1 < course.calls.length &&
    course.calls[call + 1]!.stage > stage;
}

/** How far the front is beyond the mark of the call that it is at. */
export function stopErrorM({ working: { course, stage, call }, frontM }: ServiceTrain): number {
  const planned = course.calls[call]!;
  return frontM - (planned.stage === stage ? planned.atM : course.stages[stage]!.startM);
}

/** A driver whose systems have yet to release the doors is drawing up to the mark, and not leaving. */
function isBerthing(scene: Operation, train: ServiceTrain): boolean {
  const { call, stops } = train.working;
  if (call === 0 || stops.at(-1)!.isServed || isSelfDriving(train)) return false;
  const side = platformSide(scene, train);
  return side !== "none" && enabledSide(train, side) === "none";
}

function dwell(scene: Operation, train: ServiceTrain, readyTick: number): void {
  const { working, speedMps } = train;
  const { course, stage, call, stops, stoodTick } = working;
  const hasTurned = course.calls[call]!.stage !== stage;
  const errorM = stopErrorM(train);
  const record = stops[stops.length - 1]!;
  const isReady = scene.state.tick >= readyTick;
  if (speedMps === 0) {
    if (!hasTurned && Math.abs(errorM) < Math.abs(record.errorM)) record.errorM = errorM;
    const waitsForPlayer = playerInCharge(scene, train)?.id === train.driver;
    if (isReady && mustReverse(working) && !waitsForPlayer) reverseAtCall(scene, train);
    return;
  }
  if (call === course.calls.length - 1 || mustReverse(working) || speedMps < 0) return;
  if (errorM > CALL_WINDOW_M || (isReady && errorM > -ON_THE_MARK_M && !isBerthing(scene, train))) {
    record.departureS = stoodTick / TICKS_PER_SECOND;
    const isEarly = stoodTick < readyTick - TICKS_PER_SECOND;
    emit(scene, train, { kind: "departed", station: record.station, isEarly });
    goOn(scene, train);
  }
}

export function followCalls(scene: Operation, train: ServiceTrain): void {
  const { progress } = train.working;
  if (progress.kind === "approaching") approach(scene, train);
  else if (progress.kind === "calling") dwell(scene, train, progress.readyTick);
}

/** Whether the train has come to its last call. */
export function hasFinished({ service }: Plan, { course, call, progress }: Working): boolean {
  return call === course.calls.length - 1 && !isFreeDrive(service) && progress.kind === "calling";
}
