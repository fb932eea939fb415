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

export function exists(path: string): boolean {
  try {
    Deno.lstatSync(path);
    return true;
  } catch {
    return false;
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
  rename: (from, to) => Deno.renameSync(from, to),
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
