import { cpSync, rmSync } from "node:fs";
import { join } from "node:path";
import type { BuiltPack } from "../../importers/mod.ts";
import type { Message } from "../../packs/mod.ts";
import { exists } from "../disk/disk.ts";
import { describeChanges, installPack } from "../store/install.ts";
import type { Job } from "../store/job.ts";
import { installedFolder } from "../store/home_folder.ts";
import { ORIGINALS_FOLDER, wasImported } from "./originals.ts";
import { writePack } from "./write_pack.ts";

/** Installs an import, with any edits to an installed one of its id. `scratch` is a folder to work in. */
export async function installImport(
  pack: BuiltPack,
  scratch: string,
  job: Job,
): Promise<Message[]> {
  const installed = installedFolder(pack.summary.id);
  const path = join(scratch, "pack");
  if (exists(installed) && wasImported(installed)) {
    cpSync(Deno.realPathSync(installed), path, { recursive: true, dereference: true });
  }
  const edits = writePack(pack, path, { force: true });
  const changes = await installPack({ kind: "path", path }, undefined, job);
  // An install leaves out what starts with a dot, and keeps what it finds there.
  const originals = join(installed, ORIGINALS_FOLDER);
  rmSync(originals, { recursive: true, force: true });
  cpSync(join(path, ORIGINALS_FOLDER), originals, { recursive: true });
  return [...describeChanges(changes), ...edits];
}
