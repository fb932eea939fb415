/** Whose work is about to be published, and on what terms. */
import { CREDITS_FILE } from "../../packs/mod.ts";
import { creditsOf } from "../server/site_files.ts";
import type { FoundPack } from "../store/library.ts";

export interface PackCredits {
  readonly id: string;
  readonly title: string;
  readonly author?: string;
  readonly license?: string;
  /** Its `credits.txt`. */
  readonly text?: string;
}

const FIRST_LINES = 12;
const MOST_LINES = 30;
const OF_TERMS =
  /copyright|©|licen[sc]e|permission|permit|distribut|public domain|rights|commercial|著作|配布|転載|版权|版權|저작|배포/i;

/** Of all but the built-in packs. */
export function listCredits(packs: readonly FoundPack[]): PackCredits[] {
  return packs.filter(({ origin }) => origin !== "built-in").flatMap((pack) => {
    const { id, title, author, license } = pack.manifest;
    const text = creditsOf(pack);
    return author || license || text ? { id, title, author, license, text } : [];
  });
}

/** Of a long text, its start and the lines that speak of terms. */
function excerptOf(text: string): string[] {
  const lines = text.split("\n").map((line) => line.replaceAll("\t", " ").trim()).filter(Boolean);
  if (lines.length <= MOST_LINES) return lines;
  const kept = lines.filter((line, index) => index < FIRST_LINES || OF_TERMS.test(line));
  return [...kept.slice(0, MOST_LINES), `… The whole text is in its ${CREDITS_FILE}`];
}

/** A paragraph for each, to go before what else is said. */
export function creditsText(credits: readonly PackCredits[]): string {
  return credits.map(({ title, author, license, text = "" }) => {
    const lines = [
      author ? `${title}, by ${author}` : title,
      ...license ? [`Licence: ${license}`] : [],
      ...excerptOf(text).map((line) => `  ${line}`),
    ];
    return `${lines.join("\n")}\n\n`;
  }).join("");
}
