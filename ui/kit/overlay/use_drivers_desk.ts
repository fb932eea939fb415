import { useLayoutEffect, useState } from "preact/hooks";
import type { Point } from "../../../geometry/mod.ts";
import type { ControlHotspot } from "../../../render/mod.ts";
import type { Shell } from "../shell/shell.ts";
import type { LiveWorld } from "../live/live_world.ts";
import type { Box } from "./plan_panels.ts";

/** As shares of the picture's smaller side: room for the head's sway, a handle's travel, and the labels below. */
const MARGINS = { left: 0, top: 0.035, right: 0.05, bottom: 0.06 };
/** Controls above this share of the picture's height are not on a desk, and keeping clear of them would leave no room. */
const HIGHEST_SHARE = 0.5;

function deskAround(
  spots: readonly Omit<ControlHotspot, "control">[],
  [width, height]: Point,
): Box | undefined {
  const onDesk = spots.filter(({ middle: [x, y], halfSize: [across, up] }) =>
    x + across > 0 && x - across < width && y - up > HIGHEST_SHARE * height && y - up < height
  );
  if (onDesk.length === 0) return undefined;
  const edges = (axis: 0 | 1, way: number): number[] =>
    onDesk.map(({ middle, halfSize }) => middle[axis] + way * halfSize[axis]);
  const sidePx = Math.min(width, height);
  return {
    left: Math.min(...edges(0, -1)) - MARGINS.left * sidePx,
    top: Math.min(...edges(1, -1)) - MARGINS.top * sidePx,
    right: Math.max(...edges(0, 1)) + MARGINS.right * sidePx,
    bottom: Math.max(...edges(1, 1)) + MARGINS.bottom * sidePx,
  };
}

/** Where the cab's controls are, and a flat cab's instruments. It is measured only as the view is set up, so that no panel moves while the driver looks about. */
export function useDriversDesk(
  { settings, mount }: Pick<Shell, "settings" | "mount">,
  { renderer, viewport, cab }: Pick<LiveWorld, "renderer" | "viewport" | "cab">,
  isInCab: boolean,
  train: unknown,
): Box | undefined {
  const [desk, setDesk] = useState<Box | undefined>(undefined);
  const sizePx = mount.sizePx.value;
  useLayoutEffect(() => {
    if (!isInCab) return;
    renderer.draw();
    setDesk(deskAround([...cab.controlsIn(viewport.view), ...cab.panel.instruments], sizePx));
  }, [renderer, isInCab, train, sizePx, settings.current.value.fieldOfViewDeg]);
  return isInCab ? desk : undefined;
}
