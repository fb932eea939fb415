import { Gunzip } from "fflate";
import { messageOf, msg } from "../../../packs/mod.ts";
import { ImportError } from "../../source/import_error.ts";
import type { SourceFile } from "../../source/source_file.ts";

/** Gzip may swell a thousand times, so it is fed by little. */
const FEED_BYTES = 32 * 1024;

export function gunzipped(file: SourceFile): SourceFile {
  return {
    name: file.name,
    sizeBytes: file.sizeBytes,
    async *chunks(): AsyncGenerator<Uint8Array> {
      const unpacked: Uint8Array[] = [];
      const gunzip = new Gunzip((bytes) => unpacked.push(bytes));
      const feed = (bytes: Uint8Array, isLast: boolean): Uint8Array[] => {
        try {
          gunzip.push(bytes, isLast);
        } catch (error) {
          throw new ImportError(
            msg("{file} is damaged or cut short: {reason}", {
              file: file.name,
              reason: messageOf(error),
            }),
          );
        }
        return unpacked.splice(0);
      };
      for await (const chunk of file.chunks()) {
        for (let at = 0; at < chunk.length; at += FEED_BYTES) {
          yield* feed(chunk.subarray(at, at + FEED_BYTES), false);
        }
      }
      yield* feed(new Uint8Array(), true);
    },
  };
}
