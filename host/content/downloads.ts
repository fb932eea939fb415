import { basename, extname } from "node:path";
import { type Bundle, Collection, type Mount } from "../../importers/openbve/mod.ts";
import { isEncoding, msg, quoted } from "../../packs/mod.ts";
import { unpackArchive } from "../archives/unpack_archive.ts";
import { folderFiles } from "../disk/folder_files.ts";
import { contains, pathIn } from "../disk/paths.ts";
import { Spool } from "../disk/spool.ts";
import { InputError, reasonOf } from "../input_error.ts";
import type { Job } from "../store/job.ts";
import { rootOfRoute } from "./download_root.ts";
import { isRouteFile } from "./is_download.ts";

/** The folders and archives of OpenBVE content that are being imported together. */
export class Downloads {
  readonly #scratch: string;
  readonly #encoding: string | undefined;
  readonly #bundles: Bundle[] = [];
  readonly #folders = new Map<Bundle, string>();
  #spool: Spool | undefined;

  /** Archives are unpacked into a nameless file in the folder `scratch`. */
  constructor(scratch: string, encoding?: string) {
    if (encoding !== undefined && !isEncoding(encoding)) {
      throw new InputError(
        msg("There is no encoding named {name}: expected one such as shift_jis or windows-1252", {
          name: quoted(encoding),
        }),
      );
    }
    this.#scratch = scratch;
    this.#encoding = encoding;
  }

  get names(): string[] {
    return this.#bundles.map(({ name }) => name);
  }

  /** A folder, an archive or a route file. `label` is its name, if that is not the end of its path. */
  async add(path: string, job: Job, label = path): Promise<void> {
    try {
      const real = Deno.realPathSync(path);
      const isFolder = Deno.statSync(real).isDirectory;
      if (isFolder || isRouteFile(path)) {
        const { folder, files } = isFolder
          ? { folder: real, files: folderFiles(real) }
          : rootOfRoute(real);
        const bundle = { name: basename(folder), files };
        this.#bundles.push(bundle);
        this.#folders.set(bundle, folder);
        return;
      }
      const doing = msg("Unpacking {name}", { name: basename(label) });
      job.report({ doing });
      const files = await unpackArchive(real, this.#spool ??= new Spool(this.#scratch), {
        signal: job.signal,
        encoding: this.#encoding,
        report: (share) => job.report({ doing, share }),
      });
      this.#bundles.push({ name: basename(label, extname(label)), files });
    } catch (error) {
      job.signal.throwIfAborted();
      throw new InputError(
        msg("Cannot read {name}: {reason}", { name: label, reason: reasonOf(error) }),
      );
    }
  }

  /** Throws an `ImportError` if one of them cannot be surveyed. */
  collection(): Collection {
    return new Collection([...this.#bundles], this.#encoding);
  }

  /** Those of `found` that lie at or under a real path on the disk. */
  under(place: string, found: readonly Mount[]): Mount[] {
    return found.filter(({ bundle, path }) => {
      const folder = this.#folders.get(bundle);
      return folder !== undefined && contains(folder, place) &&
        contains(`/${pathIn(folder, place)}`, `/${path}`);
    });
  }

  [Symbol.dispose](): void {
    this.#spool?.[Symbol.dispose]();
  }
}
