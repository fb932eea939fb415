import type { JSX, TargetedPointerEvent } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Point } from "../../../geometry/mod.ts";
import { t } from "../text/t.ts";
import type { PhotoSession } from "./photo_session.ts";

/** A pointer that has gone further than this is dragging, and not picking. */
const CLICK_PX = 6;
const ZOOM_PER_PIXEL = 0.0012;
const WHEEL_LINE_PX = 16;
const MIDDLE: Point = [0.5, 0.5];

interface Touch {
  x: number;
  y: number;
  movedPx: number;
}

/** Lies over the picture. Dragging it turns the camera, a pinch or the wheel zooms, and a click or Enter focuses. */
export function Viewfinder({ photo }: { readonly photo: PhotoSession }): JSX.Element {
  const touches = useRef(new Map<number, Touch>()).current;
  const [mark, setMark] = useState<Point>();
  const focusAt = (place: Point): void => setMark(photo.focusAt(place) ? place : undefined);
  const drag = (event: TargetedPointerEvent<HTMLElement>): void => {
    const { clientX: x, clientY: y, currentTarget: { clientHeight } } = event;
    const touch = touches.get(event.pointerId);
    if (!touch) return;
    const other = touches.values().find((each) => each !== touch);
    touch.movedPx += Math.hypot(x - touch.x, y - touch.y);
    if (other) {
      const apartPx = Math.hypot(x - other.x, y - other.y) || 1;
      photo.camera.zoom(Math.hypot(touch.x - other.x, touch.y - other.y) / apartPx);
      touch.movedPx = other.movedPx = Infinity;
    } else if (touch.movedPx > CLICK_PX) {
      photo.camera.turn((x - touch.x) / clientHeight, (y - touch.y) / clientHeight);
    }
    Object.assign(touch, { x, y });
  };
  const lift = (event: TargetedPointerEvent<HTMLElement>): void => {
    const { offsetX, offsetY, currentTarget: { clientWidth, clientHeight } } = event;
    const { movedPx = Infinity } = touches.get(event.pointerId) ?? {};
    touches.delete(event.pointerId);
    if (movedPx <= CLICK_PX) focusAt([offsetX / clientWidth, offsetY / clientHeight]);
  };
  return (
    <div
      class="viewfinder"
      role="application"
      aria-label={t("Viewfinder")}
      tabIndex={0}
      autofocus
      onPointerDown={({ currentTarget, pointerId, clientX: x, clientY: y }) => {
        currentTarget.setPointerCapture(pointerId);
        touches.set(pointerId, { x, y, movedPx: 0 });
      }}
      onPointerMove={drag}
      onPointerUp={lift}
      onPointerCancel={({ pointerId }) => touches.delete(pointerId)}
      onWheel={({ deltaY, deltaMode }) =>
        photo.camera.zoom(Math.exp(deltaY * (deltaMode ? WHEEL_LINE_PX : 1) * ZOOM_PER_PIXEL))}
      onKeyDown={({ key }) => key === "Enter" && focusAt([...MIDDLE])}
    >
      {mark && (
        <div
          key={String(mark)}
          class="focus-mark"
          style={{ left: `${100 * mark[0]}%`, top: `${100 * mark[1]}%` }}
          onAnimationEnd={() => setMark(undefined)}
        />
      )}
    </div>
  );
}
