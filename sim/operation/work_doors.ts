import type { Doors, Stop } from "../../packs/mod.ts";
import { ticksIn } from "../core/tick.ts";
import {
  faultyDoor,
  moveFaultyDoors,
  obstructByChance,
  setDoorFault,
} from "../train/door_faults.ts";
import { closeDoors, LEAST_OPEN_S, moveDoors, openDoors } from "../train/doors.ts";
import type { Formation } from "../train/formation.ts";
import { outputsOf } from "../train/outputs.ts";
import { stockOf } from "../train/stock.ts";
import type { Train } from "../train/train.ts";
import { playerInCharge } from "./crew.ts";
import { isJoining } from "./is_joining.ts";
import { neighbourOf } from "./neighbour_of.ts";
import { isInService, type OperatedTrain, type ServiceTrain } from "./operated_train.ts";
import { emit, type Operation, planOf } from "./operation.ts";
import { carsOffPlatform, platformSide } from "./platform_of.ts";
import { staysInService } from "./planning/plan.ts";
import { awaitsPortion } from "./working.ts";

/** The automatic driver isolates a door that has kept the train waiting this long. */
const PATIENCE_S = 30;
/** Doors close when the train that is to join theirs is this near. */
const JOINING_M = 30;

/** As much of a side as the train's systems allow to open. */
export function enabledSide(train: Train, side: Stop["side"]): Stop["side"] {
  const { leftDoors, rightDoors } = outputsOf(train);
  const isLeft = leftDoors > 0 && (side === "left" || side === "both");
  const isRight = rightDoors > 0 && (side === "right" || side === "both");
  return isLeft ? (isRight ? "both" : "left") : isRight ? "right" : "none";
}

/** The driver's button for one side: it opens those doors, or closes whichever are open. The train must have doors. */
export function pressDoors(
  scene: Operation,
  train: OperatedTrain,
  side: "left" | "right" | "close",
): void {
  const { railway, state: { tick } } = scene;
  const fitted = stockOf(railway, train).formation.doors!;
  const { doors, working } = train;
  train.worksDoors = true;
  if (doors.kind === "open" || doors.kind === "opening") {
    emit(scene, train, { kind: "closed-doors" });
    return closeDoors(train, fitted, doors.side, tick);
  }
  if (side === "close") return;
  const platform = platformSide(scene, train);
  const isToPlatform = platform === side || platform === "both";
  if (isToPlatform) working!.stops.at(-1)!.isServed = true;
  emit(scene, train, { kind: "opened-doors", isToPlatform });
  openDoors(train, fitted, side, tick);
}

/** Whether a train that waits to be joined has the other drawing up to it. */
function isAboutToBeJoined(scene: Operation, train: ServiceTrain): boolean {
  return awaitsPortion(train.working) && ([1, -1] as const).some((end) => {
    const found = neighbourOf(scene, train, end);
    return found !== undefined && found.distanceM < JOINING_M && found.other.speedMps > 0 &&
      (isJoining(scene, found.other, train) || isJoining(scene, train, found.other));
  });
}

/** Doors that were shut for a join open again, along the whole train. */
export function reopenDoors(scene: Operation, train: OperatedTrain): void {
  const fitted = stockOf(scene.railway, train).formation.doors;
  const side = enabledSide(train, platformSide(scene, train));
  const isByHand = train.driver !== "automatic" && train.worksDoors;
  if (!fitted || side === "none" || isByHand || train.faults?.doors) return;
  if (train.doors.kind !== "shut" || !train.working!.stops.at(-1)!.isServed) return;
  openDoors(train, fitted, side, scene.state.tick);
}

function workAutomatically(scene: Operation, fitted: Doors, train: ServiceTrain): void {
  const { working, doors } = train;
  const { progress, call, stops } = working;
  const { tick } = scene.state;
  const plan = planOf(scene, working);
  const closingTick = progress.kind === "calling"
    ? progress.readyTick - ticksIn(fitted.warningS + fitted.travelS)
    : 0;
  if (doors.kind === "open") {
    if (isAboutToBeJoined(scene, train)) return closeDoors(train, fitted, doors.side, tick);
    const isLeftOpen = call === working.course.calls.length - 1 &&
      (staysInService(scene.railway.plans, plan) || playerInCharge(scene, train));
    if (!isLeftOpen && !train.areDoorwaysBusy && tick >= closingTick && tick >= doors.untilTick) {
      closeDoors(train, fitted, doors.side, tick);
    }
    return;
  }
  const record = stops[stops.length - 1]!;
  if (doors.kind !== "shut" || record.isServed || train.speedMps !== 0) return;
  const side = enabledSide(train, platformSide(scene, train));
  const isTooLate = call === 0 && tick + ticksIn(fitted.travelS + LEAST_OPEN_S) > closingTick;
  if (side === "none" || isTooLate) return;
  record.isServed = true;
  openDoors(train, fitted, side, tick);
}

function workFaultyDoors(scene: Operation, formation: Formation, train: OperatedTrain): void {
  moveFaultyDoors(formation, train, scene.state.tick, carsOffPlatform(scene, train));
  const fault = faultyDoor(train);
  if (fault && fault.heldS > PATIENCE_S && (train.driver === "automatic" || !train.worksDoors)) {
    setDoorFault(train, fault, "isolated");
  }
}

/** The train must have doors. */
export function workDoors(scene: Operation, formation: Formation, train: OperatedTrain): void {
  const fitted = formation.doors!;
  const { tick } = scene.state;
  const wasWarning = train.doors.kind === "warning";
  if (train.doorFaults) workFaultyDoors(scene, formation, train);
  moveDoors(train, fitted, tick);
  if (wasWarning && train.doors.kind === "closing" && fitted.obstructionChance) {
    obstructByChance(formation, train, tick, carsOffPlatform(scene, train));
  }
  if (train.faults?.doors || (train.driver !== "automatic" && train.worksDoors)) return;
  const { doors, shunt } = train;
  if (isInService(train)) {
    const isAtRest = train.working.progress.kind === "calling" || doors.kind === "open";
    if (isAtRest) workAutomatically(scene, fitted, train);
  } else if (shunt && doors.kind === "open") closeDoors(train, fitted, doors.side, tick);
}
