import { disableTypes, imageSize, types } from "image-size";
import { decodeText } from "../files/decode_text.ts";
import { FileError } from "../files/pack_files.ts";
import { LIMITS } from "../limits.ts";
import { msg } from "../messages/mod.ts";
import type { PictureHeader } from "../world/picture_file.ts";
import { parseXml } from "../xml/parse_xml.ts";
import { AssetRefusedError } from "./asset_reader.ts";
import { KTX2_MAGIC, readKtx2 } from "./read_ktx2.ts";

const MEASURED_BY_LIBRARY: readonly string[] = ["png", "jpg", "webp", "bmp"];
disableTypes(types.filter((type) => !MEASURED_BY_LIBRARY.includes(type)));

const WEBM_MAGIC = "\x1a\x45\xdf\xa3";
const TGA_HEADER_BYTES = 18;
const TGA_KINDS = [1, 2, 3, 9, 10, 11];
const BMP_DEPTH_AT = 28;
const PNG_COLOUR_TYPE_AT = 25;
const PNG_ALPHA_BIT = 4;

function latin(bytes: Uint8Array): string {
  return String.fromCharCode(...bytes);
}

function checkSvg(bytes: Uint8Array): void {
  const { text } = decodeText(bytes);
  const { faults: [fault], root } = parseXml(text);
  if (fault) {
    throw new FileError(
      msg("on its line {line}: {reason}", {
        line: text.slice(0, fault.offset).split(/\r\n?|\n/).length,
        reason: fault.reason,
      }),
    );
  }
  if (!/^(\w+:)?svg$/.test(root?.name ?? "")) throw new FileError(msg("its root is not <svg>"));
  if (!text.includes("http://www.w3.org/2000/svg")) {
    throw new FileError(msg('its <svg> needs xmlns="http://www.w3.org/2000/svg"'));
  }
}

/** TGA has no mark of its own, so it is known by its name. */
function tgaSize(bytes: Uint8Array): { width: number; height: number } {
  const kind = bytes[2]!;
  if (bytes.length <= TGA_HEADER_BYTES || !TGA_KINDS.includes(kind)) {
    throw new FileError(msg("it does not begin as a TGA picture does"));
  }
  const view = new DataView(bytes.buffer, bytes.byteOffset);
  const width = view.getUint16(12, true);
  const height = view.getUint16(14, true);
  const isPlain = kind < 9;
  if (isPlain && TGA_HEADER_BYTES + width * height * (bytes[16]! >> 3) > bytes.length) {
    throw new FileError(msg("it is cut short"));
  }
  return { width, height };
}

function hasMark(bytes: Uint8Array, mark: string, after: number): boolean {
  const first = mark.charCodeAt(0);
  for (let at = bytes.lastIndexOf(first); at > after; at = bytes.lastIndexOf(first, at - 1)) {
    if (latin(bytes.subarray(at, at + mark.length)) === mark) return true;
  }
  return false;
}

function isWhole(bytes: Uint8Array, type: string | undefined): boolean {
  if (type === "png") return hasMark(bytes, "IEND", 0);
  // An end mark near the start is that of a thumbnail.
  if (type === "jpg") return hasMark(bytes, "\xff\xd9", bytes.length / 4);
  const view = new DataView(bytes.buffer, bytes.byteOffset);
  return (type === "webp" ? view.getUint32(4, true) + 8 : view.getUint32(2, true)) <= bytes.length;
}

function hasAlpha(bytes: Uint8Array, type: string | undefined): boolean {
  const view = new DataView(bytes.buffer, bytes.byteOffset);
  if (type === "bmp") return bytes[BMP_DEPTH_AT] === 32;
  if (type === "webp") return latin(bytes.subarray(12, 16)) !== "VP8 ";
  if (type !== "png") return false;
  if (bytes[PNG_COLOUR_TYPE_AT]! & PNG_ALPHA_BIT) return true;
  for (let at = 8; at + 8 <= bytes.length; at += 12 + view.getUint32(at)) {
    if (latin(bytes.subarray(at + 4, at + 8)) === "tRNS") return true;
  }
  return false;
}

function rasterSize(bytes: Uint8Array): { width: number; height: number; type?: string } {
  try {
    return imageSize(bytes);
  } catch {
    throw new FileError(
      msg("it is not a PNG, JPEG, WebP, KTX2, SVG, TGA or BMP picture, nor a WebM video"),
    );
  }
}

/** Only its first bytes are read. */
export function checkVideo(bytes: Uint8Array): void {
  if (latin(bytes.subarray(0, 4)) !== WEBM_MAGIC) {
    throw new FileError(msg("it is not a WebM video"));
  }
}

function checkSize({ width, height }: { width: number; height: number }): void {
  if (Math.max(width, height) > LIMITS.textureSidePx) {
    throw new AssetRefusedError(
      msg("it is {width} × {height} pixels, and the limit is {limit:,} on a side", {
        width,
        height,
        limit: LIMITS.textureSidePx,
      }),
    );
  }
  if (width * height === 0) throw new FileError(msg("it has no pixels"));
}

/**
 * Throws if a texture's header shows that a browser could not draw it. Its pixels are not decoded. Gives
 * the header of a PNG, JPEG, WebP, BMP or KTX2.
 */
export function checkTexture(
  bytes: Uint8Array,
  name: string,
): PictureHeader | undefined {
  if (latin(bytes.subarray(0, 4)) === WEBM_MAGIC && /\.webm$/i.test(name)) return undefined;
  if (/\.svg$/i.test(name)) return void checkSvg(bytes);
  if (latin(bytes.subarray(0, KTX2_MAGIC.length)) === KTX2_MAGIC) {
    const header = readKtx2(bytes);
    checkSize(header);
    return header;
  }
  const { width, height, type } = /\.tga$/i.test(name)
    ? { ...tgaSize(bytes), type: "tga" }
    : rasterSize(bytes);
  checkSize({ width, height });
  if (type === "tga") return undefined;
  if (!isWhole(bytes, type)) throw new FileError(msg("it is cut short"));
  return { width, height, hasAlpha: hasAlpha(bytes, type) };
}
