import { type Diagnostic, hasError } from "../../packs/mod.ts";
import type { Railway } from "../../sim/mod.ts";
import { InputError } from "../input_error.ts";
import { findPack } from "../store/library.ts";
import { type LoadedWorld, loadWorld } from "../store/load_world.ts";
import { formatDiagnostics, summariseDiagnostics } from "./format_diagnostics.ts";
import { printable, printJson } from "./terminal.ts";

export interface CheckOptions {
  readonly strict?: boolean;
  readonly json?: boolean;
}

export function diagnosticsJson(diagnostics: readonly Diagnostic[]): Omit<Diagnostic, "excerpt">[] {
  return diagnostics.map(({ severity, file, line, column, message }) => ({
    severity,
    file,
    line,
    column,
    message,
  }));
}

/** A pack that cannot be used because of its errors. */
export class PackError extends InputError {
  readonly diagnostics: readonly Diagnostic[];

  constructor(pack: string, diagnostics: readonly Diagnostic[]) {
    super(`Cannot load ${pack}: ${summariseDiagnostics(diagnostics)}`);
    this.diagnostics = diagnostics;
  }
}

/** Loads a pack for a command that needs it whole. Its problems go to standard error. */
export async function requireWorld(
  pack: string,
): Promise<LoadedWorld & { readonly railway: Railway }> {
  const loaded = await loadWorld(findPack(pack));
  const { diagnostics, railway } = loaded;
  if (diagnostics.length > 0) console.error(`${formatDiagnostics(diagnostics, Deno.stderr)}\n`);
  if (!railway) throw new PackError(pack, diagnostics);
  return { ...loaded, railway };
}

export async function check(pack: string, { strict, json }: CheckOptions): Promise<number> {
  const { diagnostics } = await loadWorld(findPack(pack));
  const ok = strict ? diagnostics.length === 0 : !hasError(diagnostics);
  if (json) printJson({ ok, diagnostics: diagnosticsJson(diagnostics) });
  else if (diagnostics.length === 0) console.log(`${printable(pack)}: no problems`);
  else {
    console.log(`${formatDiagnostics(diagnostics, Deno.stdout)}\n`);
    console.log(`${printable(pack)}: ${summariseDiagnostics(diagnostics)}`);
  }
  return ok ? 0 : 1;
}
