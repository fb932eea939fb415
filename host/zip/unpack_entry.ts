import { createReadStream } from "node:fs";
import { pipeline } from "node:stream";
import { crc32, createInflateRaw, inflateRawSync } from "node:zlib";
import type { FileEntry } from "@zip.js/zip.js/lib/zip-core-native.js";
import { FileError, msg } from "../../packs/mod.ts";
import { readRange } from "../disk/read_range.ts";
import { STORED } from "./pack_entries.ts";

const CHUNK_BYTES = 1024 * 1024;

/** zip.js finds the data and zlib inflates it. zip.js's own web streams take twice the time, and 60 MB more. */
async function* inflate(path: string, entry: FileEntry): AsyncGenerator<Uint8Array> {
  await entry.getData(new WritableStream(), { checkOverlappingEntryOnly: true });
  const { compressedSize, uncompressedSize, compressionMethod, localDirectory } = entry;
  const start = localDirectory!.dataOffset;
  const isStored = compressionMethod === STORED || compressedSize === 0;
  if (compressedSize === 0 || Math.max(compressedSize, uncompressedSize) <= CHUNK_BYTES) {
    const packed = readRange(path, start, compressedSize);
    const inOnePiece = { chunkSize: uncompressedSize + 64, maxOutputLength: CHUNK_BYTES };
    yield isStored ? packed : inflateRawSync(packed, inOnePiece);
    return;
  }
  const end = start + compressedSize - 1;
  const packed = createReadStream(path, { start, end, highWaterMark: CHUNK_BYTES });
  if (isStored) return yield* packed;
  // A fault in either stream comes out of the last.
  yield* pipeline(packed, createInflateRaw({ chunkSize: CHUNK_BYTES }), () => {});
}

function damaged(): FileError {
  return new FileError(
    msg("the zip is damaged here: the file does not unpack to its stated size and checksum"),
  );
}

/** Never more bytes than the zip at `path` states. Throws a `FileError` if they are not the right ones. */
export async function* unpackEntry(path: string, entry: FileEntry): AsyncGenerator<Uint8Array> {
  let leftBytes = entry.uncompressedSize;
  let checksum = 0;
  try {
    for await (const chunk of inflate(path, entry)) {
      leftBytes -= chunk.length;
      if (leftBytes < 0) break;
      checksum = crc32(chunk, checksum);
      yield chunk;
    }
  } catch (error) {
    throw error instanceof FileError ? error : damaged();
  }
  if (leftBytes !== 0 || checksum !== entry.crc32) throw damaged();
}
