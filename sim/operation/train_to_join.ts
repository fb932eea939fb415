import type { OperatedTrain, ServiceTrain } from "./operated_train.ts";
import { type Operation, planOf, trainNamed } from "./operation.ts";

/** The train that this one ends its service by coupling to. */
export function trainToJoin(scene: Operation, train: ServiceTrain): OperatedTrain | undefined {
  const { join } = planOf(scene, train.working).service;
  return join === undefined ? undefined : trainNamed(scene, join);
}
