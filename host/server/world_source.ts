import { type Catalogue, type Library, summarisePack, type WorldFile } from "../../packs/mod.ts";
import type { CarriedPack } from "../../runtime/records/mod.ts";
import { hashText } from "../../sim/mod.ts";
import { openCarriedPacks } from "../store/carried_packs.ts";
import { exists, stampOf, statOf } from "../disk/disk.ts";
import { findPack, findPackById, type FoundPack, listPacks, packIds } from "../store/library.ts";
import { type LoadedWorld, loadWorld } from "../store/load_world.ts";
import { WorldMemory } from "../store/world_memory.ts";
import { assetOf, catalogueOf, creditsOf, libraryOf, worldFileOf } from "./site_files.ts";

/** How many replays' packs are held at once. */
const MOST_CARRIED = 4;

/** What the server knows of packs. Each is read afresh when asked for, so a reload shows an author's edits. */
export class WorldSource {
  readonly #chosen: string | undefined;
  readonly #day: string | undefined;
  readonly #memory = new WorldMemory();
  readonly #onLoad: (loaded: LoadedWorld) => void;
  /** For each world that was served, the packs behind each file that it uses. */
  readonly #served = new Map<string, Map<string, readonly FoundPack[]>>();
  /** The packs that replays carry, by the name given to each one's world. */
  readonly #carriedPacks = new Map<string, ReadonlyMap<string, FoundPack>>();
  /** A zip takes long to open, so it is kept until it changes. */
  #zip: { readonly stamp: string; readonly pack: Promise<FoundPack> } | undefined;

  /** `chosen` and `day` are those of the command line. */
  constructor(chosen: string | undefined, onLoad: (loaded: LoadedWorld) => void, day?: string) {
    this.#day = day;
    this.#chosen = chosen;
    this.#onLoad = onLoad;
  }

  /** It opens no more packs than it must, so that the menu does not wait on a large library. */
  async catalogue(): Promise<Catalogue> {
    const first = await this.chosenPack() ??
      packIds().map(findPackById).find((pack) => pack && summarisePack(pack.files).hasMap);
    return { ...catalogueOf(first, false), day: this.#day };
  }

  async library(): Promise<Library> {
    const pack = await this.chosenPack();
    const chosen = pack ? [{ id: pack.manifest.id, origin: pack.origin, pack }] : [];
    return libraryOf([...chosen, ...listPacks().filter(({ id }) => id !== pack?.manifest.id)]);
  }

  async picture(id: string): Promise<Uint8Array | undefined> {
    const files = (await this.finder())(id)?.files;
    const path = files && summarisePack(files).picture;
    return path === undefined ? undefined : files?.read(path);
  }

  async credits(id: string): Promise<string | undefined> {
    const pack = (await this.finder())(id);
    return pack && creditsOf(pack);
  }

  /** Gives a name for the world of the first, which no installed pack can have. */
  holdCarried(carried: readonly CarriedPack[]): string {
    const packs = openCarriedPacks(carried);
    const name = `${packs.keys().next().value}@${hashText(JSON.stringify(carried))}`;
    this.#carriedPacks.delete(name);
    for (const old of [...this.#carriedPacks.keys()].reverse().slice(MOST_CARRIED - 1)) {
      this.#carriedPacks.delete(old);
      this.#served.delete(old);
    }
    this.#carriedPacks.set(name, packs);
    return name;
  }

  /** `consist` is a train that is to run in it, from any pack. */
  async load(id: string, consist?: string, day?: string): Promise<LoadedWorld | undefined> {
    const carriedPacks = this.#carriedPacks.get(id);
    const find = await this.finder();
    const pack = carriedPacks?.values().next().value ?? find(id);
    return pack && await loadWorld(pack, {
      consists: consist === undefined ? [] : [consist],
      day,
      memory: this.#memory,
      find: (other) => carriedPacks?.get(other) ?? find(other),
    });
  }

  /** As `load`, for a page, which may then ask for its files. */
  async world(id: string, consist?: string): Promise<WorldFile | undefined> {
    const loaded = await this.load(id, consist);
    if (!loaded) return undefined;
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
  async chosenPack(): Promise<FoundPack | undefined> {
    const chosen = this.#chosen;
    if (chosen === undefined || !isFindable(chosen)) return undefined;
    if (!statOf(chosen)?.isFile || /\.xml$/i.test(chosen)) return await findPack(chosen);
    const stamp = stampOf(chosen);
    if (this.#zip?.stamp !== stamp) this.#zip = { stamp, pack: findPack(chosen) };
    return await this.#zip.pack;
  }

  /** Finds packs by id, the chosen one before those that are installed. */
  async finder(): Promise<(id: string) => FoundPack | undefined> {
    const chosen = await this.chosenPack();
    return (id) => chosen?.manifest.id === id ? chosen : findPackById(id);
  }
}

function isFindable(pathOrId: string): boolean {
  return exists(pathOrId) || findPackById(pathOrId) !== undefined;
}
