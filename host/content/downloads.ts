import { basename, extname } from "node:path";
import { type Bundle, Collection, type Mount } from "../../importers/openbve/mod.ts";
import {
  FileError,
  isEncoding,
  joined,
  LIMITS,
  memoryFiles,
  msg,
  quoted,
  walkFiles,
} from "../../packs/mod.ts";
import { unpackArchive } from "../archives/unpack_archive.ts";
import { draftPath } from "../disk/drafts.ts";
import { folderFiles } from "../disk/folder_files.ts";
import { contains, pathIn } from "../disk/paths.ts";
import { Spool } from "../disk/spool.ts";
import { InputError, reasonOf } from "../input_error.ts";
import { chunksOf } from "../store/copy_pack.ts";
import type { Job } from "../store/job.ts";
import { type DownloadRoot, rootOfRoute } from "./download_root.ts";
import { innerArchives, isRouteFile } from "./is_download.ts";

const MOST_INNER_ARCHIVES = 30;

/** The folders and archives of OpenBVE content that are being imported together. */
export class Downloads {
  readonly #scratch: string;
  #encoding: string | undefined;
  readonly #bundles: Bundle[] = [];
  readonly #folders = new Map<Bundle, string>();
  #spool: Spool | undefined;

  /** Archives are unpacked into a nameless file in the folder `scratch`. */
  constructor(scratch: string, encoding?: string) {
    this.#scratch = scratch;
    this.readAs(encoding);
  }

  /** Overrules the encoding that is found for each text, or with none stops doing so. */
  readAs(encoding: string | undefined): void {
    if (encoding !== undefined && !isEncoding(encoding)) {
      throw new InputError(
        msg("There is no encoding named {name}: expected one such as shift_jis or windows-1252", {
          name: quoted(encoding),
        }),
      );
    }
    this.#encoding = encoding;
  }

  get names(): string[] {
    return this.#bundles.map(({ name }) => name);
  }

  /** A folder, an archive or a route file. `label` is its name, if that is not the end of its path. */
  async add(path: string, job: Job, label = path): Promise<void> {
    try {
      const real = Deno.realPathSync(path);
      if (Deno.statSync(real).isDirectory) {
        await this.#addInner(this.#addFolder({ folder: real, files: folderFiles(real) }), job);
      } else if (isRouteFile(path)) this.#addFolder(rootOfRoute(real));
      else if (isRouteFile(label)) this.#addLoneFile(real, basename(label));
      else await this.#addInner(await this.#addArchive(real, basename(label), job), job);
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

  #addFolder({ folder, files, isShared }: DownloadRoot): Bundle {
    const bundle = { name: basename(folder), files, isShared };
    this.#bundles.push(bundle);
    this.#folders.set(bundle, folder);
    return bundle;
  }

  /** A route that a page has sent without its folder. */
  #addLoneFile(path: string, name: string): void {
    if (Deno.statSync(path).size > LIMITS.xmlFileBytes) {
      throw new FileError(msg("it is too large to be read whole"));
    }
    const bytes = Deno.readFileSync(path);
    const files = memoryFiles(new Map([[name, { sizeBytes: bytes.length, read: () => bytes }]]));
    this.#bundles.push({ name: basename(name, extname(name)), files });
  }

  async #addArchive(
    path: string,
    name: string,
    job: Job,
    wrapper?: Bundle["wrapper"],
  ): Promise<Bundle> {
    const doing = msg("Unpacking {name}", { name });
    job.report({ doing });
    const files = await unpackArchive(path, this.#spool ??= new Spool(this.#scratch), {
      signal: job.signal,
      encoding: this.#encoding,
      report: (share) => job.report({ doing, share }),
    });
    const bundle = { name: basename(name, extname(name)), files, wrapper };
    this.#bundles.push(bundle);
    return bundle;
  }

  /** Only one level is opened. */
  async #addInner(bundle: Bundle, job: Job): Promise<void> {
    if (bundle.files.list("").some(({ name }) => /^(railway|train)$/i.test(name))) return;
    const paths = walkFiles(bundle.files).filter(({ kind }) => kind === "file");
    const archives = innerArchives(paths.map(({ path }) => path));
    if (archives.length > MOST_INNER_ARCHIVES) {
      throw new FileError(
        msg("it holds more than {limit} archives", { limit: MOST_INNER_ARCHIVES }),
      );
    }
    for (const path of archives) {
      const copy = draftPath(this.#scratch);
      try {
        await job.disk.write(copy, chunksOf(bundle.files, path));
        await this.#addArchive(copy, basename(path), job, { bundle, path });
      } catch (error) {
        throw error instanceof FileError
          ? new FileError(joined([quoted(path), error.reason], ": "))
          : error;
      } finally {
        job.disk.remove(copy);
      }
    }
  }
}
