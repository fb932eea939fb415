import {
  FileError,
  folderOf,
  foldName,
  isClutter,
  joinPath,
  LIMITS,
  msg,
  type PackEntry,
} from "../../../packs/mod.ts";
import type { Bundle, Mount } from "./bundle.ts";
import { looksLikeRoute } from "./looks_like_route.ts";

/** Where a bundle's folders belong in an OpenBVE installation, and what may be driven in them. */
export interface BundleSurvey {
  readonly mounts: Mount[];
  /** Files that may be routes, and the folders of trains. */
  readonly routes: Mount[];
  readonly trains: Mount[];
}

const PARTS: ReadonlyMap<string, string> = new Map([
  ["route", "Railway/Route"],
  ["object", "Railway/Object"],
  ["sound", "Railway/Sound"],
]);
const ROUTE_FILE = /\.(csv|rw)$/i;

interface Folder {
  readonly path: string;
  readonly name: string;
  readonly entries: readonly PackEntry[];
  readonly parent?: Folder;
}

function holds({ entries }: Folder, name: string, kind: PackEntry["kind"] = "folder"): boolean {
  return entries.some((entry) => entry.kind === kind && foldName(entry.name) === name);
}

/** Where it belongs, if it is one of the three that `Railway` holds and not a wrapper of that name. */
function partOf(folder: Folder): string | undefined {
  const { parent } = folder;
  const name = foldName(folder.name);
  if (parent && foldName(parent.name) === "railway") return PARTS.get(name);
  const isWrapper = ["railway", "route", "object"].some((inner) => holds(folder, inner));
  const isRouteSound = !parent || holds(parent, "route") || holds(parent, "object") ||
    holds(parent, "package.xml", "file");
  return isWrapper || (name === "sound" && !isRouteSound) ? undefined : PARTS.get(name);
}

class Surveyor {
  readonly found: BundleSurvey = { mounts: [], routes: [], trains: [] };
  readonly #bundle: Bundle;
  /** The routes that lie in no `Route` folder, by their paths in the bundle. */
  readonly #looseRoutes: string[] = [];
  #seen = 0;

  constructor(bundle: Bundle) {
    this.#bundle = bundle;
    const root = this.#open("", bundle.name);
    this.#visit(root);
    if (this.#looseRoutes.length > 0) this.#mountLooseRoutes();
    else if (this.found.mounts.length === 0) this.#mountObjectPack(root);
  }

  #open(path: string, name: string, parent?: Folder): Folder {
    const entries = this.#bundle.files.list(path).filter((entry) => !isClutter(entry.name))
      .sort((a, b) => a.name < b.name ? -1 : 1);
    this.#seen += entries.length;
    if (this.#seen > LIMITS.files) {
      throw new FileError(
        msg("it has more than {limit:,} files, which is the limit", { limit: LIMITS.files }),
      );
    }
    if (path.split("/").length > LIMITS.nesting) {
      throw new FileError(
        msg("its folders nest more than {limit} deep, which is the limit", {
          limit: LIMITS.nesting,
        }),
      );
    }
    return { path, name, entries, parent };
  }

  #foldersIn(folder: Folder): Folder[] {
    return folder.entries.filter(({ kind }) => kind === "folder")
      .map(({ name }) => this.#open(joinPath(folder.path, name), name, folder));
  }

  #routeFilesIn({ path, entries }: Folder): string[] {
    return entries.filter(({ name, kind }) => kind === "file" && ROUTE_FILE.test(name))
      .map(({ name }) => joinPath(path, name));
  }

  #mount(path: string, at: string): void {
    const isKnown = this.found.mounts.some((mount) => mount.path === path && mount.at === at);
    if (!isKnown) this.found.mounts.push({ bundle: this.#bundle, path, at });
  }

  /** The file or folder `path`, which lies in the one that is mounted at `at`. */
  #placed(path: string, mounted: string, at: string): Mount {
    const inside = path.slice(mounted.length).replace(/^\//, "");
    return { bundle: this.#bundle, path, at: inside === "" ? at : `${at}/${inside}` };
  }

  #visit(folder: Folder): void {
    if (holds(folder, "train.dat", "file")) {
      this.#addTrain(folder);
      if (!holds(folder, "railway")) return;
    }
    const part = partOf(folder);
    if (part !== undefined) {
      this.#mount(folder.path, part);
      if (part === PARTS.get("route")) this.#addRoutes(folder, folder.path, part);
      return;
    }
    const { files } = this.#bundle;
    this.#looseRoutes.push(
      ...this.#routeFilesIn(folder).filter((path) => looksLikeRoute(files, path)),
    );
    for (const inner of this.#foldersIn(folder)) this.#visit(inner);
  }

  #addRoutes(folder: Folder, mounted: string, at: string): void {
    for (const path of this.#routeFilesIn(folder)) {
      this.found.routes.push(this.#placed(path, mounted, at));
    }
    for (const inner of this.#foldersIn(folder)) this.#addRoutes(inner, mounted, at);
  }

  /** The folders beside a train come with it, since several trains may share their files. */
  #addTrain(folder: Folder): void {
    let home = folder.parent;
    for (let above = home; above; above = above.parent) {
      if (foldName(above.name) === "train") home = above;
    }
    const mounted = (home ?? folder).path;
    const placedAt = (at: string): Mount => this.#placed(folder.path, mounted, at);
    const usual = home ? "Train" : `Train/${folder.name}`;
    const isTaken = this.found.trains.some(({ at }) =>
      foldName(at) === foldName(placedAt(usual).at)
    );
    const at = isTaken ? joinPath(usual, mounted || this.#bundle.name) : usual;
    this.#mount(mounted, at);
    this.found.trains.push(placedAt(at));
  }

  /** With no `Railway` round it, a route finds its objects and sounds from its own folder. */
  #mountLooseRoutes(): void {
    const at = `Railway/Route/${this.#bundle.name}`;
    this.#mount("", at);
    for (const path of this.#looseRoutes) {
      this.found.routes.push(this.#placed(path, "", at));
      this.#mount(folderOf(path), "Railway/Object");
      this.#mount(folderOf(path), "Railway/Sound");
    }
  }

  /** Nothing says which of the folders that wrap it is the one that routes name, so each may be. */
  #mountObjectPack(root: Folder): void {
    for (const part of ["Railway/Object", "Railway/Sound"]) {
      this.#mount("", `${part}/${root.name}`);
      for (let folders = [root]; folders.length === 1; folders = this.#foldersIn(folders[0]!)) {
        this.#mount(folders[0]!.path, part);
      }
    }
  }
}

/** Throws a `FileError` if the bundle cannot be listed, or is past the limits. */
export function surveyBundle(bundle: Bundle): BundleSurvey {
  return new Surveyor(bundle).found;
}
