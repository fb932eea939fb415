import type { FileEntry } from "@zip.js/zip.js/lib/zip-core-native.js";
import { decodeText } from "../../packs/mod.ts";

/** Windows names a zip's files in these as it writes texts. For other languages it has two code pages. */
const EAST_ASIAN = /^(shift.?jis|gb|big5|euc|cp9|windows-9)/i;

function isUnmarked({ filenameUTF8, rawFilename }: FileEntry): boolean {
  return !filenameUTF8 && rawFilename.some((byte) => byte > 0x7f);
}

function joinedLines(lines: readonly Uint8Array[]): Uint8Array {
  return Uint8Array.from(lines.flatMap((line) => [...line, 0x0a]));
}

/**
 * An old zip does not say which encoding its names are in. They are too short to tell by themselves, so
 * `samples` of its texts are judged with them. Failing that they stay in code page 437.
 */
export function zipNames(
  entries: readonly FileEntry[],
  named: string | undefined,
  samples: readonly Uint8Array[],
): string[] {
  const unmarked = entries.filter(isUnmarked).map(({ rawFilename }) => rawFilename);
  const raw = joinedLines(unmarked.slice(0, 1000));
  const isUtf8 = decodeText(raw).guess === undefined;
  const guess = isUtf8 ? "utf-8" : named ?? decodeText(joinedLines([raw, ...samples])).guess;
  const isKnown = guess !== undefined && (isUtf8 || EAST_ASIAN.test(guess)) &&
    !decodeText(raw, guess).text.includes("\ufffd");
  return entries.map((entry) =>
    isKnown && isUnmarked(entry) ? decodeText(entry.rawFilename, guess).text : entry.filename
  );
}
