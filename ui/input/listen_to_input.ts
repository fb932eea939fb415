import type { App } from "../app.ts";
import type { Stage } from "../stage/stage.ts";
import { type Action, actionOf } from "./bindings.ts";
import { cabAction } from "./cab_action.ts";

const FLIGHT_MPS = 5;
const FAST_FLIGHT_MPS = 40;
const LOOK_RAD_PER_PIXEL = 0.004;
const ZOOM_PER_PIXEL = 0.0012;

function playingStage(app: App): Stage | undefined {
  const screen = app.screen.value;
  return screen.kind === "playing" ? screen.stage : undefined;
}

/** The keys that work on every screen. */
function handleEverywhere(app: App, action: Action): void {
  const top = app.panels.value.at(-1);
  if (action === "pause" && top) app.closePanel();
  else if (action === "pause" && playingStage(app)) app.openPanel("pause");
  else if (action === "keys" && top === "keys") app.closePanel();
  else if (action === "keys") app.openPanel("keys");
  else if (action === "debug") app.showsDebug.value = !app.showsDebug.value;
}

function handleInGame(app: App, stage: Stage, action: Action, isRepeat: boolean): void {
  const [cab, train] = [stage.frame.value?.after.cab, stage.train];
  if (action === "cab" || action === "chase" || action === "free") {
    if (train || action === "free") stage.setCamera(action);
    else app.notify("There is no train to ride");
  } else if (action === "hud") {
    if (!isRepeat) app.showsHud.value = !app.showsHud.value;
  } else if (action === "map") {
    if (!isRepeat) app.showsMap.value = !app.showsMap.value;
  } else if (stage.frame.value?.playback) {
    app.notify("A replay drives itself");
  } else if (cab && train) {
    const outcome = cabAction(action, cab, train.speedMps, isRepeat);
    if (typeof outcome === "string") app.notify(outcome);
    else if (outcome) stage.command(outcome);
  }
}

function listenToKeys(app: App): void {
  const held = new Set<string>();
  const updateFlight = (): void => {
    const actions = new Set(held.values().map((code) => actionOf(code, true)));
    const speedMps = actions.has("flyFast") ? FAST_FLIGHT_MPS : FLIGHT_MPS;
    const along = (more: Action, less: Action): number =>
      speedMps * (Number(actions.has(more)) - Number(actions.has(less)));
    const stage = app.stage.value;
    if (stage) {
      stage.flightMps = [
        along("flyRight", "flyLeft"),
        along("flyUp", "flyDown"),
        along("flyBack", "flyForward"),
      ];
    }
  };

  addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const stage = playingStage(app);
    const action = actionOf(event.code, stage?.rig.mode === "free");
    if (action === "keys" || action === "debug" || action === "pause") {
      event.preventDefault();
      if (!event.repeat) handleEverywhere(app, action);
      return;
    }
    const worksFocusedControl = event.code === "Space" && event.target instanceof Element &&
      event.target.matches("button, input");
    if (!stage || !action || app.panels.value.length > 0 || worksFocusedControl) return;
    event.preventDefault();
    if (action.startsWith("fly")) held.add(event.code);
    else handleInGame(app, stage, action, event.repeat);
    updateFlight();
  });
  addEventListener("keyup", (event) => {
    held.delete(event.code);
    updateFlight();
  });
  addEventListener("blur", () => {
    held.clear();
    updateFlight();
  });
}

function listenToPointer(app: App, surface: HTMLElement): void {
  surface.addEventListener("pointerdown", (event) => surface.setPointerCapture(event.pointerId));
  surface.addEventListener("pointermove", ({ pointerId, movementX, movementY }) => {
    if (surface.hasPointerCapture(pointerId)) {
      playingStage(app)?.rig.turn(movementX * LOOK_RAD_PER_PIXEL, movementY * LOOK_RAD_PER_PIXEL);
    }
  });
  surface.addEventListener(
    "wheel",
    ({ deltaY }) => playingStage(app)?.rig.zoom(Math.exp(deltaY * ZOOM_PER_PIXEL)),
    { passive: true },
  );
}

/** `surface` is what the player drags on to look around. */
export function listenToInput(app: App, surface: HTMLElement): void {
  listenToKeys(app);
  listenToPointer(app, surface);
  document.addEventListener("visibilitychange", () => {
    if (document.hidden && playingStage(app) && app.panels.value.length === 0) {
      app.openPanel("pause");
    }
  });
}
