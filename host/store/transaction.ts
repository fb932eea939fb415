/**
 * Changes to the installed packs, all or nothing. New packs are made ready in `staging/new`. Then a
 * journal is written, each old folder is moved to `staging/old` and each new one into its place, and
 * the journal is removed. Whoever finds a journal moves everything back, which needs no free space.
 */
import { join } from "node:path";
import { isPackId } from "../../packs/mod.ts";
import { InputError, reasonOf } from "../input_error.ts";
import { type Disk, exists, REAL_DISK } from "./disk.ts";
import { homeFolder } from "./home_folder.ts";

interface Journal {
  readonly format: 1;
  readonly incoming: readonly string[];
  readonly outgoing: readonly string[];
}

const LOCK_POLL_MS = 100;

export function installedFolder(id = ""): string {
  return join(homeFolder(), "packs", id);
}

function staging(...names: string[]): string {
  return join(homeFolder(), "staging", ...names);
}

function openLock(name: string): Deno.FsFile {
  Deno.mkdirSync(homeFolder(), { recursive: true });
  return Deno.openSync(join(homeFolder(), name), { write: true, create: true });
}

function readJournal(): Journal {
  try {
    const journal: Journal = JSON.parse(Deno.readTextFileSync(staging("journal.json")));
    if (journal.format === 1) return journal;
    throw new Error("it is from a later Thirdrail");
  } catch (error) {
    throw new InputError(
      `An install was cut short, and its journal cannot be read: ${reasonOf(error)}. ` +
        `Move any packs in ${
          staging("old")
        } back to ${installedFolder()}, then delete ${staging()}`,
    );
  }
}

/** It may itself be cut short and run again. */
function rollBack(disk: Disk): void {
  if (!exists(staging("journal.json"))) return;
  const { incoming, outgoing } = readJournal();
  for (const id of incoming.filter(isPackId)) {
    if (!exists(staging("new", id)) && exists(installedFolder(id))) {
      disk.rename(installedFolder(id), staging("new", id));
    }
  }
  for (const id of outgoing.filter(isPackId)) {
    if (exists(staging("old", id))) disk.rename(staging("old", id), installedFolder(id));
  }
  disk.remove(staging("journal.json"));
}

/** Before reading the store: waits for a swap that is under way, or undoes one that was cut short. */
export function settleStore(disk = REAL_DISK): void {
  if (!exists(staging("journal.json"))) return;
  using lock = openLock("swap.lock");
  lock.lockSync(true);
  rollBack(disk);
}

/** The right to change the store. Only one process has it at a time, and loses it if it dies. */
export class Transaction {
  readonly #lock: Deno.FsFile;
  readonly #disk: Disk;

  static async begin(disk: Disk, signal: AbortSignal, onWait: () => void): Promise<Transaction> {
    const lock = openLock("store.lock");
    try {
      while (!lock.tryLockSync(true)) {
        onWait();
        await new Promise((resolve) => setTimeout(resolve, LOCK_POLL_MS));
        signal.throwIfAborted();
      }
      settleStore(disk);
      disk.remove(staging());
      for (const folder of [staging("new"), staging("old"), installedFolder()]) {
        disk.makeFolder(folder);
      }
      return new Transaction(lock, disk);
    } catch (error) {
      lock.close();
      throw error;
    }
  }

  private constructor(lock: Deno.FsFile, disk: Disk) {
    this.#lock = lock;
    this.#disk = disk;
  }

  /** Where a new pack is made ready. */
  stagedFolder(id: string): string {
    return staging("new", id);
  }

  /** A path for a download, which goes when the transaction ends. */
  scratchFile(): string {
    return staging(`${crypto.randomUUID()}.zip`);
  }

  /** Swaps in the staged packs, and takes out those `removed`. It never yields, so this process sees no half. */
  commit(incoming: readonly string[], removed: readonly string[] = []): void {
    const disk = this.#disk;
    using lock = openLock("swap.lock");
    lock.lockSync(true);
    const outgoing = [...incoming, ...removed].filter((id) => exists(installedFolder(id)));
    disk.writeDurably(
      staging("journal.draft"),
      JSON.stringify({ format: 1, incoming, outgoing } satisfies Journal),
    );
    try {
      disk.rename(staging("journal.draft"), staging("journal.json"));
      for (const id of outgoing) disk.rename(installedFolder(id), staging("old", id));
      for (const id of incoming) disk.rename(staging("new", id), installedFolder(id));
      disk.remove(staging("journal.json"));
    } catch (error) {
      rollBack(disk);
      throw error;
    }
  }

  [Symbol.dispose](): void {
    try {
      if (!exists(staging("journal.json"))) this.#disk.remove(staging());
    } catch {
      // What is left is only litter, and the next transaction clears it.
    } finally {
      this.#lock.close();
    }
  }
}
