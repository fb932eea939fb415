import { msg } from "../../packs/mod.ts";
import type { ContentBatch } from "../content/content_batch.ts";
import { isDownload } from "../content/is_download.ts";
import { InputError } from "../input_error.ts";
import type { Job } from "../store/job.ts";

/** Only when needed. The cast keeps Deno from reading it before it starts, as in `commands/load.ts`. */
const loadBatch = (): Promise<typeof import("../content/content_batch.ts")> =>
  import("../content/content_batch.ts" as string);

/** One for each of a few tabs. Each holds its unpacked archives on the disk. */
const MOST_BATCHES = 3;

/** The OpenBVE downloads that pages have sent, by the name that each page gave its batch. */
export class HeldDownloads {
  readonly #batches = new Map<string, ContentBatch>();

  /** Says whether the file is such a download. */
  async take(name: string, path: string, label: string, job: Job): Promise<boolean> {
    if (!await isDownload(path, label)) return false;
    if (!this.#batches.has(name)) {
      for (const old of [...this.#batches.keys()].reverse().slice(MOST_BATCHES - 1)) {
        this.forget(old);
      }
      this.#batches.set(name, new (await loadBatch()).ContentBatch());
    }
    await this.batch(name).downloads.add(path, job, label);
    return true;
  }

  batch(name: string): ContentBatch {
    const batch = this.#batches.get(name);
    if (batch) return batch;
    throw new InputError(msg("The download is no longer held: open it again"));
  }

  forget(name: string): void {
    this.#batches.get(name)?.downloads[Symbol.dispose]();
    this.#batches.delete(name);
  }
}
