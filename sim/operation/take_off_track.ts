import { listDetailed } from "./change_driver.ts";
import { playersAboard } from "./crew.ts";
import type { OperatedTrain } from "./operated_train.ts";
import type { Operation } from "./operation.ts";

/** A train that goes on as another service is taken off the track too, to be put down at that one's start. */
export function takeOffTrack(scene: Operation, train: OperatedTrain): void {
  const { state, occupancy } = scene;
  occupancy.remove(train);
  state.trains = state.trains.filter((other) => other !== train);
  for (const player of playersAboard(scene, train)) player.train = null;
  if (!train.isRigid) listDetailed(scene);
}
