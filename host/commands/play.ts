import { startServer } from "../server/start_server.ts";
import { exists } from "../disk/disk.ts";
import { findPack } from "../store/library.ts";
import { formatDiagnostics } from "../terminal/format_diagnostics.ts";
import { printable } from "../terminal/terminal.ts";
import { serveUntilStopped } from "./serve_until_stopped.ts";

export interface PlayOptions {
  readonly port?: number;
  readonly day?: string;
  readonly open: boolean;
}

/** Serves the game until the process is ended. */
export async function play(pack: string | undefined, options: PlayOptions): Promise<number> {
  // A pack that is not there is refused now. One with errors is served, so that the page shows them.
  if (pack !== undefined && !exists(pack)) await findPack(pack);
  let lastReport = "";
  const server = await startServer({
    port: options.port,
    pack,
    day: options.day,
    onLoad: ({ diagnostics, found }) => {
      const report = diagnostics.length === 0
        ? ""
        : `In ${printable(found[0].path)}:\n\n${formatDiagnostics(diagnostics, Deno.stderr)}\n`;
      if (report !== "" && report !== lastReport) console.error(report);
      lastReport = report;
    },
  });
  await serveUntilStopped("Thirdrail", server, options.open);
  return 0;
}
