/** An imported pack keeps each file as the import wrote it, so that a later one can tell what was edited. */
import { globSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { exists } from "../disk/disk.ts";

/** The engine passes over a name that starts with a dot. */
export const ORIGINALS_FOLDER = ".import";
const SUFFIX = ".gz";
/** A pack that was imported without its originals has these, which would double what is now written. */
const FORMER_FILES = ["city.xml", "scenery.xml", "train.xml"];

export function originalName(name: string): string {
  return `${ORIGINALS_FOLDER}/${name}${SUFFIX}`;
}

export function packOriginal(content: Uint8Array): Uint8Array {
  return gzipSync(content, { level: 1 });
}

export function wasImported(folder: string): boolean {
  return exists(join(folder, ORIGINALS_FOLDER));
}

/** By their paths in the pack. One that is damaged proves nothing, so its file counts as the user's own. */
export function readOriginals(folder: string): Map<string, Uint8Array> {
  const cwd = join(folder, ORIGINALS_FOLDER);
  const paths = wasImported(folder) ? globSync(`**/*${SUFFIX}`, { cwd }) : [];
  return new Map(paths.flatMap((path) => {
    const name = path.slice(0, -SUFFIX.length).replaceAll("\\", "/");
    try {
      return [[name, gunzipSync(Deno.readFileSync(join(cwd, path)))] as const];
    } catch {
      return [];
    }
  }));
}

/** The files of an import that kept no originals, where no fresh one will take their place. */
export function formerFiles(folder: string): string[] {
  const has = (name: string): boolean => exists(join(folder, name));
  return has("import.txt") && !wasImported(folder) ? FORMER_FILES.filter(has) : [];
}
