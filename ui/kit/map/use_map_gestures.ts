import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Point } from "../../../geometry/mod.ts";
import { notchesOf } from "../input/wheel.ts";
import type { MapAim, MapWindow } from "./map_window.ts";

interface MapListener {
  onAim(aim: MapAim): void;
  /** With nothing, the pointer has left the map or is on something with a press of its own. */
  onHover(point: Point | undefined): void;
  onPress(point: Point): void;
}

/** A pointer that has moved further than this is dragging, and presses nothing. */
const DRAG_PX = 5;

function middleOf(points: readonly Point[]): Point {
  const mean = (axis: 0 | 1): number =>
    points.reduce((sum, point) => sum + point[axis], 0) / points.length;
  return [mean(0), mean(1)];
}

function spreadOf([a, b]: readonly Point[]): number {
  return a && b ? Math.hypot(a[0] - b[0], a[1] - b[1]) || 1 : 1;
}

/** Dragging pans the map, the wheel and a pinch zoom it about the pointer, and a press picks a point. */
export function useMapGestures(
  window: MapWindow,
  listener: MapListener,
): JSX.IntrinsicElements["svg"] {
  const gesture = useRef({ pointers: new Map<number, Point>(), moved: 0 }).current;
  const pointOf = ({ clientX, clientY, currentTarget }: MouseEvent): Point => {
    const { left, top, width } = (currentTarget as Element).getBoundingClientRect();
    const share = window.size[0] / width;
    return [(clientX - left) * share, (clientY - top) * share];
  };
  const isOnButton = ({ target }: Event): boolean =>
    (target as Element).closest("[role=button]") !== null;
  const release = ({ pointerId }: PointerEvent): void => void gesture.pointers.delete(pointerId);
  return {
    onWheel: (event) =>
      listener.onAim(window.moved(Math.exp(-notchesOf(event) / 4), pointOf(event))),
    onPointerDown(event): void {
      if (gesture.pointers.size === 0) gesture.moved = 0;
      gesture.pointers.set(event.pointerId, pointOf(event));
    },
    onPointerMove(event): void {
      const point = pointOf(event);
      const last = event.buttons === 0 ? undefined : gesture.pointers.get(event.pointerId);
      if (!last) return listener.onHover(isOnButton(event) ? undefined : point);
      const before = [...gesture.pointers.values()];
      const after = [...gesture.pointers.set(event.pointerId, point).values()];
      gesture.moved += Math.hypot(point[0] - last[0], point[1] - last[1]);
      if (gesture.moved < DRAG_PX) return;
      event.currentTarget.setPointerCapture(event.pointerId);
      listener.onAim(
        window.moved(spreadOf(after) / spreadOf(before), middleOf(before), middleOf(after)),
      );
    },
    onPointerUp: release,
    onPointerCancel: release,
    onPointerLeave(event): void {
      release(event);
      listener.onHover(undefined);
    },
    // A pointer gives nothing the focus, so that Space is still the emergency brake.
    onMouseDown: (event) => event.preventDefault(),
    onClick(event): void {
      if (gesture.moved < DRAG_PX && !isOnButton(event)) listener.onPress(pointOf(event));
    },
  };
}
