import { isAxisAction } from "../input/actions.ts";
import { actionOf, inputsOf } from "../input/bindings.ts";
import type { DeskControl } from "../input/desk.ts";
import type { Shell } from "../shell/shell.ts";
import type { InputController } from "./input_controller.ts";
import { readGamepads } from "../input/read_gamepads.ts";
import { type MenuMove, navigateMenu } from "./navigate_menu.ts";

type Parts = Pick<Shell, "settings" | "input" | "dialogs" | "overlay">;

const REPEAT_AFTER_MS = 400;
const REPEAT_EVERY_MS = 160;
/** A stick must go this far to count as a press in a menu, or to be bound. */
const FIRM = 0.55;
/** A lever must go this far past the edge of a notch to leave it. */
const LEVER_SLACK = 0.015;

const MENU_MOVES: Readonly<Record<string, MenuMove | "back">> = {
  "Pad0": "choose",
  "Pad1": "back",
  "Pad12": "up",
  "Pad13": "down",
  "Pad14": "left",
  "Pad15": "right",
  "PadAxis1-": "up",
  "PadAxis1+": "down",
  "PadAxis0-": "left",
  "PadAxis0+": "right",
};

class GamepadPoller {
  readonly #controller: InputController;
  readonly #parts: Parts;
  /** For each input that is down, when it next repeats. */
  readonly #repeatsMs = new Map<string, number>();
  /** Inputs that went down in a menu, or were down already. Held on after it closes, the B that closed it would be the emergency brake. */
  readonly #menuInputs = new Set<string>();
  /** For each axis that works a lever, the notch that it was last at. */
  readonly #notches = new Map<string, number>();
  #lastLevels: ReadonlyMap<string, number> = new Map();

  constructor(controller: InputController, parts: Parts) {
    this.#controller = controller;
    this.#parts = parts;
  }

  poll(nowMs: number): void {
    const controller = this.#controller;
    const { settings, input: state } = this.#parts;
    const levels = document.hasFocus()
      ? readGamepads(navigator.getGamepads())
      : new Map<string, number>();
    const { deadZone } = settings.current.value;
    const menu = document.querySelector("dialog[open]") ??
      document.querySelector(
        ":is(main, .run-result, .switch-panel, .line-map, .coupling-panel):not([data-document] *)",
      );
    for (const input of new Set([...this.#repeatsMs.keys(), ...levels.keys()])) {
      const level = levels.get(input) ?? 0;
      const repeatMs = this.#repeatsMs.get(input);
      const share = (level - deadZone) / (1 - deadZone);
      // Pedals rest at one end of their travel, which is no press when they are first seen.
      if (level > FIRM && /^JoyAxis/.test(input) && !this.#lastLevels.has(input)) {
        this.#menuInputs.add(input);
      }
      if (level <= (menu && repeatMs === undefined ? FIRM : deadZone)) {
        if (this.#repeatsMs.delete(input)) controller.release(input);
        this.#menuInputs.delete(input);
        continue;
      }
      controller.setLevel(input, share);
      if (repeatMs !== undefined && nowMs < repeatMs) continue;
      const isRepeat = repeatMs !== undefined;
      this.#repeatsMs.set(input, nowMs + (isRepeat ? REPEAT_EVERY_MS : REPEAT_AFTER_MS));
      const move = menu && !state.capture.value ? MENU_MOVES[input] : undefined;
      const action = state.actionOf(input);
      const isBound = action !== undefined && !isAxisAction(action);
      if (move) {
        this.#menuInputs.add(input);
        this.#navigateMenu(menu!, move, isRepeat);
      } else if (!this.#menuInputs.has(input) && (state.capture.value || isBound)) {
        controller.press(input, isRepeat, share);
      }
    }
    const keymap = state.keymap.value;
    for (const worked of state.desk.value) {
      const [axis] = worked.axis ? inputsOf(keymap, worked.axis) : [];
      for (const input of levels.keys().filter((each) => axis && each.startsWith(axis))) {
        const isItsOwn = actionOf(keymap, input, "driving") === worked.axis;
        if (isItsOwn) this.#followLever(worked, input, levels, deadZone);
      }
    }
    this.#lastLevels = levels;
  }

  #navigateMenu(menu: Element, move: MenuMove | "back", isRepeat: boolean): void {
    this.#parts.input.device.value = "gamepad";
    if (isRepeat && (move === "back" || move === "choose")) return;
    if (move !== "back") navigateMenu(menu, move);
    else if (menu.matches(".switch-panel")) this.#parts.overlay.showsSwitches.value = false;
    else if (menu.matches(".line-map")) this.#parts.overlay.showsMap.value = false;
    else if (menu.matches(".coupling-panel")) this.#parts.overlay.showsCouplings.value = false;
    else this.#parts.dialogs.close();
  }

  /** It commands only when it moves, so that keys and the automatic driver are not overruled. */
  #followLever(
    worked: DeskControl,
    upwards: string,
    levels: ReadonlyMap<string, number>,
    deadZone: number,
  ): void {
    const hands = this.#controller.actions?.hands;
    const lever = hands?.leverOf(worked);
    if (!hands || !lever) return;
    const downwards = upwards.replace(/[+-]/, (sign) => sign === "+" ? "-" : "+");
    const position = levels.get(upwards)! - (levels.get(downwards) ?? 0);
    const near = [0, -LEVER_SLACK, LEVER_SLACK].map((slack) =>
      lever.notchOfAxis(position + slack, deadZone)
    );
    const last = this.#notches.get(upwards);
    if (last !== undefined && near.includes(last)) return;
    this.#notches.set(upwards, near[0]!);
    if (last === undefined) return;
    hands.moveTo(worked, near[0]!);
    // So a sprung lever goes back if the game is paused, or loses the focus.
    const holder = `lever ${upwards}`;
    if (near[0] === lever.notchOfAxis(0, deadZone)) this.#controller.release(holder);
    else this.#controller.hold(holder, worked.up);
  }
}

/** Browsers send no events for a gamepad's buttons, so it is read every frame from when one is first connected. */
export function listenToGamepads(controller: InputController, parts: Parts): void {
  const poller = new GamepadPoller(controller, parts);
  const onFrame = (nowMs: number): void => {
    poller.poll(nowMs);
    requestAnimationFrame(onFrame);
  };
  addEventListener("gamepadconnected", () => requestAnimationFrame(onFrame), { once: true });
}
