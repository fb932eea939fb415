import type { Point } from "../../../../geometry/mod.ts";
import type { Attributes } from "../../../writing/xml.ts";

/** In the pixels of the panel as it was written. */
export interface Rectangle {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** One element of our `<panel>`, before the panel's edges are known. */
export interface FlatLayer {
  readonly element: "picture" | "sector" | "area";
  readonly at: Point;
  readonly attributes: Attributes;
  /** The higher is in front. */
  readonly depth: number;
  /** Where it is, if the driver reads it: a `gauge` must be in sight, and a `lamp` within reach. */
  readonly sight?: Rectangle & { readonly need: "gauge" | "lamp" };
}

export function rectangleAt([left, top]: Point, width: number, height: number): Rectangle {
  return { left, top, right: left + width, bottom: top + height };
}

export function squareAround([x, y]: Point, radius: number): Rectangle {
  return rectangleAt([x - radius, y - radius], 2 * radius, 2 * radius);
}

export function areaOf(control: string, { left, top, right, bottom }: Rectangle): FlatLayer {
  const attributes = { control, width: right - left, height: bottom - top };
  return { element: "area", at: [left, top], attributes, depth: 0 };
}

/** A picture wider than this is of the whole desk, where a drag is meant for looking about. */
const WIDEST_HANDLE_PX = 400;

export function handleArea(control: string, outline: Rectangle): FlatLayer[] {
  return outline.right - outline.left > WIDEST_HANDLE_PX ? [] : [areaOf(control, outline)];
}
