import type { ByteRange } from "./material.ts";

/** What the header says of a picture that a worker can decode: a PNG, JPEG, WebP, BMP or KTX2. */
export interface PictureFile {
  readonly file: string;
  readonly range?: ByteRange;
  readonly width: number;
  readonly height: number;
  /** Some of it may be transparent. */
  readonly hasAlpha: boolean;
  readonly ktx2?: { readonly isBottomUp: boolean };
  /** `check` has found it to be no picture at all, and the rest is the placeholder's. */
  readonly isUnreadable?: boolean;
}

export type PictureHeader = Omit<PictureFile, "file" | "range">;

export function pictureKey({ file, range }: { file?: string; range?: ByteRange }): string {
  return range ? `${file} ${range}` : `${file}`;
}
