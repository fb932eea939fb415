import type { BenchmarkOutcome } from "../../packs/mod.ts";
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
  readonly benchmark?: boolean;
  readonly quality?: string;
}

function printOutcome({ text, isFailure }: BenchmarkOutcome): void {
  const lines = text.split("\n").map(printable).join("\n");
  if (isFailure) console.error(lines);
  else console.log(lines);
}

/** Serves the game until the process is ended, or its benchmark is. */
export async function play(pack: string | undefined, options: PlayOptions): Promise<number> {
  // A pack that is not there is refused now. One with errors is served, so that the page shows them.
  if (pack !== undefined && !exists(pack)) await findPack(pack);
  let lastReport = "";
  let hasFailed = false;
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
    onBenchmark(outcome): void {
      printOutcome(outcome);
      hasFailed = outcome.isFailure;
      if (options.benchmark) void server.stop();
    },
  });
  const query = [options.benchmark && "benchmark", options.quality && `quality=${options.quality}`]
    .filter(Boolean).join("&");
  const address = query ? `${server.address}?${query}` : server.address;
  await serveUntilStopped("Thirdrail", { ...server, address }, options.open);
  return Number(hasFailed);
}
