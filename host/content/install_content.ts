import { type Collection, type ContentSelection, importEach } from "../../importers/openbve/mod.ts";
import type { ContentReport, Message } from "../../packs/mod.ts";
import { Spool } from "../disk/spool.ts";
import { InputError, type PackError } from "../input_error.ts";
import { explainError } from "../store/explain_error.ts";
import { homeFolder } from "../store/home_folder.ts";
import { type Change, installEach } from "../store/install.ts";
import type { Job } from "../store/job.ts";
import { keepObjectPacks, keptObjectPacks } from "./object_packs.ts";
import { SpooledPack } from "./spooled_pack.ts";
import { trainSources } from "./train_sources.ts";

export interface InstalledContent {
  readonly changes: readonly Change[];
  /** The routes first. */
  readonly reports: readonly ContentReport[];
  readonly refusals: readonly Message[];
}

/**
 * Converts routes and trains, and installs them in one step. One that fails is passed over, unless it
 * leaves no route of those that were wanted, or no train: then nothing is installed.
 */
export async function installContent(
  collection: Collection,
  selection: ContentSelection,
  job: Job,
): Promise<InstalledContent> {
  job.disk.makeFolder(homeFolder());
  using spool = new Spool(homeFolder());
  const open = (): SpooledPack => new SpooledPack(spool);
  const whole = collection.over(keptObjectPacks());
  const { packs, refusals } = await importEach(whole, selection, trainSources(), open, job);
  const kind = selection.routes.length > 0 ? "route" : "train";
  let reports = packs.map(({ report }) => report);
  if (!reports.some((report) => report.kind === kind)) throw new InputError(refusals[0]!);

  function settle(refused: ReadonlyMap<string, PackError>): void {
    reports = reports.filter(({ id }) => !refused.has(id));
    if (!reports.some((report) => report.kind === kind)) throw [...refused.values()][0]!;
    refusals.push(...refused.values().map(explainError));
  }
  const opened = packs.map(({ report, output }) => output.open(report.title));
  const changes = await installEach(opened, settle, job);
  await keepObjectPacks(collection, job);
  const { route: routes = [], train: trains = [] } = Object.groupBy(reports, (each) => each.kind);
  return { changes, reports: [...routes, ...trains], refusals };
}
