import { msg, type PackEntry, streamDecoder } from "../../packs/mod.ts";
import type { Task } from "./task.ts";

/** A file of open data, which may be too large to hold. */
export interface SourceFile {
  /** What messages call it. */
  readonly name: string;
  readonly sizeBytes: number;
  /** Throws a `FileError` if the file cannot be read. */
  chunks(): AsyncIterable<Uint8Array> | Iterable<Uint8Array>;
}

/** One of which any part can be read. */
export interface SeekableFile extends SourceFile {
  /** Fewer at the file's end. Throws a `FileError` if the file cannot be read. */
  bytesAt(offset: number, count: number): Uint8Array<ArrayBuffer>;
}

/** A folder or an archive of such files. Paths use `/`, and "" is the root. */
export interface SourceFolder {
  /** What messages call it. */
  readonly name: string;
  list(folder: string): readonly PackEntry[];
  open(path: string): Omit<SourceFile, "name">;
  /** A zip that lies in it, as a folder. Rejects with a `FileError` if that cannot be read. */
  openZip?(path: string): Promise<Omit<SourceFolder, "name">>;
}

/** The first piece has to be long enough to show the file's encoding. */
const PIECE_BYTES = 1024 * 1024;

function joined(chunks: readonly Uint8Array[], sizeBytes: number): Uint8Array {
  if (chunks.length === 1) return chunks[0]!;
  const piece = new Uint8Array(sizeBytes);
  let at = 0;
  for (const chunk of chunks) {
    piece.set(chunk, at);
    at += chunk.length;
  }
  return piece;
}

async function* piecesOf(file: SourceFile): AsyncGenerator<Uint8Array> {
  const held: Uint8Array[] = [];
  let heldBytes = 0;
  for await (const chunk of file.chunks()) {
    held.push(chunk);
    if ((heldBytes += chunk.length) < PIECE_BYTES) continue;
    yield joined(held.splice(0), heldBytes);
    heldBytes = 0;
  }
  if (heldBytes > 0) yield joined(held, heldBytes);
}

/** Its text a piece at a time, with no byte-order mark. It reports progress, and stops if the task is cancelled. */
export async function* textOf(file: SourceFile, task: Task): AsyncGenerator<string> {
  let decode: ((piece: Uint8Array) => string) | undefined;
  let readBytes = 0;
  for await (const piece of piecesOf(file)) {
    task.signal.throwIfAborted();
    if (file.sizeBytes > PIECE_BYTES) {
      task.report({
        doing: msg("Reading {file}", { file: file.name }),
        share: readBytes / file.sizeBytes,
      });
    }
    readBytes += piece.length;
    yield (decode ??= streamDecoder(piece))(piece);
  }
}
