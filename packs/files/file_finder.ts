import { nearestName } from "../diagnostics/nearest_name.ts";
import { otherReadingsOf } from "./other_readings_of.ts";
import { foldName, joinPath, type PackEntry, type PackFiles } from "./pack_files.ts";

export type Finding =
  | { readonly kind: "found"; readonly path: string }
  | { readonly kind: "missing"; readonly nearest?: () => string | undefined }
  | { readonly kind: "outside" };

/** A drive letter, a network share or an address. */
const ELSEWHERE = /^([a-z][a-z\d+.-]*:|\/\/)/i;

/** Finds files by paths as people write them: either slash, any letter case, any Unicode form. */
export class FileFinder {
  readonly #files: PackFiles;
  readonly #folders = new Map<string, Map<string, PackEntry[]>>();
  readonly #misread = new Map<string, Map<string, PackEntry>>();

  constructor(files: PackFiles) {
    this.#files = files;
  }

  /** Looks in `folder`, and then in the pack's root. */
  find(written: string, folder: string): Finding {
    const path = written.replaceAll("\\", "/");
    if (ELSEWHERE.test(path)) return { kind: "outside" };
    if (path.startsWith("/")) {
      const fromRoot = this.#walk(path);
      return fromRoot.kind === "found" ? fromRoot : { kind: "outside" };
    }
    const beside = this.#walk(joinPath(folder, path));
    if (beside.kind !== "missing" || folder === "") return beside;
    const fromRoot = this.#walk(path);
    return fromRoot.kind === "found" ? fromRoot : beside;
  }

  #walk(path: string): Finding {
    const names: string[] = [];
    for (const name of path.split("/")) {
      if (name === "..") {
        if (names.pop() === undefined) return { kind: "outside" };
      } else if (name !== "." && name !== "") names.push(name);
    }

    let found = "";
    for (const [depth, name] of names.entries()) {
      const entries = this.#entriesOf(found);
      const alike = entries.get(foldName(name)) ?? this.#misreadAs(name, found);
      const entry = alike.find((candidate) => candidate.name === name) ?? alike[0];
      if (entry?.kind === "outside") return { kind: "outside" };
      if (entry?.kind !== (depth === names.length - 1 ? "file" : "folder")) {
        return {
          kind: "missing",
          nearest: () => nearestName(name, entries.values().map(([first]) => first!.name)),
        };
      }
      found = joinPath(found, entry.name);
    }
    return found === "" ? { kind: "missing" } : { kind: "found", path: found };
  }

  /** A file whose name came out of a zip in the wrong code page. */
  #misreadAs(name: string, folder: string): PackEntry[] {
    let readings = this.#misread.get(folder);
    if (!readings) {
      readings = new Map(
        this.#files.list(folder).flatMap((entry) =>
          otherReadingsOf(entry.name).map((reading) => [foldName(reading), entry] as const)
        ),
      );
      this.#misread.set(folder, readings);
    }
    const entry = readings.get(foldName(name));
    return entry ? [entry] : [];
  }

  #entriesOf(folder: string): Map<string, PackEntry[]> {
    let entries = this.#folders.get(folder);
    if (!entries) {
      const sorted = this.#files.list(folder).toSorted((a, b) => a.name < b.name ? -1 : 1);
      this.#folders.set(folder, entries = Map.groupBy(sorted, (entry) => foldName(entry.name)));
    }
    return entries;
  }
}
