import type { SeekableFile } from "../../importers/mod.ts";
import { FileError } from "../../packs/mod.ts";
import { reasonOf } from "../input_error.ts";

const CHUNK_BYTES = 1024 * 1024;

export function diskFile(path: string): Omit<SeekableFile, "name"> {
  const sizeBytes = asFileError(() => Deno.statSync(path).size);
  return {
    sizeBytes,
    bytesAt: (offset, count) =>
      asFileError(() => {
        using file = Deno.openSync(path);
        file.seekSync(offset, Deno.SeekMode.Start);
        const bytes = new Uint8Array(Math.max(0, Math.min(count, sizeBytes - offset)));
        let filled = 0;
        while (filled < bytes.length) filled += file.readSync(bytes.subarray(filled)) ?? Infinity;
        return bytes;
      }),
    async *chunks(): AsyncGenerator<Uint8Array> {
      try {
        using file = await Deno.open(path);
        for (;;) {
          const chunk = new Uint8Array(CHUNK_BYTES);
          const count = await file.read(chunk);
          if (count === null) return;
          yield chunk.subarray(0, count);
        }
      } catch (error) {
        throw new FileError(reasonOf(error));
      }
    },
  };
}

export function asFileError<Result>(action: () => Result): Result {
  try {
    return action();
  } catch (error) {
    throw new FileError(reasonOf(error));
  }
}
