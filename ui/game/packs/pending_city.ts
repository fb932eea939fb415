import { signal } from "@preact/signals";
import {
  dataKindOf,
  type ImportAnswer,
  type ImportSummary,
  type MappedRoute,
} from "../../../packs/mod.ts";

/** The files that the player has brought to "Your city", and what the server has said of them. */
export class PendingCity {
  readonly files = signal<readonly File[]>([]);
  readonly routes = signal<readonly MappedRoute[] | undefined>(undefined);
  readonly summary = signal<ImportSummary | undefined>(undefined);
  #isUnmapped = false;

  /** Those that say what the routes are: a feed, or else the maps. */
  get #routeFiles(): readonly File[] {
    const { feed, map = [] } = Object.groupBy(this.files.value, ({ name }) => dataKindOf(name));
    return feed ?? map;
  }

  /** It takes the place of one of its name, and a feed that of any feed. After an import, it begins another city. */
  add(file: File): void {
    const isFeed = (each: File): boolean => dataKindOf(each.name) === "feed";
    const held = this.summary.value ? [] : this.files.value;
    const others = held.filter((each) =>
      each.name !== file.name && !(isFeed(each) && isFeed(file))
    );
    this.#hold([...others, file]);
  }

  remove(file: File): void {
    this.#hold(this.files.value.filter((each) => each !== file));
  }

  /** The files whose routes are to be asked for, once after each change to them. */
  takeUnmapped(): readonly File[] | undefined {
    const files = this.#isUnmapped ? this.#routeFiles : [];
    this.#isUnmapped = false;
    return files.length > 0 ? files : undefined;
  }

  hear({ routes, summary }: ImportAnswer): void {
    if (routes) this.routes.value = routes;
    if (summary) this.summary.value = summary;
  }

  #hold(files: readonly File[]): void {
    const before = this.#routeFiles;
    this.files.value = files;
    this.summary.value = undefined;
    const after = this.#routeFiles;
    const isSame = after.length === before.length && after.every((file) => before.includes(file));
    if (isSame) return;
    this.routes.value = undefined;
    this.#isUnmapped = true;
  }
}
