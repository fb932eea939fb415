/** For a caller that loads one world again and again. What has not changed is not compiled, linked or planned again. */
import { createHash } from "node:crypto";
import {
  type Compilation,
  compilePack,
  FileError,
  type LinkResult,
  walkFiles,
} from "../../packs/mod.ts";
import type { buildRailway } from "../../sim/mod.ts";
import type { FoundPack } from "./library.ts";

/** Remembers one result, for as long as it is asked for by the same key. */
class LastResult<Result> {
  #last: { readonly key: string; readonly result: Result } | undefined;

  for(key: string, work: () => Result): Result {
    if (this.#last?.key !== key) this.#last = { key, result: work() };
    return this.#last.result;
  }
}

interface Compiled {
  readonly compilation: Compilation;
  /** Absent if it cannot be told when the pack changes. */
  readonly listing?: string;
  /** The digests of the files that compiling read, as they were then. */
  readonly digests: ReadonlyMap<string, string>;
}

function digestOf(bytes: Uint8Array): string {
  return createHash("sha256").update(bytes).digest("hex");
}

/** Nothing if `read` meets a file that cannot be read. */
function orNothing<Value>(read: () => Value): Value | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof FileError) return undefined;
    throw error;
  }
}

/** A lone XML file may lie in a folder of any size, which is not listed. */
function listingOf({ files, manifest }: FoundPack): string | undefined {
  if (files.onlyXml !== undefined) return undefined;
  return orNothing(() =>
    JSON.stringify([
      manifest,
      walkFiles(files).map(({ path, kind }) => [path, kind === "file" && files.sizeOf(path)]),
    ])
  );
}

function isUnchanged({ listing, digests }: Compiled, pack: FoundPack): boolean {
  const isSame = ([path, digest]: [string, string]): boolean =>
    digestOf(pack.files.read(path)) === digest;
  return listing !== undefined && listing === listingOf(pack) &&
    orNothing(() => digests.entries().every(isSame)) === true;
}

function compileWatched(pack: FoundPack): Compiled {
  const listing = listingOf(pack);
  const digests = new Map<string, string>();
  const read = (path: string): Uint8Array => {
    const bytes = pack.files.read(path);
    digests.set(path, digestOf(bytes));
    return bytes;
  };
  return {
    compilation: compilePack({ ...pack, files: { ...pack.files, read } }),
    listing,
    digests,
  };
}

export class WorldMemory {
  readonly linked = new LastResult<LinkResult>();
  readonly planned = new LastResult<ReturnType<typeof buildRailway>>();
  /** By the paths of the last world's packs. */
  #compiled = new Map<string, Compiled>();
  #count = 0;

  /** `key` is the same only while all the compilations are. */
  compile(packs: readonly FoundPack[]): { compilations: Compilation[]; key: string } {
    const earlier = this.#compiled;
    this.#compiled = new Map();
    const compilations = packs.map((pack) => {
      const known = earlier.get(pack.path);
      const compiled = known && isUnchanged(known, pack) ? known : compileWatched(pack);
      if (compiled !== known) this.#count++;
      this.#compiled.set(pack.path, compiled);
      return compiled.compilation;
    });
    return { compilations, key: JSON.stringify([this.#count, packs.map(({ path }) => path)]) };
  }
}
