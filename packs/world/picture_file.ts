import type { ByteRange } from "./material.ts";

/** What the header says of a picture that a worker can decode: a PNG, JPEG, WebP or BMP. */
export interface PictureFile {
  readonly file: string;
  readonly range?: ByteRange;
  readonly width: number;
  readonly height: number;
  /** Some of it may be transparent. */
  readonly hasAlpha: boolean;
}

export function pictureKey({ file, range }: { file?: string; range?: ByteRange }): string {
  return range ? `${file} ${range}` : `${file}`;
}
