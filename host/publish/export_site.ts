import { rmSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { foldName, surveyPack } from "../../packs/mod.ts";
import { InputError, PackError, reasonOf } from "../input_error.ts";
import { pageFiles } from "../pages/page_files.ts";
import { assetOf, catalogueOf, libraryOf, picturePath, worldFileOf } from "../server/site_files.ts";
import { exists, REAL_DISK } from "../store/disk.ts";
import { type FoundPack, listPacks } from "../store/library.ts";
import { type LoadedWorld, loadWorld } from "../store/load_world.ts";
import { EXPORT_RECORD, isVacant } from "./output_folder.ts";

function consistsOf(packs: readonly FoundPack[]): string[] {
  return packs.flatMap(({ manifest, files }) =>
    surveyPack(files).consists.map((name) => `${manifest.id}:${name}`)
  );
}

async function* siteFiles(
  loaded: LoadedWorld,
): AsyncGenerator<[path: string, content: Uint8Array | object]> {
  const [pack] = loaded.found;
  const { id } = pack.manifest;
  const { packs } = libraryOf(
    loaded.found.map((each) => ({ id: each.manifest.id, origin: "built-in", pack: each })),
  );
  yield* await pageFiles("game");
  yield ["catalogue.json", catalogueOf(pack, true)];
  yield ["library.json", { packs: packs.map((entry) => ({ ...entry, hasMap: entry.id === id })) }];
  // A player of the site has no use for the author's warnings.
  yield [`worlds/${id}/world.json`, { ...worldFileOf(loaded), diagnostics: [] }];
  for (const file of loaded.usedFiles) {
    yield [`worlds/${id}/files/${file}`, assetOf(loaded.found, file)!];
  }
  for (const { manifest, files } of loaded.found) {
    const { picture } = surveyPack(files);
    if (picture) yield [picturePath(manifest.id, picture), files.read(picture)];
  }
  // Without it, GitHub Pages leaves out files whose names start with an underscore.
  yield [".nojekyll", new Uint8Array()];
}

function earlierFiles(folder: string): string[] {
  if (isVacant(folder)) return [];
  if (!exists(join(folder, EXPORT_RECORD))) {
    throw new Error("it is not empty, and is not an earlier export");
  }
  const { files }: { files: string[] } = JSON.parse(
    Deno.readTextFileSync(join(folder, EXPORT_RECORD)),
  );
  return files.filter((path) => !path.split(/[\\/]/).includes(".."));
}

/** Writes a site that plays one pack, with every train of the packs that it requires, or else the built-in ones. */
export async function exportSite(
  pack: FoundPack,
  output: string,
): Promise<LoadedWorld & { readonly sizeBytes: number }> {
  const { found, packs, railway } = await loadWorld(pack);
  if (railway && packs[0].maps.length === 0) {
    throw new InputError(`Cannot export ${pack.label}: it is a library, with no map to play`);
  }
  const own = consistsOf(found);
  const needsTrain = own.length === 0 && (railway?.world.track.rails.length ?? 0) > 0;
  const consists = needsTrain
    ? consistsOf(listPacks().flatMap((each) => each.origin === "built-in" ? each.pack ?? [] : []))
    : own;
  const loaded = await loadWorld(pack, { consists });
  if (!loaded.railway) throw new PackError(pack.label, loaded.diagnostics);

  const folder = resolve(output);
  const written = new Set<string>();
  let sizeBytes = 0;
  try {
    const earlier = earlierFiles(folder);
    const record = (files: Iterable<string>): void =>
      Deno.writeTextFileSync(
        join(folder, EXPORT_RECORD),
        JSON.stringify({ format: 1, files: [...files] }),
      );
    REAL_DISK.makeFolder(folder);
    record(earlier);
    const stale = new Map(earlier.map((path) => [foldName(path), path]));
    for await (const [path, content] of siteFiles(loaded)) {
      const bytes = content instanceof Uint8Array
        ? content
        : new TextEncoder().encode(JSON.stringify(content));
      // Where letter case is ignored, the old spelling is this same file.
      const twin = stale.get(foldName(path));
      if (twin !== undefined && twin !== path) rmSync(join(folder, twin), { force: true });
      stale.delete(foldName(path));
      REAL_DISK.makeFolder(dirname(join(folder, path)));
      Deno.writeFileSync(join(folder, path), bytes);
      written.add(path);
      sizeBytes += bytes.length;
    }
    for (const path of stale.values()) rmSync(join(folder, path), { force: true });
    record(written);
  } catch (error) {
    throw new InputError(`Cannot export to ${output}: ${reasonOf(error)}`);
  }
  return { ...loaded, sizeBytes };
}
