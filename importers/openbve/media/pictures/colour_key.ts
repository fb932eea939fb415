import { type ByteColour, pixelsOf, type Raster } from "./raster.ts";

const OPAQUE = 0xff000000;
const COLOUR = 0xffffff;

/**
 * Gives each clear pixel the colour of a solid one nearby, in its row or else in its column, so that
 * filtering never mixes the key into an edge.
 */
function bleedEdges(pixels: Uint32Array, width: number, height: number): void {
  const isFilled = new Uint8Array(height);
  for (let row = 0; row < height; row++) {
    const start = row * width;
    let last = -1;
    for (let at = start; at < start + width; at++) {
      if (pixels[at]! >>> 24 === 0) continue;
      const middle = last < 0 ? start : (last + at + 1) >> 1;
      if (at - last > 1) {
        if (last >= 0) pixels.fill(pixels[last]! & COLOUR, last + 1, middle);
        pixels.fill(pixels[at]! & COLOUR, middle, at);
      }
      last = at;
    }
    if (last >= 0) pixels.fill(pixels[last]! & COLOUR, last + 1, start + width);
    isFilled[row] = Number(last >= 0);
  }
  for (const step of [1, -1]) {
    for (let row = step > 0 ? 1 : height - 2; row >= 0 && row < height; row += step) {
      if (isFilled[row] || !isFilled[row - step]) continue;
      for (let at = row * width; at < (row + 1) * width; at++) {
        pixels[at] = pixels[at - step * width]! & COLOUR;
      }
      isFilled[row] = 1;
    }
  }
}

/** Clears every pixel of one colour, in place. False if there was none. */
export function applyColourKey(raster: Raster, [red, green, blue]: ByteColour): boolean {
  const pixels = pixelsOf(raster);
  const key = (OPAQUE | blue << 16 | green << 8 | red) >>> 0;
  const first = pixels.indexOf(key);
  if (first < 0) return false;
  for (let at = first; at < pixels.length; at++) if (pixels[at] === key) pixels[at] = 0;
  bleedEdges(pixels, raster.width, raster.height);
  return true;
}
