import { SHIFT } from "../../../packs/mod.ts";
import { type Action, isAxisAction } from "../input/actions.ts";
import { deviceOf } from "../input/bindings.ts";
import { controlOfAction } from "../input/desk.ts";
import type { LiveWorld } from "../live/live_world.ts";
import type { Shell } from "../shell/shell.ts";
import { cameraInputOf } from "./camera_input_of.ts";
import { DriveActions } from "./drive_actions.ts";

type Parts = Pick<Shell, "session" | "mount" | "input" | "dialogs" | "notices" | "overlay">;

function isContinuous(action: Action): boolean {
  return /^(fly|walk|look|zoom)/.test(action);
}

/** The one way from any device to the game. It keeps track of what is held down, and hands each action on. */
export class InputController {
  readonly #parts: Parts;
  /** For each input that is down: what it began to do, and how hard it is pressed. */
  readonly #held = new Map<string, { action: Action; level: number }>();

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  /** While a drive is on, even if it is paused. */
  get live(): LiveWorld | undefined {
    return this.#parts.session.value?.live;
  }

  get isInMenu(): boolean {
    return !this.live || this.#parts.dialogs.top !== undefined;
  }

  /** Absent in a menu. */
  get actions(): DriveActions | undefined {
    return this.isInMenu ? undefined : new DriveActions(this.live!, this.#parts);
  }

  /** Says whether the input was used. One that is still down may be pressed again, as a repeat or with a new level. */
  press(name: string, isRepeat = false, level = 1): boolean {
    const { input } = this.#parts;
    input.device.value = deviceOf(name);
    const capture = input.capture.value;
    if (capture) {
      if (!isRepeat) capture(name);
      return true;
    }
    const action = input.actionOf(name);
    // A key is let go by its code alone, whatever Shift has done since.
    const holder = name.replace(SHIFT, "");
    return action !== undefined && !isAxisAction(action) &&
      this.begin(holder, action, isRepeat, level);
  }

  /** `holder` is whatever will `release` it. */
  begin(holder: string, action: Action, isRepeat = false, level = 1): boolean {
    if (action === "pause" || action === "keys" || action === "photo" || action === "debug") {
      if (!isRepeat) this.#actAnywhere(action);
      return true;
    }
    const { actions } = this;
    if (!actions) return false;
    // A key that was held to walk into the cab must not go on to work the train.
    const was = this.#held.get(holder)?.action ?? action;
    if (isRepeat && was !== action && !isContinuous(action)) return true;
    this.#held.set(holder, { action, level });
    if (isContinuous(action)) this.#updateCamera();
    else actions.perform(action, isRepeat);
    return true;
  }

  /** A press that is over at once. */
  tap(action: Action): void {
    this.begin("tap", action);
    this.release("tap");
  }

  /** Takes hold of a control without moving it, so that a sprung one goes back on `release`. */
  hold(holder: string, action: Action): void {
    this.#held.set(holder, { action, level: 1 });
  }

  isHeld(holder: string): boolean {
    return this.#held.has(holder);
  }

  /** An axis that is held has moved. */
  setLevel(input: string, level: number): void {
    const held = this.#held.get(input);
    if (!held) return;
    held.level = level;
    this.#updateCamera();
  }

  release(holder: string): void {
    const { action } = this.#held.get(holder) ?? {};
    this.#held.delete(holder);
    if (!action) return;
    this.#updateCamera();
    const desk = this.#parts.input.desk.value;
    const worked = controlOfAction(desk, action);
    const isStillHeld = this.#held.values().some((other) =>
      controlOfAction(desk, other.action) === worked
    );
    if (this.live && !isStillHeld) new DriveActions(this.live, this.#parts).hands.release(action);
  }

  releaseAll(): void {
    for (const holder of [...this.#held.keys()]) this.release(holder);
  }

  #actAnywhere(action: "pause" | "keys" | "photo" | "debug"): void {
    const { dialogs, overlay: { showsDebug } } = this.#parts;
    const { top } = dialogs;
    this.releaseAll();
    if (action === "debug") showsDebug.value = !showsDebug.value;
    else if (top && (action === "pause" || top === "keys" || top === action)) dialogs.close();
    else if (action === "keys" || this.live) dialogs.open(action);
  }

  /** A key may be let go after the drive has ended, so this goes to whatever world is on the page. */
  #updateCamera(): void {
    const live = this.#parts.mount.live.value;
    if (!live) return;
    live.camera.input = cameraInputOf((wanted) =>
      this.#held.values().reduce(
        (most, { action, level }) => action === wanted ? Math.max(most, level) : most,
        0,
      )
    );
  }
}
