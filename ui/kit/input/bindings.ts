import { SHIFT } from "../../../packs/mod.ts";
import { t } from "../text/t.ts";
import { type Action, type InputMode, isGameAction, modeOf } from "./actions.ts";
import { keyCap } from "./key_caps.ts";
import type { Keymap, Rebindings } from "./keymap.ts";
import { deviceNames } from "./read_gamepads.ts";

export type Device = "keyboard" | "gamepad" | "touch";

/** These are named only as the shortcuts of buttons that do the same. */
const ON_BUTTONS: readonly Action[] = ["pause", "keys", "photo", "debug", "switches", "couplings"];

export function inputsOf({ defaults, rebindings }: Keymap, action: Action): readonly string[] {
  return rebindings[action] ?? defaults.get(action) ?? [];
}

export function actionOf(keymap: Keymap, input: string, mode: InputMode): Action | undefined {
  const { defaults, rebindings } = keymap;
  const boundTo = (wanted: string): Action[] =>
    [...defaults.keys()].filter((action) => inputsOf(keymap, action).includes(wanted));
  const bound = boundTo(input);
  if (bound.length === 0 && input.includes("@")) bound.push(...boundTo(input.split("@")[0]!));
  // One that the player chose comes before one that a later release or a train has given the same input.
  bound.sort((a, b) => Number(b in rebindings) - Number(a in rebindings));
  const inMode = bound.find((action) => modeOf(action) === mode);
  const plain = input.startsWith(SHIFT)
    ? actionOf(keymap, input.slice(SHIFT.length), mode)
    : undefined;
  // Shift is held to walk or fly faster, and that must not work the cab.
  if (!inMode && plain && modeOf(plain) !== "driving") return plain;
  return inMode ?? bound.find((action) => modeOf(action) === "driving") ?? plain;
}

/** Puts `input` in place of `old`; either may be absent. Any action that had it, and would clash, loses it. */
export function rebound(keymap: Keymap, action: Action, old?: string, input?: string): Rebindings {
  const { defaults, rebindings } = keymap;
  const changed = { ...rebindings };
  // The game's actions are on every train, so they clash with the controls of those that are not here.
  const elsewhere = isGameAction(action) ? Object.keys(rebindings) as Action[] : [];
  for (const other of new Set([...defaults.keys(), ...elsewhere])) {
    const had = inputsOf(keymap, other);
    const isTouched = other === action || (input !== undefined && had.includes(input));
    if (!isTouched || modeOf(other) !== modeOf(action)) continue;
    const kept = had.filter((each) => each !== input && (other !== action || each !== old));
    const has = other === action && input
      ? kept.toSpliced(old ? had.indexOf(old) : kept.length, 0, input)
      : kept;
    if (has.join() === (defaults.get(other) ?? []).join()) delete changed[other];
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
  PageUp: "PgUp",
  PageDown: "PgDn",
  ShiftLeft: "Shift",
  ShiftRight: "R Shift",
};

export function inputName(input: string): string {
  if (input.startsWith(SHIFT)) return SHIFT + inputName(input.slice(SHIFT.length));
  const [, part, device] = /^(Joy.*?)@(.*)$/s.exec(input) ?? [];
  if (part) return `${inputName(part)} · ${deviceNames.value.get(device!) ?? device}`;
  const [, kind, digits, sign] = /^(Mouse|Pad|Joy|PadAxis|JoyAxis)(\d+)([+-]?)$/.exec(input) ?? [];
  const number = Number(digits) + 1;
  if (input === "Space") return t("Space");
  if (kind === undefined) {
    return KEY_NAMES[input] ?? keyCap(input)?.replace("-", "−") ??
      input.replace(/^(Key|Digit)/, "").replace("Numpad", "Num ").replace("Backquote", "`");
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

/** The inputs that do something just now, in the order of their binding. */
export function workingInputs(keymap: Keymap, action: Action, mode: InputMode): string[] {
  return inputsOf(keymap, action).filter((input) => actionOf(keymap, input, mode) === action);
}

/**
 * What to name in a hint: the first input that does this on the device in use. A player with a
 * gamepad has a keyboard too, but not the other way round. It is empty only for a button's shortcut.
 */
export function inputFor(
  keymap: Keymap,
  action: Action,
  device: Device,
  mode: InputMode = "driving",
): string {
  const now = workingInputs(keymap, action, mode);
  const isForLater = now.length === 0 && (mode === "walking" || modeOf(action) !== "driving");
  const working = isForLater ? workingInputs(keymap, action, modeOf(action)) : now;
  const input = working.find((each) => deviceOf(each) === device) ??
    working.find((each) => deviceOf(each) === "keyboard");
  if (input !== undefined) return inputName(input.split("@")[0]!);
  return ON_BUTTONS.includes(action) ? "" : t("no key");
}
