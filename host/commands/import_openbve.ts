import { tmpdir } from "node:os";
import { join } from "node:path";
import {
  briefReport,
  type ContentChoices,
  importOpenBve,
  REPORT_FILE,
  reportInEnglish,
} from "../../importers/openbve/mod.ts";
import { type ContentOffer, type ContentReport, english } from "../../packs/mod.ts";
import { asInputErrors } from "../content/as_input_errors.ts";
import { Downloads } from "../content/downloads.ts";
import { listContent, nothingToDrive } from "../content/list_content.ts";
import { PackFolder } from "../content/pack_folder.ts";
import { type DownloadFlags, readWishes, type Wishes } from "../content/read_wishes.ts";
import { trainSources } from "../content/train_sources.ts";
import { statOf } from "../disk/disk.ts";
import { contains, realPlace } from "../disk/paths.ts";
import { InputError } from "../input_error.ts";
import { requireRoom } from "../publish/output_folder.ts";
import type { Job } from "../store/job.ts";
import { printable, printJson, shellWord, table } from "../terminal/terminal.ts";
import { withProgress } from "../terminal/with_progress.ts";

export interface OpenBveOptions extends DownloadFlags {
  readonly output?: string;
  readonly force?: boolean;
  readonly id?: string;
  readonly json?: boolean;
}

type Outcome = { readonly report: ContentReport } | { readonly offers: readonly ContentOffer[] };

/** The one route, or with no route the one train. Nothing if the user must choose. */
function onlyChoice(wishes: Wishes, offers: readonly ContentOffer[]): ContentChoices | undefined {
  const { route: routes = [], train: trains = [] } = Object.groupBy(offers, ({ kind }) => kind);
  if (routes.length > 0) {
    return routes.length === 1 ? { ...wishes, route: routes[0]!.path } : undefined;
  }
  const train = wishes.train ?? (trains.length === 1 ? trains[0]!.path : undefined);
  return train === undefined ? undefined : { ...wishes, train };
}

function requireApart(folder: string, paths: readonly string[]): void {
  const inside = paths.find((path) =>
    statOf(path) && statOf(folder) && contains(realPlace(folder), realPlace(path))
  );
  if (inside) throw new InputError(`Cannot write the pack in ${folder}: ${inside} is in it`);
}

async function convert(paths: string[], options: OpenBveOptions, job: Job): Promise<Outcome> {
  const { output: folder, force, id } = options;
  using downloads = new Downloads(tmpdir(), options.encoding);
  for (const path of paths) await downloads.add(path, job);
  const wishes = await readWishes(paths, options, downloads, job);
  const { collection } = wishes;
  const isChosen = wishes.route !== undefined && folder !== undefined;
  const offers = isChosen ? [] : await listContent(collection, job);
  if (!isChosen && offers.length === 0) throw nothingToDrive(collection);
  const choices = isChosen ? wishes : onlyChoice(wishes, offers);
  if (folder === undefined || !choices) return { offers };
  const [part] = downloads.under(realPlace(folder), [...collection.routes, ...collection.trains]);
  if (part) throw new InputError(`Cannot write the pack in ${folder}: ${part.at} is in it`);
  using output = new PackFolder(folder, paths, force);
  const report = await importOpenBve(collection, { ...choices, id }, trainSources(), output, job);
  output.commit();
  return { report };
}

function offersText(offers: readonly ContentOffer[]): string {
  const { route: routes = [], train: trains = [] } = Object.groupBy(offers, ({ kind }) => kind);
  const routeRows = routes.map(({ path, train, trouble }) => [
    train ?? "",
    path.replace(/^Railway\/Route\//, "") + (trouble ? `: ${english(trouble)}` : ""),
  ]);
  const trainRows = trains.map(({ path, title }) => [path.replace(/^Train\//, ""), title]);
  return [
    ...routes.length > 0 ? [table([["Its train", "Route"], ...routeRows])] : [],
    ...trains.length > 0 ? [table([["Train", "Title"], ...trainRows])] : [],
  ].join("\n\n");
}

/** With a folder to write in, a list means that nothing was done. */
function printOffers(offers: readonly ContentOffer[], { output, json }: OpenBveOptions): number {
  const flag = offers[0]!.kind === "route" ? "--route ROUTE" : "--train TRAIN";
  const error = output === undefined ? undefined : `There are several. Choose one with ${flag}`;
  const listed = (wanted: ContentOffer["kind"]): object[] =>
    offers.filter(({ kind }) => kind === wanted)
      .map(({ kind: _, trouble, ...offer }) => ({
        ...offer,
        trouble: trouble && english(trouble),
      }));
  if (json) printJson({ ok: !error, error, routes: listed("route"), trains: listed("train") });
  if (error) console.error(`${offersText(offers)}\n\n${error}`);
  else if (!json) console.log(`${offersText(offers)}\n\nImport one with: ${flag} -o FOLDER`);
  return error ? 1 : 0;
}

export async function runOpenBveImport(paths: string[], options: OpenBveOptions): Promise<number> {
  const { output: folder, json } = options;
  if (folder !== undefined) {
    requireRoom(folder, options.force);
    requireApart(folder, [...paths, ...options.train ? [options.train] : []]);
  }
  const outcome = await withProgress((job) => asInputErrors(() => convert(paths, options, job)));
  if ("offers" in outcome) return printOffers(outcome.offers, options);
  const { report } = outcome;
  const next = report.kind === "route"
    ? `Drive it with: thirdrail play ${shellWord(folder!)}`
    : `Have it on any line with: thirdrail pack install ${shellWord(folder!)}`;
  const text = `${briefReport(report)}\n\nThe whole report is ${
    join(folder!, REPORT_FILE)
  }. ${next}`;
  if (json) printJson({ ok: true, folder, ...reportInEnglish(report) });
  else console.log(text.split("\n").map(printable).join("\n"));
  return 0;
}
