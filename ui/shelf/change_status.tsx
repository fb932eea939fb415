import type { JSX } from "preact";
import type { PackShelf } from "./pack_shelf.ts";

/** The change to the packs that is under way, or how the last one went. */
export function ChangeStatus({ shelf }: { shelf: PackShelf }): JSX.Element | null {
  const [progress, outcome] = [shelf.progress.value, shelf.outcome.value];
  if (!progress) {
    return outcome
      ? (
        <p
          class={outcome.isFailure ? "change failed" : "change"}
          role={outcome.isFailure ? "alert" : "status"}
        >
          {outcome.text}
        </p>
      )
      : null;
  }
  return (
    <div class="change busy">
      <span>{progress.doing}</span>
      {progress.share === undefined
        ? <progress key="unknown" aria-label="Progress" />
        : <progress key="known" aria-label="Progress" value={progress.share} />}
      <button type="button" onClick={() => shelf.cancel()}>Cancel</button>
    </div>
  );
}
