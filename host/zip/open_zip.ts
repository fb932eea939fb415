import {
  type Entry,
  ERR_EOCDR_NOT_FOUND,
  ERR_SPLIT_ZIP_FILE,
  ZipReader,
} from "@zip.js/zip.js/lib/zip-core-native.js";
import { FileError, LIMITS, type Message, msg } from "../../packs/mod.ts";
import { readRange } from "../disk/read_range.ts";
import { packEntries } from "./pack_entries.ts";
import { unpackEntry } from "./unpack_entry.ts";
import { ZipFileReader } from "./zip_file_reader.ts";

export interface ZippedFile {
  readonly sizeBytes: number;
  /** Throws a `FileError`, at the latest after the last chunk, if the file is not what the zip says. */
  chunks(): AsyncIterable<Uint8Array>;
}

const READING = {
  // `packEntries` judges the names, and says what is wrong with one.
  filenameValidation: "tolerant",
  // In the zips that the first release built, a file's own header has other flags than the list gives it.
  checkLocalDirectory: false,
} as const;

/** By their first bytes. */
const NOT_ZIPS: readonly (readonly [RegExp, Message])[] = [
  [/^Rar!/, msg("it is a RAR archive, and a pack must be a zip")],
  [/^7z\xbc\xaf/, msg("it is a 7z archive, and a pack must be a zip")],
  [/^.\x8b/s, msg("it is a gzip archive, and a pack must be a zip")],
  [/^\s*<(!doctype html|html)/i, msg("it is a web page, and a pack must be a zip")],
];

function whyUnreadable(path: string, { message }: Error): Message {
  if (message === ERR_SPLIT_ZIP_FILE) return msg("it is one part of a split zip");
  const head = String.fromCharCode(...readRange(path, 0, 256));
  if (!head.startsWith("PK")) {
    return NOT_ZIPS.find(([mark]) => mark.test(head))?.[1] ?? msg("it is not a zip");
  }
  return message === ERR_EOCDR_NOT_FOUND
    ? msg("the zip is cut short: its download may not have finished")
    : msg("the zip is damaged: its list of files cannot be read");
}

/** Throws a `FileError` if it is no zip, or has too many. */
export async function listEntries(path: string): Promise<Entry[]> {
  const zip = new ZipReader(new ZipFileReader(path), READING);
  const entries: Entry[] = [];
  try {
    for await (const entry of zip.getEntriesGenerator()) {
      // Each file may come with an entry for its folder.
      if (entries.push(entry) <= 2 * LIMITS.files) continue;
      throw new FileError(
        msg("it has more than {limit:,} files, which is the limit", { limit: LIMITS.files }),
      );
    }
    return entries;
  } catch (error) {
    throw error instanceof FileError ? error : new FileError(whyUnreadable(path, error as Error));
  }
}

/** A zip's files by their paths, without the folders that wrap them. Throws a `FileError` if it is not safe to unpack. */
export async function openZip(
  path: string,
  mostBytes: number = LIMITS.unpackedBytes,
): Promise<Map<string, ZippedFile>> {
  return new Map(
    packEntries(await listEntries(path), mostBytes).entries().map(([name, entry]) => [name, {
      sizeBytes: entry.uncompressedSize,
      chunks: () => unpackEntry(path, entry),
    }]),
  );
}
