/** A driver shuts a train down, and leaves it where it stands. */
import { oppositeLeg } from "../../packs/mod.ts";
import { isFoul } from "../signalling/foul_track.ts";
import { setMaster } from "../train/move_handle.ts";
import type { CabRefusal } from "./cab_refusal.ts";
import { handToAutomatic } from "./change_driver.ts";
import { leaveService } from "./finish_service.ts";
import { hasFinished } from "./follow_calls.ts";
import { endShunt } from "./follow_shunt.ts";
import { isInService, type OperatedTrain } from "./operated_train.ts";
import { hasTimetable, type Operation, planOf } from "./operation.ts";
import { shutDown } from "./shut_down.ts";
import { pressDoors } from "./work_doors.ts";

/** Whether a train would keep others from passing on another track. */
function standsFoul({ railway }: Operation, { path, frontM, rearM }: OperatedTrain): boolean {
  const { junctionAtEnd, clearancesM } = railway;
  const { legs, startsM } = path;
  return legs.some((leg, index) => {
    const startM = startsM[index]!;
    const endM = startsM[index + 1]!;
    const behind = oppositeLeg(leg);
    if (frontM <= startM || rearM >= endM) return false;
    return isFoul(railway, leg) ||
      (junctionAtEnd[leg]! >= 0 && frontM > endM - clearancesM[leg]!) ||
      (junctionAtEnd[behind]! >= 0 && rearM < startM + clearancesM[behind]!);
  });
}

export function refusalToStable(scene: Operation, train: OperatedTrain): CabRefusal | undefined {
  if (hasTimetable(scene, train) && !hasFinished(planOf(scene, train.working), train.working)) {
    return "stable-timetabled";
  }
  if (train.speedMps !== 0) return "stable-moving";
  return standsFoul(scene, train) ? "stable-foul" : undefined;
}

export function stableByHand(scene: Operation, train: OperatedTrain): void {
  endShunt(scene, train);
  if (train.doors.kind !== "shut") pressDoors(scene, train, "close");
  if (isInService(train)) leaveService(scene, train);
  handToAutomatic(scene, train);
  setMaster(train.controls, -1);
  shutDown(train);
}
