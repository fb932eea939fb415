import type { Point } from "../../../geometry/mod.ts";

const LONGER_SIDES_PX = [1920, 2560, 3840];
/** With this many, the frame's buffers take some 800 MB of the graphics card. */
const MOST_PIXELS = 3840 * 2400;

/** The screen's own size, and each larger one of its shape that the graphics card can be asked for. */
export function imageSizes(
  [width, height]: Point,
  screenRatio: number,
  largestPx: number,
): Point[] {
  const longerPx = Math.max(width, height);
  const mostPx = Math.min(largestPx, longerPx * Math.sqrt(MOST_PIXELS / (width * height)));
  const screenPx = Math.min(mostPx, longerPx * screenRatio);
  return [screenPx, ...LONGER_SIDES_PX.filter((sidePx) => sidePx > screenPx && sidePx <= mostPx)]
    .map((sidePx) => [
      Math.round((width * sidePx) / longerPx),
      Math.round((height * sidePx) / longerPx),
    ]);
}
