import { dirname, join } from "node:path";
import {
  FileError,
  foldName,
  LIMITS,
  megabytes,
  type PackFiles,
  quoted,
  walkFiles,
} from "../../packs/mod.ts";
import type { Job } from "./job.ts";

/** The paths of all that a pack holds. It refuses a pack that would not arrive whole on every system. */
export function portablePaths(files: PackFiles): string[] {
  const seen = new Map<string, string>();
  let totalBytes = 0;
  return walkFiles(files).map(({ path, kind }) => {
    if (kind === "outside") throw new FileError(`${quoted(path)} is a link that leaves the pack`);
    if (/[\p{Cc}\\:]/u.test(path)) {
      throw new FileError(`${quoted(path)} has a character that Windows does not allow in a name`);
    }
    const twin = seen.get(foldName(path));
    if (twin !== undefined) {
      throw new FileError(`${quoted(twin)} and ${quoted(path)} are one file on most systems`);
    }
    seen.set(foldName(path), path);
    if ((totalBytes += files.sizeOf(path)) > LIMITS.unpackedBytes) {
      throw new FileError(
        `it is larger than ${megabytes(LIMITS.unpackedBytes)}, which is the limit`,
      );
    }
    return path;
  });
}

/** A file a piece at a time, where its pack can give it so. A fault names the file. */
export async function* chunksOf(files: PackFiles, path: string): AsyncGenerator<Uint8Array> {
  try {
    yield* files.stream?.(path) ?? [files.read(path)];
  } catch (error) {
    throw error instanceof FileError ? new FileError(`${quoted(path)}: ${error.message}`) : error;
  }
}

/** How long copying may keep the process from noticing that it has been cancelled. */
const BREATH_MS = 50;

/** Writes a pack's files into a new folder, holding little of them in memory. */
export async function copyPack(
  files: PackFiles,
  folder: string,
  doing: string,
  { disk, signal, report }: Job,
): Promise<void> {
  const paths = portablePaths(files);
  const totalBytes = paths.reduce((sum, path) => sum + files.sizeOf(path), 0);
  let [doneBytes, breathMs] = [0, 0];
  async function* watched(path: string): AsyncGenerator<Uint8Array> {
    for await (const chunk of chunksOf(files, path)) {
      doneBytes += chunk.length;
      if (performance.now() > breathMs) {
        report({ doing, share: doneBytes / (totalBytes || 1) });
        await new Promise((resolve) => setTimeout(resolve));
        signal.throwIfAborted();
        breathMs = performance.now() + BREATH_MS;
      }
      yield chunk;
    }
  }
  for (const inner of new Set(paths.map((path) => dirname(join(folder, path))))) {
    disk.makeFolder(inner);
  }
  for (const path of paths) await disk.write(join(folder, path), watched(path));
}
