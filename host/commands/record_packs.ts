/** Finds the packs that a save or a replay is to run on. */

import {
  changedPacks,
  nameNeed,
  needsOf,
  type Replay,
  type Save,
} from "../../runtime/records/mod.ts";
import type { Railway } from "../../sim/mod.ts";
import { InputError, PackError } from "../input_error.ts";
import { openCarriedPacks } from "../store/carried_packs.ts";
import { exists } from "../disk/disk.ts";
import { findPack, findPackById, type FoundPack } from "../store/library.ts";
import { type LoadedWorld, loadWorld } from "../store/load_world.ts";
import { packNeedsOf } from "../store/pack_needs.ts";
import { warnOf } from "../terminal/run_command.ts";
import { printable } from "../terminal/terminal.ts";
import { usingRecord } from "./record_files.ts";

/**
 * The world of `pack`, for the record at `path`. A replay that carries its packs runs on those, unless
 * `pack` is a path or another id. A pack that is missing is refused by name, and one that differs is told of.
 */
export async function requireWorldFor(
  pack: string,
  path: string,
  record: Save | Replay,
): Promise<LoadedWorld & { readonly railway: Railway }> {
  const { drive: { pack: ownId, consist, day } } = record;
  const carried = usingRecord(
    path,
    () => openCarriedPacks(record.kind === "replay" && record.carried || []),
  );
  const find = (id: string): FoundPack | undefined => carried.get(id) ?? findPackById(id);
  const isOwn = pack === ownId && !exists(pack);
  const line = isOwn ? find(pack) : await findPack(pack);
  const loaded = line &&
    await loadWorld(line, { consists: consist === undefined ? [] : [consist], day, find });

  if (!loaded?.railway) {
    const missing = needsOf(record).filter(({ id }) => !(id === ownId ? line : find(id)));
    if (loaded && missing.length === 0) throw new PackError(line.label, loaded.diagnostics);
    throw new InputError(
      `Cannot use ${path}: it needs ${missing.map(nameNeed).join(", ")}, which ${
        missing.length === 1 ? "is" : "are"
      } not installed`,
    );
  }
  warnOf(loaded.diagnostics);
  const here = packNeedsOf(loaded);
  for (const { wanted, found } of changedPacks(record, here)) {
    console.error(printable(
      `${path} was made with ${nameNeed(wanted)}, and the pack here is ${nameNeed(found)}.`,
    ));
  }
  return { ...loaded, railway: loaded.railway };
}
