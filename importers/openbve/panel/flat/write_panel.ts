import { clamp, type Point, RADIANS_PER_DEGREE } from "../../../../geometry/mod.ts";
import { tag } from "../../../writing/xml.ts";
import { requireRoom } from "../source/require_room.ts";
import type { FlatLayer, Rectangle } from "./flat_layer.ts";

/** How a panel is to be looked at, in its own pixels. */
export interface PanelLayout {
  readonly bounds: Rectangle;
  /** Those that fill the screen's width. */
  readonly resolution: number;
  readonly middleX: number;
  readonly ahead: Point;
}

const WIDE_SCREEN = 16 / 9;
/** The distance to the eye, in screen widths: OpenBVE shows 45° from top to bottom, here of a wide screen. */
export const FOCAL_SHARE = 0.5 / WIDE_SCREEN / Math.tan(22.5 * RADIANS_PER_DEGREE);
/** So much is kept in sight above the horizon, for signals; and round the gauges. In screen widths. */
const SKY_SHARE = 0.13;
const SILL_SHARE = 0.015;

/** As wide as its author meant, and high enough for the signals and the gauges. */
function viewOf(layout: PanelLayout, layers: readonly FlatLayer[]): Rectangle {
  const { bounds, resolution, middleX, ahead } = layout;
  const width = Math.min(resolution, bounds.right - bounds.left);
  const left = clamp(middleX - width / 2, bounds.left, bounds.right - width);
  const gauges = layers.flatMap(({ sight }) => sight?.need === "gauge" ? sight : []).filter((
    gauge,
  ) =>
    gauge.left < left + width && gauge.right > left && gauge.top < bounds.bottom &&
    gauge.bottom > bounds.top
  );
  const sill = SILL_SHARE * resolution;
  const highest = Math.min(
    ahead[1] - SKY_SHARE * resolution,
    ...gauges.map(({ top }) => top - sill),
  );
  const top = Math.max(bounds.top, highest);
  const least = Math.min(width / WIDE_SCREEN, bounds.bottom - bounds.top);
  const lowest = Math.max(top + least, ...gauges.map(({ bottom }) => bottom + sill));
  const bottom = Math.min(bounds.bottom, lowest);
  return { left, top: Math.min(top, bottom - least), right: left + width, bottom };
}

/** Our `<panel>`. Throws a `MessageError` if it has too many layers. */
export function writePanel(layout: PanelLayout, layers: readonly FlatLayer[]): string {
  const { bounds, resolution, ahead } = layout;
  const width = bounds.right - bounds.left;
  const view = viewOf(layout, layers);
  const place = ([x, y]: Point): { x: number; y: number } => ({
    x: x - bounds.left,
    y: y - bounds.top,
  });
  const fovDeg = (2 * Math.atan(width / 2 / (FOCAL_SHARE * resolution))) / RADIANS_PER_DEGREE;
  const order = ({ element, depth }: FlatLayer): number => element === "area" ? 1e12 : depth;
  requireRoom(layers.length);
  return tag("panel", {
    width,
    height: bounds.bottom - bounds.top,
    fov: clamp(fovDeg, 6, 170),
  }, [
    tag("ahead", place(ahead)),
    tag("view", {
      ...place([view.left, view.top]),
      width: view.right - view.left,
      height: view.bottom - view.top,
    }),
    ...layers.toSorted((a, b) => order(a) - order(b)).map(({ element, at, attributes }) => {
      const { src, night, control, ...rest } = attributes;
      return tag(element, { src, night, control, ...place(at), ...rest });
    }),
  ]);
}
