import type { Lettering } from "../../packs/mod.ts";
import { blankCanvas, cssColour } from "./canvas.ts";
import { fullSize } from "./picture_sizes.ts";

export const FONT_FAMILY = '"Inter Variable", system-ui, sans-serif';
/** Small lettering is never seen large enough to need more than these. */
const MOST_PX_PER_M = 1500;
const LEAST_LINE_PX = 64;
const LONGEST_SIDE_PX = 4096;
const LINE_SPACING = 1.2;
/** The share of a board's height that is left clear at each edge. */
const BOARD_MARGIN = 0.14;

function fontOf(weight: Lettering["weight"], sizePx: number): string {
  return `${weight} ${sizePx}px ${FONT_FAMILY}`;
}

export async function loadFontFor({ text, weight }: Lettering): Promise<void> {
  await document.fonts.load(fontOf(weight, 16), text).catch(() => []);
}

export function letteringSize(
  { text, widthM, heightM }: Lettering,
  mostLinePx: number,
): { width: number; height: number } {
  const lineM = heightM / text.split("\n").length;
  const pxPerM = Math.min(
    Math.min(mostLinePx, Math.max(LEAST_LINE_PX, lineM * MOST_PX_PER_M)) / lineM,
    LONGEST_SIDE_PX / Math.max(widthM, heightM),
  );
  return { width: widthM * pxPerM, height: heightM * pxPerM };
}

/** Draws a sign. The browser shapes the text, so any script that it has a font for will do. */
export function drawLettering(lettering: Lettering, mostLinePx: number): HTMLCanvasElement {
  const { text, align, weight, ink, board } = lettering;
  const lines = text.split("\n");
  const size = fullSize(letteringSize(lettering, mostLinePx), LONGEST_SIDE_PX);
  const context = blankCanvas(size.width, size.height);
  // It is drawn on the very pixels that the atlas will hold, which need not be square.
  const { width, height } = letteringSize(lettering, mostLinePx);
  context.scale(size.width / width, size.height / height);
  if (board) {
    context.fillStyle = cssColour(board);
    context.fillRect(0, 0, width, height);
  }

  const marginPx = board ? Math.min(width, height) * BOARD_MARGIN : 0;
  context.font = fontOf(weight, 100);
  const widestPx = lines.reduce(
    (widest, line) => Math.max(widest, context.measureText(line).width),
    1,
  );
  const sizePx = Math.min(
    (height - 2 * marginPx) / (lines.length * LINE_SPACING),
    (100 * (width - 2 * marginPx)) / widestPx,
  );
  context.font = fontOf(weight, sizePx);
  context.fillStyle = cssColour(ink);
  context.textAlign = align === "centre" ? "center" : align;
  context.direction = /^\P{L}*[\p{Script=Arabic}\p{Script=Hebrew}]/u.test(text) ? "rtl" : "ltr";
  const x = { left: marginPx, centre: width / 2, right: width - marginPx }[align];
  lines.forEach((line, index) => {
    // Half the height of a capital below the middle of the line, so that capitals sit centred.
    context.fillText(
      line,
      x,
      height / 2 + (index - (lines.length - 1) / 2) * sizePx * LINE_SPACING + sizePx * 0.36,
    );
  });
  return context.canvas;
}
