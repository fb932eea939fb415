import type { Drive } from "../../packs/mod.ts";
import { readRecord, RecordError, type Replay, type Save } from "../../sim/records/mod.ts";
import { phrase, t } from "../text/t.ts";
import { BROWSER_STORE, type Listed, type RecordStore, SERVER_STORE } from "./record_store.ts";
import { reword } from "../text/reword.ts";

/** A stored save or replay, or why it cannot be used. */
export interface Entry extends Listed {
  readonly text: string;
  readonly record: Save | Replay | string;
}

const BESTS = "bests.json";
const BESTS_VERSION = 1;

/** Why the simulation refuses to read a file. */
const REFUSALS = [
  phrase("it is torn or damaged"),
  phrase("it is not a Thirdrail save or replay"),
  phrase("it is from a later Thirdrail: its version is {found}, and this one reads {known}"),
  phrase("it is damaged: its contents do not match its digest"),
];

export function parseRecord(text: string): Save | Replay | string {
  try {
    return readRecord(text);
  } catch (error) {
    if (error instanceof RecordError) return reword(error.message, REFUSALS);
    throw error;
  }
}

/** The runs of a repeated service share a best; another train, load, weather or start has its own. */
export function bestKey(
  { pack, consist, weather, load, scenario }: Drive,
  service: string,
  fromStation: string,
): string {
  return JSON.stringify([
    pack,
    service,
    fromStation,
    consist ?? "",
    weather ?? "dry",
    load ?? "",
    ...scenario === undefined ? [] : [scenario],
  ]);
}

/** The player's saves, replays and personal bests. A file that cannot be read is never written over. */
export class RecordShelf {
  /** The text last put under each name by `replace`. Checking a long one again would hold up a frame. */
  readonly #replaced = new Map<string, string>();
  #store: RecordStore;

  constructor(store: RecordStore = SERVER_STORE) {
    this.#store = store;
  }

  useBrowser(): void {
    this.#store = BROWSER_STORE;
  }

  /** The newest first. */
  async entries(): Promise<Entry[]> {
    const listed = (await this.#store.list()).filter(({ name }) => name !== BESTS);
    return await Promise.all(
      listed.sort((a, b) => b.writtenMs - a.writtenMs).map(async (entry) => {
        const text = await this.#store.read(entry.name).catch(() => undefined);
        return text === undefined
          ? { ...entry, text: "", record: t("it cannot be read") }
          : { ...entry, text, record: parseRecord(text) };
      }),
    );
  }

  /** Under a name of its own. */
  async add(kind: "save" | "replay", text: string): Promise<void> {
    await this.#store.write(`${kind}-${new Date().toISOString().replace(/[:.]/g, "-")}.json`, text);
  }

  /** In place of the last one of this stem that can be read. */
  async replace(stem: "autosave" | "last-run", text: string): Promise<void> {
    const names = new Set((await this.#store.list()).map(({ name }) => name));
    for (let count = 1;; count++) {
      const name = count === 1 ? `${stem}.json` : `${stem}-${count}.json`;
      const old = names.has(name) && await this.#store.read(name).catch(() => "");
      const isKnownGood = old === false || old === this.#replaced.get(name);
      if (!isKnownGood && typeof parseRecord(old) === "string") continue;
      this.#replaced.set(name, text);
      return void await this.#store.write(name, text);
    }
  }

  async remove(name: string): Promise<void> {
    await this.#store.remove(name);
  }

  /** Gives the best there was before, and keeps `total` if it is given and is better. */
  async compareBest(key: string, total: number | undefined): Promise<number | undefined> {
    const isStored = (await this.#store.list()).some(({ name }) => name === BESTS);
    const text = isStored
      ? await this.#store.read(BESTS)
      : JSON.stringify({ version: BESTS_VERSION, bests: {} });
    const file = await Promise.try(() => JSON.parse(text)).catch(() => undefined);
    if (file?.version !== BESTS_VERSION || typeof file.bests !== "object" || !file.bests) {
      throw new Error(
        file?.version > BESTS_VERSION
          ? t("{file} is from a later Thirdrail, and is left as it is", { file: BESTS })
          : t("{file} is damaged, and is left as it is", { file: BESTS }),
      );
    }
    const best: number | undefined = file.bests[key]?.total;
    if (total !== undefined && total > (best ?? -1)) {
      file.bests[key] = { total, on: new Date().toISOString() };
      await this.#store.write(BESTS, `${JSON.stringify(file, null, 2)}\n`);
    }
    return best;
  }
}
