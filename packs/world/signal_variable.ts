/** The values of a signal's variables, from what it shows. */
import { SIGNAL_VARIABLES } from "../expression/signal_variables.ts";
import { signalTypeOf } from "./plain_signal.ts";
import type { Aspect, Meaning, Signal, SignalDisplay, SignalType } from "./signal.ts";

export const ASPECT_NUMBERS: Readonly<Record<Meaning, number>> = {
  clear: 1,
  caution: 2,
  danger: 3,
};

/** A speed that any real one is below, so that rules can compare with it. */
export const NO_SPEED_KMH = 999;

/** The most at which a train may run into track where another stands. */
export const CALLING_ON_MPS = 15 / 3.6;
const FLASH_PERIOD_S = 1;

/** Rounded, so that a speed written in km/h is equal to that number in a rule. */
export function speedVariable(speedMps: number): number {
  return Math.min(NO_SPEED_KMH, Math.round(speedMps * 3.6e6) / 1e6);
}

/** A signal that calls on means caution, so that no train stop trips the train, whatever its lamps show. */
export function meaningOf({ means }: Aspect, isCallingOn = false): Meaning {
  return isCallingOn ? "caution" : means;
}

export function signalSpeedKmh(
  { means, speedMps = Infinity }: Aspect,
  isCallingOn = false,
): number {
  if (isCallingOn) return speedVariable(Math.min(CALLING_ON_MPS, speedMps));
  return means === "danger" ? 0 : speedVariable(speedMps);
}

export function readsCallingOn(rule: string | undefined): boolean {
  return rule !== undefined && /\bCALLING_ON\b/i.test(rule);
}

/** Whether an aspect has a lamp lit at this moment. A lamp's own `when` may light it too. */
export function isLampLit({ look }: Aspect, lamp: number, timeS: number): boolean {
  return look.lit.includes(lamp) ||
    (look.flashing.includes(lamp) && timeS % FLASH_PERIOD_S < FLASH_PERIOD_S / 2);
}

export function signalVariableNames({ aspects, look }: SignalType): string[] {
  return [
    ...Object.keys(SIGNAL_VARIABLES),
    ...aspects.map(({ variable }) => variable),
    ...look.lamps.flatMap(({ variable }) => variable ?? []),
  ];
}

/** One of a signal's own variables, or nothing if it has none of that name. */
export function signalVariable(
  signal: Signal,
  { aspect: shown, route, isCallingOn = false }: SignalDisplay,
  timeS: number,
  name: string,
): number | string | undefined {
  const { aspects, look } = signalTypeOf(signal);
  const aspect = aspects[shown]!;
  switch (name) {
    case "ASPECT":
      return ASPECT_NUMBERS[meaningOf(aspect, isCallingOn)];
    case "SIGNAL_SPEED":
      return signalSpeedKmh(aspect, isCallingOn);
    case "CALLING_ON":
      return Number(isCallingOn);
    case "ROUTE":
      return route;
    case "ROUTE_TEXT":
      return signal.routes?.[route - 1]?.look.label ?? "";
    case "SIGNAL_NAME":
      return signal.name ?? "";
  }
  if (name.startsWith("IS_")) return Number(name === aspect.variable);
  const lamp = look.lamps.findIndex(({ variable }) => variable === name);
  return lamp < 0 ? undefined : Number(isLampLit(aspect, lamp, timeS));
}
