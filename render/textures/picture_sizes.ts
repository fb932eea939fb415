/** How many pixels each picture gets in the atlas. */

export interface PictureSize {
  readonly width: number;
  readonly height: number;
}

/** Four bytes, and a third more for the mipmaps. */
export const BYTES_PER_PIXEL = 16 / 3;

/** A picture has mipmaps only until its shorter side runs out, so that is stretched to at least these. */
const LEAST_PX = 16;
const LEAST_ASPECT = 1 / 8;
const STRETCHED_TO_PX = 64;
/** A side that is no more than this above a power of two is shrunk to it, and any other is stretched to the next. */
const SHRUNK_WITHIN = 1.15;
/** All that is nearer than this is as good as at hand. */
const NEAR_M = 40;

export function pixelsOf({ width, height }: PictureSize): number {
  return width * height;
}

function halved({ width, height }: PictureSize): PictureSize {
  return { width: Math.max(LEAST_PX, width / 2), height: Math.max(LEAST_PX, height / 2) };
}

/** With room to spare. Its sides are powers of two. */
export function fullSize({ width, height }: PictureSize, longestPx: number): PictureSize {
  const leastPx = Math.min(STRETCHED_TO_PX, Math.max(width, height) * LEAST_ASPECT);
  const sideOf = (sidePx: number): number =>
    Math.min(
      longestPx,
      2 ** Math.ceil(Math.log2(Math.max(LEAST_PX, leastPx, sidePx) / SHRUNK_WITHIN)),
    );
  return { width: sideOf(width), height: sideOf(height) };
}

export interface WantedPicture {
  readonly size: PictureSize;
  /** From the camera to the nearest thing that shows it. */
  readonly awayM: number;
}

function sizeWithin({ size, awayM }: WantedPicture, nearPixels: number): PictureSize {
  const mostPixels = Math.max(LEAST_PX ** 2, nearPixels * (NEAR_M / Math.max(NEAR_M, awayM)) ** 2);
  while (pixelsOf(size) > mostPixels) size = halved(size);
  return size;
}

/** If they do not all fit in `roomPixels`, those with the most pixels for their distance are halved until they do. */
export function sizesWithin(wanted: readonly WantedPicture[], roomPixels: number): PictureSize[] {
  let sizes = wanted.map(({ size }) => size);
  const fits = (): boolean => sizes.reduce((sum, size) => sum + pixelsOf(size), 0) <= roomPixels;
  for (let nearPixels = 2 ** 34; nearPixels >= LEAST_PX ** 2 && !fits(); nearPixels /= 2) {
    sizes = wanted.map((picture) => sizeWithin(picture, nearPixels));
  }
  return sizes;
}
