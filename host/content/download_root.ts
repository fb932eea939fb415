import { basename, dirname, join } from "node:path";
import { foldName, type PackFiles } from "../../packs/mod.ts";
import { folderFiles } from "../disk/folder_files.ts";

/** The part of the disk that is read for a path that the user gives. */
export interface DownloadRoot {
  readonly folder: string;
  readonly files: PackFiles;
  /** It is only the folder that a route file lies in. */
  readonly isShared?: boolean;
}

function folderAbove(path: string, name: string): string | undefined {
  for (let folder = dirname(path); folder !== dirname(folder); folder = dirname(folder)) {
    if (foldName(basename(folder)) === name) return folder;
  }
  return undefined;
}

function onlyFolders(folder: string, names: readonly string[]): DownloadRoot {
  const files = folderFiles(folder);
  const kept = files.list("").filter(({ name }) => names.includes(foldName(name)));
  // Each is a root of its own, so that no link leads from it to the rest of `folder`.
  const parts = new Map(
    kept.filter(({ kind }) => kind === "folder")
      .map(({ name }) => [name, folderFiles(join(folder, name))]),
  );
  function inPart<Result>(path: string, use: (part: PackFiles, path: string) => Result): Result {
    const [name = "", ...rest] = path.split("/");
    return use(parts.get(name)!, rest.join("/"));
  }
  return {
    folder,
    files: {
      list: (path) =>
        path === ""
          ? Array.from(parts.keys(), (name) => ({ name, kind: "folder" }))
          : inPart(path, (part, inside) => part.list(inside)),
      sizeOf: (path) => inPart(path, (part, inside) => part.sizeOf(inside)),
      read: (path) => inPart(path, (part, inside) => part.read(inside)),
    },
  };
}

/** `file` is a real path. With no `Railway` or `Route` above it, a route has only its own folder. */
export function rootOfRoute(file: string): DownloadRoot {
  const railway = folderAbove(file, "railway");
  if (railway) return onlyFolders(dirname(railway), ["railway", "train"]);
  const routes = folderAbove(file, "route");
  return routes
    ? onlyFolders(dirname(routes), ["route", "object", "sound"])
    : { folder: dirname(file), files: folderFiles(dirname(file)), isShared: true };
}
