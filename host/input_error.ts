/** A problem with what the user gave. It is printed as it stands, and the exit status is 1. */
export class InputError extends Error {
  override readonly name = "InputError";
}

const REASONS = [
  [Deno.errors.NotFound, "there is no such file or folder"],
  [Deno.errors.PermissionDenied, "permission is denied"],
  [Deno.errors.IsADirectory, "it is a folder"],
  [Deno.errors.NotADirectory, "part of its path is not a folder"],
  [Deno.errors.FilesystemLoop, "it is a link that leads to itself"],
] as const;

/** Why a file operation failed, in plain words. */
export function reasonOf(error: unknown): string {
  return REASONS.find(([kind]) => error instanceof kind)?.[1] ??
    (error instanceof Error ? error.message.replace(/ \(os error \d+\).*/s, "") : String(error));
}
