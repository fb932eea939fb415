/** What a clone builds from its source, it keeps until any of that source changes. */
import { createHash } from "node:crypto";
import { dirname, join, resolve } from "node:path";
import { PRODUCT_FOLDER } from "../product.ts";

export type BuiltFiles = ReadonlyMap<string, Uint8Array>;

const KEPT = join(PRODUCT_FOLDER, "node_modules", ".cache", "thirdrail");
/** A server that began before an edit may still load files from its own build. */
const MOST_KEPT = 5;

/** Where the build of these files and folders belongs. It is another place whenever one of them changes. */
export function buildFolder(name: string, sources: readonly string[]): string {
  const lines: string[] = [];
  const add = (path: string): void => {
    const { isDirectory, size, mtime, ctime } = Deno.statSync(path);
    if (!isDirectory) {
      return void lines.push(`${path} ${size} ${mtime?.getTime()} ${ctime?.getTime()}`);
    }
    for (const { name } of Deno.readDirSync(path)) if (name[0] !== ".") add(`${path}/${name}`);
  };
  for (const source of sources) add(resolve(PRODUCT_FOLDER, source));
  return join(KEPT, name, createHash("sha1").update(lines.join("\n")).digest("hex"));
}

export function writeBuild(folder: string, files: BuiltFiles): void {
  Deno.mkdirSync(folder, { recursive: true });
  for (const [name, bytes] of files) Deno.writeFileSync(join(folder, name), bytes);
}

/** In place of the oldest builds. It appears whole or not at all, since another process may be reading. */
export function keepBuild(folder: string, files: BuiltFiles): void {
  const builds = dirname(folder);
  Deno.mkdirSync(builds, { recursive: true });
  const earlier = Array.from(Deno.readDirSync(builds), ({ name }) => join(builds, name))
    .map((path) => ({ path, stats: Deno.statSync(path) }))
    .filter(({ stats }) => stats.isDirectory)
    .sort((a, b) => Number(b.stats.mtime) - Number(a.stats.mtime));
  // Only its owner could read a temporary folder, and a clone may be shared.
  const draft = join(KEPT, crypto.randomUUID());
  writeBuild(draft, files);
  try {
    Deno.renameSync(draft, folder);
  } catch {
    return Deno.removeSync(draft, { recursive: true });
  }
  for (const { path } of earlier.slice(MOST_KEPT - 1)) {
    Deno.renameSync(path, draft);
    Deno.removeSync(draft, { recursive: true });
  }
}
