import { FrameTimes } from "./frame_times.ts";

interface FrameWork {
  canRun(): boolean;
  /** The time is 0 for the first frame after a stop. */
  run(elapsedMs: number): void;
  /** The loop ends with it. */
  onFailure(error: unknown): void;
}

/** Calls for each of the browser's frames, and keeps account of how long they take. */
export class FrameLoop {
  readonly times = new FrameTimes();
  readonly #work: FrameWork;
  #isHeld = true;
  #hasEnded = false;
  #lastFrameMs: number | undefined;
  #request: number | undefined;

  /** It ends when `ending` is aborted. */
  constructor(work: FrameWork, ending: AbortSignal) {
    this.#work = work;
    ending.addEventListener("abort", () => this.#hasEnded = true);
    document.addEventListener("visibilitychange", () => this.#lastFrameMs = undefined, {
      signal: ending,
    });
  }

  /** While set, nothing moves, nothing is drawn again unless asked for, and the page is left to sleep. */
  get isHeld(): boolean {
    return this.#isHeld;
  }

  set isHeld(isHeld: boolean) {
    this.#isHeld = isHeld;
    if (isHeld) this.#lastFrameMs = undefined;
    else this.#request ??= requestAnimationFrame(this.#onFrame);
  }

  readonly #onFrame = (nowMs: number): void => {
    const isAwake = !this.#isHeld && !this.#hasEnded;
    this.#request = isAwake ? requestAnimationFrame(this.#onFrame) : undefined;
    const isRunning = isAwake && this.#work.canRun();
    const elapsedMs = nowMs - (this.#lastFrameMs ?? nowMs);
    this.#lastFrameMs = isRunning ? nowMs : undefined;
    if (!isRunning) return;
    if (elapsedMs > 0) this.times.add(elapsedMs);
    try {
      this.#work.run(elapsedMs);
    } catch (error) {
      this.#hasEnded = true;
      this.#work.onFailure(error);
    }
  };
}
