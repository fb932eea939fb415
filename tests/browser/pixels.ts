/** The canvas's colours, as a grid of [r, g, b] from the top left. It must be read as it is drawn. */
export async function readPixels(page, columns = 16, rows = 10) {
  const levels = await page.evaluate(([columns, rows]) => {
    const context = new OffscreenCanvas(columns, rows).getContext("2d");
    context.imageSmoothingEnabled = false;
    globalThis.isLookedAt = true;
    // What a blind page has kept between frames is blank.
    if (globalThis.isBlind) thirdrail.redraw();
    else dispatchEvent(new Event("resize"));
    globalThis.isLookedAt = false;
    context.drawImage(document.querySelector("#viewport canvas"), 0, 0, columns, rows);
    // One text leaves the page far more quickly than a list does.
    return context.getImageData(0, 0, columns, rows).data.join();
  }, [columns, rows]).then((text) => text.split(",").map(Number));
  return Array.from({ length: columns * rows }, (_, at) => levels.slice(at * 4, at * 4 + 3));
}

/** What is wrong with a view as a whole, if anything. */
export function faultOf(pixels) {
  const levels = pixels.map(([r, g, b]) => (r + g + b) / 3).sort((a, b) => a - b);
  const levelAt = (share) => levels[Math.floor(levels.length * share)];
  if (levelAt(0.9) < 30) return "black";
  if (levelAt(0.7) > 245) return "blown out";
  return levelAt(0.99) - levelAt(0.01) < 40 ? "blank" : undefined;
}

export const looksLit = (pixels) => faultOf(pixels) === undefined;
