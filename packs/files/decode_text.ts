/** The one place where a stranger's bytes become text. Pages are only ever sent UTF-8. */
import { analyse } from "chardet";
import iconv from "iconv-lite";

export interface DecodedText {
  readonly text: string;
  /** The encoding, if nothing in the file named it and it had to be guessed. */
  readonly guess?: string;
}

/** chardet takes about a second for each megabyte, so it sees only this much, round the first accent. */
const SAMPLE_BYTES = 64 * 1024;
/** The confidence that chardet has in any encoding in which the bytes are merely legal. */
const NO_EVIDENCE = 10;
const DECLARATION = /^\s*<\?xml\s[^>]*?encoding\s*=\s*["']\s*(?!utf)([^"'\s]+)/i;
/** The code pages in which Windows names a zip's files, by its maker's country. */
const OEM_CODE_PAGES = [720, 737, 775, 850, 852, 855, 857, 862, 866, 874, 932, 936, 949, 950, 1258];

/** Never left to chardet, which can rank another encoding above UTF-8 that has few accents. */
function asUtf8(bytes: Uint8Array, isCut = false): string | undefined {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes, { stream: isCut });
  } catch {
    return undefined;
  }
}

/** The last character may be cut in two. */
function canRead(sample: Uint8Array, encoding: string): boolean {
  return iconv.encodingExists(encoding) &&
    !iconv.decode(sample, encoding).slice(0, -1).includes("\ufffd");
}

/** As an XML declaration names it, or else as chardet finds it. */
function otherEncodingOf(bytes: Uint8Array): { encoding: string; isGuess: boolean } {
  const declared = DECLARATION.exec(iconv.decode(bytes.subarray(0, 1024), "latin1"))?.[1] ?? "";
  const from = Math.max(0, bytes.findIndex((byte) => byte > 0x7f) - SAMPLE_BYTES / 2);
  const sample = bytes.subarray(from, from + SAMPLE_BYTES);
  const found = analyse(sample).filter(({ confidence }) => confidence > NO_EVIDENCE).map((
    { name },
  ) => name);
  const name = [declared, ...found].find((name) => canRead(sample, name)) ?? "windows-1252";
  return {
    // What is called Latin-1 has Windows's quotes and euro sign, as browsers also take it.
    encoding: name.replace(/^(iso-?8859-1|latin-?1)$/i, "windows-1252"),
    isGuess: name !== declared && !/^UTF-(16|32)/.test(name),
  };
}

/** `named` is an encoding that the user gave, which overrules the bytes. */
export function decodeText(bytes: Uint8Array, named?: string): DecodedText {
  if (named !== undefined) return { text: iconv.decode(bytes, named) };
  const text = asUtf8(bytes);
  if (text !== undefined) return { text };
  const { encoding, isGuess } = otherEncodingOf(bytes);
  return { text: iconv.decode(bytes, encoding), guess: isGuess ? encoding : undefined };
}

/** For a file that is too large to hold: a function from each of its pieces to text. `start` is the first. */
export function streamDecoder(start: Uint8Array): (piece: Uint8Array) => string {
  const isUtf8 = asUtf8(start, true) !== undefined;
  const decoder = iconv.getDecoder(isUtf8 ? "utf-8" : otherEncodingOf(start).encoding);
  return (piece) => decoder.write(piece as Parameters<typeof decoder.write>[0]);
}

/** A zip does not say which code page its names are in, so they are read as 437. These are the other readings. */
export function otherReadingsOf(name: string): string[] {
  if (/^\p{ASCII}*$/u.test(name)) return [];
  const bytes = iconv.encode(name, "cp437");
  if (iconv.decode(bytes, "cp437") !== name) return [];
  return OEM_CODE_PAGES.map((codePage) => iconv.decode(bytes, `cp${codePage}`));
}

/** Whether `decodeText` can be given this name. */
export function isEncoding(name: string): boolean {
  return iconv.encodingExists(name);
}
