import { isInService, type ServiceTrain } from "./operated_train.ts";
import type { Operation } from "./operation.ts";
import { stageOf } from "./working.ts";

/** A block is of no more legs than this, on any line that has trains to pace. */
const BLOCK_LEGS = 6;

/** Whether another train, with no time in hand, has been refused the block that this one's tail is in. */
export function isHoldingUp({ state, bookings }: Operation, train: ServiceTrain): boolean {
  const tail = stageOf(train.working).route[train.authority.releasedTo];
  if (tail === undefined || bookings.demand[tail]! < 2) return false;
  for (const other of state.trains) {
    const { waitTick, lockedTo } = other.authority;
    if (waitTick === 0 || other === train || other.auto.isCoasting || !isInService(other)) continue;
    const { route } = stageOf(other.working);
    for (let index = lockedTo; index < lockedTo + BLOCK_LEGS; index++) {
      if (route[index] === tail) return other.working.progress.kind === "approaching";
    }
  }
  return false;
}
