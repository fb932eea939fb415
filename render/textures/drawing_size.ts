/** An SVG has no pixels of its own. This settles how many it is drawn with. */
import { fullSize, type PictureSize } from "./picture_sizes.ts";

export interface DrawingSizes {
  /** The least that its longer side may be. */
  readonly drawingPx: number;
  /** The side of a square with as many pixels as it should have if it is looked at closely. */
  readonly fineDrawingPx: number;
  readonly picturePx: number;
  /** It fills a face, and does not repeat. */
  readonly isStretched: boolean;
}

/** One that says that it is no larger than this is a detail, such as a screw's head. */
const SMALL_PX = 128;

/** Of what it shows, which is not that of its stated size if it lets itself be squeezed. */
function aspectOf(svg: string, { width, height }: PictureSize): number {
  const root = /<(\w+:)?svg\b[^>]*>/.exec(svg)?.[0] ?? "";
  const [, viewBox = ""] = /viewBox\s*=\s*["']\s*([^"']*)/.exec(root) ?? [];
  const [, , wide = 0, high = 0] = viewBox.split(/[\s,]+/).map(Number);
  const isSqueezed = /preserveAspectRatio\s*=\s*["']none/.test(root);
  return isSqueezed && wide > 0 && high > 0 ? wide / high : width / height;
}

/** Filters cost by the pixel, so a drawing that has any is enlarged only for its words. */
function isFine(svg: string, isStretched: boolean): boolean {
  return /<(\w+:)?text\b/.test(svg) || (isStretched && !/<(\w+:)?filter\b/.test(svg));
}

/** A side that is not `stated` is 0. */
export function drawingSize(svg: string, stated: PictureSize, sizes: DrawingSizes): PictureSize {
  const { drawingPx, fineDrawingPx, picturePx, isStretched } = sizes;
  const own = { width: stated.width || drawingPx, height: stated.height || drawingPx };
  if (!isFine(svg, isStretched && Math.max(own.width, own.height) > SMALL_PX)) {
    const longestPx = Math.max(own.width, own.height);
    const factor = Math.min(picturePx, Math.max(drawingPx, longestPx)) / longestPx;
    return { width: own.width * factor, height: own.height * factor };
  }
  const pixels = Math.max(own.width * own.height, fineDrawingPx ** 2);
  const aspect = aspectOf(svg, own);
  const width = Math.sqrt(pixels * aspect);
  const factor = Math.min(1, picturePx / Math.max(width, width / aspect));
  // The atlas holds powers of two, and to draw on those is sharper than to be stretched to them.
  const rounded = (sidePx: number): number => 2 ** Math.round(Math.log2(sidePx));
  const widthPx = rounded(width * factor);
  return fullSize({ width: widthPx, height: rounded(widthPx / aspect) }, picturePx);
}
