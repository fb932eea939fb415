import { signal } from "@preact/signals";
import {
  type ChangeReport,
  type ContentAnswer,
  type Dependency,
  type ImportAnswer,
  type JobProgress,
  joined,
  type Library,
  LIMITS,
  megabytes,
  msg,
  type Offers,
  verbatim,
} from "../../../packs/mod.ts";
import { asFailure, Failure, ServerGone } from "../../kit/errors/failure.ts";
import { readRefusal } from "../../kit/server/read_refusal.ts";
import { fetchCatalogue, fetchLibrary } from "../../kit/server/server_files.ts";
import { linesOf } from "../../kit/server/lines_of.ts";
import { t } from "../../kit/text/t.ts";
import { PendingContent } from "./pending_content.ts";
import { PendingCity } from "./pending_city.ts";
import { isOpenData, isTable } from "./is_open_data.ts";

/** The offers so far, and the indexes that have yet to answer. */
export interface PartialOffers extends Offers {
  readonly awaited: readonly string[];
}

/** What a request sends, which may first have to be made. It may turn out that none is needed. */
type RequestMaker = (signal: AbortSignal) => Promise<StoreRequest | undefined>;

interface StoreRequest {
  readonly route: string;
  readonly query: Record<string, string> | string[][];
  readonly body?: File;
}

export interface ChangeResult extends ImportAnswer, ContentAnswer {
  readonly text: string;
  readonly isFailure: boolean;
}

/** What a feed is called whose tables were brought one by one. */
const LOOSE_FEED = "feed";

/** The files go end to end, in one body. */
function cityRequest(
  route: string,
  files: readonly File[],
  choices: string[][] = [],
): StoreRequest {
  const parts = files.flatMap(({ name, size }) => [["name", name], ["size", String(size)]]);
  const body = new File([...files], files.map(({ name }) => name).join(", "));
  return { route, query: [...parts, ...choices], body };
}

async function* reportsOf(response: Response): AsyncGenerator<ChangeReport> {
  if (!response.ok) return yield { failed: verbatim(await readRefusal(response)) };
  for await (const line of linesOf(response.body!)) yield JSON.parse(line);
}

/** A request also fails while the server is well, if its file cannot be read or the answer breaks off. */
async function explainSilence(body: File | undefined): Promise<string> {
  if (!await fetchCatalogue().catch(() => undefined)) return new ServerGone().title;
  return body
    ? t("{file} could not be read or sent", { file: body.name })
    : t("The server broke off its answer");
}

/** The packs that are installed and offered, and the changes that the player makes to them, one at a time. */
export class PackManager {
  readonly library = signal<Library | undefined>(undefined);
  readonly offers = signal<PartialOffers | undefined>(undefined);
  /** Set while a change is under way. */
  readonly progress = signal<JobProgress | undefined>(undefined);
  readonly outcome = signal<ChangeResult | undefined>(undefined);
  readonly city: PendingCity = new PendingCity();
  readonly content: PendingContent = new PendingContent();
  readonly #onChange: (library: Library) => void;
  readonly #onCityData: () => void;
  #cancel = new AbortController();
  #readingOffers = new AbortController();
  #queue: Promise<void> = Promise.resolve();
  #waiting = 0;

  constructor(onChange: (library: Library) => void, onCityData: () => void) {
    this.#onChange = onChange;
    this.#onCityData = onCityData;
  }

  async readLibrary(): Promise<void> {
    await this.#reportingErrors(async () => this.library.value = await fetchLibrary());
  }

  /** They come as each index answers, so that one that hangs hides no other. */
  async readOffers(): Promise<void> {
    this.#readingOffers.abort();
    const { signal } = this.#readingOffers = new AbortController();
    await this.#reportingErrors(async () => {
      const isWhole = await this.#followOffers(signal).catch(() => false);
      if (!isWhole && !signal.aborted) throw new Failure(await explainSilence(undefined), "");
    });
  }

  /** For a screen that has shown it, as it closes. */
  forgetOutcome(): void {
    if (this.#waiting === 0) this.outcome.value = undefined;
  }

  install({ id, range }: Dependency): void {
    this.#change("install", { id, range });
  }

  update(id: string): void {
    this.#change("update", { id });
  }

  remove(id: string): void {
    this.#change("remove", { id });
  }

  /** A pack is installed, and open data has its routes offered. OpenBVE downloads are taken together. */
  open(brought: readonly (File | FileSystemDirectoryEntry)[]): void {
    this.#beginBringing();
    const tables = brought.filter((each) => each instanceof File).filter(isTable);
    if (tables.length > 0) {
      this.#upload(LOOSE_FEED, async (signal) => {
        const { zipFolder } = await import("./zip_folder.ts");
        const files = (): [string, File][] => tables.map((table) => [table.name, table]);
        return await zipFolder({ name: LOOSE_FEED, files }, signal, this.#reporter(LOOSE_FEED));
      });
    }
    for (const each of brought.filter((each) => !tables.includes(each as File))) {
      this.#upload(each.name, async (signal) => {
        if (each instanceof File) return each;
        const { droppedFolder, zipFolder } = await import("./zip_folder.ts");
        return await zipFolder(droppedFolder(each), signal, this.#reporter(each.name));
      });
    }
    this.#openHeld();
  }

  /** `files` are all that a folder's chooser has given. */
  openFolder(files: readonly File[]): void {
    const [name = ""] = files[0]?.webkitRelativePath.split("/") ?? [];
    this.#beginBringing();
    this.#upload(name, async (signal) => {
      const { chosenFolder, zipFolder } = await import("./zip_folder.ts");
      return await zipFolder(chosenFolder(name, files), signal, this.#reporter(name));
    });
    this.#openHeld();
  }

  /** `paths` are those of the routes and trains that the batch offers. */
  installContent(paths: readonly string[]): void {
    const body = new File([paths.join("\n")], "choice.txt");
    this.#change("content/install", { batch: this.content.name }, body);
  }

  rereadContent(encoding: string): void {
    this.content.encoding.value = encoding;
    this.#change("content/open", this.content.query);
  }

  /** `choices` are pairs, as a name may be given twice. */
  importCity(choices: string[][]): void {
    const request = cityRequest("import/install", this.city.files.value, choices);
    this.#enqueue(() => Promise.resolve(request));
  }

  removeCityFile(file: File): void {
    this.city.remove(file);
    this.#mapCity();
  }

  /** An address is an index if it names a JSON file or a folder, and otherwise a zip. */
  openAddress(address: string): void {
    const isIndex = /(\.json|\/)$/i.test(URL.parse(address.trim())?.pathname ?? "");
    if (isIndex) return this.#change("add-index", { address });
    this.#beginBringing();
    this.#change("install-address", { address, batch: this.content.name });
    this.#openHeld();
  }

  removeIndex(address: string): void {
    this.#change("remove-index", { address });
  }

  /** Stops the change under way, and those waiting behind it. */
  cancel(): void {
    this.#cancel.abort();
    this.#cancel = new AbortController();
  }

  async #reportingErrors(work: () => Promise<unknown>): Promise<void> {
    try {
      await work();
    } catch (error) {
      const { title, message } = asFailure(error);
      this.outcome.value = { text: [title, message].filter(Boolean).join(". "), isFailure: true };
    }
  }

  /** Gives whether every index was heard of. Until then, the cards that were there before stay. */
  async #followOffers(signal: AbortSignal): Promise<boolean> {
    const earlier = this.offers.value?.packs ?? [];
    for await (const line of linesOf((await fetch("store/offers", { signal })).body!)) {
      const offers: PartialOffers = JSON.parse(line);
      if (offers.awaited.length === 0) {
        this.offers.value = offers;
        return true;
      }
      const fresh = new Set(offers.packs.map(({ id }) => id));
      const packs = [...offers.packs, ...earlier.filter(({ id }) => !fresh.has(id))];
      this.offers.value = {
        ...offers,
        packs: packs.sort((a, b) => a.title.localeCompare(b.title)),
      };
    }
    return false;
  }

  #reporter(folder: string): (share: number) => void {
    return (share) => this.progress.value = { doing: msg("Reading {folder}", { folder }), share };
  }

  #beginBringing(): void {
    if (this.#waiting === 0 && !this.content.awaitsMore) this.content.close();
  }

  #openHeld(): void {
    const request = { route: "content/open", query: this.content.query };
    this.#enqueue(() => Promise.resolve(this.content.takeNews() ? request : undefined));
    this.#mapCity();
  }

  #mapCity(): void {
    this.#enqueue(() => {
      const files = this.city.takeUnmapped();
      return Promise.resolve(files && cityRequest("import/routes", files));
    });
  }

  #upload(name: string, fileOf: (signal: AbortSignal) => Promise<File>): void {
    this.#enqueue(async (signal): Promise<StoreRequest | undefined> => {
      try {
        const body = await fileOf(signal);
        // The server would refuse it too, but a browser sends it all before it reads the answer.
        if (body.size > LIMITS.unpackedBytes) {
          throw new Error(
            t("it is larger than {limit}", { limit: megabytes(LIMITS.unpackedBytes) }),
          );
        }
        if (!await isOpenData(body)) {
          return { route: "install-zip", query: { name, batch: this.content.name }, body };
        }
        this.city.add(body);
        this.#onCityData();
      } catch (error) {
        const reason = error instanceof DOMException
          ? t("it cannot be read")
          : (error as Error).message;
        throw new Error(t("Cannot use {file}: {reason}", { file: name, reason }));
      }
    });
  }

  #change(route: string, query: StoreRequest["query"], body?: File): void {
    this.#enqueue(() => Promise.resolve({ route, query, body }));
  }

  async #send(
    upload: RequestMaker,
    signal: AbortSignal,
  ): Promise<ChangeResult | undefined> {
    let sending: StoreRequest | undefined;
    try {
      sending = await upload(signal);
      if (!sending) return undefined;
      const { route, query, body } = sending;
      const address = `store/${route}?${new URLSearchParams(query)}`;
      return await this.#follow(fetch(address, { method: "POST", body, signal }));
    } catch (error) {
      if (signal.aborted) return { text: t("Cancelled"), isFailure: false };
      const text = sending ? await explainSilence(sending.body) : (error as Error).message;
      return { text, isFailure: true };
    }
  }

  #enqueue(upload: RequestMaker): void {
    const { signal } = this.#cancel;
    if (this.#waiting++ === 0) this.outcome.value = undefined;
    this.#queue = this.#queue.then(async () => {
      this.progress.value = { doing: msg("Starting") };
      const hasAsked = await this.#carryOut(upload, signal);
      if (--this.#waiting === 0) this.progress.value = undefined;
      if (!hasAsked) return;
      if (this.library.value) this.#onChange(this.library.value);
      void this.readOffers();
    });
  }

  /** Says whether the server was asked anything. */
  async #carryOut(upload: RequestMaker, signal: AbortSignal): Promise<boolean> {
    const before = this.library.value && JSON.stringify(this.library.value);
    const told = await this.#send(upload, signal);
    if (!told) return false;
    await this.readLibrary();
    const wasTooLate = signal.aborted && before && before !== JSON.stringify(this.library.value);
    const outcome = wasTooLate ? { ...told, text: t("It was too late to cancel") } : told;
    this.city.hear(outcome);
    this.content.hear(outcome);
    // Changes asked for together are told of together, so that a failure is not lost under a success.
    const earlier = this.outcome.value;
    this.outcome.value = earlier
      ? {
        text: [...new Set([earlier.text, outcome.text])].filter(Boolean).join("\n"),
        isFailure: earlier.isFailure || outcome.isFailure,
      }
      : outcome;
    return true;
  }

  async #follow(answer: Promise<Response>): Promise<ChangeResult> {
    for await (const report of reportsOf(await answer)) {
      if ("done" in report) {
        return { ...report, text: t(joined(report.done, ". ")), isFailure: false };
      }
      if ("failed" in report) return { text: t(report.failed), isFailure: true };
      this.progress.value = report;
    }
    throw new ServerGone();
  }
}
