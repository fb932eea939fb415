/** What a train goes out of its way to keep clear of. */

import { type LegId, oppositeLeg } from "../../packs/mod.ts";
import type { Train } from "../train/train.ts";
import type { OperatedTrain } from "./operated_train.ts";
import type { Operation } from "./operation.ts";

/** A train goes this many times as far, to keep off track where another is stabled. */
export const STABLED_WEIGHT = 1000;

/** Whether a train other than `own` stands on a leg with no service. */
export function isStabledOn({ occupancy }: Operation, leg: LegId, own?: Train): boolean {
  // Only the state's own trains are ever recorded.
  const trains = occupancy.trainsOn(leg >> 1) as readonly OperatedTrain[];
  return trains.some((other) => other !== own && !other.working);
}

/** Whether a train is coming the other way over a leg, or is stabled on it. */
export function isObstructed(scene: Operation, leg: LegId, own?: Train): boolean {
  return scene.bookings.claims[oppositeLeg(leg)]! > 0 || isStabledOn(scene, leg, own);
}

/** For the planner. */
export function weightOfObstructions(scene: Operation, own?: Train): (leg: LegId) => number {
  return (leg) => isStabledOn(scene, leg, own) ? STABLED_WEIGHT : scene.bookings.weightOf(leg);
}
