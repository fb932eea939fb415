import type { Point } from "../../geometry/mod.ts";
import type { FrameData } from "./frame_data.ts";
import type { QualityProfile } from "./quality.ts";

/** The width and height that a frame is drawn at, on a screen with some pixels to a CSS pixel. */
export function frameSize(
  { sizePx: [width, height], resolution }: Pick<FrameData, "sizePx" | "resolution">,
  { pixelRatio, mostPixels }: QualityProfile,
  screenRatio: number,
): Point {
  const fullRatio = Math.min(screenRatio, pixelRatio, Math.sqrt(mostPixels / (width * height)));
  const drawn = (sidePx: number): number =>
    Math.max(1, Math.floor(sidePx * (fullRatio * resolution)));
  return [drawn(width), drawn(height)];
}
