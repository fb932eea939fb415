/** What may be wrong with XML and JSON alike. */
import { joined, type Message, msg } from "../../../packs/mod.ts";
import { ImportError } from "../../source/import_error.ts";

/** A file's text, a piece at a time, from its start. */
export type TextReader = () => AsyncIterable<string>;

/** The longest that one element may be. A long coast in GeoJSON comes to a tenth of it. */
export const MOST_ELEMENT_CHARACTERS = 64 * 1024 * 1024;

/** A fault whose line is not yet known. */
export class TextFault extends Error {
  constructor(readonly offset: number, readonly reason: Message | string) {
    super("A fault in an extract");
  }
}

/** As `line:column`. The file is read again for it, since none of it was kept. */
async function positionOf(text: TextReader, offset: number): Promise<string> {
  let line = 1;
  let lineStart = 0;
  let start = 0;
  for await (const piece of text()) {
    for (const { index } of piece.slice(0, offset - start).matchAll(/\n|\r(?!\n|$)/g)) {
      line++;
      lineStart = start + index + 1;
    }
    if ((start += piece.length) >= offset) break;
  }
  return `${line}:${offset - lineStart + 1}`;
}

export async function placed(fault: TextFault, file: string, text: TextReader): Promise<Error> {
  const position = await positionOf(text, fault.offset);
  return new ImportError(joined([`${file}:${position}`, fault.reason], ": "));
}

export function badPlace(offset: number, found: unknown): TextFault {
  return new TextFault(
    offset,
    msg("Expected a longitude and a latitude in degrees, found {found}", {
      found: String(found).slice(0, 60),
    }),
  );
}

export function cutShort(offset: number): TextFault {
  return new TextFault(offset, msg("The file is cut short here: fetch it again"));
}

/** Overpass ends an answer that it could not finish with a remark, and says nothing else of it. */
export function requireNoError(remark: string, file: string): void {
  if (!/\berror\b|timed out|out of memory/i.test(remark)) return;
  throw new ImportError(
    msg("{file} is an answer that Overpass cut short: {remark}", {
      file,
      remark: remark.replace(/\s+/g, " ").trim().slice(0, 300),
    }),
  );
}
