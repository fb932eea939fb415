import { FileError, LIMITS, msg } from "../../../../packs/mod.ts";

/** A decoded picture: red, green, blue and alpha, row by row from the top. */
export interface Raster {
  readonly width: number;
  readonly height: number;
  readonly rgba: Uint8Array;
}

/** Red, green and blue from 0 to 255. */
export type ByteColour = readonly [red: number, green: number, blue: number];

/** Whether a picture's pixels are opaque; opaque or clear; in between; or opaque and in between, as a wall with windows is. */
export type Coverage = "opaque" | "cutout" | "blended" | "mixed";

/** 8,192 pixels square, which takes 256 MB to decode. */
const MOST_PIXELS = 2 ** 26;

/** A picture whose soft pixels are no more than this share of its solid ones only has soft edges. */
const SOFT_EDGE_SHARE = 0.5;

export function requirePixelRoom(width: number, height: number): void {
  if (!(width > 0 && height > 0)) throw new FileError(msg("it has no pixels"));
  if (Math.max(width, height) > LIMITS.textureSidePx || width * height > MOST_PIXELS) {
    throw new FileError(
      msg("it is {width} × {height} pixels, which is too large", { width, height }),
    );
  }
}

/** Each pixel as one number, with red in its lowest byte. */
export function pixelsOf({ rgba }: Raster): Uint32Array {
  return new Uint32Array(rgba.buffer, rgba.byteOffset, rgba.length / 4);
}

export function coverageOf({ rgba }: Raster): Coverage {
  let clear = 0;
  let soft = 0;
  for (let at = 3; at < rgba.length; at += 4) {
    if (rgba[at]! < 8) clear++;
    else if (rgba[at]! < 248) soft++;
  }
  if (clear + soft === 0) return "opaque";
  const solid = rgba.length / 4 - clear - soft;
  // Soft edges lie beside what is clear. Soft pixels with little of that are panes of glass.
  if (soft <= SOFT_EDGE_SHARE * Math.min(solid, clear)) return "cutout";
  return solid > 0 ? "mixed" : "blended";
}
