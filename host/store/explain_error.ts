import { describeDiagnostic, joined, type Message } from "../../packs/mod.ts";
import { PackError, reasonOf } from "../input_error.ts";

const MOST_ERRORS_TOLD = 5;

/** In one message, with a pack's first errors. */
export function explainError(error: unknown): Message {
  if (!(error instanceof PackError)) return reasonOf(error);
  const errors = error.diagnostics.filter(({ severity }) => severity === "error").slice(
    0,
    MOST_ERRORS_TOLD,
  );
  return joined([error.reason, ...errors.map(describeDiagnostic)], "\n");
}
