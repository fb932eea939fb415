/** The manifest and the credits, which travel with the pack. */
import { type Dependency, english, type ImportSummary } from "../../../packs/mod.ts";
import { tag, textTag } from "../../writing/xml.ts";
import type { Brief, WrittenFiles } from "../survey/brief.ts";
import type { Credit } from "../survey/survey.ts";
import { sizeOf } from "./summary_text.ts";

const UNSTATED_TERMS = "Under the feed's own terms";

function distinct(texts: readonly string[]): string[] {
  return [...new Set(texts)].filter((text) => text !== "");
}

/** `--license` supplies terms that the data leaves out; it cannot take the place of those that it states. */
export function termsOf(credits: readonly Credit[], given: string | undefined): string[] {
  const stated = credits.map(({ license }) => license || (given ?? UNSTATED_TERMS));
  return distinct([...stated, given ?? ""]);
}

export function wrapPack(
  { survey: { credits }, choices }: Brief,
  summary: ImportSummary,
  requires: readonly Dependency[],
): WrittenFiles {
  const attribution = distinct(credits.map((credit) => credit.attribution)).join(" ");
  const manifest = tag("file", { type: "pack", id: summary.id, version: "1.0.0", format: 1 }, [
    textTag("title", summary.title),
    textTag("author", distinct(credits.map(({ author }) => author)).join("; ")),
    textTag("license", termsOf(credits, choices.license).join("; ")),
    textTag("description", `${english(sizeOf(summary))}. ${attribution}`),
    ...new Map(requires.map(({ id, range }) => [id, tag("requires", { id, version: range })]))
      .values(),
  ]);
  const sources = credits.map((credit) =>
    `${credit.attribution}\nLicence: ${credit.license || (choices.license ?? UNSTATED_TERMS)}\n`
  );
  return new Map([
    ["pack.xml", `${manifest}\n`],
    ["credits.txt", [`${summary.title} is made from open data.\n`, ...sources].join("\n")],
  ]);
}
