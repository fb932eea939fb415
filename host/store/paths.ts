/** How places on the disk lie to one another. */
import { dirname, isAbsolute, join, relative, sep } from "node:path";
import { exists } from "./disk.ts";

export function contains(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return way.split(sep)[0] !== ".." && !isAbsolute(way);
}

/** With `/` on every system. */
export function pathIn(folder: string, file: string): string {
  return relative(folder, file).split(sep).join("/");
}

/** The folder of the pack that a file is in. */
export function packAround(file: string): string | undefined {
  for (let folder = dirname(file); folder !== dirname(folder); folder = dirname(folder)) {
    if (exists(join(folder, "pack.xml"))) return folder;
  }
  return undefined;
}
