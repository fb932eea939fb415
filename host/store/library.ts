import { basename, dirname, extname, join, resolve } from "node:path";
import {
  FileError,
  isClutter,
  isPackId,
  type OpenPack,
  openPack,
  quoted,
  suggestion,
} from "../../packs/mod.ts";
import { InputError, reasonOf } from "../input_error.ts";
import { PRODUCT_FOLDER } from "../product.ts";
import { folderFiles } from "./folder_files.ts";
import { homeFolder } from "./home_folder.ts";
import { fileSource, zipFiles } from "./zip/zip_files.ts";

/** A pack, and where it came from. */
export interface FoundPack extends OpenPack {
  readonly origin: "built-in" | "installed" | "path";
  /** Its folder, or its one file. */
  readonly path: string;
}

/** Each holds one folder a pack, named by its id. The first to have an id wins. */
function shelves(): { origin: FoundPack["origin"]; folder: string }[] {
  return [
    { origin: "built-in", folder: join(PRODUCT_FOLDER, "content") },
    { origin: "installed", folder: join(homeFolder(), "packs") },
  ];
}

function statOf(path: string): Deno.FileInfo | undefined {
  try {
    return Deno.statSync(path);
  } catch {
    return undefined;
  }
}

function openPath(path: string, origin: FoundPack["origin"]): FoundPack {
  try {
    if (Deno.statSync(path).isDirectory) {
      return { ...openPack(folderFiles(path), basename(path)), origin, path };
    }
    const real = Deno.realPathSync(path);
    const files = /\.xml$/i.test(path)
      ? folderFiles(dirname(real), basename(real))
      : zipFiles(fileSource(real));
    return { ...openPack(files, basename(path, extname(path))), origin, path };
  } catch (error) {
    throw new InputError(
      `Cannot read the pack ${path}: ${
        error instanceof FileError ? error.message : reasonOf(error)
      }`,
    );
  }
}

/** The ids of the built-in and installed packs. */
export function listPackIds(): string[] {
  const ids = shelves().flatMap(({ folder }) =>
    statOf(folder)?.isDirectory
      ? Array.from(Deno.readDirSync(folder), ({ name }) => name)
        .filter((name) =>
          !isClutter(name) && isPackId(name) && statOf(join(folder, name))?.isDirectory
        ).sort()
      : []
  );
  return [...new Set(ids)];
}

export function findPackById(id: string): FoundPack | undefined {
  if (!isPackId(id)) return undefined;
  const shelf = shelves().find(({ folder }) => statOf(join(folder, id))?.isDirectory);
  return shelf && openPath(join(shelf.folder, id), shelf.origin);
}

/** What `PACK` on the command line means: a path if there is one, or else an id. */
export function findPack(pathOrId: string): FoundPack {
  const found = pathOrId !== "" && statOf(pathOrId)
    ? openPath(resolve(pathOrId), "path")
    : findPackById(pathOrId);
  if (found) return found;
  throw new InputError(
    `There is no folder, file or pack named ${quoted(pathOrId)}${
      suggestion(pathOrId, listPackIds)
    }`,
  );
}
