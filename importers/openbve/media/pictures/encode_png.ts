/** Writes a PNG through the runtime's own zlib, which is several times faster than one in JavaScript. */
import { pixelsOf, type Raster } from "./raster.ts";

const SIGNATURE = [0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a];
const COLOUR_TYPES = { rgb: 2, indexed: 3, rgba: 6 };
const SUBTRACT_LEFT = 1;
const PALETTE_SIZE = 256;
const HASH_BITS = 12;

const CRC_TABLE = new Uint32Array(256).map((_, crc) => {
  for (let bit = 0; bit < 8; bit++) crc = crc & 1 ? 0xedb88320 ^ crc >>> 1 : crc >>> 1;
  return crc;
});

/** Rows that each begin with the number of their filter, and the chunks that explain them. */
interface Scanlines {
  readonly colourType: number;
  readonly rows: Uint8Array<ArrayBuffer>;
  readonly chunks: readonly Uint8Array<ArrayBuffer>[];
}

function chunk(type: string, data: ArrayLike<number>): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(data.length + 12);
  const view = new DataView(bytes.buffer);
  view.setUint32(0, data.length);
  bytes.set(new TextEncoder().encode(type), 4);
  bytes.set(data, 8);
  let crc = -1;
  for (let at = 4; at < data.length + 8; at++) {
    crc = CRC_TABLE[(crc ^ bytes[at]!) & 255]! ^ crc >>> 8;
  }
  view.setUint32(data.length + 8, ~crc);
  return bytes;
}

/** Nothing if it has too many colours for a palette. */
function indexedRows(raster: Raster): Scanlines | undefined {
  const { width, height } = raster;
  const pixels = pixelsOf(raster);
  const rows = new Uint8Array((width + 1) * height);
  const palette = new Uint32Array(PALETTE_SIZE);
  const slots = new Int16Array(2 ** HASH_BITS).fill(-1);
  let colours = 0;
  for (let row = 0, at = 0; row < height; row++) {
    for (const end = at + width; at < end; at++) {
      const pixel = pixels[at]!;
      let slot = Math.imul(pixel, 0x9e3779b1) >>> (32 - HASH_BITS);
      while (slots[slot]! >= 0 && palette[slots[slot]!] !== pixel) slot = (slot + 1) % slots.length;
      if (slots[slot]! < 0) {
        if (colours === PALETTE_SIZE) return undefined;
        palette[colours] = pixel;
        slots[slot] = colours++;
      }
      rows[at + row + 1] = slots[slot]!;
    }
  }
  const entries = new Uint8Array(palette.buffer, 0, colours * 4);
  const alphas = entries.filter((_, at) => at % 4 === 3);
  const chunks = [chunk("PLTE", entries.filter((_, at) => at % 4 < 3))];
  if (alphas.some((alpha) => alpha < 255)) chunks.push(chunk("tRNS", alphas));
  return { colourType: COLOUR_TYPES.indexed, rows, chunks };
}

function directRows(raster: Raster): Scanlines {
  const { width, height, rgba } = raster;
  const channels = pixelsOf(raster).some((pixel) => pixel < 0xff000000) ? 4 : 3;
  const rows = new Uint8Array((width * channels + 1) * height);
  for (let row = 0, from = 0, to = 0; row < height; row++) {
    rows[to++] = SUBTRACT_LEFT;
    for (let column = 0; column < width; column++, from += 4) {
      for (let at = from; at < from + channels; at++) {
        rows[to++] = column === 0 ? rgba[at]! : rgba[at]! - rgba[at - 4]!;
      }
    }
  }
  return { colourType: channels === 4 ? COLOUR_TYPES.rgba : COLOUR_TYPES.rgb, rows, chunks: [] };
}

export async function encodePng(raster: Raster): Promise<Uint8Array> {
  const { colourType, rows, chunks } = indexedRows(raster) ?? directRows(raster);
  const header = Uint8Array.of(0, 0, 0, 0, 0, 0, 0, 0, 8, colourType, 0, 0, 0);
  new DataView(header.buffer).setUint32(0, raster.width);
  new DataView(header.buffer).setUint32(4, raster.height);
  const deflated = new Blob([rows]).stream().pipeThrough(new CompressionStream("deflate"));
  return await new Blob([
    Uint8Array.from(SIGNATURE),
    chunk("IHDR", header),
    ...chunks,
    chunk("IDAT", await new Response(deflated).bytes()),
    chunk("IEND", []),
  ]).bytes();
}
