import { FileError, megabytes, msg } from "../../../packs/mod.ts";
import { ImportError } from "../../source/import_error.ts";
import { pause } from "../../source/pause.ts";
import { type SourceFile, textOf } from "../../source/source_file.ts";
import type { Task } from "../../source/task.ts";
import { gunzipped } from "./gunzipped.ts";
import { jsonBlocks } from "./json_blocks.ts";
import { pbfBlocks } from "./pbf_blocks.ts";
import { EXPECTED, type FileBlock, type Scan } from "./scan.ts";
import { withOwnIds } from "./own_ids.ts";
import { siftBlocks } from "./sift_blocks.ts";
import { placed, TextFault, type TextReader } from "./text_faults.ts";
import { xmlBlocks } from "./xml_blocks.ts";

const GIGABYTE = 1024 ** 3;
/** For a PBF, and for a file in gzip. */
const MOST_PACKED_BYTES = 2 * GIGABYTE;
const MOST_TEXT_BYTES = 8 * GIGABYTE;
const SIGNATURE_BYTES = 32;
const BYTES_BETWEEN_PAUSES = 4 * 1024 * 1024;

const GZIP = "\x1f\x8b";
const PBF = "OSMHeader";
/** How the files start that are often taken for an extract. */
const OTHER_FORMATS = new Map([
  ["BZh", "bzip2"],
  ["PK\x03\x04", "zip"],
  ["\xfd7zXZ", "xz"],
  ["7z\xbc\xaf", "7z"],
  ["\x28\xb5\x2f\xfd", "Zstandard"],
  ["\xff\xe0\x04o5m", "o5m"],
  ["SQLite format", "GeoPackage"],
  ["\0\0\x27\x0a", "Shapefile"],
]);

async function signatureOf(file: SourceFile): Promise<string> {
  let signature = "";
  for await (const chunk of file.chunks()) {
    signature += String.fromCharCode(...chunk.subarray(0, SIGNATURE_BYTES));
    if (signature.length >= SIGNATURE_BYTES) break;
  }
  return signature;
}

function requireWithin(name: string, sizeBytes: number, mostBytes: number): void {
  if (sizeBytes <= mostBytes) return;
  throw new ImportError(
    msg("{file} is over the limit of {limit} for its format: cut your city out of it", {
      file: name,
      limit: megabytes(mostBytes),
    }),
  );
}

/** The same file, which tells of each chunk before it hands it out. */
function watched(file: SourceFile, onRead: (readBytes: number) => unknown): SourceFile {
  return {
    name: file.name,
    sizeBytes: file.sizeBytes,
    async *chunks(): AsyncGenerator<Uint8Array> {
      let readBytes = 0;
      for await (const chunk of file.chunks()) {
        await onRead(readBytes += chunk.length);
        yield chunk;
      }
    },
  };
}

function reporting(file: SourceFile, task: Task): SourceFile {
  const doing = msg("Reading {file}", { file: file.name });
  let pausedAtBytes = 0;
  return watched(file, async (readBytes) => {
    if (Math.abs(readBytes - pausedAtBytes) < BYTES_BETWEEN_PAUSES) return;
    pausedAtBytes = readBytes;
    await pause(task, { doing, share: readBytes / file.sizeBytes });
  });
}

interface BlockReader {
  blocks(): AsyncIterable<FileBlock>;
  /** Unless the format is binary. */
  readonly text?: TextReader;
}

async function readerOf(given: SourceFile, task: Task): Promise<BlockReader> {
  const { name } = given;
  let file = reporting(given, task);
  if ((await signatureOf(given)).startsWith(GZIP)) {
    requireWithin(name, given.sizeBytes, MOST_PACKED_BYTES);
    file = watched(gunzipped(file), (bytes) => requireWithin(name, bytes, MOST_TEXT_BYTES));
  }
  const signature = await signatureOf(file);
  const format = OTHER_FORMATS.entries().find(([start]) => signature.startsWith(start))?.[1];
  if (format) {
    throw new ImportError(
      msg("{file} is a {format} file: unpack or convert it; {expected}", {
        file: name,
        format,
        expected: EXPECTED,
      }),
    );
  }
  const isPbf = signature.startsWith("\0") && signature.includes(PBF);
  requireWithin(name, given.sizeBytes, isPbf ? MOST_PACKED_BYTES : MOST_TEXT_BYTES);
  if (isPbf) return { blocks: () => pbfBlocks(file) };

  const quietly: Task = { signal: task.signal, report: () => {} };
  const text = (): AsyncIterable<string> => textOf(file, quietly);
  let start = "";
  for await (start of text()) if ((start = start.trimStart())) break;
  if (start.startsWith("<")) return { blocks: () => xmlBlocks(name, text), text };
  // Each record of a GeoJSON sequence may start with a separator.
  if (["{", "[", "\x1e"].includes(start[0] ?? "")) {
    return { blocks: () => jsonBlocks(name, text), text };
  }
  const found = start ? msg("none of these") : msg("nothing");
  throw new ImportError(
    msg("Cannot read {file}: {expected}, found {found}", { file: name, expected: EXPECTED, found }),
  );
}

async function scanOf(file: SourceFile, task: Task): Promise<Scan> {
  const { blocks, text } = await readerOf(file, task);
  return async (sieve) => {
    try {
      await siftBlocks(file, blocks(), sieve);
    } catch (error) {
      throw error instanceof TextFault && text ? await placed(error, file.name, text) : error;
    }
  };
}

async function naming<Result>(file: SourceFile, work: Promise<Result>): Promise<Result> {
  try {
    return await work;
  } catch (error) {
    if (!(error instanceof FileError)) throw error;
    throw new ImportError(
      msg("Cannot read {name}: {reason}", { name: file.name, reason: error.reason }),
    );
  }
}

/** Scans several files as one, whatever their formats. */
export async function openScan(files: readonly SourceFile[], task: Task): Promise<Scan> {
  const scans: Scan[] = [];
  for (const file of files) scans.push(await naming(file, scanOf(file, task)));
  return async (sieve) => {
    for (const [index, file] of files.entries()) {
      task.signal.throwIfAborted();
      await naming(file, scans[index]!(withOwnIds(sieve, index)));
    }
  };
}
