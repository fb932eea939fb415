import type { LayerOutline } from "./panel_layer.ts";

/** A margin has faded to black within this share of the window's height. */
const FADE_SHARE = 0.035;

/**
 * Carries a panel's edges on into the margins of a window that it does not fill: its walls into
 * shadow, while what is open stays open. `filled` is in whole pixels of the canvas.
 */
export function fillMargins(context: CanvasRenderingContext2D, filled: LayerOutline): void {
  const { canvas } = context;
  const { min: [left, top], max: [right, bottom] } = filled;
  const { width, height } = canvas;
  const fadePx = FADE_SHARE * height;
  const fade = (...line: [x: number, y: number, toX: number, toY: number]): void => {
    const gradient = context.createLinearGradient(...line);
    gradient.addColorStop(0, "transparent");
    gradient.addColorStop(1, "#000");
    context.fillStyle = gradient;
    context.fillRect(0, 0, width, height);
  };
  context.save();
  context.imageSmoothingEnabled = false;
  if (left > 0) context.drawImage(canvas, left, 0, 1, height, 0, 0, left, height);
  if (right < width) {
    context.drawImage(canvas, right - 1, 0, 1, height, right, 0, width - right, height);
  }
  if (top > 0) context.drawImage(canvas, 0, top, width, 1, 0, 0, width, top);

  context.beginPath();
  context.rect(0, 0, width, height);
  context.rect(left, top, right - left, bottom - top);
  context.clip("evenodd");
  context.globalCompositeOperation = "source-atop";
  if (left > 0) fade(left, 0, left - fadePx, 0);
  if (right < width) fade(right, 0, right + fadePx, 0);
  if (top > 0) fade(0, top, 0, top - fadePx);
  context.restore();
}
