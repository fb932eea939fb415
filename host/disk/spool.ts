import { closeSync, openSync, readSync, unlinkSync, writeFileSync } from "node:fs";
import { draftPath } from "./drafts.ts";

const CHUNK_BYTES = 1024 * 1024;

/** Holds bytes that may be too large for memory. It has no name, so it goes with its process. */
export class Spool {
  #descriptor: number;
  #sizeBytes = 0;

  constructor(folder: string) {
    const path = draftPath(folder);
    this.#descriptor = openSync(path, "wx+");
    unlinkSync(path);
  }

  get sizeBytes(): number {
    return this.#sizeBytes;
  }

  append(bytes: Uint8Array): void {
    writeFileSync(this.#descriptor, bytes);
    this.#sizeBytes += bytes.length;
  }

  read(from: number, to: number): Uint8Array {
    const bytes = new Uint8Array(to - from);
    for (let at = 0; at < bytes.length;) {
      const count = readSync(this.#descriptor, bytes, at, bytes.length - at, from + at);
      if (count === 0) throw new Error("what was written cannot be read back");
      at += count;
    }
    return bytes;
  }

  *chunks(from: number, to: number): Generator<Uint8Array> {
    for (let at = from; at < to; at += CHUNK_BYTES) {
      yield this.read(at, Math.min(to, at + CHUNK_BYTES));
    }
  }

  [Symbol.dispose](): void {
    closeSync(this.#descriptor);
    // Work that is still winding down must fail, and not reach the next file to get that number.
    this.#descriptor = -1;
  }
}
