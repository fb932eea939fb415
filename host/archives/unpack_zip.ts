import type { FileEntry } from "@zip.js/zip.js/lib/zip-core-native.js";
import { FileError, joined, type PackFiles, quoted } from "../../packs/mod.ts";
import type { Spool } from "../disk/spool.ts";
import { unpackEntry } from "../zip/unpack_entry.ts";
import { type ArchiveEntry, requireUnpackable, spooledFiles } from "./archive_contents.ts";
import type { Unpacking } from "./unpacking.ts";
import { zipNames } from "./zip_names.ts";

const BREATH_MS = 50;
const SAMPLED = /\.(txt|rw|cfg|csv)$/i;
const SAMPLE_BYTES = 4096;
const MOST_SAMPLES = 16;

function entryOf({ uncompressedSize, symlink, encrypted }: FileEntry, name: string): ArchiveEntry {
  return { name, sizeBytes: uncompressedSize, isLink: Boolean(symlink), isEncrypted: encrypted };
}

/** `files` are those of the zip at `path`, stored or deflated. */
export async function unpackZip(
  path: string,
  files: readonly FileEntry[],
  spool: Spool,
  { signal, encoding, report }: Unpacking,
): Promise<PackFiles> {
  const totalBytes = requireUnpackable(files.map((file) => entryOf(file, file.filename)), spool);
  const startByte = spool.sizeBytes;
  const samples: Uint8Array[] = [];
  let breathMs = 0;
  for (const file of files) {
    const from = spool.sizeBytes;
    try {
      for await (const chunk of unpackEntry(path, file)) {
        spool.append(chunk);
        if (performance.now() < breathMs) continue;
        report((spool.sizeBytes - startByte) / (totalBytes || 1));
        await new Promise((resolve) => setTimeout(resolve));
        signal.throwIfAborted();
        breathMs = performance.now() + BREATH_MS;
      }
    } catch (error) {
      throw error instanceof FileError
        ? new FileError(joined([quoted(file.filename), error.reason], ": "))
        : error;
    }
    if (samples.length === MOST_SAMPLES || !SAMPLED.test(file.filename)) continue;
    const head = spool.read(from, Math.min(spool.sizeBytes, from + SAMPLE_BYTES));
    const lines = head.subarray(0, head.lastIndexOf(0x0a) + 1);
    if (lines.some((byte) => byte > 0x7f)) samples.push(lines);
  }
  const names = zipNames(files, encoding, samples);
  return spooledFiles(files.map((file, index) => entryOf(file, names[index]!)), spool, startByte);
}
