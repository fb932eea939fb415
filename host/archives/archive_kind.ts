import { readRange } from "../disk/read_range.ts";

const MARKS = [["zip", /^PK/], ["7z", /^7z\xbc\xaf/], ["rar", /^Rar!/]] as const;

/** By its first bytes, whatever its name. Throws a `FileError` if it cannot be read. */
export function archiveKind(path: string): (typeof MARKS)[number][0] | undefined {
  const head = String.fromCharCode(...readRange(path, 0, 8));
  return MARKS.find(([, mark]) => mark.test(head))?.[0];
}
