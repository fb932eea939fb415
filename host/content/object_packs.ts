/** Downloads of objects and sounds alone are kept, since many routes share them. */
import { createHash } from "node:crypto";
import { join } from "node:path";
import type { Bundle, Collection } from "../../importers/openbve/mod.ts";
import { decodeText, folderOf, LIMITS, msg, walkFiles } from "../../packs/mod.ts";
import { statOf } from "../disk/disk.ts";
import { abandonedDrafts, draftPath } from "../disk/drafts.ts";
import { folderFiles } from "../disk/folder_files.ts";
import { copyPack } from "../store/copy_pack.ts";
import { homeFolder } from "../store/home_folder.ts";
import type { Job } from "../store/job.ts";

const OBJECT_OR_SOUND = /\.(b3d|x|obj|animated|wav)$/i;
/** It ends the name of a kept folder. The rest is the download's name, which says where loose objects belong. */
const DIGEST = / [\da-f]{8}$/;

function keptFolder(): string {
  return join(homeFolder(), "openbve-objects");
}

/** Its sender chose its name, and many choose `Objects.zip`, so the folders in it tell it from others. */
function folderNameOf(bundle: Bundle): string {
  const folders = [...new Set(pathsIn(bundle).map(folderOf))].sort();
  const digest = createHash("sha256").update(folders.join("\n")).digest("hex").slice(0, 8);
  return `${bundle.name.replace(/[\\/:*?"<>|\p{C}]|^\./gu, "_")} ${digest}`;
}

function pathsIn({ files }: Bundle): string[] {
  return walkFiles(files).filter(({ kind }) => kind === "file").map(({ path }) => path);
}

/** Most files that end in `.csv` are tables, and a folder of those is no pack of objects. */
function isObjectOrSound({ files }: Bundle, path: string): boolean {
  if (!/\.csv$/i.test(path)) return OBJECT_OR_SOUND.test(path);
  return files.sizeOf(path) <= LIMITS.assetFileBytes &&
    /createmeshbuilder/i.test(decodeText(files.read(path)).text);
}

export function keptObjectPacks(): Bundle[] {
  const folder = keptFolder();
  if (!statOf(folder)?.isDirectory) return [];
  return folderFiles(folder).list("")
    .filter(({ name, kind }) => kind === "folder" && !name.startsWith("."))
    .toSorted((a, b) => a.name < b.name ? -1 : 1)
    .map(({ name }) => ({
      name: name.replace(DIGEST, ""),
      files: folderFiles(join(folder, name)),
    }));
}

/** Keeps those of its downloads that have no route or train, in place of any of the same name and folders. Returns their names. */
export async function keepObjectPacks(collection: Collection, job: Job): Promise<string[]> {
  const driven = new Set([...collection.routes, ...collection.trains].map(({ bundle }) => bundle));
  const packs = collection.bundles.filter((bundle) =>
    !driven.has(bundle) && pathsIn(bundle).some((path) => isObjectOrSound(bundle, path))
  );
  for (const bundle of packs) {
    job.disk.makeFolder(keptFolder());
    for (const litter of abandonedDrafts(keptFolder())) job.disk.remove(litter);
    const draft = draftPath(keptFolder());
    const place = join(keptFolder(), folderNameOf(bundle));
    try {
      const doing = msg("Keeping {name}", { name: bundle.name });
      await copyPack(bundle.files, pathsIn(bundle), draft, doing, job);
      job.disk.remove(place);
      job.disk.rename(draft, place);
    } finally {
      job.disk.remove(draft);
    }
  }
  return packs.map(({ name }) => name);
}
