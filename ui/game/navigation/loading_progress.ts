import { signal } from "@preact/signals";
import { phrase } from "../../kit/text/t.ts";

/** What the splash screen says. */
export class LoadingProgress {
  readonly current = signal({ doing: phrase("Loading"), share: 0 });
  /** The address of the picture behind it. */
  readonly picture = signal<string | undefined>(undefined);

  report(doing: string, share: number): void {
    this.current.value = { doing, share };
  }
}
