import { RIGID_TICKS, TICKS_PER_SECOND, ticksIn } from "../core/tick.ts";
import { advanceGuidance } from "../signalling/guide_train.ts";
import { keepAspectLimits } from "../signalling/keep_aspect_limits.ts";
import { protectTrain } from "../signalling/protect_train.ts";
import { feelTrack } from "../train/feel_track.ts";
import type { Formation } from "../train/formation.ts";
import { hasOverturned } from "../train/lean_cars.ts";
import { isOffTrack, keepPathAround } from "../train/place_train.ts";
import { stepTrain } from "../train/step_train.ts";
import { formationOf } from "../train/stock.ts";
import { findWayAgain, findWayRound, routeOf } from "./change_course.ts";
import { collide, wreck } from "./fail_train.ts";
import { followShunt } from "./follow_shunt.ts";
import { meetTrains } from "./join_service.ts";
import { lookAhead } from "./look_ahead.ts";
import {
  isInService,
  isSelfDriving,
  type OperatedTrain,
  type ServiceTrain,
} from "./operated_train.ts";
import { emit, type Operation, planOf } from "./operation.ts";
import { passBeacons } from "./pass_beacons.ts";
import { passJoins } from "./pass_joins.ts";
import { findSideswiped } from "./sideswipe.ts";
import { stayQueued } from "./stay_queued.ts";
import { sweepMove, TrainEnds } from "./sweep_move.ts";
import { workDoors } from "./work_doors.ts";
import { awaitsPortion } from "./working.ts";

/** How often a train that is kept waiting looks for another way. */
const DETOUR_TICKS = ticksIn(15);

const before = new TrainEnds();

/** A service whose last call is passed leaves the world there, however near the end of the track that is. */
function hasRunOut(scene: Operation, { working, driver, frontM }: OperatedTrain): boolean {
  if (!working || driver !== "automatic") return false;
  const { call, course } = working;
  const { calls } = planOf(scene, working).service;
  return call === calls.length - 1 && calls[call]!.pass && frontM >= course.calls[call]!.atM;
}

/** Takes a train that has moved over the track that it has covered. */
function travel(scene: Operation, formation: Formation, train: OperatedTrain): void {
  const { railway, occupancy } = scene;
  const impact = sweepMove(railway, occupancy, train, before);
  if (train.systems) passBeacons(scene, train, before);
  if (train.guidance) {
    advanceGuidance(train, train.frontM - before.frontM);
    keepAspectLimits(scene, train, train.guidance, before.frontM);
  }
  const met = passJoins(scene, train, before);
  if (met === "diverted") {
    keepPathAround(railway.track, routeOf(train), train, 0, scene.lieOf);
    occupancy.remove(train);
  }
  occupancy.update(train);
  feelTrack(railway, formation, train);
  const swiped = typeof met === "object" ? met : findSideswiped(scene, train);
  if (impact && !impact.isCoupling) collide(scene, train, impact);
  else if (swiped) collide(scene, train, { other: swiped, closingMps: Math.abs(train.speedMps) });
  else if (met === "wrong-switch") wreck(scene, train, { kind: "derailment", reason: "switch" });
  else if (isOffTrack(train, formation) && !hasRunOut(scene, train)) {
    wreck(scene, train, { kind: "derailment", reason: "end-of-track" });
  } else if (met === "diverted" && isInService(train)) findWayAgain(scene, train);
  if (impact?.isCoupling && !met && !train.failure) {
    meetTrains(scene, train, scene.state.trains.find((other) => other === impact.other)!);
  }
}

function reroute(scene: Operation, train: ServiceTrain, fromTick: number): void {
  if (train.authority.isLost && train.speedMps === 0 && fromTick % TICKS_PER_SECOND === 0) {
    findWayAgain(scene, train);
  }
  if (train.auto.isBlocked && fromTick % DETOUR_TICKS === 0) findWayRound(scene, train);
}

/** A player may stand for as long as they like. A script that stands may never go on. */
function isKeptWaiting({ driver, auto, speedMps, working }: OperatedTrain): boolean {
  return driver === "automatic"
    ? auto.isBlocked || awaitsPortion(working)
    : driver === "script" && speedMps === 0;
}

/** Runs one train up to the scene's tick, from its step before: its doors, route, driver, protection and motion. */
export function runTrain(scene: Operation, train: OperatedTrain): void {
  const { railway, state } = scene;
  const { working } = train;
  const fromTick = state.tick - (train.isRigid ? RIGID_TICKS : 1);
  if (train.shunt) followShunt(scene, train, train.shunt, fromTick);
  const formation = formationOf(railway, train);
  const isDrivenByHand = !isSelfDriving(train);
  if (isInService(train)) reroute(scene, train, fromTick);
  if (formation.doors) workDoors(scene, formation, train);
  const isQueued = train.auto.isBlocked && train.isRigid && isInService(train) &&
    stayQueued(scene, train, fromTick);
  if (!isQueued) lookAhead(scene, formation, train, fromTick, false);
  if (formation.protection && !train.isRigid) {
    const reason = protectTrain(scene, formation, formation.protection, train, isDrivenByHand);
    if (reason) emit(scene, train, { kind: "protection", reason });
  }
  if (working && train.speedMps === 0) working.stoodTick = fromTick;
  if (!isKeptWaiting(train)) state.activeTick = state.tick;

  before.frontM = train.frontM;
  before.rearM = train.rearM;
  before.speedMps = train.speedMps;
  stepTrain(railway, formation, train);
  if (working) working.topSpeedMps = Math.max(working.topSpeedMps, train.speedMps);
  if (train.frontM !== before.frontM || train.rearM !== before.rearM) {
    travel(scene, formation, train);
  }
  if (!train.isRigid && !train.failure && hasOverturned(train)) {
    wreck(scene, train, { kind: "derailment", reason: "overturn" });
  }
}
