import type { Aspect, Meaning, Signal, SignalLamp, SignalType } from "./signal.ts";

function lampAt(name: string, colour: SignalLamp["colour"], heightM: number): SignalLamp {
  return { variable: `LAMP_${name}`, colour, position: [0, heightM, 0.105], radiusM: 0.075 };
}

function aspectOf(means: Meaning, lamp: number, when?: string): Aspect {
  const look = { label: means, lit: [lamp], flashing: [] };
  return { name: means, variable: `IS_${means.toUpperCase()}`, means, when, look };
}

/** What a signal with no type is. */
export const PLAIN_SIGNAL: SignalType = {
  kind: "main",
  blocksAhead: 1,
  aspects: [
    aspectOf("danger", 2),
    aspectOf("caution", 1, "NEXT_ASPECT = 3"),
    aspectOf("clear", 0, "1"),
  ],
  look: {
    lamps: [
      lampAt("GREEN", [0.086, 0.941, 0.541], 2.72),
      lampAt("YELLOW", [1, 0.702, 0], 2.5),
      lampAt("RED", [1, 0.165, 0.094], 2.28),
    ],
  },
};

/** A ground signal, for a depot whose pack has no type for one. */
export const PLAIN_SHUNTING_SIGNAL: SignalType = {
  kind: "shunting",
  blocksAhead: 1,
  aspects: [aspectOf("danger", 1), aspectOf("caution", 0, "1")],
  look: { lamps: [lampAt("WHITE", [1, 0.96, 0.88], 0.57), lampAt("RED", [1, 0.165, 0.094], 0.35)] },
};

export function signalTypeOf({ type }: Signal): SignalType {
  return type ?? PLAIN_SIGNAL;
}
