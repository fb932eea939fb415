import { join } from "node:path";
import type { Dataset, SourceFile, SourceFolder } from "../../importers/mod.ts";
import { FileError, listerOf, msg } from "../../packs/mod.ts";
import { InputError, reasonOf } from "../input_error.ts";

export interface DataPath {
  readonly path: string;
  /** What messages call it. */
  readonly label: string;
}

/** Open data on the disk. */
export interface DatasetPaths {
  readonly feed?: DataPath;
  readonly maps: readonly DataPath[];
  readonly elevation: readonly DataPath[];
}

const CHUNK_BYTES = 1024 * 1024;

function diskFile(path: string): Omit<SourceFile, "name"> {
  return {
    sizeBytes: asFileError(() => Deno.statSync(path).size),
    async *chunks(): AsyncGenerator<Uint8Array> {
      try {
        using file = await Deno.open(path);
        for (;;) {
          const chunk = new Uint8Array(CHUNK_BYTES);
          const count = await file.read(chunk);
          if (count === null) return;
          yield chunk.subarray(0, count);
        }
      } catch (error) {
        throw new FileError(reasonOf(error));
      }
    },
  };
}

function asFileError<Result>(action: () => Result): Result {
  try {
    return action();
  } catch (error) {
    throw new FileError(reasonOf(error));
  }
}

function diskFolder(root: string): Omit<SourceFolder, "name"> {
  return {
    list: (folder) =>
      asFileError(() => [...Deno.readDirSync(join(root, folder))])
        .map(({ name, isDirectory }) => ({ name, kind: isDirectory ? "folder" : "file" })),
    open: (path) => diskFile(join(root, path)),
  };
}

async function zipFolder(zip: string): Promise<Omit<SourceFolder, "name">> {
  const { openZip } = await import("../zip/open_zip.ts");
  const files = await openZip(zip);
  return { list: listerOf(files.keys()), open: (path) => files.get(path)! };
}

async function openFeedAt({ path, label: name }: DataPath): Promise<SourceFolder> {
  try {
    const folder = Deno.statSync(path).isDirectory ? diskFolder(path) : await zipFolder(path);
    return { ...folder, name };
  } catch (error) {
    throw new InputError(
      msg("Cannot read the feed {name}: {reason}", { name, reason: reasonOf(error) }),
    );
  }
}

function openFileAt({ path, label: name }: DataPath): SourceFile {
  try {
    return { ...diskFile(path), name };
  } catch (error) {
    throw new InputError(msg("Cannot read {name}: {reason}", { name, reason: reasonOf(error) }));
  }
}

export async function openDataset({ feed, maps, elevation }: DatasetPaths): Promise<Dataset> {
  return {
    feed: feed && await openFeedAt(feed),
    maps: maps.map(openFileAt),
    elevation: elevation.map(openFileAt),
  };
}
