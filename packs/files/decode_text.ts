/** The one place where a stranger's bytes become text. Pages are only ever sent UTF-8. */
import { getBOMEncoding, normalizeEncoding } from "@exodus/bytes/encoding-lite.js";
import { EncodingDetector } from "chardetng-wasm/dist/chardetng_wasm.js";
import iconv from "iconv-lite";

export interface DecodedText {
  readonly text: string;
  /** The encoding, if nothing in the file named it and it had to be guessed. */
  readonly guess?: string;
}

/** One that says UTF is passed over: Notepad leaves it in a file that it saves as ANSI. */
const DECLARATION = /^\s*<\?xml\s[^>]*?encoding\s*=\s*["']\s*(?!utf)([^"'\s]+)/i;
/** The detector takes a country's domain as a hint. A Western one keeps the format's promise to Windows-1252. */
const WESTERN_DOMAIN = "uk";
/** The detector takes a seventh of a second for this much, from the first accent on. */
const SAMPLE_BYTES = 1024 * 1024;

/** XML with no mark is UTF-16 if its first character takes two bytes, as its standard has it. */
function unmarkedUtf16([first, second]: Uint8Array): string | undefined {
  return first && second === 0 ? "utf-16le" : first === 0 && second ? "utf-16be" : undefined;
}

function asUtf8(bytes: Uint8Array, isCut = false): string | undefined {
  if (unmarkedUtf16(bytes)) return undefined;
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes, { stream: isCut });
  } catch {
    return undefined;
  }
}

/** By its byte-order mark or its XML declaration. */
function statedEncoding(bytes: Uint8Array): string | undefined {
  const label = getBOMEncoding(bytes) ?? unmarkedUtf16(bytes) ??
    DECLARATION.exec(iconv.decode(bytes.subarray(0, 1024), "latin1"))?.[1] ?? "";
  const encoding = normalizeEncoding(label) ?? label;
  return iconv.encodingExists(encoding) ? encoding : undefined;
}

/** By chardetng, the detector in Firefox. */
function detectedEncoding(bytes: Uint8Array): string {
  const detector = EncodingDetector.new();
  detector.feed(bytes.subarray(0, bytes.findIndex((byte) => byte > 0x7f) + SAMPLE_BYTES));
  const encoding = detector.guess(WESTERN_DOMAIN, false);
  detector.free();
  return encoding;
}

/** `named` is an encoding that the user gave, which overrules the bytes. */
export function decodeText(bytes: Uint8Array, named?: string): DecodedText {
  const text = named === undefined ? asUtf8(bytes) : undefined;
  if (text !== undefined) return { text };
  const stated = named ?? statedEncoding(bytes);
  if (stated !== undefined) return { text: iconv.decode(bytes, stated) };
  const guess = detectedEncoding(bytes);
  return { text: iconv.decode(bytes, guess), guess };
}

/** For a file that is too large to hold: a function from each of its pieces to text. `start` is the first. */
export function streamDecoder(start: Uint8Array): (piece: Uint8Array) => string {
  const isUtf8 = asUtf8(start, true) !== undefined;
  const encoding = isUtf8 ? "utf-8" : statedEncoding(start) ?? detectedEncoding(start);
  const decoder = iconv.getDecoder(encoding);
  return (piece) => decoder.write(piece as Parameters<typeof decoder.write>[0]);
}

/** Whether `decodeText` can be given this name. */
export function isEncoding(name: string): boolean {
  return iconv.encodingExists(name);
}
