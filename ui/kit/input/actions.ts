/**
 * All that a player can do on any train, with the inputs that do it at first. An input is a physical
 * key's code, perhaps after `Shift+`; `Mouse1` and up; `Pad0` or `PadAxis1-` on a standard gamepad; or on any other device
 * `Joy0@044f:b687` or `JoyAxis1-@044f:b687`, with its USB numbers. Without those it is that of any such device.
 */
import { phrase } from "../text/t.ts";

function action(label: string, ...inputs: string[]): { label: string; inputs: readonly string[] } {
  return { label, inputs };
}

const DRIVING = {
  power: action(phrase("Handle towards power"), "KeyW", "ArrowUp", "Pad7"),
  brake: action(phrase("Handle towards brake"), "KeyS", "ArrowDown", "Pad6"),
  coast: action(phrase("Handle to coast"), "KeyX", "Pad2"),
  lever: action(phrase("Handle by a throttle lever")),
  powerUp: action(phrase("Power handle: more"), "BracketRight"),
  powerDown: action(phrase("Power handle: less"), "BracketLeft"),
  powerLever: action(phrase("Power handle by a lever")),
  brakeApply: action(phrase("Brake handle: apply"), "Quote"),
  brakeRelease: action(phrase("Brake handle: release"), "Semicolon"),
  brakeLever: action(phrase("Brake handle by a lever")),
  emergency: action(phrase("Emergency brake"), "Space", "Pad1"),
  reverserForward: action(phrase("Reverser towards forward"), "KeyF", "Pad12"),
  reverserBack: action(phrase("Reverser towards reverse"), "KeyR", "Pad13"),
  leftDoors: action(phrase("Left doors"), "KeyA", "ArrowLeft", "Pad4"),
  rightDoors: action(phrase("Right doors"), "KeyD", "ArrowRight", "Pad5"),
  isolateDoor: action(phrase("Isolate the faulty door"), "Shift+KeyD"),
  acknowledge: action(phrase("Acknowledge protection"), "KeyQ", "KeyV", "Pad0"),
  key: action(phrase("Key on or off"), "KeyK", "Pad10"),
  startUp: action(phrase("Start the train up"), "KeyU"),
  lights: action(phrase("Headlights"), "KeyL", "Pad11"),
  wiper: action(phrase("Wiper"), "KeyP", "Pad14"),
  horn: action(phrase("Horn"), "KeyB", "Pad3"),
  sand: action(phrase("Sand on or off"), "KeyZ"),
  changeEnds: action(phrase("Change ends, or go on to the next service"), "KeyC", "Pad15"),
  automatic: action(phrase("Automatic driver on or off"), "KeyT"),
  switches: action(phrase("Switch panel"), "F2"),
  leaveSeat: action(phrase("Leave the driver's seat"), "KeyE"),
};

const SHUNTING = {
  cancelRoute: action(phrase("Cancel the route that was asked for on the map"), "Backspace"),
  couplings: action(phrase("Cars and couplings"), "F4"),
  uncouple: action(phrase("Uncouple"), "Shift+KeyC"),
  stable: action(phrase("Stable the train: shut it down and leave it"), "Shift+KeyK"),
};

const VIEW = {
  act: action(phrase("Do what a scenario offers"), "Enter"),
  cab: action(phrase("Cab, or your own eyes"), "Digit1"),
  chase: action(phrase("Chase camera"), "Digit2"),
  free: action(phrase("Free camera"), "Digit3"),
  headOut: action(phrase("Head out"), "Digit4"),
  seat: action(phrase("Passenger's seat"), "Digit5"),
  trackside: action(phrase("Trackside"), "Digit6"),
  nextCamera: action(phrase("Next camera"), "Mouse1", "Pad8"),
  nextViewpoint: action(phrase("The line's next viewpoint"), "Backquote", "Numpad7"),
  lastViewpoint: action(phrase("The line's previous viewpoint"), "Shift+Backquote", "Numpad1"),
  lookLeft: action(phrase("Look left"), "Numpad4", "PadAxis2-"),
  lookRight: action(phrase("Look right"), "Numpad6", "PadAxis2+"),
  lookUp: action(phrase("Look up"), "Numpad8", "PadAxis3-"),
  lookDown: action(phrase("Look down"), "Numpad2", "PadAxis3+"),
  zoomIn: action(phrase("Zoom in"), "Equal", "PadAxis1-"),
  zoomOut: action(phrase("Zoom out"), "Minus", "PadAxis1+"),
  map: action(phrase("Line map"), "KeyM"),
  documents: action(phrase("The line's papers, such as its timetable"), "Shift+KeyM"),
  hud: action(phrase("Hide or show the HUD"), "KeyH"),
  announce: action(phrase("Read out speed, limit and distance"), "KeyI"),
  pause: action(phrase("Pause"), "Escape", "Pad9"),
  photo: action(phrase("Photo mode"), "F8"),
  keys: action(phrase("List the keys"), "F1"),
  debug: action(phrase("Debug overlay"), "F3"),
};

const FLYING = {
  flyForward: action(phrase("Forward"), "KeyW", "PadAxis1-"),
  flyBack: action(phrase("Backward"), "KeyS", "PadAxis1+"),
  flyLeft: action(phrase("Left"), "KeyA", "PadAxis0-"),
  flyRight: action(phrase("Right"), "KeyD", "PadAxis0+"),
  flyUp: action(phrase("Up"), "KeyE"),
  flyDown: action(phrase("Down"), "KeyQ"),
  flyFast: action(phrase("Faster"), "ShiftLeft", "ShiftRight"),
};

const WALKING = {
  walkForward: action(phrase("Forward"), "KeyW", "ArrowUp", "PadAxis1-"),
  walkBack: action(phrase("Backward"), "KeyS", "ArrowDown", "PadAxis1+"),
  walkLeft: action(phrase("Left"), "KeyA", "ArrowLeft", "PadAxis0-"),
  walkRight: action(phrase("Right"), "KeyD", "ArrowRight", "PadAxis0+"),
  walkFast: action(phrase("Run"), "ShiftLeft", "ShiftRight", "Pad7"),
  jump: action(phrase("Jump"), "Space", "Pad1"),
  use: action(phrase("Use what the prompt names"), "KeyE", "Pad0"),
};

export const ACTIONS = { ...DRIVING, ...SHUNTING, ...VIEW, ...WALKING, ...FLYING };
export type GameAction = keyof typeof ACTIONS;
/** The rest work a control that a train declares, by its name: up or its only way, down, or by an axis. */
export type Action = GameAction | `control${"" | "-down" | "-axis"}:${string}`;

export interface ActionGroup {
  readonly title: string;
  readonly actions: readonly Action[];
}

export const ACTION_GROUPS: readonly ActionGroup[] = [
  { title: phrase("Driving"), actions: Object.keys(DRIVING) as Action[] },
  { title: phrase("Shunting"), actions: Object.keys(SHUNTING) as Action[] },
  { title: phrase("View and game"), actions: Object.keys(VIEW) as Action[] },
  { title: phrase("On foot"), actions: Object.keys(WALKING) as Action[] },
  { title: phrase("Free camera"), actions: Object.keys(FLYING) as Action[] },
];

export function isGameAction(name: string): name is GameAction {
  return Object.hasOwn(ACTIONS, name);
}

export function isAction(name: unknown): name is Action {
  return typeof name === "string" && (isGameAction(name) || /^control(-down|-axis)?:./.test(name));
}

/** It follows where an axis is, and is never pressed. */
export function isAxisAction(action: Action): boolean {
  return /^(lever$|powerLever$|brakeLever$|control-axis:)/.test(action);
}

/** Walking and flying each take the inputs that they share with anything else. */
export type InputMode = "driving" | "walking" | "flying";

export function modeOf(name: Action): InputMode {
  return name in FLYING ? "flying" : name in WALKING ? "walking" : "driving";
}

/** The touch buttons of a player on foot. */
export const WALKING_TOUCH: readonly Action[] = ["jump", "walkForward", "use", "walkBack"];

/** What may stand on a touch button, in a word or two. */
export const TOUCH_LABELS: Partial<Readonly<Record<GameAction, string>>> = {
  power: phrase("Power"),
  brake: phrase("Brake"),
  coast: phrase("Coast"),
  emergency: phrase("Emerg."),
  reverserForward: phrase("Forward"),
  reverserBack: phrase("Reverse"),
  leftDoors: phrase("◀ Doors"),
  rightDoors: phrase("Doors ▶"),
  acknowledge: phrase("Ack."),
  key: phrase("Key"),
  startUp: phrase("Start up"),
  isolateDoor: phrase("Isolate"),
  switches: phrase("Panel"),
  powerUp: phrase("Power ▲"),
  powerDown: phrase("Power ▼"),
  brakeApply: phrase("Brake ▲"),
  brakeRelease: phrase("Brake ▼"),
  lights: phrase("Lights"),
  wiper: phrase("Wiper"),
  horn: phrase("Horn"),
  sand: phrase("Sand"),
  changeEnds: phrase("Ends"),
  automatic: phrase("Auto"),
  nextCamera: phrase("Camera"),
  map: phrase("Map"),
  cancelRoute: phrase("No route"),
  couplings: phrase("Cars"),
  leaveSeat: phrase("Get up"),
  walkForward: phrase("Forward"),
  walkBack: phrase("Backward"),
  jump: phrase("Jump"),
  use: phrase("Use"),
  act: phrase("Act"),
};
