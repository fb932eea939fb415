import type { OperatedTrain } from "./operated_train.ts";
import type { Operation } from "./operation.ts";

/** Whether the service that a train works, or has just ended, is to join the other's. */
export function isJoining(
  { railway: { plans, planIndexes } }: Operation,
  train: OperatedTrain,
  other: OperatedTrain,
): boolean {
  return plans[planIndexes.get(train.headcode) ?? -1]?.service.join === other.headcode;
}
