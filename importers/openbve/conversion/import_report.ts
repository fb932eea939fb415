import type { ContentEntry, DownloadPlace, Message } from "../../../packs/mod.ts";

type Outcome = ContentEntry["outcome"];

interface ReportEntry extends ContentEntry {
  count: number;
  readonly places: DownloadPlace[];
}

const MOST_PLACES = 5;

/** What became of each thing in a download. Equal messages are counted in one entry. */
export class ImportReport {
  readonly #entries = new Map<string, ReportEntry>();
  /** Files that are named but absent: by their paths from the download's root, as written. */
  readonly missingFiles = new Map<string, DownloadPlace>();

  get entries(): readonly ContentEntry[] {
    return [...this.#entries.values()];
  }

  /** `what` is a plural noun, such as "Stations". */
  converted(what: Message, count = 1): void {
    if (count > 0) this.#entryOf("converted", what).count += count;
  }

  approximated(what: Message, place?: DownloadPlace): void {
    this.#note("approximated", what, place);
  }

  leftOut(what: Message, place?: DownloadPlace): void {
    this.#note("left-out", what, place);
  }

  missingFile(written: string, folder: string, place: DownloadPlace): void {
    const path = [folder, written.trim().replaceAll("\\", "/")].filter(Boolean).join("/");
    if (!this.missingFiles.has(path)) this.missingFiles.set(path, place);
  }

  #note(outcome: Outcome, what: Message, place: DownloadPlace | undefined): void {
    const entry = this.#entryOf(outcome, what);
    entry.count++;
    const isNew = !entry.places.some(({ file, line }) =>
      file === place?.file && line === place.line
    );
    if (place && isNew && entry.places.length < MOST_PLACES) entry.places.push(place);
  }

  #entryOf(outcome: Outcome, what: Message): ReportEntry {
    const key = JSON.stringify([outcome, what]);
    if (!this.#entries.has(key)) this.#entries.set(key, { outcome, what, count: 0, places: [] });
    return this.#entries.get(key)!;
  }
}
