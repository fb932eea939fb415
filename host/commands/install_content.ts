import { tmpdir } from "node:os";
import { join } from "node:path";
import { briefReport, REPORT_FILE, reportInEnglish } from "../../importers/openbve/mod.ts";
import { type ContentReport, english } from "../../packs/mod.ts";
import { asInputErrors } from "../content/as_input_errors.ts";
import { Downloads } from "../content/downloads.ts";
import { installContent, type InstalledContent } from "../content/install_content.ts";
import { listContent, nothingToDrive, pathsOf, requireNoPack } from "../content/list_content.ts";
import { keepObjectPacks } from "../content/object_packs.ts";
import { type DownloadFlags, readWishes } from "../content/read_wishes.ts";
import { installedFolder } from "../store/home_folder.ts";
import { describeChanges } from "../store/install.ts";
import type { Job } from "../store/job.ts";
import { withProgress } from "../terminal/with_progress.ts";
import { printResult, type StoreFlags } from "./pack_store.ts";

/** With more, only what a player must know is told, and each thing once. */
const MOST_REPORTS_TOLD = 2;

function reportsText(reports: readonly ContentReport[]): string {
  if (reports.length <= MOST_REPORTS_TOLD) return reports.map(briefReport).join("\n\n");
  const notes = new Set(reports.flatMap((report) => report.notes.map((note) => english(note))));
  return [...reports.map(({ title, size }) => `${title}: ${english(size)}`), "", ...notes].join(
    "\n",
  );
}

/** `pack install`, for OpenBVE downloads. */
export class ContentInstall {
  readonly #flags: StoreFlags & DownloadFlags;
  readonly #downloads: Downloads;

  constructor(flags: StoreFlags & DownloadFlags) {
    this.#flags = flags;
    this.#downloads = new Downloads(tmpdir(), flags.encoding);
  }

  /** For a file that is about to go. */
  add(path: string, label: string, job: Job): Promise<void> {
    return this.#downloads.add(path, job, label);
  }

  async run(paths: readonly string[]): Promise<void> {
    const result = await withProgress((job) => asInputErrors(() => this.#install(paths, job)));
    if ("kept" in result) {
      const names = result.kept.join(", ");
      return printResult(
        this.#flags,
        { ok: true, installed: [], kept: result.kept },
        `Kept ${names} for every route that you install from now on. Install again any that lacked it`,
      );
    }
    const { changes, reports, refusals } = result;
    const refused = refusals.map((refusal) => english(refusal));
    const { id, kind } = reports[0]!;
    const lines = [
      reportsText(reports),
      "",
      ...refused.map((refusal) => `Not installed: ${refusal}`),
      ...describeChanges(changes).map((change) => english(change)),
      `Each pack's whole report is its ${REPORT_FILE}, as in ${
        join(installedFolder(id), REPORT_FILE)
      }`,
      kind === "route"
        ? `Drive it with: thirdrail play ${id}`
        : "Choose it under Train, on any line that it fits",
    ];
    printResult(
      this.#flags,
      { ok: true, installed: changes, reports: reports.map(reportInEnglish), refused },
      lines.join("\n"),
    );
  }

  [Symbol.dispose](): void {
    this.#downloads[Symbol.dispose]();
  }

  async #install(
    paths: readonly string[],
    job: Job,
  ): Promise<InstalledContent | { kept: string[] }> {
    for (const path of paths) await this.#downloads.add(path, job);
    const wishes = await readWishes(paths, this.#flags, this.#downloads, job);
    const { collection, route, train } = wishes;
    if (route !== undefined) {
      return await installContent(collection, { ...wishes, routes: [route], trains: [] }, job);
    }
    const offers = await listContent(collection, job);
    if (offers.length === 0) {
      requireNoPack(collection);
      const kept = await keepObjectPacks(collection, job);
      if (kept.length === 0) throw nothingToDrive(collection);
      return { kept };
    }
    const trains = train === undefined ? pathsOf(offers, "train") : [train];
    const routes = pathsOf(offers, "route");
    return await installContent(collection, { ...wishes, routes, trains }, job);
  }
}
