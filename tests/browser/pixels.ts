/** The canvas's colours, as a grid of [r, g, b] from the top left. It must be read as it is drawn. */
export function readPixels(page, columns = 16, rows = 10) {
  return page.evaluate(async ([columns, rows]) => {
    const context = new OffscreenCanvas(columns, rows).getContext("2d");
    context.imageSmoothingEnabled = false;
    dispatchEvent(new Event("resize"));
    context.drawImage(document.querySelector("#stage canvas"), 0, 0, columns, rows);
    const { data } = await context.getImageData(0, 0, columns, rows);
    return Array.from(
      { length: columns * rows },
      (_, index) => [...data.slice(index * 4, index * 4 + 3)],
    );
  }, [columns, rows]);
}

/** Neither black, nor blown out, nor all one colour. */
export function looksLit(pixels) {
  const levels = pixels.map(([r, g, b]) => (r + g + b) / 3);
  const mean = levels.reduce((sum, level) => sum + level) / levels.length;
  return mean > 30 && mean < 200 && Math.max(...levels) - Math.min(...levels) > 60;
}
