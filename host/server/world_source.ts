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
  /** For each world that was served, how to read each file that it may ask for. */
  readonly #assets = new Map<string, ReadonlyMap<string, () => Uint8Array>>();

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

  world(id: string): WorldFile | undefined {
    const chosen = this.#chosen === undefined ? undefined : findPack(this.#chosen);
    const pack = chosen?.manifest.id === id ? chosen : findPackById(id);
    if (!pack) return undefined;
    const loaded = loadWorld(pack);
    this.#onLoad(loaded);
    const readers = loaded.packs.flatMap(({ manifest, assets }, index) =>
      assets.map((file) =>
        [file, () => loaded.found[index]!.files.read(file.slice(manifest.id.length + 1))] as const
      )
    );
    this.#assets.set(id, new Map(readers));
    return { packs: loaded.railway && loaded.packs, diagnostics: loaded.diagnostics };
  }

  /** Only files that the world's XML leads to are served. */
  asset(id: string, file: string): Uint8Array | undefined {
    return this.#assets.get(id)?.get(file)?.();
  }
}
