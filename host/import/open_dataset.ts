import type { Dataset, SeekableFile, SourceFolder } from "../../importers/mod.ts";
import { msg } from "../../packs/mod.ts";
import { InputError, reasonOf } from "../input_error.ts";
import { diskFile } from "./disk_file.ts";
import { FeedFolders } from "./feed_folders.ts";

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

async function openFeedAt(
  { path, label: name }: DataPath,
  folders: FeedFolders,
): Promise<SourceFolder> {
  try {
    return { ...await folders.open(path), name };
  } catch (error) {
    throw new InputError(
      msg("Cannot read the feed {name}: {reason}", { name, reason: reasonOf(error) }),
    );
  }
}

function openFileAt({ path, label: name }: DataPath): SeekableFile {
  try {
    return { ...diskFile(path), name };
  } catch (error) {
    throw new InputError(msg("Cannot read {name}: {reason}", { name, reason: reasonOf(error) }));
  }
}

export async function openDataset(
  { feed, maps, elevation }: DatasetPaths,
): Promise<Dataset & Disposable> {
  const folders = new FeedFolders();
  return {
    [Symbol.dispose]: () => folders[Symbol.dispose](),
    feed: feed && await openFeedAt(feed, folders),
    maps: maps.map(openFileAt),
    elevation: elevation.map(openFileAt),
  };
}
