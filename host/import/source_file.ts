import type { Job } from "../store/job.ts";

/** A file of open data, which may be too large to hold. */
export interface SourceFile {
  /** What messages call it. */
  readonly name: string;
  readonly sizeBytes: number;
  chunks(): AsyncIterable<Uint8Array> | Iterable<Uint8Array>;
}

const CHUNK_BYTES = 1024 * 1024;

export function diskFile(path: string, name = path): SourceFile {
  return {
    name,
    sizeBytes: Deno.statSync(path).size,
    async *chunks(): AsyncGenerator<Uint8Array> {
      using file = await Deno.open(path);
      for (;;) {
        const chunk = new Uint8Array(CHUNK_BYTES);
        const count = await file.read(chunk);
        if (count === null) return;
        yield chunk.subarray(0, count);
      }
    },
  };
}

/** By its byte-order mark; or else UTF-8, unless the start is not, as when a spreadsheet has saved it. */
function encodingOf(start: Uint8Array): string {
  if (start[0] === 0xff && start[1] === 0xfe) return "utf-16le";
  if (start[0] === 0xfe && start[1] === 0xff) return "utf-16be";
  try {
    new TextDecoder("utf-8", { fatal: true }).decode(start, { stream: true });
    return "utf-8";
  } catch {
    return "windows-1252";
  }
}

/** Its text a piece at a time, with no byte-order mark. It reports progress, and stops if the job is cancelled. */
export async function* textOf(file: SourceFile, job: Job): AsyncGenerator<string> {
  let decoder: TextDecoder | undefined;
  let readBytes = 0;
  for await (const chunk of file.chunks()) {
    job.signal.throwIfAborted();
    if (file.sizeBytes > CHUNK_BYTES) {
      job.report({ doing: `Reading ${file.name}`, share: readBytes / file.sizeBytes });
    }
    readBytes += chunk.length;
    yield (decoder ??= new TextDecoder(encodingOf(chunk))).decode(chunk, { stream: true });
  }
}
