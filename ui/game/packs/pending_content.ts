import { signal } from "@preact/signals";
import type { ContentAnswer } from "../../../packs/mod.ts";

/** The OpenBVE downloads that the server holds for this page, and what it last said of them. */
export class PendingContent {
  readonly answer = signal<ContentAnswer | undefined>(undefined);
  /** That of its texts, if the player has chosen one. */
  readonly encoding = signal("");
  #name: string = crypto.randomUUID();
  #isHeld = false;
  #hasNews = false;

  /** What the server knows it by. */
  get name(): string {
    return this.#name;
  }

  /** Whether a download that is brought now belongs with these: none is installed yet, or one lacks a part. */
  get awaitsMore(): boolean {
    const answer = this.answer.value;
    return answer !== undefined &&
      (answer.reports?.some(({ missing, missingTrain }) =>
        missingTrain !== undefined || missing.some(({ isAbsent }) => isAbsent)
      ) ?? true);
  }

  /** The query that has the server look through them again. */
  get query(): Record<string, string> {
    return { batch: this.#name, encoding: this.encoding.value };
  }

  hear(answer: ContentAnswer): void {
    if (answer.isHeld) this.#isHeld = this.#hasNews = true;
    if (answer.offers) this.answer.value = answer;
  }

  /** Whether a download has joined since this was last asked. */
  takeNews(): boolean {
    const hasNews = this.#hasNews;
    this.#hasNews = false;
    return hasNews;
  }

  pictureAddress(path: string): string {
    return `store/content/picture?${new URLSearchParams({ batch: this.#name, path })}`;
  }

  close(): void {
    this.answer.value = undefined;
    this.encoding.value = "";
    if (!this.#isHeld) return;
    // If this is lost, the server lets the batch go when others have come.
    fetch(`store/content/forget?batch=${this.#name}`, { method: "POST" }).catch(() => {});
    this.#name = crypto.randomUUID();
    this.#isHeld = this.#hasNews = false;
  }
}
