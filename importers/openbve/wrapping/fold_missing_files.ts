import {
  type DownloadPlace,
  folderOf,
  foldName,
  type Message,
  type MissingFolder,
  msg,
  plural,
} from "../../../packs/mod.ts";
import type { MountedFiles } from "../survey/mounted_files.ts";

const MOST_FOLDERS_TOLD = 4;
const MOST_FILES_TOLD = 3;

function normalised(path: string): string {
  const names: string[] = [];
  for (const name of path.split("/").map((each) => each.trim())) {
    if (name === ".." && names.length > 0 && names.at(-1) !== "..") names.pop();
    else if (name !== "" && name !== ".") names.push(name);
  }
  return names.join("/");
}

/** A pack of objects or sounds is one folder in `Railway/Object` or `Railway/Sound`, as a train is in `Train`. */
function packFolderOf(path: string): string {
  const names = folderOf(path).split("/");
  return names.slice(0, /^railway$/i.test(names[0]!) ? 3 : 2).join("/");
}

/** Whole folders first, and then those that lack the most. */
export function foldMissingFiles(
  missing: ReadonlyMap<string, DownloadPlace>,
  files: MountedFiles,
): MissingFolder[] {
  const named = Array.from(missing, ([path, namedAt]) => ({ path: normalised(path), namedAt }));
  const distinct = Map.groupBy(named, ({ path }) => foldName(path)).values().map(([one]) => one!);
  const groups = Map.groupBy(distinct, ({ path }) => foldName(packFolderOf(path))).values();
  return groups.map((group) => {
    const folder = packFolderOf(group[0]!.path);
    const isPack = /^(railway\/\w+|train)\/./i.test(folder);
    return { folder, isAbsent: isPack && !files.isFolder(folder), files: group };
  }).toArray().sort((a, b) =>
    Number(b.isAbsent) - Number(a.isAbsent) || b.files.length - a.files.length
  );
}

function describeFolder({ folder, isAbsent, files }: MissingFolder): Message {
  const names = files.slice(0, MOST_FILES_TOLD).map(({ path }) => path.split("/").at(-1));
  const examples = names.join(", ") + (files.length > names.length ? ", …" : "");
  if (!isAbsent) {
    return plural(
      files.length,
      "{folder} lacks {count:,} file: {examples}",
      "{folder} lacks {count:,} files: {examples}",
      { folder: /^(\.\.(\/|$)|$)/.test(folder) ? msg("The download") : folder, examples },
    );
  }
  const name = folder.split("/").at(-1)!;
  const pack = /^railway\/object/i.test(folder)
    ? msg("The object pack {name}", { name })
    : /^railway\/sound/i.test(folder)
    ? msg("The sound pack {name}", { name })
    : msg("The folder {folder}", { folder });
  return plural(
    files.length,
    "{pack} is missing ({count:,} file: {examples}). It may be a download of its own: import the two together",
    "{pack} is missing ({count:,} files: {examples}). It may be a download of its own: import the two together",
    { pack, examples },
  );
}

export function describeMissing(folders: readonly MissingFolder[]): Message[] {
  const rest = folders.length - MOST_FOLDERS_TOLD;
  const others = plural(
    rest,
    "Files are missing from {count:,} more folder",
    "Files are missing from {count:,} more folders",
  );
  return [...folders.slice(0, MOST_FOLDERS_TOLD).map(describeFolder), ...rest > 0 ? [others] : []];
}
