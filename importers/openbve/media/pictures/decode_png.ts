import { decode } from "fast-png";
import type { Raster } from "./raster.ts";

export function decodePng(bytes: Uint8Array): Raster {
  const { width, height, data, depth, channels, palette, transparency } = decode(bytes);
  const rgba = new Uint8Array(width * height * 4);
  const most = 2 ** depth - 1;
  const rowLength = depth < 8 ? Math.ceil(width * depth / 8) : width * channels;
  const sample = (row: number, index: number): number =>
    depth >= 8
      ? data[row * rowLength + index]!
      : data[row * rowLength + (index * depth >> 3)]! >> (8 - depth - index * depth % 8) & most;
  const step = channels < 3 ? 0 : 1;
  const toByte = 255 / most;
  for (let row = 0, at = 0; row < height; row++) {
    for (let first = 0; first < width * channels; first += channels, at += 4) {
      const red = sample(row, first);
      if (palette && channels === 1) {
        const entry = palette[red] ?? [0, 0, 0];
        for (let part = 0; part < 4; part++) rgba[at + part] = entry[part] ?? 255;
        continue;
      }
      const green = sample(row, first + step);
      const blue = sample(row, first + 2 * step);
      const isClear = transparency?.[0] === red && transparency[step] === green &&
        transparency[2 * step] === blue;
      const alpha = channels % 2 === 0 ? sample(row, first + channels - 1) : isClear ? 0 : most;
      rgba[at] = red * toByte + 0.5;
      rgba[at + 1] = green * toByte + 0.5;
      rgba[at + 2] = blue * toByte + 0.5;
      rgba[at + 3] = alpha * toByte + 0.5;
    }
  }
  return { width, height, rgba };
}
