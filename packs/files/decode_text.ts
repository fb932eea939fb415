/** The one place where a stranger's bytes become text. Pages are only ever sent UTF-8. */
import { getBOMEncoding, normalizeEncoding } from "@exodus/bytes/encoding-lite.js";
import { EncodingDetector } from "chardetng-wasm/dist/chardetng_wasm.js";
import iconv from "iconv-lite";

export interface DecodedText {
  readonly text: string;
  /** The encoding, if it is not UTF-8 and nothing in the file named it. */
  readonly guess?: string;
}

/** One that says UTF is passed over: Notepad leaves it in a file that it saves as ANSI. */
const DECLARATION = /^\s*<\?xml\s[^>]*?encoding\s*=\s*["']\s*(?!utf)([^"'\s]+)/i;
/** The detector takes a country's domain as a hint. A Western one keeps the format's promise to Windows-1252. */
const WESTERN_DOMAIN = "uk";
const PIECE_BYTES = 64 * 1024;
/** The detector skips ASCII, and from the first accent on takes a seventh of a second for this many. */
const MOST_PIECES_WEIGHED = 16;

/** By chardetng, the detector in Firefox. It tells UTF-8 too. */
function detectedEncoding(bytes: Uint8Array, isWhole: boolean): string {
  const detector = EncodingDetector.new();
  let weighed = 0;
  for (let at = 0; at < bytes.length && weighed < MOST_PIECES_WEIGHED; at += PIECE_BYTES) {
    const end = at + PIECE_BYTES;
    if (detector.feed(bytes.subarray(at, end), isWhole && end >= bytes.length)) weighed++;
  }
  const encoding = detector.guess(WESTERN_DOMAIN, true);
  detector.free();
  return encoding;
}

/** What a file says of itself: by its mark, by a first character of two bytes, or by its declaration. */
function statedEncoding(bytes: Uint8Array, detected: string): string | undefined {
  const marked = getBOMEncoding(bytes);
  if (marked) return marked;
  const [first, second] = bytes;
  if (first && second === 0) return "utf-16le";
  if (first === 0 && second) return "utf-16be";
  if (detected === "UTF-8") return undefined;
  const declared = DECLARATION.exec(String.fromCharCode(...bytes.subarray(0, 1024)))?.[1];
  return declared !== undefined && isEncoding(declared) ? declared : undefined;
}

/** iconv-lite knows the names that the web does not, such as `cp932` and `IBM850`. */
function decoderOf(encoding: string): (bytes: Uint8Array, isLast: boolean) => string {
  if (isWebEncoding(encoding)) {
    const decoder = new TextDecoder(encoding);
    return (bytes, isLast) => decoder.decode(bytes, { stream: !isLast });
  }
  const decoder = iconv.getDecoder(encoding);
  return (bytes, isLast) =>
    decoder.write(bytes as Parameters<typeof decoder.write>[0]) + (isLast && decoder.end() || "");
}

/** The web calls those that it refuses to decode "replacement". */
function isWebEncoding(name: string): boolean {
  return (normalizeEncoding(name) ?? "replacement") !== "replacement";
}

/** Whether `decodeText` can be given this name. */
export function isEncoding(name: string): boolean {
  return isWebEncoding(name) || iconv.encodingExists(name);
}

/** `named` is an encoding that the user gave, which overrules the bytes. */
export function decodeText(bytes: Uint8Array, named?: string): DecodedText {
  if (named !== undefined) return { text: decoderOf(named)(bytes, true) };
  const detected = detectedEncoding(bytes, true);
  const stated = statedEncoding(bytes, detected);
  const text = decoderOf(stated ?? detected)(bytes, true);
  return stated !== undefined || detected === "UTF-8" ? { text } : { text, guess: detected };
}

/** For a file that is too large to hold: a function from each of its pieces to text. `start` is the first. */
export function streamDecoder(start: Uint8Array): (piece: Uint8Array) => string {
  const detected = detectedEncoding(start, false);
  const decode = decoderOf(statedEncoding(start, detected) ?? detected);
  return (piece) => decode(piece, false);
}
