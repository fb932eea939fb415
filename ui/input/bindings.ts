import { t } from "../text/t.ts";
import { type Action, ACTIONS, type InputMode, modeOf } from "./actions.ts";

/** Only those that differ from how they are at first, so that a new release's new actions get their keys. */
export type Rebindings = Partial<Readonly<Record<Action, readonly string[]>>>;

export type Device = "keyboard" | "gamepad" | "touch";

const ALL = Object.keys(ACTIONS) as Action[];

export function inputsOf(rebindings: Rebindings, action: Action): readonly string[] {
  return rebindings[action] ?? ACTIONS[action].inputs;
}

export function actionOf(
  rebindings: Rebindings,
  input: string,
  mode: InputMode,
): Action | undefined {
  const bound = ALL.filter((action) => inputsOf(rebindings, action).includes(input));
  // One that the player chose comes before one that a later release has given the same input.
  bound.sort((a, b) => Number(b in rebindings) - Number(a in rebindings));
  return bound.find((action) => modeOf(action) === mode) ??
    bound.find((action) => modeOf(action) === "driving");
}

/** Puts `input` in place of `old`; either may be absent. Any action that had it, and would clash, loses it. */
export function rebound(
  rebindings: Rebindings,
  action: Action,
  old?: string,
  input?: string,
): Rebindings {
  const changed = { ...rebindings };
  for (const other of ALL.filter((other) => modeOf(other) === modeOf(action))) {
    const had = inputsOf(rebindings, other);
    const kept = had.filter((each) => each !== input && (other !== action || each !== old));
    const has = other === action && input
      ? kept.toSpliced(old ? had.indexOf(old) : kept.length, 0, input)
      : kept;
    if (has.join() === ACTIONS[other].inputs.join()) delete changed[other];
    else changed[other] = has;
  }
  return changed;
}

export function deviceOf(input: string): Device {
  return /^(Pad|Joy)/.test(input) ? "gamepad" : "keyboard";
}

const PAD_BUTTONS = "A B X Y LB RB LT RT View Menu L3 R3 ↑ ↓ ← →".split(" ");
const PAD_STICKS = ["L←", "L→", "L↑", "L↓", "R←", "R→", "R↑", "R↓"];
const KEY_NAMES: Readonly<Record<string, string>> = {
  ArrowUp: "↑",
  ArrowDown: "↓",
  ArrowLeft: "←",
  ArrowRight: "→",
  Escape: "Esc",
  Equal: "=",
  Minus: "−",
  ShiftLeft: "Shift",
  ShiftRight: "R Shift",
};

export function inputName(input: string): string {
  const [, kind, digits, sign] = /^(Mouse|Pad|Joy|PadAxis|JoyAxis)(\d+)([+-]?)$/.exec(input) ?? [];
  const number = Number(digits) + 1;
  if (input === "Space") return t("Space");
  if (kind === undefined) {
    return KEY_NAMES[input] ?? input.replace(/^(Key|Digit)/, "").replace("Numpad", "Num ");
  }
  if (kind === "Mouse") return t("Mouse {number}", { number });
  const padName = kind === "Pad"
    ? PAD_BUTTONS[number - 1]
    : kind === "PadAxis"
    ? PAD_STICKS[2 * number - (sign === "+" ? 1 : 2)]
    : undefined;
  if (padName) return `(${padName})`;
  return sign ? `${t("Axis {number}", { number })}${sign}` : t("Button {number}", { number });
}

/** The input to name in a hint: the first that does this just now, on the device in use if it has one. */
export function inputFor(
  rebindings: Rebindings,
  action: Action,
  device: Device,
  mode: InputMode = "driving",
): string {
  const working = inputsOf(rebindings, action).filter((input) =>
    actionOf(rebindings, input, mode) === action
  );
  const input = working.find((each) => deviceOf(each) === device) ?? working[0];
  return input === undefined ? "" : inputName(input);
}
