export type Action =
  | "power"
  | "brake"
  | "coast"
  | "emergency"
  | "reverserForward"
  | "reverserBack"
  | "leftDoors"
  | "rightDoors"
  | "acknowledge"
  | "map"
  | "sand"
  | "changeEnds"
  | "automatic"
  | "cab"
  | "chase"
  | "free"
  | "hud"
  | "pause"
  | "keys"
  | "debug"
  | Flight;

export type Flight =
  | "flyForward"
  | "flyBack"
  | "flyLeft"
  | "flyRight"
  | "flyUp"
  | "flyDown"
  | "flyFast";

export interface Binding {
  readonly action: Action;
  /** Physical keys, so that the layout of the keyboard does not matter. */
  readonly codes: readonly string[];
  readonly label: string;
}

export interface BindingGroup {
  readonly title: string;
  readonly bindings: readonly Binding[];
}

const DRIVING: BindingGroup = {
  title: "Driving",
  bindings: [
    { action: "power", codes: ["KeyW", "ArrowUp"], label: "Handle towards power" },
    { action: "brake", codes: ["KeyS", "ArrowDown"], label: "Handle towards brake" },
    { action: "coast", codes: ["KeyX"], label: "Handle to coast" },
    { action: "emergency", codes: ["Space"], label: "Emergency brake" },
    { action: "reverserForward", codes: ["KeyF"], label: "Reverser towards forward" },
    { action: "reverserBack", codes: ["KeyR"], label: "Reverser towards reverse" },
    { action: "leftDoors", codes: ["KeyA", "ArrowLeft"], label: "Left doors" },
    { action: "rightDoors", codes: ["KeyD", "ArrowRight"], label: "Right doors" },
    { action: "acknowledge", codes: ["KeyQ", "KeyV"], label: "Acknowledge protection" },
    { action: "sand", codes: ["KeyZ"], label: "Sand on or off" },
    { action: "changeEnds", codes: ["KeyC"], label: "Change ends, or go on to the next service" },
    { action: "automatic", codes: ["KeyT"], label: "Automatic driver on or off" },
  ],
};

const VIEW: BindingGroup = {
  title: "View and game",
  bindings: [
    { action: "cab", codes: ["Digit1"], label: "Cab" },
    { action: "chase", codes: ["Digit2"], label: "Chase camera" },
    { action: "free", codes: ["Digit3"], label: "Free camera" },
    { action: "map", codes: ["KeyM"], label: "Line map" },
    { action: "hud", codes: ["KeyH"], label: "Hide or show the HUD" },
    { action: "pause", codes: ["Escape"], label: "Pause" },
    { action: "keys", codes: ["F1"], label: "List the keys" },
    { action: "debug", codes: ["F3"], label: "Debug overlay" },
  ],
};

const FLYING: BindingGroup = {
  title: "Free camera",
  bindings: [
    { action: "flyForward", codes: ["KeyW"], label: "Forward" },
    { action: "flyBack", codes: ["KeyS"], label: "Back" },
    { action: "flyLeft", codes: ["KeyA"], label: "Left" },
    { action: "flyRight", codes: ["KeyD"], label: "Right" },
    { action: "flyUp", codes: ["KeyE"], label: "Up" },
    { action: "flyDown", codes: ["KeyQ"], label: "Down" },
    { action: "flyFast", codes: ["ShiftLeft", "ShiftRight"], label: "Faster" },
  ],
};

export const BINDING_GROUPS: readonly BindingGroup[] = [DRIVING, VIEW, FLYING];

/** With the free camera, flying takes the keys that it shares with driving. */
export function actionOf(code: string, isFlying: boolean): Action | undefined {
  const groups = isFlying ? [FLYING, DRIVING, VIEW] : [DRIVING, VIEW];
  return groups.flatMap(({ bindings }) => bindings).find(({ codes }) => codes.includes(code))
    ?.action;
}

const KEY_NAMES: Readonly<Record<string, string>> = {
  ArrowUp: "↑",
  ArrowDown: "↓",
  ArrowLeft: "←",
  ArrowRight: "→",
  Escape: "Esc",
  ShiftLeft: "Shift",
  ShiftRight: "Shift",
};

export function keyName(code: string): string {
  return KEY_NAMES[code] ?? code.replace(/^(Key|Digit)/, "");
}

/** The key to name in a hint: the first that does this action just now. */
export function keyFor(action: Action, isFlying = false): string {
  const { codes } = BINDING_GROUPS.flatMap(({ bindings }) => bindings).find((binding) =>
    binding.action === action
  )!;
  return keyName(codes.find((code) => actionOf(code, isFlying) === action) ?? codes[0]!);
}
