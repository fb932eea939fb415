/** The `pack` commands that read or change what is installed. */
import {
  bestFirst,
  describeDependency,
  english,
  matchesSearch,
  quoted,
  sizeText,
  withSuggestion,
} from "../../packs/mod.ts";
import { InputError } from "../input_error.ts";
import { bestOffers, libraryEntries, possibleUpdates } from "../store/describe_packs.ts";
import { indexAddress } from "../store/index_address.ts";
import { type Change, describeChanges, installPack, removePack } from "../store/install.ts";
import { jobOf } from "../store/job.ts";
import { listPacks } from "../store/library.ts";
import { gatherOffers, type Offer, readIndex } from "../store/offers.ts";
import { addIndex, rememberedIndexes, removeIndex } from "../store/remembered_indexes.ts";
import { counted } from "../terminal/counted.ts";
import { printable, printJson, table } from "../terminal/terminal.ts";
import { withProgress } from "../terminal/with_progress.ts";

export interface StoreFlags {
  readonly index?: string;
  readonly json?: boolean;
}

/** Prints `document` if JSON was asked for, and otherwise the text. */
export function printResult({ json }: StoreFlags, document: object, text: string): void {
  if (json) printJson(document);
  else console.log(text.split("\n").map(printable).join("\n"));
}

async function offersFor({ index }: StoreFlags): Promise<readonly Offer[]> {
  const { offers, indexes } = await gatherOffers(index, jobOf());
  for (const { trouble } of indexes) if (trouble) console.error(printable(english(trouble)));
  return offers;
}

/** What `pack update` with no id is to try, and what it cannot know. */
async function surveyUpdates(
  { index }: StoreFlags,
): Promise<{ ids: string[]; unread: string[]; unoffered: string[] }> {
  const { offers, indexes } = await gatherOffers(index, jobOf());
  const library = listPacks();
  const offered = new Set(offers.map(({ id }) => id));
  return {
    ids: [...(await possibleUpdates(offers, library)).keys()],
    unread: indexes.flatMap(({ trouble }) => trouble ?? []).map(english),
    unoffered: library.filter(({ id, origin }) => origin === "installed" && !offered.has(id))
      .map(({ id }) => id),
  };
}

/** Each pack is updated on its own, so one that is held back does not stop the rest. */
export async function update(id: string | undefined, flags: StoreFlags): Promise<number> {
  const { ids, unread, unoffered } = id === undefined
    ? await surveyUpdates(flags)
    : { ids: [id], unread: [], unoffered: [] };
  const installed: Change[] = [];
  const heldBack: string[] = [];
  for (const each of ids) {
    if (installed.some((change) => change.id === each)) continue;
    try {
      installed.push(
        ...await withProgress((job) => installPack({ kind: "update", id: each }, flags.index, job)),
      );
    } catch (error) {
      if (id !== undefined || !(error instanceof InputError)) throw error;
      heldBack.push(error.message);
    }
  }
  const lines = [...describeChanges(installed).map(english), ...heldBack, ...unread];
  if (unread.length > 0) lines.push("So there may be updates that were not found");
  if (lines.length === 0) lines.push("Nothing newer fits");
  if (unread.length === 0 && unoffered.length > 0) {
    lines.push(`No index offers ${unoffered.join(", ")}`);
  }
  const ok = heldBack.length === 0 && unread.length === 0;
  printResult(flags, { ok, installed, heldBack, unread, unoffered }, lines.join("\n"));
  return ok ? 0 : 1;
}

export async function remove(id: string, flags: StoreFlags): Promise<void> {
  const message = english(await withProgress((job) => removePack(id, job)));
  printResult(flags, { ok: true, removed: id, message }, message);
}

export function list(flags: StoreFlags): void {
  const packs = libraryEntries(listPacks()).map(
    ({ id, version, title, origin, sizeBytes, missing, trouble }) => {
      const problem = trouble
        ? english(trouble)
        : (missing.length > 0 ? `Needs ${missing.map(describeDependency).join(", ")}` : undefined);
      return {
        id,
        version: version ?? null,
        title,
        builtIn: origin === "built-in",
        size: sizeBytes,
        problem,
      };
    },
  );
  const rows = packs.map((
    { id, version, title, builtIn, size, problem },
  ) => [id, version ?? "", sizeText(size), title, problem ?? (builtIn ? "Built in" : "")]);
  printResult(flags, { packs }, table([["Id", "Version", "Size", "Title", ""], ...rows], [2]));
}

export async function search(words: readonly string[], flags: StoreFlags): Promise<void> {
  const library = listPacks();
  const packs = bestOffers(await offersFor(flags)).filter((offer) =>
    matchesSearch(offer, words.join(" "))
  )
    .map(({ id, version, title, author, license, description, sizeBytes: size }) => {
      const installed = library.find((pack) => pack.id === id)?.pack?.manifest.version ?? null;
      return { id, version, title, author, license, description, size, installed };
    });
  const rows = packs.map((
    { id, version, size, title, installed },
  ) => [id, version, sizeText(size), title, installed ?? ""]);
  printResult(
    flags,
    { packs },
    rows.length === 0
      ? "No index that could be read offers such a pack"
      : table([["Id", "Version", "Size", "Title", "Installed"], ...rows], [2]),
  );
}

export async function info(id: string, flags: StoreFlags): Promise<void> {
  const library = listPacks();
  const allOffers = await offersFor(flags);
  const here = library.find((pack) => pack.id === id)?.pack;
  const offers = bestFirst(allOffers.filter((offer) => offer.id === id));
  const described = here?.manifest ?? offers[0];
  if (!described) {
    throw new InputError(
      withSuggestion(
        `No pack named ${quoted(id)} is installed or offered`,
        id,
        () => new Set([...library, ...allOffers].map((pack) => pack.id)),
      ),
    );
  }
  const { title, version, author, license, description } = described;
  const requiredBy = library.filter(({ pack }) =>
    pack?.manifest.requires.some((need) => need.id === id)
  ).map((pack) => pack.id);
  const offered = [...new Set(offers.map((offer) => offer.version))];
  const requires = described.requires.map((need) => ({ id: need.id, version: need.range }));
  const facts = {
    "Id": id,
    "Author": author,
    "Licence": license,
    "Installed": here && `${version ?? "damaged"}, in ${here.path}`,
    "Offered": offered.join(", "),
    "Requires": described.requires.map(describeDependency).join(", "),
    "Required by": requiredBy.join(", "),
  };
  const rows = Object.entries(facts).flatMap(([name, value]) => value ? [[name, value]] : []);
  const document = {
    id,
    version,
    title,
    author,
    license,
    description,
    installed: here?.manifest.version ?? null,
    offered,
    requires,
    requiredBy,
  };
  printResult(flags, document, [title, description, table(rows)].filter(Boolean).join("\n"));
}

export async function rememberIndex(address: string, flags: StoreFlags): Promise<void> {
  const offers = await readIndex(address, jobOf());
  addIndex(indexAddress(address).href);
  printResult(
    flags,
    { ok: true, indexes: rememberedIndexes() },
    `Added ${address}, which offers ${counted(new Set(offers.map(({ id }) => id)).size, "pack")}`,
  );
}

export function forgetIndex(address: string, flags: StoreFlags): void {
  removeIndex(indexAddress(address).href);
  printResult(flags, { ok: true, indexes: rememberedIndexes() }, `Removed ${address}`);
}

export function listIndexes(flags: StoreFlags): void {
  const indexes = rememberedIndexes();
  printResult(
    flags,
    { indexes },
    indexes.join("\n") ||
      "No index is remembered. The examples that come with Thirdrail are always offered",
  );
}
