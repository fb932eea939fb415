import type { Point } from "../../../../geometry/mod.ts";
import { compileExpression, type VariableReader } from "../../../../packs/mod.ts";

/** What has no picture for the night keeps this share of its brightness. */
export const NIGHT_BRIGHTNESS = 0.3;

/** Its top left and its bottom right. */
export interface LayerOutline {
  readonly min: Point;
  readonly max: Point;
}

/** One thing on a flat cab, as it is now. */
export interface PanelLayer {
  /** In the panel's pixels. Nothing while it is hidden. */
  readonly outline: LayerOutline | undefined;
  /** It shows a figure, and is more than a lamp or a part of the cab. */
  readonly isInstrument: boolean;
  /** Gives whether it has changed. After `Infinity` it has settled. */
  update(read: VariableReader, elapsedS: number): boolean;
  /** The context is in the panel's pixels. `darkness` is from 0 by day to 1. */
  draw(context: CanvasRenderingContext2D, darkness: number): void;
}

export type LayerReading = (read: VariableReader) => number;

export function readingOf(expression: string | undefined, otherwise: number): LayerReading {
  return expression === undefined ? () => otherwise : compileExpression(expression).evaluate;
}

/** Goes some of the way to `wanted` in a `time` that is in units of its lag, and all of it once what is left is under `least`. */
export function follow(was: number, wanted: number, time: number, least: number): number {
  const left = (was - wanted) * Math.exp(-time);
  return Math.abs(left) > least ? wanted + left : wanted;
}
