import type { Context } from "hono";
import { type ChangeReport, english, type LastReport, msg } from "../../packs/mod.ts";
import { InputError } from "../input_error.ts";
import { explainError } from "../store/explain_error.ts";
import { type Job, jobOf } from "../store/job.ts";

const REPORT_EVERY_MS = 100;

/** Answers with a line of JSON for each step of the work. If the page hangs up, the work is cancelled. */
export function reporting(
  context: Context,
  work: (job: Job) => Promise<LastReport>,
): Response {
  const hungUp = new AbortController();
  const reports = new ReadableStream<Uint8Array>({
    start(stream): void {
      const send = (report: ChangeReport): void => {
        if (!hungUp.signal.aborted) {
          stream.enqueue(new TextEncoder().encode(`${JSON.stringify(report)}\n`));
        }
      };
      let last = { doing: "", atMs: 0 };
      const report: Job["report"] = (progress) => {
        const doing = english(progress.doing);
        if (doing === last.doing && performance.now() - last.atMs < REPORT_EVERY_MS) {
          return;
        }
        last = { doing, atMs: performance.now() };
        send(progress);
      };
      work(jobOf({ signal: hungUp.signal, report }))
        .then(
          send,
          (error) => send({ failed: explainError(error) }),
        )
        .then(() => hungUp.signal.aborted || stream.close());
    },
    cancel: () => hungUp.abort(),
  });
  return context.body(reports, 200, { "Content-Type": "application/x-ndjson" });
}

export function queried(context: Context, name: string): string {
  const value = context.req.query(name)?.trim();
  if (!value) throw new InputError(msg("The request has no {name}", { name }));
  return value;
}
