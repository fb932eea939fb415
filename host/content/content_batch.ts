import { type ContentOffer, type LastReport, msg } from "../../packs/mod.ts";
import { InputError } from "../input_error.ts";
import { homeFolder } from "../store/home_folder.ts";
import { describeChanges } from "../store/install.ts";
import type { Job } from "../store/job.ts";
import { asInputErrors } from "./as_input_errors.ts";
import { Downloads } from "./downloads.ts";
import { installContent } from "./install_content.ts";
import { listContent, pathsOf, requireNoPack } from "./list_content.ts";
import { keepObjectPacks } from "./object_packs.ts";
import { USUAL_SEED } from "./read_wishes.ts";

/** The downloads that a player has brought to the Packs screen together. */
export class ContentBatch {
  readonly downloads: Downloads = new Downloads(homeFolder());
  #offers: readonly ContentOffer[] = [];
  #pictures = new Map<string, () => Uint8Array>();

  /** With at most one route there is nothing to choose, so it is installed at once. */
  open(job: Job): Promise<LastReport> {
    return asInputErrors(async () => {
      const collection = this.downloads.collection();
      const offers = this.#offers = await listContent(collection, job);
      const pictures = offers.flatMap(({ picture }) => picture ?? []);
      this.#pictures = new Map(pictures.map((path) => [path, () => collection.files.read(path)]));
      const downloads = this.downloads.names;
      if (offers.length === 0) {
        requireNoPack(collection);
        return { done: [], downloads, offers, kept: await keepObjectPacks(collection, job) };
      }
      return pathsOf(offers, "route").length > 1
        ? { done: [], downloads, offers }
        : await this.install(offers.map(({ path }) => path), job);
    });
  }

  /** `paths` are those of offers. */
  install(paths: readonly string[], job: Job): Promise<LastReport> {
    return asInputErrors(async () => {
      const chosen = this.#offers.filter(({ path }) => paths.includes(path));
      if (chosen.length === 0) throw new InputError(msg("Choose a route or a train to install"));
      const { changes, reports, refusals } = await installContent(this.downloads.collection(), {
        routes: pathsOf(chosen, "route"),
        trains: pathsOf(chosen, "train"),
        seed: USUAL_SEED,
      }, job);
      const done = describeChanges(changes.filter(({ kept }) => kept !== undefined));
      return { done, downloads: this.downloads.names, offers: this.#offers, reports, refusals };
    });
  }

  /** Only that of an offer can be had. */
  picture(path: string): Uint8Array | undefined {
    return this.#pictures.get(path)?.();
  }
}
