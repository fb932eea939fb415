/** The commands that make something for others to use. */
import { join } from "node:path";
import { sizeText } from "../../packs/mod.ts";
import { buildZip } from "../publish/build_zip.ts";
import { creditsText, listCredits } from "../publish/list_credits.ts";
import { writeNewPack } from "../publish/new_pack.ts";
import { writeIndex } from "../publish/write_index.ts";
import { requirePublishable } from "../store/require_publishable.ts";
import { findPack } from "../store/library.ts";
import { requireWorld } from "./check.ts";
import { printResult, type StoreFlags } from "./pack_store.ts";
import { counted } from "../terminal/counted.ts";
import { warnOf } from "../terminal/run_command.ts";
import { shellWord } from "../terminal/terminal.ts";

export interface PublishFlags extends StoreFlags {
  readonly output?: string;
}

export function createPack(folder: string, flags: StoreFlags): void {
  writeNewPack(folder);
  printResult(
    flags,
    { ok: true, folder },
    `Wrote a new line in ${folder}. Drive it with: thirdrail play ${shellWord(folder)}`,
  );
}

export async function build(folder: string, flags: PublishFlags): Promise<void> {
  requirePublishable(await findPack(folder));
  const { found: [pack] } = await requireWorld(folder, { order: true });
  const { id, version } = pack.manifest;
  const file = flags.output ?? `${id}-${version}.zip`;
  const size = await buildZip(pack, file);
  const credits = listCredits([pack]);
  printResult(
    flags,
    { ok: true, id, version, file, size, credits },
    `${creditsText(credits)}Built ${file}: ${id} ${version}, ${sizeText(size)}`,
  );
}

export async function index(folder: string, flags: StoreFlags): Promise<void> {
  const packs = await writeIndex(folder);
  printResult(
    flags,
    { ok: true, packs },
    `Wrote ${join(folder, "index.json")}, which lists ${counted(packs.length, "zip")}`,
  );
}

export async function exportPack(
  pack: string,
  flags: PublishFlags & { readonly output: string },
): Promise<void> {
  const { exportSite } = await import("../publish/export_site.ts");
  const { diagnostics, found, sizeBytes } = await exportSite(await findPack(pack), flags.output);
  warnOf(diagnostics);
  const credits = listCredits(found);
  const text = `${creditsText(credits)}Exported to ${flags.output}, ${
    sizeText(sizeBytes)
  }. Put that folder on any web host, and share its address`;
  printResult(flags, { ok: true, folder: flags.output, size: sizeBytes, credits }, text);
}
