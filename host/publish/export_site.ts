import { join } from "node:path";
import { english, foldName, summarisePack, walkFiles } from "../../packs/mod.ts";
import { InputError, PackError, reasonOf } from "../input_error.ts";
import { type FileKind, Outputs } from "../output/outputs.ts";
import { worldInputs } from "../output/world_inputs.ts";
import { pageFiles } from "../pages/page_files.ts";
import {
  assetOf,
  catalogueOf,
  creditsOf,
  libraryOf,
  picturePath,
  worldFileOf,
} from "../server/site_files.ts";
import { gatherLanguages, languageListOf } from "../store/languages.ts";
import { type FoundPack, listPacks } from "../store/library.ts";
import { type LoadedWorld, loadWorld } from "../store/load_world.ts";
import { realPlace } from "../disk/paths.ts";
import {
  EXPORT_RECORD,
  provenFiles,
  siteDigest,
  writeExportRecord,
} from "../store/export_record.ts";
import { isVacant } from "./output_folder.ts";

function consistsOf(packs: readonly FoundPack[]): string[] {
  return packs.flatMap(({ manifest, files }) =>
    summarisePack(files).consists.map((name) => `${manifest.id}:${name}`)
  );
}

/** Its credits, and the papers that they name. None is of a kind that a browser would run. */
function* creditFiles(pack: FoundPack): Generator<[path: string, content: Uint8Array]> {
  const { files, manifest: { id } } = pack;
  const text = creditsOf(pack);
  if (text === undefined) return;
  yield [`credits/${id}.txt`, new TextEncoder().encode(text)];
  for (const { path, kind } of walkFiles(files)) {
    const name = /^credits\/([^/]+\.(txt|md|pdf|rtf|docx?|odt))$/.exec(path)?.[1];
    if (name && kind === "file") yield [`credits/${id}/${name}`, files.read(path)];
  }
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
  const languages = gatherLanguages(pack);
  yield ["languages.json", languageListOf(languages)];
  for (const [code, language] of languages) yield [`languages/${code}.json`, language];
  // A player of the site has no use for the author's warnings.
  yield [`worlds/${id}/world.json`, { ...worldFileOf(loaded), diagnostics: [] }];
  for (const file of loaded.usedFiles) {
    yield [`worlds/${id}/files/${file}`, assetOf(loaded.found, file)!];
  }
  for (const { manifest, files } of loaded.found) {
    const { picture } = summarisePack(files);
    if (picture) yield [picturePath(manifest.id, picture), files.read(picture)];
  }
  for (const each of loaded.found) yield* creditFiles(each);
  // Without it, GitHub Pages leaves out files whose names start with an underscore.
  yield [".nojekyll", new Uint8Array()];
}

/** Gives the site's size. */
async function writeSite(loaded: LoadedWorld, folder: string): Promise<number> {
  const earlier = isVacant(folder) ? new Set<string>() : provenFiles(folder);
  const digests = new Map<string, string>();
  const spellings = new Map(earlier.values().map((path) => [foldName(path), path]));
  function isOurs(path: string, place: string): boolean {
    // Where letter case is ignored, a file's old spelling leads to the same place as its new one.
    const old = earlier.has(path) ? path : spellings.get(foldName(path));
    return (old !== undefined && realPlace(join(folder, old)) === realPlace(place)) ||
      siteDigest(path, Deno.readFileSync(place)) === digests.get(path);
  }
  const kindOf = (path: string): FileKind => ({
    name: "site's file",
    objection: (place) =>
      isOurs(path, place) ? undefined : "the file that is there is not as an export left it",
  });
  using outputs = new Outputs(worldInputs(loaded));
  let sizeBytes = 0;
  for await (const [path, content] of siteFiles(loaded)) {
    const bytes = content instanceof Uint8Array
      ? content
      : new TextEncoder().encode(JSON.stringify(content));
    digests.set(path, siteDigest(path, bytes));
    outputs.fileIn(folder, path, kindOf(path)).append(bytes);
    sizeBytes += bytes.length;
  }
  outputs.fileIn(folder, EXPORT_RECORD, kindOf(EXPORT_RECORD)).append(writeExportRecord(digests));
  for (const path of earlier) {
    if (!digests.has(path) && path !== EXPORT_RECORD) outputs.removeIn(folder, path);
  }
  outputs.commit();
  return sizeBytes;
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

  try {
    return { ...loaded, sizeBytes: await writeSite(loaded, output) };
  } catch (error) {
    throw error instanceof InputError
      ? error
      : new InputError(`Cannot export to ${output}: ${english(reasonOf(error))}`);
  }
}
