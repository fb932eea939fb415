import { closeSync, openSync, readSync } from "node:fs";
import { crc32, inflateRawSync } from "node:zlib";
import { FileError, memoryFiles, type PackFiles } from "../../../packs/mod.ts";
import { reasonOf } from "../../input_error.ts";
import { packEntries, STORED } from "./pack_entries.ts";
import { type ByteSource, dataOffsetOf, readZipDirectory, type ZipEntry } from "./zip_directory.ts";

/** The file is opened for each read, so that nothing is held open while a pack is played. */
export function fileSource(path: string): ByteSource {
  const sizeBytes = Deno.statSync(path).size;
  return {
    sizeBytes,
    read(offset, count): Uint8Array {
      const bytes = new Uint8Array(Math.max(0, Math.min(count, sizeBytes - offset)));
      if (bytes.length === 0) return bytes;
      let descriptor: number | undefined;
      try {
        descriptor = openSync(path, "r");
        return bytes.subarray(0, readSync(descriptor, bytes, 0, bytes.length, offset));
      } catch (error) {
        throw new FileError(reasonOf(error));
      } finally {
        if (descriptor !== undefined) closeSync(descriptor);
      }
    },
  };
}

export function damagedEntry(): FileError {
  return new FileError(
    "the zip is damaged here: the file does not unpack to its stated size and checksum",
  );
}

function unpack(source: ByteSource, entry: ZipEntry): Uint8Array {
  const packed = source.read(dataOffsetOf(source, entry), entry.packedBytes);
  let bytes: Uint8Array;
  try {
    bytes = entry.method === STORED || entry.sizeBytes + packed.length === 0
      ? packed
      : inflateRawSync(packed, { maxOutputLength: entry.sizeBytes || 1 });
  } catch {
    throw damagedEntry();
  }
  if (bytes.length !== entry.sizeBytes || crc32(bytes) !== entry.crc) throw damagedEntry();
  return bytes;
}

/** A pack that is a zip. Each file is unpacked only when it is read. */
export function zipFiles(source: ByteSource): PackFiles {
  const entries = packEntries(readZipDirectory(source));
  return memoryFiles(
    new Map(
      entries.entries().map(([path, entry]) => [path, {
        sizeBytes: entry.sizeBytes,
        read: () => unpack(source, entry),
      }]),
    ),
  );
}
