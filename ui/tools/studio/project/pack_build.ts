import {
  attributeOf,
  descendantsOf,
  elementAt,
  followOffset,
  type Outline,
  outlineXml,
  type Project,
} from "../../../../packs/edit/mod.ts";
import {
  type CompiledPack,
  link,
  type Rail,
  type SourceLocation,
  withAssets,
  type World,
} from "../../../../packs/mod.ts";
import { withDiagrams } from "../../../../sim/mod.ts";

/** An element of one of the pack's files, as that was when the world was built. */
export interface Located {
  readonly path: string;
  readonly element: Outline;
}

/** What differs in a map does not call for the scenery to be built again, if it is one of these. */
const FREE_PARTS = { entities: [], scripts: [], variables: [], scenarios: [] };

/** A world with no errors, and the text that it was made from. */
export class PackBuild {
  readonly id: string;
  readonly world: World;
  readonly packs: readonly [CompiledPack, ...CompiledPack[]];
  /** Two builds that have the same differ only in entities and scripts. */
  readonly groundKey: string;
  readonly #texts: ReadonlyMap<string, string>;
  readonly #outlines = new Map<string, Outline | undefined>();
  readonly #assets: readonly string[];

  constructor({ id, files, facts, assets, assetsVersion }: Project, packs: PackBuild["packs"]) {
    this.id = id;
    this.packs = packs;
    this.#assets = assets;
    this.world = withDiagrams(withAssets(link(packs).world, facts));
    this.#texts = new Map(files.map(({ path, text }) => [path, text]));
    const ground = packs.map((pack) => ({
      ...pack,
      scripts: [],
      maps: pack.maps.map((map) => ({ ...map, ...FREE_PARTS })),
    }));
    this.groundKey = assetsVersion + JSON.stringify(ground).replace(/"sourceOffset":\d+/g, "");
  }

  get xmlPaths(): string[] {
    return [...this.#texts.keys()].filter((path) => /\.xml$/i.test(path));
  }

  textOf(path: string): string {
    return this.#texts.get(path) ?? "";
  }

  outlineOf(path: string): Outline | undefined {
    if (!this.#outlines.has(path)) this.#outlines.set(path, outlineXml(this.textOf(path)));
    return this.#outlines.get(path);
  }

  /** The element that begins at an offset. */
  at(path: string, offset: number | undefined): Located | undefined {
    const element = elementAt(this.outlineOf(path), offset ?? -1);
    return element && element.from === offset ? { path, element } : undefined;
  }

  /** Nothing for what was written in another pack. */
  locate(place: SourceLocation | undefined): Located | undefined {
    return place?.source.startsWith(`${this.id}/`)
      ? this.at(place.source.slice(this.id.length + 1), place.sourceOffset)
      : undefined;
  }

  /** The rail that a piece or a point is part of. */
  railOf({ parent }: Outline): Rail | undefined {
    return parent &&
      this.world.track.rails.find(({ place }) => this.locate(place)?.element === parent);
  }

  /** The same element, from an earlier build. */
  follow(earlier: PackBuild, { path, element }: Located): Located | undefined {
    const from = followOffset(earlier.textOf(path), this.textOf(path), element.from);
    const found = this.at(path, from);
    // What took the place of a removed element may begin with the same characters.
    const isSame = found?.element.tag === element.tag &&
      attributeOf(found.element, "name") === attributeOf(element, "name");
    return isSame ? found : undefined;
  }

  /** Every element with one of some keys of the schema. */
  all(...keys: string[]): Located[] {
    return this.xmlPaths.flatMap((path) =>
      descendantsOf(this.outlineOf(path)).filter(({ key }) => keys.includes(key!))
        .map((element) => ({ path, element }))
    );
  }

  /** As an author of this pack would write them. */
  namesOf(kind: string): string[] {
    if (kind === "file") {
      return [
        ...this.#assets,
        ...this.#texts.keys().filter((path) => /\.lua$/i.test(path)),
      ];
    }
    if (kind === "rail") return this.world.track.rails.flatMap(({ name }) => name ?? []);
    const defined = this.packs.flatMap(({ manifest: { id }, definitions, scenes }) =>
      [...definitions, ...scenes].filter(({ element }) => element === kind)
        .map(({ name }) => id === this.id ? `${name}` : `${id}:${name}`)
    );
    return defined.length > 0
      ? defined
      : this.all(kind).flatMap(({ element }) => attributeOf(element, "name") ?? []);
  }
}
