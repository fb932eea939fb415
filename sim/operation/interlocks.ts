/** The rules of the cab. They are the same for a key, a file of inputs, a script and a replay. */
import { type DeclaredControl, isSprung } from "../../packs/mod.ts";
import { canChangeEnds } from "../train/couplings_of.ts";
import { faultyDoor } from "../train/door_faults.ts";
import { isReverserLocked } from "../train/move_handle.ts";
import { formationOf } from "../train/stock.ts";
import { positionOf } from "../train/systems_state.ts";
import type { Train } from "../train/train.ts";
import { hasTwinHandles } from "../train/twin_handles.ts";
import type { CabCommand, DeclaredCommand } from "./cab_command.ts";
import type { CabRefusal } from "./cab_refusal.ts";
import { hasFinished, mustReverse } from "./follow_calls.ts";
import type { OperatedTrain } from "./operated_train.ts";
import { hasTimetable, type Operation, planOf } from "./operation.ts";
import { refusalToStable } from "./stable_by_hand.ts";
import { refusalToUncouple } from "./uncouple.ts";
import { enabledSide } from "./work_doors.ts";
import { controlSlot, systemsOf } from "./work_systems.ts";
import { staysAtEnd } from "./planning/plan.ts";
import { awaitsPortion, isRunningEmpty } from "./working.ts";

function refusalToChangeEnds(scene: Operation, train: OperatedTrain): CabRefusal | undefined {
  if (hasTimetable(scene, train)) {
    const { working } = train;
    const plan = planOf(scene, working);
    const mayGoOn = isRunningEmpty(working) ||
      (hasFinished(plan, working) && !awaitsPortion(working) &&
        (plan.next >= 0 || staysAtEnd(scene.railway.plans, plan)));
    if (!mustReverse(working) && !mayGoOn) return "ends-timetabled";
  } else if (!canChangeEnds(scene.railway, train)) return "no-cab";
  return train.speedMps === 0 ? undefined : "ends-moving";
}

function refusalOfDoors(train: Train, side: number): CabRefusal | undefined {
  const { doors, faults, speedMps } = train;
  if (faults?.doors) return "doors-jammed";
  const wouldOpen = side !== 0 && doors.kind !== "open" && doors.kind !== "opening";
  if (!wouldOpen) return undefined;
  if (speedMps !== 0) return "doors-moving";
  return enabledSide(train, side < 0 ? "left" : "right") === "none" ? "doors-inhibited" : undefined;
}

/** A lock never keeps a sprung control from going back. */
function refusalOfDeclared(
  scene: Operation,
  train: Train,
  { control, name, value }: DeclaredCommand,
): CabRefusal | undefined {
  const slot = controlSlot(scene, train, name);
  if (slot < 0 || !Number.isFinite(value)) return "no-control";
  const declared = systemsOf(scene, train)!.variables[slot] as DeclaredControl;
  const isHarmless = control === "set" &&
    (value === positionOf(train.systems!, slot) ||
      (isSprung(declared) && value === declared.start));
  return train.systems!.locked.includes(slot) && !isHarmless ? "control-locked" : undefined;
}

/** Nothing, if the command may be carried out. */
export function refusalOf(
  scene: Operation,
  train: OperatedTrain,
  command: CabCommand,
): CabRefusal | undefined {
  const { isKeyOff, reverser } = train.controls;
  const formation = formationOf(scene.railway, train);
  const { doors, hasSand, protection } = formation;
  switch (command.control) {
    case "master":
    case "notch":
      return isKeyOff && "key-off";
    case "power":
    case "train-brake":
      return hasTwinHandles(formation) ? isKeyOff && "key-off" : "no-handle";
    case "isolate-door":
      return !faultyDoor(train) ? "doors-sound" : train.speedMps === 0 ? undefined : "doors-moving";
    case "sand":
      return isKeyOff ? "key-off" : hasSand || command.value === 0 ? undefined : "no-sand";
    case "reverser":
    case "reverser-step":
      if (isKeyOff) return "key-off";
      return isReverserLocked(train) && command.value !== reverser ? "reverser-moving" : undefined;
    case "key":
      return command.value === 0 && train.speedMps !== 0 ? "key-moving" : undefined;
    case "doors":
      return doors ? refusalOfDoors(train, command.value) : "no-doors";
    case "acknowledge":
      return protection ? undefined : "no-protection";
    case "set":
    case "step":
      return refusalOfDeclared(scene, train, command);
    case "start-up":
      return train.speedMps === 0 ? undefined : "start-up-moving";
    case "stable":
      return refusalToStable(scene, train);
    case "change-ends":
      return refusalToChangeEnds(scene, train);
    case "uncouple":
      return refusalToUncouple(scene, train, command.value);
    case "auto":
      return command.value === 1 && !hasTimetable(scene, train) && !train.shunt
        ? "no-timetable"
        : undefined;
    default:
      return undefined;
  }
}
