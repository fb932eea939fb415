/** What has gone wrong in this page, for a player to send to a developer. */

interface LoggedError {
  readonly at: string;
  readonly message: string;
  readonly stack?: string;
}

const MOST_KEPT = 100;

const logged: LoggedError[] = [];

export function logError(error: unknown): void {
  const { message, stack } = error instanceof Error
    ? error
    : { message: String(error), stack: undefined };
  if (logged.push({ at: new Date().toISOString(), message, stack }) > MOST_KEPT) logged.shift();
}

export function logUncaughtErrors(): void {
  addEventListener("error", ({ error, message }) => logError(error ?? message));
  addEventListener("unhandledrejection", ({ reason }) => logError(reason));
}

export function loggedErrors(): readonly LoggedError[] {
  return logged;
}
