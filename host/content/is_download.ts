import { FileError, foldName, walkFiles } from "../../packs/mod.ts";
import { archiveKind } from "../archives/archive_kind.ts";
import { statOf } from "../disk/disk.ts";
import { folderFiles } from "../disk/folder_files.ts";

const OF_OPENBVE =
  /\.(csv|rw|b3d|x|animated)$|(^|[\\/])(train\.dat|package\.xml)$|(^|[\\/])(railway|train)[\\/]/i;

/** Only when needed. The cast keeps Deno from reading it before it starts, as in `commands/load.ts`. */
const loadZips = (): Promise<typeof import("../zip/open_zip.ts")> =>
  import("../zip/open_zip.ts" as string);

export function isRouteFile(path: string): boolean {
  return /\.(csv|rw)$/i.test(path);
}

/** Those of a download that only wraps them, as one of a route, its objects and its train may. */
export function innerArchives(paths: readonly string[]): string[] {
  const holdsContent = paths.some((path) =>
    OF_OPENBVE.test(path) || /(^|\/)index\.json$/.test(path)
  );
  return holdsContent ? [] : paths.filter((path) => /\.(zip|7z|rar)$/i.test(path));
}

function namesDownload(paths: readonly string[]): boolean {
  return (paths.some((path) => OF_OPENBVE.test(path)) || innerArchives(paths).length > 0) &&
    !paths.some((path) => /(^|[\\/])pack\.xml$/i.test(path));
}

/** Whether a folder or a file is OpenBVE's and no pack, by its files' names. What cannot be read is not. */
export async function isDownload(path: string, label = path): Promise<boolean> {
  try {
    if (statOf(path)?.isDirectory) {
      const files = folderFiles(path);
      const top = files.list("").map(({ name }) => foldName(name));
      // An installation of OpenBVE may have more files than a pack may.
      return !top.includes("pack.xml") &&
        (top.includes("railway") || namesDownload(walkFiles(files).map((file) => file.path)));
    }
    const kind = archiveKind(path);
    if (kind !== "zip") return kind !== undefined || isRouteFile(label);
    const { listEntries } = await loadZips();
    return namesDownload((await listEntries(path)).map(({ filename }) => filename));
  } catch (error) {
    if (error instanceof FileError) return false;
    throw error;
  }
}
