import type { Raster } from "./raster.ts";

/**
 * BVE 4 draws a signal's glow as a colour that pales to white. This turns it, in place, into light to be
 * added: the same hues, which fade to black instead.
 */
export function makeSignalGlow({ rgba }: Raster): void {
  for (let at = 0; at < rgba.length; at += 4) {
    const most = Math.max(rgba[at]!, rgba[at + 1]!, rgba[at + 2]!);
    const least = Math.min(rgba[at]!, rgba[at + 1]!, rgba[at + 2]!);
    for (let part = at; part < at + 3; part++) {
      const inverted = most === 0 ? 0 : rgba[part]! + 255 - most - least;
      rgba[part] = inverted * inverted / 255;
    }
  }
}
