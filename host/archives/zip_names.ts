import type { FileEntry } from "@zip.js/zip.js/lib/zip-core-native.js";
import { decodeText } from "../../packs/mod.ts";

/** Windows names a zip's files in these as it writes texts. For other languages it has two code pages. */
const EAST_ASIAN = /^(shift.?jis|sjis|gb|big5|euc|cp9|windows-9)/i;
/** A Western accent and the letter after it can pass for one character, but seldom for two. */
const EAST_ASIAN_WORD = /[\u3040-\ud7af]{2}/;
const MOST_NAMES_JUDGED = 1000;

function isUnmarked({ filenameUTF8, rawFilename }: FileEntry): boolean {
  return !filenameUTF8 && rawFilename.some((byte) => byte > 0x7f);
}

function joinedLines(lines: readonly Uint8Array[]): Uint8Array {
  return Uint8Array.from(lines.flatMap((line) => [...line, 0x0a]));
}

function encodingOf(
  names: Uint8Array,
  named: string | undefined,
  samples: readonly Uint8Array[],
): string | undefined {
  if (decodeText(names).guess === undefined) return "utf-8";
  const encoding = named ?? decodeText(joinedLines([names, ...samples])).guess ?? "";
  if (!EAST_ASIAN.test(encoding)) return undefined;
  const { text } = decodeText(names, encoding);
  return !text.includes("\ufffd") && (named || EAST_ASIAN_WORD.test(text)) ? encoding : undefined;
}

/**
 * An old zip does not say which encoding its names are in. They are short, so `samples` of its texts
 * are judged with them. Failing that they stay in code page 437, whose other readings `FileFinder` tries.
 */
export function zipNames(
  entries: readonly FileEntry[],
  named: string | undefined,
  samples: readonly Uint8Array[],
): string[] {
  const unmarked = entries.filter(isUnmarked).slice(0, MOST_NAMES_JUDGED);
  const names = joinedLines(unmarked.map(({ rawFilename }) => rawFilename));
  const encoding = encodingOf(names, named, samples);
  return entries.map((entry) =>
    encoding && isUnmarked(entry) ? decodeText(entry.rawFilename, encoding).text : entry.filename
  );
}
