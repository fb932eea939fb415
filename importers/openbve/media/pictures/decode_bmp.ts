import { decode } from "bmp-ts";
import { FileError, msg } from "../../../../packs/mod.ts";
import { type Raster, requirePixelRoom } from "./raster.ts";

const FILE_HEADER_BYTES = 14;
const OS2_HEADER_BYTES = 12;
const PLAIN_HEADER_BYTES = 40;
/** The plain header, and then a mask each for red, green, blue and alpha. */
const MASKED_HEADER_BYTES = 56;
const RUN_LENGTHS = [1, 2];
const BIT_FIELDS = 3;
const ALPHA_BIT_FIELDS = 6;

interface BmpHeader {
  readonly width: number;
  /** Below 0 if the top row comes first. */
  readonly height: number;
  readonly depth: number;
  readonly compression: number;
  readonly masks: readonly number[];
  readonly paletteAt: number;
  readonly entryBytes: number;
  readonly pixelsAt: number;
}

function readHeader(bytes: Uint8Array): BmpHeader {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const word = (at: number): number => at + 4 <= bytes.length ? view.getUint32(at, true) : 0;
  const size = word(14);
  const isOs2 = size === OS2_HEADER_BYTES;
  const depth = word(isOs2 ? 24 : 28) & 0xffff;
  const compression = size < 20 ? 0 : word(30);
  const hasMasks = compression === BIT_FIELDS || compression === ALPHA_BIT_FIELDS;
  const maskCount = compression === ALPHA_BIT_FIELDS || size >= MASKED_HEADER_BYTES ? 4 : 3;
  const usualMasks = depth === 16 ? [0x7c00, 0x3e0, 0x1f, 0] : [0xff0000, 0xff00, 0xff, 0];
  const paletteAt = FILE_HEADER_BYTES +
    Math.max(size, hasMasks ? PLAIN_HEADER_BYTES + 4 * maskCount : 0);
  const entryBytes = isOs2 ? 3 : 4;
  const colours = depth > 8 ? 0 : Math.min(2 ** depth, (size >= 36 && word(46)) || Infinity);
  const stated = word(10);
  const isStatedSound = stated < bytes.length && stated >= paletteAt + Math.min(colours, 1);
  return {
    width: isOs2 ? word(18) & 0xffff : word(18) | 0,
    height: isOs2 ? word(20) & 0xffff : word(22) | 0,
    depth,
    compression,
    masks: usualMasks.map((usual, index) =>
      hasMasks && index < maskCount ? word(54 + 4 * index) : usual
    ),
    paletteAt,
    entryBytes,
    pixelsAt: isStatedSound ? stated : paletteAt + colours * entryBytes,
  };
}

/**
 * The same picture under a sound header. Real files have OS/2 headers, wrong sizes and offsets, short
 * palettes and missing last rows, none of which the decoder takes.
 */
function mended(bytes: Uint8Array, header: BmpHeader): Uint8Array {
  const { width, height, depth, compression, masks, paletteAt, entryBytes, pixelsAt } = header;
  const colours = depth > 8 ? 0 : 2 ** depth;
  const start = FILE_HEADER_BYTES + MASKED_HEADER_BYTES + 4 * colours;
  const pixels = bytes.subarray(pixelsAt);
  const isRunLengths = RUN_LENGTHS.includes(compression) && (depth === 4 || depth === 8);
  const needed = isRunLengths
    ? pixels.length
    : Math.ceil(width * depth / 32) * 4 * Math.abs(height);
  if (pixels.length < needed / 2) throw new FileError(msg("it is cut short"));
  const whole = new Uint8Array(start + needed);
  const view = new DataView(whole.buffer);
  whole.set(bytes.subarray(0, 2));
  const fields = [start, MASKED_HEADER_BYTES, width, height, 1 + depth * 0x10000];
  [...fields, isRunLengths ? compression : 0, needed, 0, 0, colours, 0, ...masks].forEach(
    (value, index) => view.setUint32(10 + 4 * index, value, true),
  );
  for (let entry = 0; entry < colours; entry++) {
    const at = paletteAt + entry * entryBytes;
    whole.set(bytes.subarray(at, Math.min(at + 3, pixelsAt)), start - 4 * (colours - entry));
  }
  whole.set(pixels.subarray(0, needed), start);
  return whole;
}

/** The decoder leaves the low bits of a short channel empty, so that pure blue would miss its colour key. */
function stretchChannels(rgba: Uint8Array, masks: readonly number[]): void {
  masks.forEach((mask, channel) => {
    const bits = mask.toString(2).replaceAll("0", "").length;
    if (bits === 0 || bits >= 8) return;
    const factor = 255 / (256 - 2 ** (8 - bits));
    for (let at = channel; at < rgba.length; at += 4) rgba[at] = Math.round(rgba[at]! * factor);
  });
}

export function decodeBmp(bytes: Uint8Array): Raster {
  const header = readHeader(bytes);
  const { width, depth, masks } = header;
  const height = Math.abs(header.height);
  requirePixelRoom(width, height);
  if (depth > 32) throw new FileError(msg("it has no pixels"));
  const { data } = decode(Buffer.from(mended(bytes, header).buffer), { toRGBA: true });
  const rgba = new Uint8Array(data.buffer, data.byteOffset, data.length);
  if (depth === 16) stretchChannels(rgba, masks);
  const hasAlpha = masks[3] !== 0 && rgba.some((value, at) => at % 4 === 3 && value > 0);
  if (!hasAlpha) { for (let at = 3; at < rgba.length; at += 4) rgba[at] = 255; }
  return { width, height, rgba };
}
