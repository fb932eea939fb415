import { oppositeLeg } from "../../packs/mod.ts";
import { PathSweep } from "../track/path_sweep.ts";
import type { OperatedTrain } from "./operated_train.ts";
import type { Operation } from "./operation.ts";
import { stageOf } from "./working.ts";

/** A train that comes the other way is counted on to stop at this rate. */
const SURE_BRAKING_MPS2 = 0.3;

const sweep = new PathSweep();

/**
 * Two trains that began their services on one stretch, face to face, both hold it. Each keeps to its
 * own half of what lies between them. Gives where that ends, or `Infinity` if nothing is coming.
 */
export function halfwayToOncomingM(scene: Operation, train: OperatedTrain): number {
  const { working, authority, frontM, path } = train;
  if (!working || authority.isLost) return Infinity;
  const last = stageOf(working).route[authority.lockedTo - 1]!;
  if (scene.bookings.locks[oppositeLeg(last)] === 0) return Infinity;
  sweep.fromM = frontM;
  sweep.toM = path.startsM[path.legs.length]!;
  if (!scene.occupancy.firstTrain(train, sweep) || sweep.otherMps >= 0) return Infinity;
  const stoppingM = (sweep.otherMps * sweep.otherMps) / (2 * SURE_BRAKING_MPS2);
  return sweep.toM - Math.max((sweep.toM - frontM) / 2, stoppingM);
}
