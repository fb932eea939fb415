import { closeSync, openSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

/** Every way in which the store changes the disk, so that a test can fail or stop at each one. */
export interface Disk {
  makeFolder(path: string): void;
  /** The file must not exist yet. */
  write(path: string, chunks: AsyncIterable<Uint8Array> | Iterable<Uint8Array>): Promise<void>;
  /** Returns once the text is safe from a power cut. */
  writeDurably(path: string, text: string): void;
  rename(from: string, to: string): void;
  /** With all that is in it. It need not exist. */
  remove(path: string): void;
}

const [RENAME_TRIES, RENAME_WAIT_MS] = [20, 50];

/** A link that leads nowhere exists. */
export function exists(path: string): boolean {
  try {
    Deno.lstatSync(path);
    return true;
  } catch {
    return false;
  }
}

/** Of what a link leads to. */
export function statOf(path: string): Deno.FileInfo | undefined {
  try {
    return Deno.statSync(path);
  } catch {
    return undefined;
  }
}

/** On Windows a virus scanner or an indexer holds each new file for a moment. */
function rename(from: string, to: string): void {
  for (let tries = Deno.build.os === "windows" ? RENAME_TRIES : 1;; tries--) {
    try {
      return Deno.renameSync(from, to);
    } catch (error) {
      if (tries === 1 || error instanceof Deno.errors.NotFound) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, RENAME_WAIT_MS);
    }
  }
}

export const REAL_DISK: Disk = {
  makeFolder: (path) => Deno.mkdirSync(path, { recursive: true }),
  async write(path, chunks): Promise<void> {
    const descriptor = openSync(path, "wx");
    try {
      for await (const chunk of chunks) writeFileSync(descriptor, chunk);
    } finally {
      closeSync(descriptor);
    }
  },
  writeDurably(path, text): void {
    Deno.writeTextFileSync(path, text);
    using file = Deno.openSync(path, { write: true });
    file.syncSync();
  },
  rename,
  remove(path): void {
    if (exists(path)) Deno.removeSync(path, { recursive: true });
  },
};

/** A reader finds the old text or the new, and never part of either. */
export function replaceFile(path: string, text: string, disk = REAL_DISK): void {
  const draft = join(dirname(path), `.${crypto.randomUUID()}`);
  try {
    disk.writeDurably(draft, text);
    disk.rename(draft, path);
  } finally {
    disk.remove(draft);
  }
}
