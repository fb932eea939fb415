import { isStopSignal, readsCallingOn, type Signal, signalTypeOf } from "../../packs/mod.ts";
import type { IndexedSignals } from "./index_signals.ts";
import type { SignalState } from "./signal_state.ts";

/** Which of its aspects a signal may choose from. */
export type Choice = "any" | "danger" | "proceed";

/** Shows the first aspect whose rule is true; or else the plain danger, or failing that the most careful. */
export function chooseAspect(
  { rules }: IndexedSignals,
  signal: Signal,
  state: SignalState,
  choice: Choice,
): void {
  const { aspects } = signalTypeOf(signal);
  const mayStop = isStopSignal(signal) && choice !== "proceed";
  let fallback = -1;
  let fallbackRank = -1;
  for (let index = 0; index < aspects.length; index++) {
    const { means, when } = aspects[index]!;
    const isDanger = means === "danger";
    if (choice === (isDanger ? "proceed" : "danger")) continue;
    if (when !== undefined && rules.get(when)!.evaluate(state.read) !== 0) {
      fallback = index;
      break;
    }
    const rank = mayStop ? Number(when === undefined) : Number(means === "caution");
    if (rank <= fallbackRank) continue;
    fallback = index;
    fallbackRank = rank;
  }
  state.aspectIndex = fallback;
  state.aspect = aspects[fallback]!;
}

/** The first aspect whose rule reads `CALLING_ON` and is true; or else the signal stays at danger. */
export function chooseCallingOnAspect(
  signalling: IndexedSignals,
  signal: Signal,
  state: SignalState,
): void {
  const { aspects } = signalTypeOf(signal);
  const index = aspects.findIndex(({ when }) =>
    readsCallingOn(when) && signalling.rules.get(when!)!.evaluate(state.read) !== 0
  );
  if (index < 0) return chooseAspect(signalling, signal, state, "danger");
  state.aspectIndex = index;
  state.aspect = aspects[index]!;
}
