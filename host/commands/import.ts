import { globSync } from "node:fs";
import { basename, join } from "node:path";
import { type ImportChoices, summaryInEnglish, summaryText } from "../../importers/mod.ts";
import type { DatasetPath } from "../import/open_dataset.ts";
import { importRouteOf, listRoutesOf } from "../import/run_importers.ts";
import { writePack } from "../import/write_pack.ts";
import { requireRoom } from "../publish/output_folder.ts";
import { statOf } from "../disk/disk.ts";
import { printable, printJson, shellWord, table } from "../terminal/terminal.ts";
import { withProgress } from "../terminal/with_progress.ts";

export interface ImportOptions extends Partial<ImportChoices> {
  readonly output?: string;
  readonly force?: boolean;
  readonly json?: boolean;
}

async function printRoutes(source: DatasetPath, { json }: ImportOptions): Promise<void> {
  const routes = await withProgress((job) => listRoutesOf(source, job));
  if (json) return printJson({ ok: true, routes });
  const rows = routes.map(({ id, ref, name, mode }) => [id, mode, ref, name]);
  console.log(table([["Route", "Kind", "Line", "Name"], ...rows]));
  console.log("\nImport one with: --route ROUTE -o FOLDER");
}

function filesOf({ path }: DatasetPath): string[] {
  if (!statOf(path)?.isDirectory) return [path];
  // The pack may be written beside a feed's tables, and its own `import.txt` is none of them.
  return globSync("**/*.{txt,csv}", { cwd: path }).filter((file) => basename(file) !== "import.txt")
    .map((file) => join(path, file));
}

export async function runImport(source: DatasetPath, options: ImportOptions): Promise<void> {
  const { route, output: folder } = options;
  if (route === undefined || folder === undefined) return printRoutes(source, options);
  requireRoom(folder, options.force);
  const pack = await withProgress((job) => importRouteOf(source, { ...options, route }, job));
  writePack(pack, folder, { inputs: filesOf(source), force: options.force });
  if (options.json) return printJson({ ok: true, folder, ...summaryInEnglish(pack.summary) });
  const lines = [
    ...summaryText(pack.summary).split("\n"),
    "",
    `Its plan is ${join(folder, "picture.svg")}. Drive it with: thirdrail play ${
      shellWord(folder)
    }`,
  ];
  console.log(lines.map(printable).join("\n"));
}
