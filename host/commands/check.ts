import { countProblems, english, hasError } from "../../packs/mod.ts";
import type { Railway } from "../../sim/mod.ts";
import type { DayWindow } from "../../runtime/mod.ts";
import { PackError } from "../input_error.ts";
import { findPack } from "../store/library.ts";
import { type LoadedWorld, type LoadOptions, loadWorld } from "../store/load_world.ts";
import { formatDiagnostics } from "../terminal/format_diagnostics.ts";
import { diagnosticsJson, warnOf } from "../terminal/run_command.ts";
import { printable, printJson } from "../terminal/terminal.ts";

export interface CheckOptions {
  readonly strict?: boolean;
  readonly drive?: boolean;
  readonly day?: string;
  readonly between?: DayWindow;
  readonly json?: boolean;
}

/** Loads a pack for a command that needs it whole. Its warnings go to standard error. */
export async function requireWorld(
  pack: string,
  options?: LoadOptions,
): Promise<LoadedWorld & { readonly railway: Railway }> {
  const loaded = await loadWorld(await findPack(pack), options);
  const { diagnostics, railway } = loaded;
  if (!railway) throw new PackError(pack, diagnostics);
  warnOf(diagnostics);
  return { ...loaded, railway };
}

export async function check(
  pack: string,
  { strict, drive, day, between, json }: CheckOptions,
): Promise<number> {
  const { diagnostics } = await loadWorld(await findPack(pack), {
    drive,
    day,
    between,
    checksEveryDay: true,
    order: true,
    clearance: true,
    scripts: true,
  });
  const ok = strict ? diagnostics.length === 0 : !hasError(diagnostics);
  if (json) printJson({ ok, diagnostics: diagnosticsJson(diagnostics) });
  else if (diagnostics.length === 0) console.log(`${printable(pack)}: no problems`);
  else {
    console.log(`${formatDiagnostics(diagnostics, Deno.stdout)}\n`);
    console.log(`${printable(pack)}: ${english(countProblems(diagnostics))}`);
  }
  return ok ? 0 : 1;
}
