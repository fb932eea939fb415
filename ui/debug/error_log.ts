/** What has gone wrong in this page, for a player to send to a developer. */
import type { App } from "../app.ts";

interface LoggedError {
  readonly at: string;
  readonly message: string;
  readonly stack?: string;
}

const MOST_KEPT = 100;
/** A worker that has hung never answers. */
const REPLAY_WAIT_MS = 3000;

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

/** The replay of the run in hand with a `log` added, so that it still opens as one. With no run, it is only the log. */
export async function errorReport(app: App): Promise<string> {
  const [screen, stage] = [app.screen.value, app.stage.value];
  const replay = screen.kind !== "playing" ? undefined : await Promise.race([
    screen.keeper.write("replay").catch(logError),
    new Promise<void>((resolve) => setTimeout(resolve, REPLAY_WAIT_MS)),
  ]);
  const log = {
    thirdrail: app.catalogue.value?.version,
    browser: navigator.userAgent,
    pack: app.line.value?.id,
    graphics: stage?.graphics,
    quality: stage?.view.quality,
    errors: logged,
    warnings: [...stage?.warnings ?? []],
  };
  return `${JSON.stringify({ log, ...JSON.parse(replay ?? "{}") })}\n`;
}
