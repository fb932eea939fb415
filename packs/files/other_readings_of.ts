import iconv from "iconv-lite";
import { decodeText } from "./decode_text.ts";

/** The code pages in which Windows names a zip's files, by its maker's country. */
const OEM_CODE_PAGES = [720, 737, 775, 850, 852, 855, 857, 862, 866, 874, 932, 936, 949, 950, 1258];

/**
 * A zip does not say which code page its names are in, so they are read as 437. These are the other
 * readings. None is chosen here: the path that a pack asks for picks its own.
 */
export function otherReadingsOf(name: string): string[] {
  if (/^\p{ASCII}*$/u.test(name)) return [];
  const bytes = iconv.encode(name, "cp437");
  if (decodeText(bytes, "cp437").text !== name) return [];
  return OEM_CODE_PAGES.map((codePage) => decodeText(bytes, `cp${codePage}`).text);
}
