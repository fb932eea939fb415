import { join } from "node:path";
import type { PackOutput } from "../../importers/openbve/mod.ts";
import { digestOf, digestOfFile } from "../disk/digest.ts";
import { statOf } from "../disk/disk.ts";
import { type FileKind, Outputs } from "../output/outputs.ts";

/** The digest of each file that an import wrote. Its dot keeps it out of a built pack. */
const RECORD = ".imported.json";

function readRecord(folder: string): [string, unknown][] {
  try {
    return Object.entries(JSON.parse(Deno.readTextFileSync(join(folder, RECORD))).sha256);
  } catch {
    return [];
  }
}

/** Takes a pack's files as they are made. None shows in the folder until `commit`, and then all do. */
export class PackFolder implements PackOutput {
  readonly #folder: string;
  readonly #kind: FileKind;
  readonly #outputs: Outputs;
  readonly #digests = new Map<string, string>();
  /** An importer passes over what it cannot convert, and may take a failure to write for that. */
  #failure: unknown;

  /** `inputs` are never written over, and other files only with `force`. */
  constructor(folder: string, inputs: readonly string[], force: boolean | undefined) {
    this.#folder = folder;
    this.#kind = {
      name: "pack's file",
      objection: () => force ? undefined : "a file is there already",
    };
    this.#outputs = new Outputs(inputs);
  }

  write(path: string, content: string | Uint8Array): void {
    const bytes = typeof content === "string" ? new TextEncoder().encode(content) : content;
    const digest = digestOf([bytes]);
    if (this.#digests.get(path) === digest) return;
    this.#digests.set(path, digest);
    try {
      this.#outputs.fileIn(this.#folder, path, this.#kind).append(bytes);
    } catch (error) {
      throw this.#failure ??= error;
    }
  }

  /** What an earlier import left there would join the new pack, so it goes, unless it has been edited. */
  commit(): void {
    if (this.#failure) throw this.#failure;
    for (const [path, digest] of readRecord(this.#folder)) {
      const file = join(this.#folder, path);
      if (this.#digests.has(path) || !statOf(file)?.isFile) continue;
      if (digestOfFile(file) === digest) this.#outputs.removeIn(this.#folder, path);
    }
    const sha256 = Object.fromEntries([...this.#digests].sort(([a], [b]) => a < b ? -1 : 1));
    this.write(RECORD, JSON.stringify({ format: 1, sha256 }));
    this.#outputs.commit();
  }

  [Symbol.dispose](): void {
    this.#outputs[Symbol.dispose]();
  }
}
