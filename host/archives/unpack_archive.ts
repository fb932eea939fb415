import type { FileEntry } from "@zip.js/zip.js/lib/zip-core-native.js";
import { FileError, msg, type PackFiles } from "../../packs/mod.ts";
import type { Spool } from "../disk/spool.ts";
import { listEntries } from "../zip/open_zip.ts";
import { DEFLATED, STORED } from "../zip/pack_entries.ts";
import { archiveKind } from "./archive_kind.ts";
import { unpackWithSevenZip } from "./unpack_with_seven_zip.ts";
import { unpackZip } from "./unpack_zip.ts";
import type { Unpacking } from "./unpacking.ts";

/** A zip, a 7z or a rar, whose files last as long as the spool. Throws a `FileError` if it cannot be had whole. */
export async function unpackArchive(
  path: string,
  spool: Spool,
  unpacking: Unpacking,
): Promise<PackFiles> {
  const kind = archiveKind(path);
  if (!kind) throw new FileError(msg("it is not a zip, 7z or rar archive"));
  if (kind !== "zip") return await unpackWithSevenZip(path, spool, unpacking);
  const files = (await listEntries(path))
    .filter((entry): entry is FileEntry => !entry.directory && !entry.filename.endsWith("/"));
  // OpenBVE's packages use LZMA. 7-Zip reads that, but would not give the bytes of names in an old encoding.
  return files.every(({ compressionMethod: method }) => method === STORED || method === DEFLATED)
    ? await unpackZip(path, files, spool, unpacking)
    : await unpackWithSevenZip(path, spool, unpacking);
}
