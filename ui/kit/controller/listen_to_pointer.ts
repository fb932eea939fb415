/** Mouse and touch on the picture: working the cab's controls, looking around, and zooming. */
import { effect, untracked } from "@preact/signals";
import type { ControlHotspot } from "../../../render/mod.ts";
import { controlAt } from "../input/control_at.ts";
import { controlNamed, type DeskControl } from "../input/desk.ts";
import type { Shell } from "../shell/shell.ts";
import { ControlGrip, isDragged } from "./control_grip.ts";
import type { InputController } from "./input_controller.ts";

const LOOK_RAD_PER_PIXEL = 0.004;
const ZOOM_PER_PIXEL = 0.0012;
/** How far the wheel is turned for each step. */
const WHEEL_STEP_PX = 50;
const MOUSE_REACH_PX = 9;
const FINGER_REACH_PX = 20;

interface Grip {
  x: number;
  y: number;
  readonly startY: number;
  /** Absent if it turns the camera. */
  readonly control?: ControlGrip;
}

/** A wheel over any other control zooms. */
function takesWheel({ control, down }: DeskControl): boolean {
  return control.role === "control" ? control.kind !== "button" : down !== undefined;
}

export function listenToPointer(
  controller: InputController,
  { mount: { element: surface }, input, overlay }: Pick<Shell, "mount" | "input" | "overlay">,
): void {
  const grips = new Map<number, Grip>();
  let wheelPx = 0;
  const isInCab = (): boolean =>
    !controller.isInMenu && controller.live!.camera.mode.value === "cab";
  const controlOf = (spot: ControlHotspot | undefined): DeskControl | undefined =>
    controlNamed(input.desk.value, spot?.control);
  const spotAt = (event: MouseEvent): ControlHotspot | undefined => {
    const isFinger = event instanceof PointerEvent && event.pointerType === "touch";
    // The view has the controls of its last picture, which may be from before the camera left the cab.
    const { live } = controller;
    const spots = isInCab() ? live!.cab.controlsIn(live!.viewport.view) : [];
    return controlAt(
      spots.filter(controlOf),
      event.offsetX,
      event.offsetY,
      isFinger ? FINGER_REACH_PX : MOUSE_REACH_PX,
    );
  };
  const pointAt = (spot: ControlHotspot | undefined): void => {
    if (spot?.control !== overlay.pointedAt.value?.control) overlay.pointedAt.value = spot;
    const worked = controlOf(spot);
    surface.style.cursor = !worked ? "" : isDragged(worked) ? "ns-resize" : "pointer";
  };

  addEventListener("pointerdown", (event) => {
    input.device.value = event.pointerType === "touch" ? "touch" : "keyboard";
  }, { capture: true });

  surface.addEventListener("pointerdown", (event) => {
    if (event.button > 0 || document.pointerLockElement) return;
    const spot = spotAt(event);
    const { offsetX: x, offsetY: y, pointerId } = event;
    const worked = controlOf(spot);
    const control = worked &&
      new ControlGrip(controller, `pointer ${pointerId}`, worked, y < spot!.middle[1] + 0.5);
    surface.setPointerCapture(pointerId);
    grips.set(pointerId, { x, y, startY: y, control });
    pointAt(spot);
  });

  const letGo = ({ type, pointerId, pointerType }: PointerEvent): void => {
    grips.get(pointerId)?.control?.letGo(type === "pointercancel");
    grips.delete(pointerId);
    if (pointerType === "touch") pointAt(undefined);
  };

  surface.addEventListener("pointermove", (event) => {
    const grip = grips.get(event.pointerId);
    const { offsetX: x, offsetY: y } = event;
    if (!grip) return pointAt(spotAt(event));
    // The first button has come up while another is still down.
    if (!(event.buttons & 1)) return letGo(event);
    const other = grips.values().find((each) => each !== grip && !each.control);
    const rig = controller.live?.camera.rig;
    if (!grip.control && other) {
      rig?.zoom(
        Math.hypot(grip.x - other.x, grip.y - other.y) /
          (Math.hypot(x - other.x, y - other.y) || 1),
      );
    } else if (!grip.control) {
      rig?.turn((x - grip.x) * LOOK_RAD_PER_PIXEL, (y - grip.y) * LOOK_RAD_PER_PIXEL);
    }
    Object.assign(grip, { x, y });
    grip.control?.drag(grip.startY - y);
  });

  surface.addEventListener("pointerup", letGo);
  surface.addEventListener("pointercancel", letGo);
  effect(() => {
    if (!isInCab()) {
      untracked(() => pointAt(undefined));
    }
  });
  surface.addEventListener("pointerleave", () => pointAt(undefined));

  surface.addEventListener("wheel", (event) => {
    // The handle moves out from under the pointer, and is still the one that is meant.
    const worked = controlOf(overlay.pointedAt.value ?? spotAt(event));
    const movedPx = event.deltaY * (event.deltaMode === 0 ? 1 : WHEEL_STEP_PX / 3);
    if (event.ctrlKey || !worked || !takesWheel(worked)) {
      return controller.live?.camera.rig.zoom(Math.exp(movedPx * ZOOM_PER_PIXEL));
    }
    wheelPx += movedPx;
    if (Math.abs(wheelPx) < WHEEL_STEP_PX) return;
    controller.hold("wheel", worked.up);
    controller.actions?.hands.step(worked, wheelPx < 0 ? 1 : -1);
    controller.release("wheel");
    wheelPx = 0;
  }, { passive: true });
}
