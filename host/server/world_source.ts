import { type Catalogue, type CatalogueEntry, hasMap, type WorldFile } from "../../packs/mod.ts";
import { InputError } from "../input_error.ts";
import { findPack, findPackById, type FoundPack, listPackIds } from "../store/library.ts";
import { type LoadedWorld, loadWorld } from "../store/load_world.ts";
import { VERSION } from "../product.ts";

function entryOf(pack: FoundPack): CatalogueEntry {
  const { id, version, title, author, license, description } = pack.manifest;
  return {
    id,
    version,
    title,
    author,
    license,
    description,
    origin: pack.origin,
    hasMap: hasMap(pack),
  };
}

/** What the server knows of packs. Each is read afresh when asked for, so a reload shows an author's edits. */
export class WorldSource {
  readonly #chosen: string | undefined;
  readonly #onLoad: (loaded: LoadedWorld) => void;
  readonly #served = new Map<string, Pick<LoadedWorld, "found" | "usedFiles">>();

  /** `chosen` is the `PACK` of the command line. */
  constructor(chosen: string | undefined, onLoad: (loaded: LoadedWorld) => void) {
    this.#chosen = chosen;
    this.#onLoad = onLoad;
  }

  catalogue(): Catalogue {
    const chosen = this.#chosen === undefined ? [] : [entryOf(findPack(this.#chosen))];
    const others = listPackIds().filter((id) => id !== chosen[0]?.id).flatMap((id) => {
      try {
        return [{ ...entryOf(findPackById(id)!), id }];
      } catch (error) {
        if (error instanceof InputError) return [];
        throw error;
      }
    });
    const packs = [...chosen, ...others];
    return {
      version: VERSION,
      first: (chosen[0] ?? others.find((pack) => pack.hasMap))?.id,
      packs,
    };
  }

  async world(id: string): Promise<WorldFile | undefined> {
    const chosen = this.#chosen === undefined ? undefined : findPack(this.#chosen);
    const pack = chosen?.manifest.id === id ? chosen : findPackById(id);
    if (!pack) return undefined;
    const loaded = await loadWorld(pack);
    this.#onLoad(loaded);
    const { found, usedFiles, railway, packs, diagnostics } = loaded;
    this.#served.set(id, { found, usedFiles });
    const meshes = [...railway?.world.meshes.values() ?? []].filter(({ file }) =>
      usedFiles.has(file)
    );
    return { packs: railway && packs, meshes, diagnostics };
  }

  /** Only files that a served world uses can be had. */
  asset(id: string, file: string): Uint8Array | undefined {
    const served = this.#served.get(id);
    const owner = served?.found.find(({ manifest }) => file.startsWith(`${manifest.id}/`));
    return served?.usedFiles.has(file)
      ? owner?.files.read(file.slice(owner.manifest.id.length + 1))
      : undefined;
  }
}
