/** A canvas that is drawn from, and never read back, so the browser may keep it on the graphics card. */
export function drawingSurface(width: number, height: number): CanvasRenderingContext2D {
  const canvas = document.createElement("canvas");
  canvas.width = Math.max(1, Math.round(width));
  canvas.height = Math.max(1, Math.round(height));
  return canvas.getContext("2d")!;
}
