import type { LatLon } from "../maths/projection.ts";

/** From `left` and `top` to just before `right` and `bottom`. */
export interface PixelWindow {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** Heights in metres, from the window's left to its right. A void is NaN, or no height on Earth. */
export type RowTaker = (row: number, heightsM: ArrayLike<number>) => void;

/** An elevation file, whatever its format. */
export interface ElevationRaster {
  readonly columns: number;
  readonly rows: number;
  /** Its datum is an old one of unknown place, so it may lie some way off. */
  readonly isRough?: boolean;
  /** The first pixel covers from 0 to 1 each way. */
  pixelOf(place: LatLon): readonly [column: number, row: number];
  read(window: PixelWindow, take: RowTaker): Promise<void> | void;
  /** The same land in fewer pixels, where the file holds that too. */
  coarser?(): Promise<ElevationRaster | undefined>;
}

export const MOST_ELEVATION = {
  files: 200,
  /** Of those that cover the railway, in all files. A pixel a metre for 20 km square. */
  pixels: 400_000_000,
  /** In one strip or tile of a TIFF, which has to be unpacked whole. */
  blockPixels: 100_000_000,
  /** A text grid has to be read from its start. */
  textBytes: 1024 ** 3,
} as const;
