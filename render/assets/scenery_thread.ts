import { releaseProxy, type Remote, wrap } from "comlink";
import type { SCENERY_WORKER } from "../chunks/scenery_worker.ts";

/** The page's end of a view's worker. */
export class SceneryThread {
  readonly remote: Remote<typeof SCENERY_WORKER>;
  /** Set once it has crashed or been ended. It then answers nothing. */
  failure: Error | undefined;
  isEnded = false;
  readonly #worker: Worker;
  /** A race with one lasting promise would keep every answer alive. */
  readonly #waiting = new Set<(error: Error) => void>();

  constructor(worker: Worker) {
    this.#worker = worker;
    this.remote = wrap(worker);
    worker.addEventListener("error", () => this.#fail());
  }

  /** For work that depends on it: this rejects where that would wait for ever. */
  watch<Value>(work: Promise<Value>): Promise<Value> {
    return new Promise((resolve, reject) => {
      if (this.failure) reject(this.failure);
      this.#waiting.add(reject);
      work.then(resolve, reject).finally(() => this.#waiting.delete(reject));
    });
  }

  dispose(): void {
    if (this.isEnded) return;
    this.isEnded = true;
    this.#fail();
    // Until it is released, comlink keeps the worker, and through that the whole view.
    this.remote[releaseProxy]();
    this.#worker.terminate();
  }

  #fail(): void {
    this.failure = new Error("The scenery could not be built");
    for (const reject of this.#waiting) reject(this.failure);
  }
}
