/** What becomes of the services of two trains that couple. */
import { coupleTrains, isJoining } from "./couple_trains.ts";
import type { OperatedTrain } from "./operated_train.ts";
import type { Operation } from "./operation.ts";

/** The train that two go on as: the one that a timetable joins, else one that is driven by hand, else the one that moved. */
export function survivorOf(
  scene: Operation,
  moving: OperatedTrain,
  other: OperatedTrain,
): OperatedTrain {
  if (other.failure || isJoining(scene, other, moving)) return moving;
  if (isJoining(scene, moving, other)) return other;
  return moving.driver === "automatic" && other.driver !== "automatic" ? other : moving;
}

/** One train has touched another gently, and their couplers fit. */
export function meetTrains(scene: Operation, moving: OperatedTrain, other: OperatedTrain): void {
  coupleTrains(scene, moving, other, survivorOf(scene, moving, other));
}
