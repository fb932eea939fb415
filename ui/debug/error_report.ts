import type { App } from "../app.ts";
import { logError, loggedErrors } from "./error_log.ts";

/** A worker that has hung never answers. */
const REPLAY_WAIT_MS = 3000;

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
    errors: loggedErrors(),
    warnings: [...stage?.warnings ?? []],
  };
  return `${JSON.stringify({ log, ...JSON.parse(replay ?? "{}") })}\n`;
}
