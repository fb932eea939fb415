import { watch } from "node:fs";
import type { Context } from "hono";
import { streamSSE } from "hono/streaming";

/** An editor saves in several steps, and they are over within this. */
const SETTLE_MS = 25;

/** Tells pages each time that anything in a folder changes. */
export class FolderWatch {
  readonly #watcher: ReturnType<typeof watch>;
  #change = Promise.withResolvers<void>();
  #timer: ReturnType<typeof setTimeout> | undefined;
  #count = 0;
  #isClosed = false;

  constructor(folder: string) {
    this.#watcher = watch(folder, { recursive: true }, (_, name) => {
      if (/(^|[\\/])\./.test(name ?? "")) return;
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => {
        this.#count++;
        this.#wake();
      }, SETTLE_MS);
    });
    this.#watcher.on("error", () => {});
  }

  /** A page gets one event as it connects, so it misses nothing while it is away. */
  stream(context: Context): Response {
    return streamSSE(context, async (stream) => {
      stream.onAbort(() => this.#wake());
      for (let sent = -1; !stream.aborted && !this.#isClosed;) {
        if (sent === this.#count) await this.#change.promise;
        else await stream.writeSSE({ data: `${sent = this.#count}` });
      }
    });
  }

  close(): void {
    this.#isClosed = true;
    clearTimeout(this.#timer);
    this.#watcher.close();
    this.#wake();
  }

  #wake(): void {
    this.#change.resolve();
    this.#change = Promise.withResolvers();
  }
}
