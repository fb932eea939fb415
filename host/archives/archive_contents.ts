import {
  FileError,
  type HeldFile,
  isClutter,
  LIMITS,
  megabytes,
  memoryFiles,
  msg,
  type PackFiles,
  quoted,
} from "../../packs/mod.ts";
import type { Spool } from "../disk/spool.ts";

export interface ArchiveEntry {
  /** As the archive has it. */
  readonly name: string;
  readonly sizeBytes: number;
  readonly isLink: boolean;
  readonly isEncrypted: boolean;
}

function namesOf({ name }: ArchiveEntry): string[] {
  return name.split(/[\\/]/).filter((each) => each !== "" && each !== ".");
}

/** Refuses, before anything is unpacked, an archive that cannot be or would take its spool past the limits. Gives its size. */
export function requireUnpackable(entries: readonly ArchiveEntry[], spool: Spool): number {
  if (entries.length > LIMITS.files) {
    throw new FileError(
      msg("it has more than {limit:,} files, which is the limit", { limit: LIMITS.files }),
    );
  }
  for (const entry of entries) {
    const values = { entry: quoted(entry.name) };
    if (entry.isEncrypted) throw new FileError(msg("its entry {entry} needs a password", values));
    if (/^([\\/]|[a-z]:)/i.test(entry.name) || namesOf(entry).includes("..")) {
      throw new FileError(msg("its entry {entry} leaves the archive", values));
    }
    if (namesOf(entry).length > LIMITS.nesting) {
      throw new FileError(
        msg("its folders nest more than {limit} deep, which is the limit", {
          limit: LIMITS.nesting,
        }),
      );
    }
  }
  const totalBytes = entries.reduce((sum, { sizeBytes }) => sum + sizeBytes, 0);
  if (spool.sizeBytes + totalBytes <= LIMITS.unpackedBytes) return totalBytes;
  throw new FileError(
    msg("it unpacks to {size}, and the limit is {limit}", {
      size: megabytes(spool.sizeBytes + totalBytes),
      limit: megabytes(LIMITS.unpackedBytes),
    }),
  );
}

/** The files of entries that lie one after another in a spool, from `startByte`. Links are left out. */
export function spooledFiles(
  entries: readonly ArchiveEntry[],
  spool: Spool,
  startByte: number,
): PackFiles {
  const held = new Map<string, HeldFile>();
  let nextByte = startByte;
  for (const entry of entries) {
    const { sizeBytes } = entry;
    const from = nextByte;
    const names = namesOf(entry);
    nextByte += sizeBytes;
    if (entry.isLink || names.length === 0 || names.some(isClutter)) continue;
    held.set(names.join("/"), {
      sizeBytes,
      read(): Uint8Array {
        if (sizeBytes <= LIMITS.assetFileBytes) return spool.read(from, from + sizeBytes);
        throw new FileError(msg("it is too large to be read whole"));
      },
    });
  }
  return memoryFiles(held);
}
