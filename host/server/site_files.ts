/** The files that a page reads, which the server makes on demand and an export writes out. */
import { extname } from "node:path";
import {
  type Catalogue,
  CREDITS_FILE,
  decodeText,
  type Library,
  summarisePack,
  type WorldFile,
} from "../../packs/mod.ts";
import type { Provenance } from "../../runtime/records/mod.ts";
import { VERSION } from "../product.ts";
import { libraryEntries } from "../store/describe_packs.ts";
import type { FoundPack, LibraryPack } from "../store/library.ts";
import type { LoadedWorld } from "../store/load_world.ts";
import { packNeedsOf } from "../store/pack_needs.ts";

export function catalogueOf(first: FoundPack | undefined, isExported: boolean): Catalogue {
  const { id = "", title = "", description } = first?.manifest ?? {};
  return {
    version: VERSION,
    first: first && { id, title, description, lesson: summarisePack(first.files).lesson },
    isExported,
  };
}

export function picturePath(id: string, pathInPack: string): string {
  return `pictures/${id}${extname(pathInPack).toLowerCase()}`;
}

export function creditsOf({ files }: FoundPack): string | undefined {
  const isThere = files.list("").some(({ name, kind }) => name === CREDITS_FILE && kind === "file");
  return isThere && !files.onlyXml ? decodeText(files.read(CREDITS_FILE)).text : undefined;
}

export function libraryOf(library: readonly LibraryPack[]): Library {
  return {
    packs: libraryEntries(library).map((entry) => ({
      ...entry,
      picture: entry.picture && picturePath(entry.id, entry.picture),
    })),
  };
}

export function worldFileOf(loaded: LoadedWorld): WorldFile & Pick<Provenance, "needs"> {
  const { railway, packs, usedFiles, diagnostics } = loaded;
  const used = <Asset extends { file: string }>(all?: ReadonlyMap<string, Asset>): Asset[] =>
    [...all?.values() ?? []].filter(({ file }) => usedFiles.has(file));
  const facts = { meshes: used(railway?.world.meshes), pictures: used(railway?.world.pictures) };
  return { packs: railway && packs, needs: railway && packNeedsOf(loaded), facts, diagnostics };
}

/** A page reads these as UTF-8. */
const TEXT_ASSET = /\.(obj|html?)$/i;

/** `file` is written `pack-id/path`. */
export function assetOf(packs: readonly FoundPack[], file: string): Uint8Array | undefined {
  const owner = packs.find(({ manifest }) => file.startsWith(`${manifest.id}/`));
  const bytes = owner?.files.read(file.slice(owner.manifest.id.length + 1));
  return bytes && TEXT_ASSET.test(file) ? new TextEncoder().encode(decodeText(bytes).text) : bytes;
}
