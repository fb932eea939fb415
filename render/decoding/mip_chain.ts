import type { AlphaMode } from "../../packs/mod.ts";

/** A cut-out is drawn where its alpha is above this. */
export const CUTOUT_ALPHA = 0.4;
/** The most that a level's alpha is raised: what is sparser than this makes up for fades with distance. */
const MOST_GAIN = 4;

/** Red, green, blue and alpha, a byte each, from the bottom row up. Both sides are powers of two. */
export interface MipLevel {
  readonly width: number;
  readonly height: number;
  readonly pixels: Uint8Array<ArrayBuffer>;
}

function premultiply(pixels: Uint8Array): void {
  for (let at = 0; at < pixels.length; at += 4) {
    const alpha = pixels[at + 3]!;
    if (alpha === 255) continue;
    for (let part = at; part < at + 3; part++) pixels[part] = (pixels[part]! * alpha + 127) / 255;
  }
}

/** Alternate bytes of a word, each with room above it for a sum. */
const LANES = 0x00ff00ff;
const ROUNDING = 0x00020002;

function halved({ width, height, pixels }: MipLevel): MipLevel {
  const from = new Uint32Array(pixels.buffer);
  const to = new Uint32Array(from.length / 4);
  for (let row = 0, out = 0; row < height; row += 2) {
    for (let at = row * width; at < (row + 1) * width; at += 2) {
      const a = from[at]!;
      const b = from[at + 1]!;
      const c = from[at + width]!;
      const d = from[at + width + 1]!;
      const even = (a & LANES) + (b & LANES) + (c & LANES) + (d & LANES) + ROUNDING;
      const odd = (a >> 8 & LANES) + (b >> 8 & LANES) + (c >> 8 & LANES) + (d >> 8 & LANES) +
        ROUNDING;
      to[out++] = (even >> 2 & LANES) | (odd >> 2 & LANES) << 8;
    }
  }
  return { width: width / 2, height: height / 2, pixels: new Uint8Array(to.buffer) };
}

/** For each alpha, the share of the pixels that have at least that much. */
function coverages(pixels: Uint8Array): Float64Array {
  const shares = new Float64Array(256);
  for (let at = 3; at < pixels.length; at += 4) shares[pixels[at]!]! += 4 / pixels.length;
  for (let alpha = 254; alpha >= 0; alpha--) shares[alpha]! += shares[alpha + 1]!;
  return shares;
}

/** Averaging thins leaves and wires until they fail the cut, so alpha is raised until as much passes as at full size. */
function keepCoverage([first, ...rest]: readonly MipLevel[]): void {
  const passing = Math.floor(CUTOUT_ALPHA * 255) + 1;
  const wanted = coverages(first!.pixels)[passing]!;
  for (const { pixels } of rest) {
    const least = coverages(pixels).findLastIndex((share) => share >= wanted);
    const gain = Math.min(MOST_GAIN, (passing + 0.5) / least);
    for (let at = 0; least < passing && at < pixels.length; at += 4) {
      const factor = Math.min(gain, 255 / (pixels[at + 3]! || 1));
      for (let part = at; part < at + 4; part++) pixels[part] = pixels[part]! * factor + 0.5;
    }
  }
}

/**
 * A picture at each size, until a side is one pixel. It changes the first. Colours are multiplied by
 * their alpha, so that what is clear lends none to the edges beside it.
 */
export function mipChain(first: MipLevel, alphaMode: AlphaMode): MipLevel[] {
  const { pixels } = first;
  if (alphaMode !== "opaque") premultiply(pixels);
  else for (let at = 3; at < pixels.length; at += 4) pixels[at] = 255;
  const levels = [first];
  for (let last = first; Math.min(last.width, last.height) > 1;) levels.push(last = halved(last));
  if (alphaMode === "cutout") keepCoverage(levels);
  return levels;
}
