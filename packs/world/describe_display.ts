import { signalTypeOf } from "./plain_signal.ts";
import type { Meaning, Signal, SignalDisplay } from "./signal.ts";
import { meaningOf, readsCallingOn } from "./signal_variable.ts";

/** What a signal shows, for people and for scripts. */
export interface DisplayWords {
  readonly aspect: Meaning;
  /** The aspect's name in its type. */
  readonly name: string;
  /** The pack's words for the aspect, and for the route; each is absent if it has none. */
  readonly label?: string;
  readonly route?: string;
  readonly isCallingOn?: boolean;
}

export function describeDisplay(signal: Signal, display: SignalDisplay): DisplayWords {
  const { isCallingOn } = display;
  const aspect = signalTypeOf(signal).aspects[display.aspect]!;
  const isInPacksWords = signal.type && (!isCallingOn || readsCallingOn(aspect.when));
  return {
    aspect: meaningOf(aspect, isCallingOn),
    name: aspect.name,
    label: isInPacksWords ? aspect.look.label : undefined,
    route: signal.routes?.[display.route - 1]?.look.label || undefined,
    ...isCallingOn && { isCallingOn },
  };
}
