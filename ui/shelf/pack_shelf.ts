import { signal } from "@preact/signals";
import type {
  ChangeReport,
  ImportAnswer,
  Library,
  Need,
  Offers,
  Progress,
} from "../../packs/mod.ts";
import { asFailure, ServerGone } from "../failure.ts";
import { fetchLibrary, fetchText } from "../server_files.ts";
import { t } from "../text/t.ts";
import { isOpenData } from "./is_open_data.ts";

/** A feed or an extract that the player has brought, and what the server has said of it so far. */
export interface Importing extends ImportAnswer {
  readonly file: File;
}

export interface Outcome extends ImportAnswer {
  readonly text: string;
  readonly isFailure: boolean;
}

async function* reportsOf(response: Response): AsyncGenerator<ChangeReport> {
  if (!response.ok) return yield { failed: await response.text() };
  const reader = response.body!.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = "";
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    const lines = (unfinished + next.value).split("\n");
    unfinished = lines.pop()!;
    yield* lines.map((line): ChangeReport => JSON.parse(line));
  }
}

/** The packs that are installed and offered, and the changes that the player makes to them, one at a time. */
export class PackShelf {
  readonly library = signal<Library | undefined>(undefined);
  readonly offers = signal<Offers | undefined>(undefined);
  /** Set while a change is under way. */
  readonly progress = signal<Progress | undefined>(undefined);
  readonly outcome = signal<Outcome | undefined>(undefined);
  readonly importing = signal<Importing | undefined>(undefined);
  readonly #onChange: (library: Library) => void;
  #cancel = new AbortController();
  #queue: Promise<void> = Promise.resolve();
  #waiting = 0;

  constructor(onChange: (library: Library) => void) {
    this.#onChange = onChange;
  }

  async readLibrary(): Promise<void> {
    await this.#telling(async () => this.library.value = await fetchLibrary());
  }

  async readOffers(): Promise<void> {
    await this.#telling(async () =>
      this.offers.value = JSON.parse(await fetchText("store/offers.json"))
    );
  }

  install({ id, range }: Need): void {
    this.#change("install", { id, range });
  }

  update(id: string): void {
    this.#change("update", { id });
  }

  remove(id: string): void {
    this.#change("remove", { id });
  }

  /** A pack is installed, and open data has its routes offered. */
  async openFiles(files: Iterable<File>): Promise<void> {
    for (const file of files) {
      const isData = await isOpenData(file).catch(() => false);
      this.importing.value = undefined;
      this.#change(isData ? "import/routes" : "install-zip", { name: file.name }, file);
    }
  }

  /** `choices` are pairs, as a name may be given twice. */
  importRoute(choices: readonly [string, string][]): void {
    const { file } = this.importing.value!;
    this.#change("import/install", [["name", file.name], ...choices], file);
  }

  /** An address is an index if it names a JSON file or a folder, and otherwise a zip. */
  openAddress(address: string): void {
    const isIndex = /(\.json|\/)$/i.test(URL.parse(address.trim())?.pathname ?? "");
    this.#change(isIndex ? "add-index" : "install-address", { address });
  }

  removeIndex(address: string): void {
    this.#change("remove-index", { address });
  }

  /** Stops the change under way, and those waiting behind it. */
  cancel(): void {
    this.#cancel.abort();
    this.#cancel = new AbortController();
  }

  async #telling(work: () => Promise<unknown>): Promise<void> {
    try {
      await work();
    } catch (error) {
      const { title, message } = asFailure(error);
      this.outcome.value = { text: `${title}. ${message}`, isFailure: true };
    }
  }

  #change(route: string, query: Record<string, string> | string[][], body?: File): void {
    const { signal } = this.#cancel;
    if (this.#waiting++ === 0) this.outcome.value = undefined;
    this.#queue = this.#queue.then(async () => {
      this.progress.value = { doing: t("Starting") };
      const outcome: Outcome = await this.#follow(
        fetch(`store/${route}?${new URLSearchParams(query)}`, { method: "POST", body, signal }),
      )
        .catch(() =>
          signal.aborted
            ? { text: t("Cancelled"), isFailure: false }
            : { text: new ServerGone().title, isFailure: true }
        );
      await this.readLibrary();
      const { routes, branches, summary } = outcome;
      const open = routes ? { file: body!, routes } : this.importing.value;
      if (open && open.file === body) this.importing.value = { ...open, branches, summary };
      // Changes asked for together are told of together, so that a failure is not lost under a success.
      const earlier = this.outcome.value;
      this.outcome.value = earlier
        ? {
          text: `${earlier.text}\n${outcome.text}`,
          isFailure: earlier.isFailure || outcome.isFailure,
        }
        : outcome;
      this.#waiting--;
      this.progress.value = undefined;
      if (this.library.value) this.#onChange(this.library.value);
      void this.readOffers();
    });
  }

  async #follow(answer: Promise<Response>): Promise<Outcome> {
    for await (const report of reportsOf(await answer)) {
      if ("done" in report) return { ...report, text: report.done, isFailure: false };
      if ("failed" in report) return { text: report.failed, isFailure: true };
      this.progress.value = report;
    }
    throw new ServerGone();
  }
}
