import {
  FileError,
  folderOf,
  foldName,
  isClutter,
  joinPath,
  msg,
  type PackEntry,
  type PackFiles,
} from "../../../packs/mod.ts";
import type { BundlePath, Mount } from "./bundle.ts";

interface Node extends PackEntry {
  /** For a folder, all that are laid together there. For a file, the last counts. */
  readonly origins: BundlePath[];
}

/**
 * Folders laid over one another as if copied into one Windows folder: letter case does not tell names
 * apart, and a later mount's file replaces an earlier one's. A folder is listed only when it is needed.
 */
export class MountedFiles implements PackFiles {
  readonly #mounts: readonly Mount[];
  readonly #folders = new Map<string, Map<string, Node>>();

  constructor(mounts: readonly Mount[]) {
    this.#mounts = mounts;
  }

  list(folder: string): PackEntry[] {
    return Array.from(this.#nodesIn(folder).values(), ({ name, kind }) => ({ name, kind }));
  }

  sizeOf(path: string): number {
    const origin = this.originOf(path);
    return origin.bundle.files.sizeOf(origin.path);
  }

  read(path: string): Uint8Array {
    const origin = this.originOf(path);
    return origin.bundle.files.read(origin.path);
  }

  /** Throws a `FileError` if there is no such file. */
  originOf(path: string): BundlePath {
    const node = this.#nodeAt(path);
    if (node?.kind !== "file") throw new FileError(msg("there is no such file"));
    return node.origins.at(-1)!;
  }

  isFolder(path: string): boolean {
    return this.#nodeAt(path)?.kind === "folder";
  }

  #nodeAt(path: string): Node | undefined {
    return this.#nodesIn(folderOf(path)).get(foldName(path.slice(path.lastIndexOf("/") + 1)));
  }

  #nodesIn(folder: string): Map<string, Node> {
    const key = foldName(folder);
    if (!this.#folders.has(key)) this.#folders.set(key, this.#gather(folder));
    return this.#folders.get(key)!;
  }

  #gather(folder: string): Map<string, Node> {
    const nodes = new Map<string, Node>();
    function add({ name, kind }: PackEntry, origins: readonly BundlePath[]): void {
      const node = nodes.get(foldName(name));
      if (node?.kind === kind) node.origins.push(...origins);
      else nodes.set(foldName(name), { name, kind, origins: [...origins] });
    }
    const own = folder === "" ? undefined : this.#nodeAt(folder);
    for (const { bundle, path } of own?.kind === "folder" ? own.origins : []) {
      const entries = bundle.files.list(path).filter(({ name }) => !isClutter(name));
      for (const entry of entries.toSorted((a, b) => a.name < b.name ? -1 : 1)) {
        add(entry, [{ bundle, path: joinPath(path, entry.name) }]);
      }
    }
    const depth = folder === "" ? 0 : folder.split("/").length;
    for (const mount of this.#mounts) {
      const names = mount.at.split("/");
      const isBelow = names.length > depth &&
        foldName(names.slice(0, depth).join("/")) === foldName(folder);
      if (!isBelow) continue;
      add({ name: names[depth]!, kind: "folder" }, names.length === depth + 1 ? [mount] : []);
    }
    return nodes;
  }
}
