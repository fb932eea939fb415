/** Takes a train through its shunt, a move at a time, whoever drives. */
import { TICKS_PER_SECOND } from "../core/tick.ts";
import { giveUpAuthority, NOSE_M, takeAuthority } from "../signalling/hold_authority.ts";
import { meetingOf } from "../signalling/meet_train.ts";
import { alongRoute, leadingM, whileTurned } from "../signalling/setting_back.ts";
import { legIndexAt, type Path } from "../track/path.ts";
import { keepPathAround, mirroredPath } from "../train/place_train.ts";
import { planBraking } from "../train/planned_braking.ts";
import { formationOf } from "../train/stock.ts";
import { changeEnds } from "./change_course.ts";
import { playersAboard } from "./crew.ts";
import { isActive, isSelfDriving, type OperatedTrain } from "./operated_train.ts";
import { emit, type Operation, trainNamed } from "./operation.ts";
import { planShunt } from "./plan_shunt.ts";
import { type FoundMoves, REVERSING_MARGIN_M } from "./planning/find_moves.ts";
import { isDrawingUp, itineraryOfShunt, type RouteEnd, type Shunt } from "./shunt.ts";
import { shutDown } from "./shut_down.ts";

/** A train at rest this near the end of a move has made it: by hand, automatically, and against a train that it cannot couple to. */
const BY_HAND_M = REVERSING_MARGIN_M - 2;
const AUTOMATIC_M = 0.5;
const TOUCHED_M = 0.05;

/** Forgets the legs beyond a train's ends, so that they are found again: along its route, or as the switches lie. */
function trimPath({ path, frontM, rearM }: OperatedTrain): void {
  const first = legIndexAt(path, rearM);
  path.legs.length = Math.max(first, legIndexAt(path, frontM - NOSE_M)) + 1;
  path.startsM.length = path.legs.length + 1;
  path.legs.splice(0, first);
  path.startsM.splice(0, first);
  path.firstIndex += first;
}

/** The train keeps no route, and looks ahead as the switches lie. */
export function endShunt(scene: Operation, train: OperatedTrain): void {
  if (!train.shunt) return;
  giveUpAuthority(scene, train);
  delete train.shunt;
  train.auto.isBlocked = false;
  trimPath(train);
  keepPathAround(scene.railway.track, [], train, 0, scene.lieOf);
}

/** The train to be called onto: that which it is to couple to, or else the first that has been left beyond the move's end. */
function findOnto(scene: Operation, train: OperatedTrain, shunt: Shunt): OperatedTrain | undefined {
  const { end, moves } = shunt;
  if ("train" in end && moves.length === 1) return trainNamed(scene, end.train);
  const met = alongRoute(
    scene,
    train,
    () =>
      scene.state.trains.filter((other) => other !== train && !isActive(other)).flatMap((other) => {
        const meeting = meetingOf(scene, train, other);
        return meeting && meeting.atM > moves[0]!.endM ? { other, atM: meeting.atM } : [];
      }),
  );
  return met.sort((a, b) => a.atM - b.atM)[0]?.other;
}

/**
 * Gives a train the first of the moves that were found from where it is; or if it is moving, leaves
 * them to be found again once it stands. The automatic driver changes ends rather than set back.
 */
export function beginShunt(
  scene: Operation,
  train: OperatedTrain,
  end: RouteEnd,
  { moves, goesBack }: FoundMoves,
): void {
  const { railway, lieOf } = scene;
  const { route, startsM, fromM, endM } = moves[0]!;
  const whole: Path = { firstIndex: 0, legs: [...route], startsM: [...startsM] };
  const isSettingBack = goesBack && train.driver !== "automatic";
  giveUpAuthority(scene, train);
  const braking = planBraking(railway, whole, formationOf(railway, train), fromM, endM);
  const shunt: Shunt = { end, moves, braking, onto: null, isCancelled: false };
  train.shunt = shunt;
  if (train.speedMps !== 0) return;
  if (goesBack && !isSettingBack) changeEnds(scene, train);
  if (isSettingBack) {
    whileTurned(train, whole, () => takeAuthority(scene, train, itineraryOfShunt(shunt)));
    train.authority.isSettingBack = true;
    train.path = mirroredPath(mirroredPath(train.path));
  } else {
    train.path = { firstIndex: 0, legs: [route[0]!], startsM: startsM.slice(0, 2) };
    keepPathAround(railway.track, route, train, 0, lieOf);
    takeAuthority(scene, train, itineraryOfShunt(shunt));
  }
  scene.occupancy.remove(train);
  scene.occupancy.update(train);
  shunt.onto = findOnto(scene, train, shunt)?.id ?? null;
}

/** If there are none any more, the shunt ends with a refusal. */
export function findMovesAgain(
  scene: Operation,
  train: OperatedTrain,
  { end }: Pick<Shunt, "end">,
): void {
  const found = planShunt(scene, train, end);
  if ("moves" in found) return beginShunt(scene, train, end, found);
  endShunt(scene, train);
  emit(scene, train, { kind: "refused", control: "route", ...found });
}

function hasMadeMove(train: OperatedTrain, shunt: Shunt): boolean {
  const { fromM, endM } = shunt.moves[0]!;
  const nearM = isSelfDriving(train) ? AUTOMATIC_M : Math.min(BY_HAND_M, (endM - fromM) / 2);
  return leadingM(train) >= endM - (isDrawingUp(shunt) ? TOUCHED_M : nearM);
}

/** Whether it has gone the wrong way, or beyond what it was given. */
function isAstray(train: OperatedTrain, { moves }: Shunt): boolean {
  const { authority: { releasedTo, clearedTo, isSettingBack }, path, frontM, rearM } = train;
  const { route, startsM } = moves[0]!;
  const atM = leadingM(train) - NOSE_M;
  const index = startsM.findLastIndex((startM) => startM < atM);
  const under = path.legs[legIndexAt(path, isSettingBack ? rearM + NOSE_M : frontM - NOSE_M)]!;
  return atM - (frontM - rearM) < startsM[releasedTo]! - 2 * NOSE_M || index >= clearedTo ||
    route[index]! >> 1 !== under >> 1;
}

/** Whether the train that it is to couple to is no longer where the moves end. One that is moving is waited for. */
function hasTargetMoved(scene: Operation, train: OperatedTrain, shunt: Shunt): boolean {
  const target = "train" in shunt.end && isDrawingUp(shunt) && trainNamed(scene, shunt.end.train);
  if (target === false || (target && target.speedMps !== 0)) return false;
  const meeting = target && alongRoute(scene, train, () => meetingOf(scene, train, target));
  return !meeting || Math.abs(meeting.atM - shunt.moves[0]!.endM) > NOSE_M;
}

/** Before each step of a train that has a shunt. */
export function followShunt(
  scene: Operation,
  train: OperatedTrain,
  shunt: Shunt,
  fromTick: number,
): void {
  const { authority, driver } = train;
  const isDue = fromTick % TICKS_PER_SECOND === 0;
  // The switches behind it may have moved since its path was laid over them.
  if (authority.isSettingBack && isDue) trimPath(train);
  if (train.speedMps !== 0) return;
  if (shunt.isCancelled) return endShunt(scene, train);
  if (authority.isLost || (authority.isSettingBack && driver === "automatic")) {
    return findMovesAgain(scene, train, shunt);
  }
  const isMade = hasMadeMove(train, shunt);
  if (isMade && shunt.moves.length === 1 && !hasTargetMoved(scene, train, shunt)) {
    endShunt(scene, train);
    if (driver === "automatic" && playersAboard(scene, train).length === 0) shutDown(train);
    emit(scene, train, { kind: "shunted" });
  } else if (isMade && shunt.moves.length > 1) findMovesAgain(scene, train, shunt);
  else if (isDue && (isAstray(train, shunt) || hasTargetMoved(scene, train, shunt))) {
    findMovesAgain(scene, train, shunt);
  } else if (isDue) shunt.onto = findOnto(scene, train, shunt)?.id ?? null;
}
