import { type Catalogue, type Library, surveyPack, type WorldFile } from "../../packs/mod.ts";
import { exists } from "../store/disk.ts";
import { findPack, findPackById, type FoundPack, listPacks, packIds } from "../store/library.ts";
import { type LoadedWorld, loadWorld } from "../store/load_world.ts";
import { assetOf, catalogueOf, libraryOf, worldFileOf } from "./site_files.ts";

/** What the server knows of packs. Each is read afresh when asked for, so a reload shows an author's edits. */
export class WorldSource {
  readonly #chosen: string | undefined;
  readonly #onLoad: (loaded: LoadedWorld) => void;
  /** For each world that was served, the packs behind each file that it uses. */
  readonly #served = new Map<string, Map<string, readonly FoundPack[]>>();

  /** `chosen` is the `PACK` of the command line. */
  constructor(chosen: string | undefined, onLoad: (loaded: LoadedWorld) => void) {
    this.#chosen = chosen;
    this.#onLoad = onLoad;
  }

  /** It opens no more packs than it must, so that the menu does not wait on a large library. */
  catalogue(): Catalogue {
    const first = this.#chosenPack() ??
      packIds().map(findPackById).find((pack) => pack && surveyPack(pack.files).hasMap);
    return catalogueOf(first, false);
  }

  library(): Library {
    const pack = this.#chosenPack();
    const chosen = pack ? [{ id: pack.manifest.id, origin: pack.origin, pack }] : [];
    return libraryOf([...chosen, ...listPacks().filter(({ id }) => id !== pack?.manifest.id)]);
  }

  picture(id: string): Uint8Array | undefined {
    const files = this.#find(id)?.files;
    const path = files && surveyPack(files).picture;
    return path === undefined ? undefined : files?.read(path);
  }

  /** `consist` is a train that is to run in it, from any pack. */
  async world(id: string, consist?: string): Promise<WorldFile | undefined> {
    const pack = this.#find(id);
    if (!pack) return undefined;
    const loaded = await loadWorld(pack, {
      consists: consist === undefined ? [] : [consist],
      find: (other) => this.#find(other),
    });
    this.#onLoad(loaded);
    const files = this.#served.get(id) ?? new Map();
    for (const file of loaded.usedFiles) files.set(file, loaded.found);
    this.#served.set(id, files);
    return worldFileOf(loaded);
  }

  /** Only files that a served world uses can be had. */
  asset(id: string, file: string): Uint8Array | undefined {
    return assetOf(this.#served.get(id)?.get(file) ?? [], file);
  }

  /** It may be an installed pack that has since been removed. */
  #chosenPack(): FoundPack | undefined {
    return this.#chosen === undefined || !isFindable(this.#chosen)
      ? undefined
      : findPack(this.#chosen);
  }

  #find(id: string): FoundPack | undefined {
    const chosen = this.#chosenPack();
    return chosen?.manifest.id === id ? chosen : findPackById(id);
  }
}

function isFindable(pathOrId: string): boolean {
  return exists(pathOrId) || findPackById(pathOrId) !== undefined;
}
