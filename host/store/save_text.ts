import { chmodSync } from "node:fs";
import { asUtf8 } from "./as_utf8.ts";
import { REAL_DISK, replaceFile, statOf } from "./disk.ts";

const OWNER_WRITES = 0o200;
const BYTE_ORDER_MARK = "\uFEFF";

/** Replaces an author's file, keeping its mode and byte-order mark. With no `text` it is removed. */
export function saveText(path: string, text: string | undefined): void {
  const stat = statOf(path);
  if (stat?.mode && !(stat.mode & OWNER_WRITES)) throw new Error("it is read-only");
  if (text === undefined) return REAL_DISK.remove(path);
  const old = stat && Deno.readFileSync(path);
  replaceFile(path, (old?.[0] === 0xef && old[1] === 0xbb ? BYTE_ORDER_MARK : "") + asUtf8(text));
  if (stat?.mode) chmodSync(path, stat.mode);
}
