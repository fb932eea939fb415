import { stockOf } from "../train/stock.ts";
import { trainOf } from "./crew.ts";
import type { OperatedTrain } from "./operated_train.ts";
import type { Operation } from "./operation.ts";
import { FIRST_PLAYER } from "./player.ts";
import { isRunningEmpty } from "./working.ts";

const FLAT_OUT_BRAKE_SHARE = 0.9;

/** If the first player has been waiting for this train, it is driven as they asked from its first call. */
export function applySetup(scene: Operation, train: OperatedTrain): void {
  const { setup: { driver, flatOut }, railway } = scene;
  if (trainOf(scene, FIRST_PLAYER) !== train || (train.working && isRunningEmpty(train.working))) {
    return;
  }
  if (driver === "manual") train.driver = FIRST_PLAYER;
  if (!flatOut) return;
  const { serviceBrakeN, inertiaKg } = stockOf(railway, train).formation;
  train.auto.flatOutMps2 = flatOut.brakingMps2 ??
    ((FLAT_OUT_BRAKE_SHARE * serviceBrakeN) / inertiaKg || 1);
}
