import { CREDITS_FILE, decodeText, FileError, joinPath } from "../../../packs/mod.ts";
import type { PackOutput } from "../conversion/conversion.ts";
import type { Download } from "../conversion/download.ts";
import { UniqueNames } from "../conversion/unique_names.ts";
import type { BundlePath } from "../survey/bundle.ts";
import { findAuthor } from "./find_author.ts";
import { findPapers } from "./find_papers.ts";
import { type PackageFacts, readPackage } from "./read_package.ts";

/** What a route or a train says of itself in its own files. */
export interface OwnWords {
  readonly from: string;
  readonly text: string;
}

export interface Credits {
  readonly authors: readonly string[];
  /** Whether the download came with any readme or licence. */
  readonly hasPapers: boolean;
  readonly packages: readonly PackageFacts[];
  /** That of the first package. */
  readonly picture?: Uint8Array;
}

const PLAIN_TEXT = /^[^.]*$|\.(txt|md)$/i;
const WEB_PAGE = /\.html?$/i;
const LONGEST_TEXT_BYTES = 200_000;
const LARGEST_PAPER_BYTES = 20_000_000;
const MOST_PAPERS = 100;
const MOST_AUTHORS = 4;
const ENTITIES: Readonly<Record<string, string>> = {
  nbsp: " ",
  amp: "&",
  copy: "©",
  quot: '"',
  lt: "<",
  gt: ">",
};

function bytesOf({ bundle: { files }, path }: BundlePath): Uint8Array | undefined {
  try {
    return files.sizeOf(path) > LARGEST_PAPER_BYTES ? undefined : files.read(path);
  } catch (error) {
    if (error instanceof FileError) return undefined;
    throw error;
  }
}

function packageText({ name, version, author, website, description }: PackageFacts): string {
  const lines = [[name, version].join(" "), author && `Author: ${author}`, website, description];
  return lines.filter(Boolean).join("\n");
}

/** A page is kept as text, so that a site which is exported runs none of it. */
function wordsOf(page: string): string {
  return page.slice(0, LONGEST_TEXT_BYTES).replace(/<style[^<]*|<script[^<]*|\s+/gi, " ")
    .replace(/<(br|p|div|li|tr|h\d)\b[^<>]*>/gi, "\n").replace(/<[^<>]*>|\/(style|script)>/gi, "")
    .replace(/&(nbsp|amp|copy|quot|lt|gt);/g, (_, name: string) => ENTITIES[name]!);
}

function sectionOf({ from, text }: OwnWords): string {
  const lines = text.replace(/\r\n?/g, "\n").replace(/[^\P{Cc}\n\t]/gu, "").trim();
  return `== ${from} ==\n\n${lines}\n`;
}

/** Writes the authors' own words and papers into the pack. `used` are the files that it was made from. */
export function gatherCredits(
  words: readonly OwnWords[],
  used: Iterable<BundlePath>,
  download: Download,
  output: PackOutput,
): Credits {
  const names = new UniqueNames();
  const papers: OwnWords[] = [];
  const packages: (OwnWords & { readonly facts: PackageFacts })[] = [];
  let picture: Uint8Array | undefined;
  for (const paper of findPapers(used).slice(0, MOST_PAPERS)) {
    const from = joinPath(paper.bundle.name, paper.path);
    const name = paper.path.split("/").at(-1)!.toLowerCase();
    const bytes = bytesOf(paper);
    if (!bytes) papers.push({ from, text: "It could not be copied: see the download." });
    else if (name === "package.png") picture ??= bytes;
    else if (name === "package.xml") {
      const facts = readPackage(decodeText(bytes).text);
      if (facts) packages.push({ from, text: packageText(facts), facts });
    } else if (PLAIN_TEXT.test(name) && bytes.length <= LONGEST_TEXT_BYTES) {
      papers.push({ from, text: download.decode(bytes) });
    } else if (WEB_PAGE.test(name)) papers.push({ from, text: wordsOf(download.decode(bytes)) });
    else {
      const copy = `credits/${names.take(name)}.${/\.(\w+)$/.exec(name)?.[1] ?? "txt"}`;
      output.write(copy, bytes);
      papers.push({ from, text: `It is in this pack, as ${copy}` });
    }
  }
  const all = [...words, ...packages, ...papers].filter(({ text }) => text.trim() !== "");
  const distinct = [...Map.groupBy(all, ({ text }) => text).values()].map(([first]) => first!);
  if (distinct.length > 0) output.write(CREDITS_FILE, distinct.map(sectionOf).join("\n\n"));
  const signed = distinct.flatMap(({ text }) =>
    findAuthor(text.replace(/\r\n?/g, "\n"))?.split(/\s*(?:[,&]|\band\b)\s*/) ?? []
  ).filter(Boolean);
  const authors = Map.groupBy(signed, (name) => name.toLowerCase()).values();
  return {
    authors: authors.map(([first]) => first!).take(MOST_AUTHORS).toArray(),
    hasPapers: papers.length > 0,
    packages: packages.map(({ facts }) => facts),
    picture,
  };
}
