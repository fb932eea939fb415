import { createHash } from "node:crypto";
import { createReadStream } from "node:fs";
import { extname, join } from "node:path";
import { INDEX_FORMAT, type IndexEntry, surveyPack, walkFiles } from "../../packs/mod.ts";
import { InputError, reasonOf } from "../input_error.ts";
import { REAL_DISK, replaceFile } from "../store/disk.ts";
import { folderFiles } from "../store/folder_files.ts";
import { requireManifest } from "../store/install.ts";
import { openPath } from "../store/library.ts";

async function digestOf(path: string): Promise<string> {
  const hash = createHash("sha256");
  for await (const chunk of createReadStream(path)) hash.update(chunk);
  return hash.digest("hex");
}

function asAddress(path: string): string {
  return path.split("/").map(encodeURIComponent).join("/");
}

async function entryFor(folder: string, zip: string): Promise<IndexEntry> {
  const pack = openPath(join(folder, zip), "path");
  requireManifest(pack);
  const { requires, ...described } = pack.manifest;
  const inside = surveyPack(pack.files).picture;
  const picture = inside &&
    `pictures/${described.id}-${described.version}${extname(inside).toLowerCase()}`;
  if (inside && picture) {
    REAL_DISK.makeFolder(join(folder, "pictures"));
    Deno.writeFileSync(join(folder, picture), pack.files.read(inside));
  }
  return {
    ...described,
    version: described.version!,
    requires: requires.map(({ id, range }) => ({ id, version: range })),
    file: asAddress(zip),
    size: Deno.statSync(pack.path).size,
    sha256: await digestOf(pack.path),
    picture: picture && asAddress(picture),
  };
}

/** Lists the zips in a folder, at any depth, in its `index.json`, and copies their pictures out beside it. */
export async function writeIndex(folder: string): Promise<IndexEntry[]> {
  try {
    const entries = new Map<string, IndexEntry>();
    for (
      const { path } of walkFiles(folderFiles(folder)).filter(({ path }) => /\.zip$/i.test(path))
    ) {
      const entry = await entryFor(folder, path);
      const release = `${entry.id} ${entry.version}`;
      const twin = entries.get(release);
      if (twin && twin.sha256 !== entry.sha256) {
        throw new Error(
          `${decodeURIComponent(twin.file)} and ${path} differ, and are both ${release}`,
        );
      }
      entries.set(release, twin ?? entry);
    }
    const packs = [...entries.values()];
    replaceFile(
      join(folder, "index.json"),
      `${JSON.stringify({ format: INDEX_FORMAT, packs }, null, 2)}\n`,
    );
    return packs;
  } catch (error) {
    throw error instanceof InputError
      ? error
      : new InputError(`Cannot index ${folder}: ${reasonOf(error)}`);
  }
}
