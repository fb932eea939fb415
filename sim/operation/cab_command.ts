import type { Consist } from "../../packs/mod.ts";
import type { SwitchCommand } from "../train/cab_switches.ts";
import type { HandleCommand } from "../train/move_handle.ts";

/** For a control that the train declares: puts it at a value, or moves it one notch up or down. */
export type DeclaredCommand =
  | { readonly control: "set"; readonly name: string; readonly value: number }
  | { readonly control: "step"; readonly name: string; readonly value: 1 | -1 };

/** One action in a cab. A key, a file of inputs and a script all work through these. */
export type CabCommand = StandardCommand | DeclaredCommand;

export type StandardCommand =
  | HandleCommand
  | SwitchCommand
  /** Hands the train to the automatic driver, or takes it back. */
  | { readonly control: "auto"; readonly value: 0 | 1 }
  /** The button for the left doors (−1) or the right (1), which opens or closes. 0 only closes. */
  | { readonly control: "doors"; readonly value: -1 | 0 | 1 }
  /** Locks the first faulty door out of use. */
  | { readonly control: "isolate-door"; readonly value: 1 }
  | { readonly control: "acknowledge"; readonly value: 1 }
  /** Makes a cold train ready to go, one control after another. */
  | { readonly control: "start-up"; readonly value: 1 }
  /** Parts the train behind this many cars; with 0, between its units. */
  | { readonly control: "uncouple"; readonly value: number }
  /** Shuts down a train that has no calls left to make, and leaves it where it stands. */
  | { readonly control: "stable"; readonly value: 1 }
  /** Walks to the other cab; at the end of a service, goes on to the train's next. */
  | { readonly control: "change-ends"; readonly value: 1 };

/** The values that a control takes. */
interface ControlRange {
  readonly expected: string;
  accepts(value: number): boolean;
}

const ON_OR_OFF: ControlRange = {
  expected: "0 or 1",
  accepts: (value) => value === 0 || value === 1,
};

const THREE_WAY: ControlRange = {
  expected: "-1, 0 or 1",
  accepts: (value) => value === 0 || Math.abs(value) === 1,
};

const POSITION: ControlRange = {
  expected: "a whole number from 0",
  accepts: (value) => Number.isInteger(value) && value >= 0,
};

const STEP: ControlRange = { expected: "-1 or 1", accepts: (value) => Math.abs(value) === 1 };
const PRESS: ControlRange = { expected: "1", accepts: (value) => value === 1 };

const STANDARD_RANGES: Readonly<Record<StandardCommand["control"], ControlRange>> = {
  "master": { expected: "a number from -1 to 1", accepts: (value) => Math.abs(value) <= 1 },
  "notch": STEP,
  "power": POSITION,
  "train-brake": POSITION,
  "emergency": ON_OR_OFF,
  "reverser": THREE_WAY,
  "reverser-step": STEP,
  "sand": ON_OR_OFF,
  "key": ON_OR_OFF,
  "lights": ON_OR_OFF,
  "horn": ON_OR_OFF,
  "wiper": { expected: "0, 1 or 2", accepts: (value) => [0, 1, 2].includes(value) },
  "vigilance": ON_OR_OFF,
  "doors": THREE_WAY,
  "isolate-door": PRESS,
  "acknowledge": PRESS,
  "auto": ON_OR_OFF,
  "start-up": PRESS,
  "stable": PRESS,
  "change-ends": PRESS,
  "uncouple": POSITION,
};

/** A control as a file of inputs or a script works it. */
export interface NamedControl extends ControlRange {
  command(value: number): CabCommand;
}

/** By `controlName`. One that the train declares hides a standard command of the same name. */
export function namedControls({ desk }: Pick<Consist, "desk">): Map<string, NamedControl> {
  const named = new Map<string, NamedControl>();
  for (const [control, range] of Object.entries(STANDARD_RANGES)) {
    named.set(control, { ...range, command: (value) => ({ control, value }) as StandardCommand });
  }
  for (const { name, min, max } of desk.filter((control) => control.role === "control")) {
    named.set(name, {
      expected: `a number from ${min} to ${max}`,
      accepts: (value) => value >= min && value <= max,
      command: (value) => ({ control: "set", name, value }),
    });
  }
  return named;
}
