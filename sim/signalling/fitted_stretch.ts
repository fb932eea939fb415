import type { CabStretch, LegId } from "../../packs/mod.ts";
import { stockOf } from "../train/stock.ts";
import type { Train } from "../train/train.ts";
import type { SignalledRailway } from "./interlocking.ts";

/** The first stretch on a leg that a train has the receiver for. */
export function fittedStretch<Stretch extends CabStretch>(
  railway: SignalledRailway,
  byLeg: ReadonlyMap<LegId, readonly Stretch[]>,
  leg: LegId,
  train: Train,
): Stretch | undefined {
  const stretches = byLeg.get(leg);
  for (let index = 0; stretches && index < stretches.length; index++) {
    const { receiver } = stretches[index]!;
    if (receiver === undefined || stockOf(railway, train).receivers.has(receiver)) {
      return stretches[index];
    }
  }
  return undefined;
}
