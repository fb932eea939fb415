/** Whether one train should let one other go first. */
import { STANDARD_KEEP_ORDER_S } from "../../../packs/mod.ts";
import { RIGID_TICKS, ticksIn } from "../../core/tick.ts";
import type { ServiceTrain } from "../operated_train.ts";
import { type Operation, timeS } from "../operation.ts";
import { stageEndM } from "../planning/plan.ts";
import { stageOf } from "../working.ts";
import { bookedAtS } from "./booked_times.ts";
import { expectedAtS, isUnderWay } from "./expected_time.ts";
import type { Clash, ClashSide } from "./find_clash.ts";
import { freeAtS } from "./find_obstacles.ts";
import { findSharedStop } from "./shared_stop.ts";
import { MOST_GIVING_WAY_TICKS } from "./turns.ts";

/** Trains that are due within this of each other have no order. */
const TIE_S = 5;
/** From one train's clearing a place to the next one's passing it unchecked: switches, signals and sighting. */
const MARGIN_S = 15;
/** A train that is slower than this, and this soon at its signal, is waiting there. */
const WAITING_MPS = 1;
const WAITING_WITHIN_S = 20;
/** A train that has yet to appear checks one that is running only after it has waited this long. */
export const HELD_PATIENCE_S = 60;
/** A train that waits for one as late as this has begun to stand aside. */
const LATE_S = 60;
/** A train cannot appear ahead of one that would need more than this to stop short of it. */
const SURE_BRAKING_MPS2 = 0.3;

/**
 * `wait`: the rival is coming, or what holds it up is going. `offer`: nothing that can be seen holds it up,
 * so it will go at once unless the interlocking has a reason of its own. `pass`: it waits, and this train goes
 * first only because it is later still.
 */
export type Precedence = "go" | "pass" | "offer" | "wait";

function isRefused({ state }: Operation, { authority }: ServiceTrain): boolean {
  return authority.clearedTo === authority.lockedTo &&
    authority.waitTick > state.tick - RIGID_TICKS;
}

/** Whether a train stands at the end of its authority, ready to go. */
function isWaiting(scene: Operation, train: ServiceTrain): boolean {
  const { speedMps, frontM, authority, working: { progress } } = train;
  if (speedMps > WAITING_MPS || !isRefused(scene, train)) return false;
  if (train.auto.isBlocked && progress.kind === "approaching") return true;
  return expectedAtS(scene, train, Math.max(authority.endM, frontM + 1)) <
    timeS(scene) + WAITING_WITHIN_S;
}

function isOverdue({ state }: Operation, { working }: ServiceTrain): boolean {
  const turn = state.turns?.[working.plan];
  return turn !== undefined && state.tick - turn.sinceTick >= MOST_GIVING_WAY_TICKS;
}

function dueS({ railway }: Operation, { bid: { train, isAppearing }, enterM }: ClashSide): number {
  return isAppearing && enterM < train.frontM
    ? railway.plans[train.working.plan]!.service.appearS
    : bookedAtS(railway, train.working, enterM);
}

/** A service is due nowhere beyond its first call before it appears, which saves working out its running times. */
function isDueBefore(scene: Operation, side: ClashSide, limitS: number): boolean {
  const { course, stage, plan } = side.bid.train.working;
  const first = course.calls[0]!;
  const isBeyondFirst = stage === first.stage && side.enterM > first.atM;
  if (isBeyondFirst && scene.railway.plans[plan]!.service.appearS >= limitS) return false;
  return dueS(scene, side) < limitS;
}

function isDueFirst(scene: Operation, clash: Clash): boolean {
  const { own, rival } = clash;
  const stop = findSharedStop(scene, clash);
  const lagS = stop
    ? bookedAtS(scene.railway, rival.bid.train.working, stop.rivalM) -
      bookedAtS(scene.railway, own.bid.train.working, stop.ownM)
    : 0;
  return Math.abs(lagS) > TIE_S ? lagS < 0 : isDueBefore(scene, rival, dueS(scene, own) - TIE_S);
}

/** Whether a train that is paced would still be on time behind its rival. */
function hasTimeToFollow(scene: Operation, clash: Clash, heldUpS: number): boolean {
  const stop = findSharedStop(scene, clash);
  return stop !== undefined &&
    expectedAtS(scene, clash.rival.bid.train, stop.rivalM) + heldUpS + MARGIN_S <
      bookedAtS(scene.railway, clash.own.bid.train.working, stop.ownM);
}

function lastMarkM({ working: { course, stage } }: ServiceTrain): number {
  return stageEndM(course, stage);
}

/**
 * For two trains that go on along the same track: how much later the rival would be at the end of it than
 * this train, if neither were in the other's way.
 */
function lagAtPartingS(scene: Operation, { own, rival }: Clash): number | undefined {
  const ours = stageOf(own.bid.train.working);
  const theirs = stageOf(rival.bid.train.working);
  let index = own.bid.to - 1;
  let other = theirs.route.indexOf(ours.route[index]!, rival.first);
  if (other < 0) return undefined;
  for (; index < ours.route.length && ours.route[index] === theirs.route[other]; index++) other++;
  const shortM = Math.max(
    0,
    ours.startsM[index]! - lastMarkM(own.bid.train),
    theirs.startsM[other]! - lastMarkM(rival.bid.train),
  ) + 1;
  return expectedAtS(scene, rival.bid.train, theirs.startsM[other]! - shortM) -
    expectedAtS(scene, own.bid.train, ours.startsM[index]! - shortM);
}

/** Sets the time that this train would lose by waiting against what the rival would lose if it did not. */
function isWorthWaiting(scene: Operation, clash: Clash, freeS: number): boolean {
  const { own, rival } = clash;
  const { railway, state: { turns, tick } } = scene;
  const at = ({ bid }: ClashSide, atM: number): number => expectedAtS(scene, bid.train, atM);
  const heldUpS = Math.max(0, freeS - at(rival, rival.enterM));
  const comesS = at(rival, rival.enterM) + heldUpS;
  const sinceTick = turns?.[own.bid.train.working.plan]?.sinceTick ?? tick;
  if (ticksIn(comesS) - sinceTick > MOST_GIVING_WAY_TICKS) return false;
  if (hasTimeToFollow(scene, clash, heldUpS)) return true;

  let costS = at(rival, rival.clearM) + heldUpS + MARGIN_S - at(own, own.enterM);
  let savedS = at(own, own.clearM) + MARGIN_S - comesS;
  const lagS = lagAtPartingS(scene, clash);
  if (lagS === undefined && savedS <= 0) return false;
  if (lagS !== undefined) {
    costS = Math.max(costS, lagS + heldUpS + MARGIN_S);
    savedS = Math.max(0, savedS, MARGIN_S - lagS - heldUpS);
  }
  const keepOrderS = railway.world.regulation?.keepOrderS ?? STANDARD_KEEP_ORDER_S;
  return costS < Infinity && costS <= savedS + keepOrderS;
}

/** When a train that went now would be out of the way. One that turns back there then needs the way out, too. */
function outOfWayAtS(scene: Operation, { bid: { train }, clearM }: ClashSide): number {
  return clearM > lastMarkM(train) ? Infinity : expectedAtS(scene, train, clearM) + MARGIN_S;
}

/** The rival waits to appear. */
function weighHeld(scene: Operation, { own, rival }: Clash): Precedence {
  const { train, isAppearing } = own.bid;
  const { speedMps, frontM } = train;
  const isRunning = isAppearing || speedMps > WAITING_MPS;
  if (isRunning && timeS(scene) < dueS(scene, rival) + HELD_PATIENCE_S) return "go";
  const freeS = freeAtS(scene, rival.bid, train);
  if (freeS !== undefined) return freeS < outOfWayAtS(scene, own) ? "wait" : "go";
  // Those that are due sooner are tried first, so it has just been refused.
  if (isAppearing) return "go";
  return frontM + (speedMps * speedMps) / (2 * SURE_BRAKING_MPS2) > own.enterM ? "wait" : "offer";
}

export function weighRival(scene: Operation, clash: Clash): Precedence {
  const { own, rival, isNext } = clash;
  const { train, isAppearing } = rival.bid;
  const isReady = !isAppearing && isNext && isWaiting(scene, train);
  const isFirst = (isReady && isOverdue(scene, train)) ||
    isDueFirst(scene, clash);
  if (!isFirst) return isReady && timeS(scene) > dueS(scene, own) + LATE_S ? "pass" : "go";
  if (isAppearing) return weighHeld(scene, clash);
  if (!isReady && !isUnderWay(scene, train)) return "go";

  const freeS = freeAtS(scene, rival.bid, own.bid.train);
  if (freeS === Infinity) return "go";
  if (isReady) {
    if (freeS === undefined) return "offer";
    return freeS < outOfWayAtS(scene, own) ? "wait" : "go";
  }
  if (!isWorthWaiting(scene, clash, freeS ?? 0)) return "go";
  return train.auto.isBlocked && freeS === undefined ? "offer" : "wait";
}
