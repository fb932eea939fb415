import {
  bestFirst,
  type Dependency,
  describeDependency,
  FileError,
  hasError,
  isNewer,
  isPackId,
  joined,
  type Message,
  messageOf,
  msg,
  quoted,
  resolveVersions,
  satisfies,
  walkFiles,
  withSuggestion,
} from "../../packs/mod.ts";
import { InputError, PackError, reasonOf } from "../input_error.ts";
import { copyPack } from "./copy_pack.ts";
import { presentPacks, updatesOf } from "./describe_packs.ts";
import { exists, statOf } from "../disk/disk.ts";
import { isWebAddress } from "./download.ts";
import { fetchAddress, fetchOffer, receiveFile } from "./fetch_pack.ts";
import { installedFolder } from "./home_folder.ts";
import type { Job } from "./job.ts";
import { findPackById, type FoundPack, listPacks, openFolder, openToCopy } from "./library.ts";
import { loadWorld } from "./load_world.ts";
import { exampleOffers, type GatheredOffers, gatherOffers, type Offer, offerOf } from "./offers.ts";
import { portablePaths, withoutEarlierOutput } from "./pack_paths.ts";
import type { Digests } from "./receipts.ts";
import { requirePublishable } from "./require_publishable.ts";
import { Transaction } from "./transaction.ts";

export type InstallRequest =
  | { readonly kind: "path"; readonly path: string }
  | { readonly kind: "address"; readonly address: string }
  | { readonly kind: "upload"; readonly name: string; readonly chunks: AsyncIterable<Uint8Array> }
  /** The best version that an index offers. */
  | { readonly kind: "offer"; readonly need: Dependency }
  | { readonly kind: "update"; readonly id: string };

/** Is shown what was handed over. If that is no pack but something that it knows, it takes it and says so. */
export type Divert = (path: string, label: string) => Promise<boolean>;

/** Hears which packs have errors, by id, before any is swapped in. It may throw to stop them all. */
export type Settle = (refused: ReadonlyMap<string, PackError>) => void;

export interface Change {
  readonly id: string;
  readonly title: string;
  readonly version: string;
  /** The version that it took the place of. */
  readonly replaced?: string;
  /** Where that version's folder now is, if it held files that no install is known to have written. */
  readonly kept?: string;
}

/** A pack that comes with Thirdrail waits only this long for a silent index to offer a newer one. */
const BRIEF_STALL_MS = 3000;

/** What `ZIP|DIR|URL|ID` means. An id may carry a range: `harbour-line@^1.2`. */
export function installRequestOf(text: string): InstallRequest {
  if (isWebAddress(text)) return { kind: "address", address: text };
  const [id = "", range = "*"] = text.split("@");
  const isHere = exists(text) &&
    (text !== id || !statOf(text)?.isDirectory || openFolder(text, "path").manifestFile);
  return isPackId(id) && !isHere
    ? { kind: "offer", need: { id, range } }
    : { kind: "path", path: text };
}

async function loadsCleanly(id: string): Promise<boolean> {
  const pack = findPackById(id);
  return pack !== undefined && !hasError((await loadWorld(pack)).diagnostics);
}

/** One change to the store, from choosing versions to the swap. */
class Installation {
  readonly #transaction: Transaction;
  readonly #job: Job;
  readonly #index: string | undefined;
  readonly #present = presentPacks(listPacks());
  readonly #digests = new Map<string, Digests>();
  #gathered: Promise<GatheredOffers> | undefined;

  constructor(transaction: Transaction, index: string | undefined, job: Job) {
    this.#transaction = transaction;
    this.#index = index;
    this.#job = job;
  }

  async run(wanted: InstallRequest, divert: Divert | undefined): Promise<Change[]> {
    const candidates = await this.#candidates(wanted, divert);
    if (candidates.length === 0) return [];
    const { id } = candidates[0]!;
    this.#requireReplaceable(id);
    const offersOf = (other: string): Promise<Offer[]> => this.#offersOf(other);
    const resolution = await resolveVersions({
      wanted: candidates,
      present: this.#present,
      offersOf,
      mayUpdateOthers: wanted.kind === "update",
    });
    if ("refusal" in resolution) {
      const problem = msg("Cannot install {id}: {reason}", { id, reason: resolution.refusal });
      throw new InputError(joined([problem, ...await this.#troubles()], ". "));
    }

    // A version that is here already is installed again only if it is damaged, or was handed over: its
    // author may have changed it, and not its version.
    const [first, ...brought] = resolution.install as [Offer, ...Offer[]];
    const isHere = wanted.kind === "offer" && first.version === this.#present.get(id)?.version;
    const offers = isHere && (brought.length > 0 || await loadsCleanly(id))
      ? brought
      : [first, ...brought];
    const staged = new Map<string, FoundPack>();
    for (const offer of offers) staged.set(offer.id, await this.#stage(offer));
    for (const pack of [...staged.values()].reverse()) await this.#check(pack, staged);
    return await this.#commit(offers, staged);
  }

  async runEach(packs: readonly FoundPack[], settle: Settle): Promise<Change[]> {
    const offers = packs.map(offerOf);
    const staged = new Map<string, FoundPack>();
    const refused = new Map<string, PackError>();
    for (const offer of offers) {
      this.#requireReplaceable(offer.id);
      const pack = await this.#stage(offer);
      try {
        await this.#check(pack, staged);
        staged.set(offer.id, pack);
      } catch (error) {
        if (!(error instanceof PackError)) throw error;
        refused.set(offer.id, error);
        this.#digests.delete(offer.id);
      }
    }
    settle(refused);
    return await this.#commit(offers, staged);
  }

  #requireReplaceable(id: string): void {
    if (!this.#present.get(id)?.isBuiltIn) return;
    throw new InputError(msg("Cannot install {id}: a pack with that id is built in", { id }));
  }

  async #commit(
    offers: readonly Offer[],
    staged: ReadonlyMap<string, FoundPack>,
  ): Promise<Change[]> {
    await this.#checkDependants(staged);
    this.#job.signal.throwIfAborted();
    const kept = this.#transaction.commit(this.#digests);
    return offers.filter(({ id }) => this.#digests.has(id)).map(({ id, title, version }) => ({
      id,
      title,
      version,
      replaced: this.#present.get(id)?.version,
      kept: kept.get(id),
    }));
  }

  async #offersOf(id: string): Promise<Offer[]> {
    if (!this.#gathered) this.#job.report({ doing: msg("Reading the indexes") });
    const { offers } = await (this.#gathered ??= gatherOffers(this.#index, this.#job));
    return bestFirst(offers.filter((offer) => offer.id === id));
  }

  /** An index that could not be read may be the reason why something was not found. */
  async #troubles(): Promise<Message[]> {
    return (await this.#gathered)?.indexes.flatMap(({ trouble }) => trouble ?? []) ?? [];
  }

  async #candidates(wanted: InstallRequest, divert: Divert | undefined): Promise<Offer[]> {
    if (wanted.kind === "update") {
      const here = this.#present.get(wanted.id);
      if (!here || here.isBuiltIn) {
        throw new InputError(
          here
            ? msg("Cannot update {id}: it is built in", { id: quoted(wanted.id) })
            : msg("Cannot update {id}: it is not installed", { id: quoted(wanted.id) }),
        );
      }
      const offers = await this.#offersOf(wanted.id);
      const updates = updatesOf(here, offers);
      const troubles = await this.#troubles();
      if (updates.length > 0 || (offers.length > 0 && troubles.length === 0)) return updates;
      const problem = msg("Cannot tell whether {id} is up to date", { id: wanted.id });
      throw new InputError(
        troubles.length > 0
          ? joined([problem, ...troubles], ". ")
          : joined([problem, msg("no index offers it")], ": "),
      );
    }
    if (wanted.kind === "offer") {
      const { need } = wanted;
      if (
        this.#index === undefined &&
        exampleOffers().some((offer) => satisfies(offer, need) && offer.id === need.id)
      ) {
        const stallMs = Math.min(this.#job.stallMs, BRIEF_STALL_MS);
        this.#gathered = gatherOffers(undefined, { ...this.#job, stallMs });
      }
      const fitting = (await this.#offersOf(need.id)).filter((offer) => satisfies(offer, need));
      const here = this.#present.get(need.id);
      if (fitting.length > 0) {
        return fitting.filter((offer) => !(here && satisfies(here, need) && isNewer(here, offer)));
      }
      const { offers } = await this.#gathered!;
      const problem = msg("No index offers {pack}, and there is no such file or folder", {
        pack: describeDependency(need),
      });
      throw new InputError(
        withSuggestion(
          joined([problem, ...await this.#troubles()], ". "),
          need.id,
          () => new Set(offers.map(({ id, version }) => id === need.id ? `${id}@${version}` : id)),
        ),
      );
    }
    const { path, label } = await this.#obtain(wanted);
    if (await divert?.(path, label)) return [];
    const pack = await openToCopy(path, label);
    requirePublishable(pack);
    return [offerOf(pack)];
  }

  async #obtain(
    wanted: Extract<InstallRequest, { kind: "path" | "address" | "upload" }>,
  ): Promise<{ path: string; label: string }> {
    if (wanted.kind === "path") return { path: wanted.path, label: wanted.path };
    const path = this.#transaction.scratchFile();
    if (wanted.kind === "address") await fetchAddress(wanted.address, path, this.#job);
    else await receiveFile(wanted.name, wanted.chunks, path, this.#job);
    return { path, label: wanted.kind === "address" ? wanted.address : wanted.name };
  }

  async #stage(offer: Offer): Promise<FoundPack> {
    const pack = await fetchOffer(offer, this.#transaction.scratchFile(), this.#job);
    const { files, label, path } = pack;
    const place = installedFolder(offer.id);
    // Its author works in the installed folder itself, so there is nothing to copy.
    if (statOf(place) && Deno.realPathSync(place) === path) return pack;
    requirePublishable(pack);
    const folder = this.#transaction.stagedFolder(offer.id);
    try {
      const chosen = statOf(path)?.isDirectory ? withoutEarlierOutput(files) : walkFiles(files);
      const doing = msg("Unpacking {id} {version}", { id: offer.id, version: offer.version });
      const paths = portablePaths(files, chosen);
      this.#digests.set(offer.id, await copyPack(files, paths, folder, doing, this.#job));
    } catch (error) {
      throw error instanceof FileError
        ? new InputError(
          msg("Cannot unpack {label}: {reason}", { label, reason: messageOf(error) }),
        )
        : error;
    }
    return openFolder(folder, "installed", label);
  }

  /** A range can allow a version that has dropped something which an installed pack uses. */
  async #checkDependants(staged: ReadonlyMap<string, FoundPack>): Promise<void> {
    const affected = new Set(staged.keys());
    for (const changed of affected) {
      for (const { id, requires } of this.#present.values()) {
        if (requires.some((need) => need.id === changed)) affected.add(id);
      }
    }
    const find = (id: string): FoundPack | undefined => staged.get(id) ?? findPackById(id);
    for (const id of affected.difference(new Set(staged.keys()))) {
      this.#job.report({ doing: msg("Checking {id}", { id }) });
      const { diagnostics } = await loadWorld(find(id)!, { find });
      if (hasError(diagnostics) && await loadsCleanly(id)) {
        throw new PackError(
          msg("{packs}, which would break the installed {id}", {
            packs: [...staged.keys()].join(", "),
            id,
          }),
          diagnostics,
        );
      }
    }
  }

  async #check(pack: FoundPack, staged: ReadonlyMap<string, FoundPack>): Promise<void> {
    this.#job.report({ doing: msg("Checking {id}", { id: pack.manifest.id }) });
    const { diagnostics } = await loadWorld(pack, {
      checksEveryDay: true,
      find: (id) => staged.get(id) ?? findPackById(id),
    });
    if (hasError(diagnostics)) throw new PackError(pack.label, diagnostics);
  }
}

/** Runs `change` as the only one on the store. A fault of the disk comes back in plain words. */
async function changeStore<Result>(
  job: Job,
  change: (transaction: Transaction) => Result | Promise<Result>,
): Promise<Result> {
  try {
    using transaction = await Transaction.begin(
      job.disk,
      job.signal,
      () => job.report({ doing: msg("Waiting for another install to finish") }),
    );
    return await change(transaction);
  } catch (error) {
    const isSystemFault = error instanceof Error &&
      ("code" in error || Object.values(Deno.errors).some((kind) => error instanceof kind));
    if (job.signal.aborted) throw new InputError(msg("Cancelled: nothing was changed"));
    throw isSystemFault
      ? new InputError(
        msg("Cannot change the installed packs, so they are as they were: {reason}", {
          reason: reasonOf(error),
        }),
      )
      : error;
  }
}

/** Installs a pack and what it requires, or else nothing. With nothing to do, it gives no changes. */
export function installPack(
  wanted: InstallRequest,
  index: string | undefined,
  job: Job,
  divert?: Divert,
): Promise<Change[]> {
  return changeStore(
    job,
    (transaction) => new Installation(transaction, index, job).run(wanted, divert),
  );
}

/** Installs those of several packs that have no errors, in one step. Each comes after any that it requires. */
export function installEach(
  packs: readonly FoundPack[],
  settle: Settle,
  job: Job,
): Promise<Change[]> {
  return changeStore(
    job,
    (transaction) => new Installation(transaction, undefined, job).runEach(packs, settle),
  );
}

/** It gives what to tell the user. */
export function removePack(id: string, job: Job): Promise<Message> {
  return changeStore(job, (transaction) => {
    const present = presentPacks(listPacks());
    const here = present.get(id);
    const installed = (): string[] =>
      [...present.values()].filter(({ isBuiltIn }) => !isBuiltIn).map((pack) => pack.id);
    if (!here) {
      throw new InputError(
        withSuggestion(
          msg("Cannot remove {id}: it is not installed", { id: quoted(id) }),
          id,
          installed,
        ),
      );
    }
    if (here.isBuiltIn) throw new InputError(msg("Cannot remove {id}: it is built in", { id }));
    const needers = [...present.values()].filter((pack) =>
      pack.id !== id && pack.requires.some((need) => need.id === id)
    );
    if (needers.length > 0) {
      throw new InputError(
        msg("Cannot remove {id}: it is required by {packs}", {
          id,
          packs: needers.map((pack) => pack.id).join(", "),
        }),
      );
    }
    const kept = transaction.commit(new Map(), [id]).get(id);
    return withKept(msg("Removed {id}", { id }), kept);
  });
}

function withKept(done: Message, folder: string | undefined): Message {
  return folder === undefined
    ? done
    : msg("{done}. Its old folder may hold work of yours, so it is kept as {folder}", {
      done,
      folder,
    });
}

export function describeChanges(changes: readonly Change[]): Message[] {
  return changes.map(({ id, version, replaced, kept }) =>
    withKept(
      replaced && replaced !== version
        ? msg("Installed {id} {version}, in place of {replaced}", { id, version, replaced })
        : msg("Installed {id} {version}", { id, version }),
      kept,
    )
  );
}
