import { globSync } from "node:fs";
import { basename, join, sep } from "node:path";
import {
  type BuiltPack,
  type ImportChoices,
  summaryInEnglish,
  summaryText,
} from "../../importers/mod.ts";
import { english, hasError } from "../../packs/mod.ts";
import type { DatasetPaths } from "../import/open_dataset.ts";
import { wasImported } from "../import/originals.ts";
import { importNetworkOf, listRoutesOf } from "../import/run_importers.ts";
import { writePack } from "../import/write_pack.ts";
import { requireRoom } from "../publish/output_folder.ts";
import { findPack } from "../store/library.ts";
import { loadWorld } from "../store/load_world.ts";
import { statOf } from "../disk/disk.ts";
import { printable, printJson, shellWord, table } from "../terminal/terminal.ts";
import { withProgress } from "../terminal/with_progress.ts";

export interface ImportOptions extends Partial<ImportChoices> {
  readonly output?: string;
  readonly force?: boolean;
  readonly json?: boolean;
}

/** The pack may be written beside a feed's tables, and these are none of them. */
const OWN_TEXTS = new Set(["import.txt", "credits.txt"]);

async function printRoutes(source: DatasetPaths, { json }: ImportOptions): Promise<void> {
  const routes = await withProgress((job) => listRoutesOf(source, job));
  if (json) return printJson({ ok: true, routes });
  const rows = routes.map(({ id, ref, name, mode }) => [id, mode, ref, name]);
  console.log(table([["Route", "Kind", "Line", "Name"], ...rows]));
  console.log(
    "\nImport some with --route ROUTE,ROUTE -o FOLDER, or all on rails with --all -o FOLDER",
  );
}

function filesOf({ feed, maps, elevation }: DatasetPaths): string[] {
  const paths = [...maps, ...elevation].map(({ path }) => path);
  if (!feed) return paths;
  if (!statOf(feed.path)?.isDirectory) return [feed.path, ...paths];
  const tables = globSync("**/*.{txt,csv}", { cwd: feed.path })
    .filter((file) => !OWN_TEXTS.has(basename(file)));
  return [...tables.map((file) => join(feed.path, file)), ...paths];
}

function holdsOtherXml(folder: string, { files }: BuiltPack): boolean {
  return globSync("**/*.xml", { cwd: folder }).some((path) =>
    !files.has(path.replaceAll(sep, "/"))
  );
}

/** The import itself was checked, but what the user has added may name something that is no longer there. */
async function faultsOfEdits(folder: string): Promise<string[]> {
  const { diagnostics } = await loadWorld(await findPack(folder));
  return hasError(diagnostics)
    ? [
      `What you have added needs mending before the pack will load. See: thirdrail check ${
        shellWord(folder)
      }`,
    ]
    : [];
}

export async function runImport(source: DatasetPaths, options: ImportOptions): Promise<void> {
  const { routes, output: folder, force } = options;
  if (routes === undefined || folder === undefined) return printRoutes(source, options);
  if (!wasImported(folder)) requireRoom(folder, force);
  const pack = await withProgress((job) => importNetworkOf(source, { ...options, routes }, job));
  const edits = writePack(pack, folder, { inputs: filesOf(source), force, restores: force }).map(
    english,
  );
  if (edits.length > 0 || holdsOtherXml(folder, pack)) edits.push(...await faultsOfEdits(folder));
  if (options.json) {
    return printJson({ ok: true, folder, ...summaryInEnglish(pack.summary), edits });
  }
  const lines = [
    ...summaryText(pack.summary).split("\n"),
    "",
    ...edits,
    `Its plan is ${join(folder, "picture.svg")}. Drive it with: thirdrail play ${
      shellWord(folder)
    }`,
  ];
  console.log(lines.map(printable).join("\n"));
}
