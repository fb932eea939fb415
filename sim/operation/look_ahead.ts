/** Before each step: asks the interlocking for the route ahead, and gives the automatic driver its orders. */
import { TICKS_PER_SECOND, ticksIn } from "../core/tick.ts";
import { callingOnto } from "../signalling/call_on.ts";
import { STANDING_OFF_M } from "../signalling/claim_route.ts";
import { extendRequest } from "../signalling/extend_request.ts";
import { isClearedUpTo } from "../signalling/follow_call_on.ts";
import { guideTrain } from "../signalling/guide_train.ts";
import { type Grant, RouteRequest, setRoute } from "../signalling/set_route.ts";
import { alongRoute } from "../signalling/setting_back.ts";
import { PathSweep } from "../track/path_sweep.ts";
import type { Formation } from "../train/formation.ts";
import { setMaster } from "../train/move_handle.ts";
import { outputsOf } from "../train/outputs.ts";
import { keepPathAround } from "../train/place_train.ts";
import { driveTrain, Orders } from "./auto_driver.ts";
import { brakingNow } from "./braking_now.ts";
import { routeOf } from "./change_course.ts";
import { nextStopIndex } from "./next_stop_index.ts";
import { mayHaveRoute } from "./foresee.ts";
import { halfwayToOncomingM } from "./halfway_to_oncoming.ts";
import { keepTime } from "./keep_time.ts";
import { isInService, isSelfDriving, type OperatedTrain } from "./operated_train.ts";
import { type Operation, planOf } from "./operation.ts";
import { isDrawingUp, type Shunt } from "./shunt.ts";
import { passesAt } from "./planning/plan.ts";
import { GAP_REACH_M, standClearOfGaps } from "./stand_clear_of_gaps.ts";
import { trainToFollow } from "./train_to_follow.ts";
import { trainToJoin } from "./train_to_join.ts";
import { holdForJoin } from "./hold_for_join.ts";
import { stageOf } from "./working.ts";

/** The route is set this far beyond where the train could stop, and further for a person, who drives by the signals. */
const AUTO_MARGIN_M = 60;
const MANUAL_MARGIN_M = 500;
/** A junction beyond a stop is taken this long before the train is due to leave. */
const SETTING_TICKS = ticksIn(12);

/** A train that its systems allow no speed is braked to a stand from this one. */
const WALKING_MPS = 0.5;
/** The automatic driver goes on to a mark that is this far beyond its authority. */
const MARK_BEYOND_AUTHORITY_M = 0.1;

function isAllowed(scene: Operation, train: OperatedTrain, grant: Grant): boolean {
  return mayHaveRoute(scene, train, grant) &&
    !scene.regulator.mustGiveWay(scene, train, grant, false);
}

const orders = new Orders();
const request = new RouteRequest();
request.isAllowed = (scene, train, grant) =>
  isAllowed(scene as Operation, train as OperatedTrain, grant);
const ahead = new PathSweep();

function isClearToTouch(scene: Operation, train: OperatedTrain, other: OperatedTrain): boolean {
  const calling = train.authority.callOn?.onto === other.id && callingOnto(scene, train, other);
  return Boolean(calling && isClearedUpTo(scene, train, calling)) && train.doors.kind === "shut";
}

function drive(
  scene: Operation,
  formation: Formation,
  train: OperatedTrain,
  toTouch: OperatedTrain | undefined,
): void {
  const { railway, occupancy } = scene;
  const { authority, auto, guidance } = train;
  ahead.fromM = train.frontM;
  ahead.toM = train.frontM + orders.reachM + STANDING_OFF_M;
  const allowedM = guidance
    ? Math.min(authority.endM, train.frontM + Math.min(guidance.stopM, guidance.tooSoonM))
    : authority.endM;
  const other = occupancy.firstTrain(train, ahead) as OperatedTrain | undefined;
  const isRoomWanted = isInService(train) && (scene.state.held.length > 0 || auto.room);
  const roomM = isRoomWanted ? scene.regulator.roomToLeaveM(scene, train) : Infinity;
  const clearM = Math.min(other ? ahead.toM : Infinity, halfwayToOncomingM(scene, train));
  const endM = Math.min(clearM, allowedM, roomM);
  // A stop mark may stand nearer to a signal than the driver would otherwise go.
  const isMarkFirst = orders.callAtM <= endM + (endM === allowedM ? MARK_BEYOND_AUTHORITY_M : -1);
  orders.dangerAtM = isMarkFirst || endM > ahead.fromM + 1e9 ? Infinity : endM - STANDING_OFF_M;
  orders.touchAtM = Infinity;
  if (toTouch && isClearToTouch(scene, train, toTouch)) {
    orders.callAtM = Infinity;
    if (other === toTouch && ahead.toM <= train.frontM + (guidance?.stopM ?? Infinity)) {
      orders.touchAtM = ahead.toM;
      orders.dangerAtM = Infinity;
    }
  } else if (other?.authority.callOn?.onto === train.id) orders.dangerAtM = train.frontM;
  if (formation.collectors) standClearOfGaps(railway, formation.collectors, train, orders);
  orders.dangerAtM = Math.min(orders.dangerAtM, orders.holdAtM);
  orders.advisedMps = outputsOf(train).limit / 3.6;
  const isToldToStand = orders.advisedMps === 0 && train.speedMps < WALKING_MPS;
  if (authority.isLost || isToldToStand) orders.dangerAtM = train.frontM;
  orders.isCoasting = auto.isCoasting && !orders.isFlatOut;
  if (orders.isCoasting && auto.easedToMps !== undefined) {
    orders.advisedMps = Math.min(orders.advisedMps, auto.easedToMps);
  }
  auto.isBlocked = orders.dangerAtM < train.frontM + 1 && train.speedMps === 0;
  driveTrain(orders.isFlatOut ? railway.limits : railway.carefulLimits, formation, train, orders);
}

/** A signal whose rule holds the train before its stop may be waiting for the route beyond that stop. */
function isHeldShortOfCall({ guidance, authority, frontM }: OperatedTrain): boolean {
  return guidance !== undefined &&
    frontM + guidance.stopM < Math.min(orders.callAtM, authority.endM - STANDING_OFF_M);
}

/** A mark just beyond a train's authority counts as within it when routes are set, and yet the driver may not go there. */
function isJustOutOfReach({ authority: { endM } }: OperatedTrain, markM: number): boolean {
  return markM > endM + MARK_BEYOND_AUTHORITY_M && markM <= endM + 1;
}

/** With no service there is no route to ask for, and the automatic driver only brakes. */
function lookAheadIdly(scene: Operation, train: OperatedTrain, fromTick: number): void {
  const { railway: { track, signalling }, lieOf } = scene;
  keepPathAround(track, routeOf(train), train, Math.ceil(signalling.timedReachM), lieOf);
  guideTrain(scene, train, fromTick);
  if (train.driver === "automatic") setMaster(train.controls, -1);
}

function lookAlongShunt(
  scene: Operation,
  formation: Formation,
  train: OperatedTrain,
  shunt: Shunt,
  fromTick: number,
): void {
  const { railway, state, lieOf } = scene;
  const onto = state.trains.find(({ id }) => id === shunt.onto);
  orders.setRates(formation, train, shunt.braking, train.auto);
  const aheadM = Math.ceil(orders.reachM + MANUAL_MARGIN_M);
  alongRoute(scene, train, () => {
    request.toM = shunt.isCancelled ? -Infinity : train.frontM + aheadM;
    if (!shunt.isCancelled) extendRequest(scene, train, request);
    request.restM = request.callM = Infinity;
    request.isAtOnce = false;
    request.callsOnto = onto;
    setRoute(scene, train, request);
  });
  const reachM = aheadM + Math.ceil(railway.signalling.timedReachM);
  keepPathAround(railway.track, routeOf(train), train, reachM, lieOf);
  guideTrain(scene, train, fromTick);
  if (!isSelfDriving(train)) return;
  const isWaiting = shunt.isCancelled || train.authority.isSettingBack ||
    train.doors.kind !== "shut";
  orders.holdAtM = Infinity;
  orders.callAtM = isWaiting ? train.frontM : shunt.moves[0]!.endM;
  drive(scene, formation, train, isDrawingUp(shunt) && !isWaiting ? onto : undefined);
}

/** `fromTick` is when the step begins. With `isAtOnce`, switches move in no time. */
export function lookAhead(
  scene: Operation,
  formation: Formation,
  train: OperatedTrain,
  fromTick: number,
  isAtOnce: boolean,
): void {
  if (train.shunt && !train.authority.isLost) {
    return lookAlongShunt(scene, formation, train, train.shunt, fromTick);
  }
  if (!isInService(train)) return lookAheadIdly(scene, train, fromTick);
  const { working } = train;
  const { progress, course } = working;
  const plan = planOf(scene, working);
  const isAutomatic = isSelfDriving(train);
  const index = nextStopIndex(plan, working, fromTick);
  const target = course.calls[index]!;
  const isLast = working.call === course.calls.length - 1;
  const isWaiting = train.doors.kind !== "shut" ||
    (progress.kind === "calling" && (fromTick < progress.readyTick || isLast));
  const isHere = target.stage !== working.stage;
  const hereM = stageOf(working).endM ?? train.frontM;
  const markM = isHere ? hereM : passesAt(plan, index) ? Infinity : target.atM;
  orders.setRates(formation, train, brakingNow(scene.railway, train, index), train.auto);
  if (formation.collectors && scene.railway.conductors) orders.reachM += GAP_REACH_M;
  orders.callAtM = isWaiting ? train.frontM : markM;

  request.toM = train.frontM + orders.reachM + (isAutomatic ? AUTO_MARGIN_M : MANUAL_MARGIN_M);
  extendRequest(scene, train, request);
  const aheadM = Math.ceil(request.toM - train.frontM + scene.railway.signalling.timedReachM);
  keepPathAround(scene.railway.track, routeOf(train), train, aheadM, scene.lieOf);
  if (progress.kind === "calling") {
    request.restM = fromTick < progress.readyTick - SETTING_TICKS ? train.frontM : Infinity;
  } else {
    const isResting = isAutomatic && !isHeldShortOfCall(train) && !isJustOutOfReach(train, markM);
    request.restM = isResting ? markM : Infinity;
  }
  const coming = nextStopIndex(plan, working, fromTick + SETTING_TICKS);
  request.callM = passesAt(plan, coming)
    ? Infinity
    : course.calls[coming]!.stage === working.stage
    ? course.calls[coming]!.atM
    : hereM;
  request.isAtOnce = isAtOnce;
  const meets = plan.joins >= 0 || plan.joinedBy.length > 0;
  const toJoin = meets ? trainToJoin(scene, train) : undefined;
  orders.holdAtM = meets ? holdForJoin(scene, train, request) : Infinity;
  request.callsOnto = toJoin ??
    (markM < Infinity && !isHere && !meets ? trainToFollow(scene, train, index, markM) : undefined);
  setRoute(scene, train, request);
  guideTrain(scene, train, fromTick);

  if (!isAutomatic) return;
  if (fromTick % TICKS_PER_SECOND === 0) keepTime(scene, formation, train, index);
  drive(scene, formation, train, toJoin);
}
