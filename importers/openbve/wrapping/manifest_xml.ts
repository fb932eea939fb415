import { CREDITS_FILE, type Dependency } from "../../../packs/mod.ts";
import { tag, textTag } from "../../writing/xml.ts";
import type { Credits } from "./gather_credits.ts";

interface Described {
  readonly id: string;
  readonly title: string;
  readonly description: string;
  readonly requires: readonly Dependency[];
}

const LONGEST_DESCRIPTION = 600;

function oneLine(text: string): string {
  const line = text.toWellFormed().replace(/([-=_*~])\1{3,}|[\s\p{Cc}\ufffe\uffff]+/gu, " ")
    .replace(/ +/g, " ").trim();
  const kept = [...line].slice(0, LONGEST_DESCRIPTION).join("");
  return kept.length < line.length ? `${kept}…` : line;
}

/** It names no licence, since only the authors' own words can give one. */
export function manifestXml(
  { id, title, description, requires }: Described,
  { authors, hasPapers }: Credits,
): string {
  const terms = hasPapers
    ? `Its authors' terms, in ${CREDITS_FILE}`
    : "No licence file came with it: ask its authors before sharing it";
  const manifest = tag("file", { type: "pack", id, version: "1.0.0", format: 1 }, [
    textTag("title", oneLine(title)),
    ...authors.length > 0 ? [textTag("author", oneLine(authors.join(", ")))] : [],
    textTag("license", terms),
    textTag("description", oneLine(description)),
    ...requires.map(({ id, range }) => tag("requires", { id, version: range })),
  ]);
  return `${manifest}\n`;
}
