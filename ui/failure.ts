import type { Diagnostic } from "../packs/mod.ts";
import { t } from "./text/t.ts";

/** Something that stops play, in words fit for the player. */
export class Failure extends Error {
  readonly title: string;
  readonly diagnostics: readonly Diagnostic[];

  constructor(title: string, message: string, diagnostics: readonly Diagnostic[] = []) {
    super(message);
    this.title = title;
    this.diagnostics = diagnostics;
  }
}

export function asFailure(error: unknown): Failure {
  if (error instanceof Failure) return error;
  return new Failure(
    t("Something went wrong"),
    t("Thirdrail met a fault of its own: {reason}", {
      reason: error instanceof Error ? error.message : String(error),
    }),
  );
}

export function serverGone(): Failure {
  return new Failure(
    t("Thirdrail's server does not answer"),
    t("It may have been stopped. Start it again, and reload this page."),
  );
}
