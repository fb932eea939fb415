import { ticksIn } from "../core/tick.ts";
import type { TrainEvent } from "../operation/events.ts";
import type { OperatedTrain } from "../operation/operated_train.ts";
import type { PassengerScene } from "../passengers/riders.ts";
import { LONGEST_RUN_S } from "./phantom_run.ts";

/** A train as it stood when it left the world. */
export interface Leaver {
  readonly train: OperatedTrain;
  readonly tick: number;
}

export interface PhantomScene extends PassengerScene {
  /** The latest, oldest first. They are no part of the state, and only the picture needs them. */
  readonly leavers: Leaver[];
}

/** Long enough to shut its doors too. */
export const LEAVER_KEPT_S: number = LONGEST_RUN_S + 10;

export function noteLeaver({ leavers, state }: PhantomScene, { train, event }: TrainEvent): void {
  if (event.kind !== "left-world") return;
  while (leavers[0] && leavers[0].tick < state.tick - ticksIn(LEAVER_KEPT_S)) leavers.shift();
  leavers.push({ train, tick: state.tick });
}
