import { describeDisplay, type DisplayWords } from "../../packs/mod.ts";
import type { Interlocking, SignalledTrain } from "../signalling/interlocking.ts";
import { signalAhead } from "../signalling/read_signal.ts";

/** The next signal, as its driver sees it. */
export interface SignalView extends DisplayWords {
  readonly distanceM: number;
}

export function viewSignal(scene: Interlocking, train: SignalledTrain): SignalView | undefined {
  const reading = signalAhead(scene, train);
  if (!reading) return undefined;
  const { signal, state: { aspectIndex: aspect, route, isCallingOn }, distanceM } = reading;
  return {
    ...describeDisplay(scene.railway.world.signals[signal]!, { aspect, route, isCallingOn }),
    distanceM,
  };
}
