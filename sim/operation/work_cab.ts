import { acknowledge } from "../signalling/protect_train.ts";
import { workSwitch } from "../train/cab_switches.ts";
import { faultyDoor, setDoorFault } from "../train/door_faults.ts";
import { moveHandle } from "../train/move_handle.ts";
import { formationOf } from "../train/stock.ts";
import type { CabCommand } from "./cab_command.ts";
import type { CabRefusal } from "./cab_refusal.ts";
import { changeEnds, findWayAgain, reverseAtCall } from "./change_course.ts";
import { handToAutomatic, takeHandle } from "./change_driver.ts";
import { isCabTaken } from "./crew.ts";
import { finishService } from "./finish_service.ts";
import { mustReverse } from "./follow_calls.ts";
import { refusalOf } from "./interlocks.ts";
import type { Driver, OperatedTrain } from "./operated_train.ts";
import { emit, hasTimetable, type Operation, planOf } from "./operation.ts";
import { stableByHand } from "./stable_by_hand.ts";
import { uncouple, wakeColdCars } from "./uncouple.ts";
import { pressDoors } from "./work_doors.ts";
import { beginStartUp, workDeclared } from "./work_systems.ts";
import { successionFor } from "./begin_service.ts";
import { staysAtEnd } from "./planning/plan.ts";
import { isRunningEmpty } from "./working.ts";
import { hasCabAtRear } from "../train/formation.ts";

function changeCab(scene: Operation, train: OperatedTrain): void {
  if (!hasTimetable(scene, train)) return changeEnds(scene, train);
  if (mustReverse(train.working)) return reverseAtCall(scene, train);
  if (isRunningEmpty(train.working)) {
    changeEnds(scene, train);
    return findWayAgain(scene, train);
  }
  const plan = planOf(scene, train.working);
  if (!staysAtEnd(scene.railway.plans, plan) && !successionFor(scene, train, plan.next)) return;
  finishService(scene, train);
  if (plan.next < 0 && hasCabAtRear(formationOf(scene.railway, train))) changeEnds(scene, train);
}

/** A command for a train that has failed does nothing. One that is refused makes an event. */
export function workCab(
  scene: Operation,
  train: OperatedTrain,
  driver: Exclude<Driver, "automatic">,
  command: CabCommand,
): void {
  if (train.failure) return;
  const { control } = command;
  const refuse = (reason: CabRefusal): void =>
    emit(scene, train, {
      kind: "refused",
      control: "name" in command ? command.name : control,
      reason,
    });
  if (isCabTaken(scene, train, driver)) return refuse("cab-taken");
  train.protection.idleTicks = 0;
  const reason = refusalOf(scene, train, command);
  if (reason) return refuse(reason);
  switch (control) {
    case "auto":
      return command.value === 1 ? handToAutomatic(scene, train) : takeHandle(scene, train, driver);
    case "doors":
      takeHandle(scene, train, driver);
      return pressDoors(scene, train, (["left", "close", "right"] as const)[command.value + 1]!);
    case "isolate-door":
      return setDoorFault(train, faultyDoor(train)!, "isolated");
    case "acknowledge":
      return acknowledge(train);
    case "set":
    case "step":
      return workDeclared(scene, train, command);
    case "start-up":
      takeHandle(scene, train, driver);
      wakeColdCars(scene, train);
      return beginStartUp(scene, train);
    case "uncouple":
      return uncouple(scene, train, command.value);
    case "stable":
      return stableByHand(scene, train);
    case "change-ends":
      return changeCab(scene, train);
    case "key":
    case "lights":
    case "horn":
    case "wiper":
    case "vigilance":
      if (control === "key" && train.speedMps === 0) takeHandle(scene, train, driver);
      return workSwitch(train.controls, command);
    default:
      if (control !== "sand") takeHandle(scene, train, driver);
      moveHandle(formationOf(scene.railway, train), train.controls, command);
  }
}
