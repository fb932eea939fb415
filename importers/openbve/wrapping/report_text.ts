/** An import's report in English, for the terminal and for the pack. */
import {
  type ContentEntry,
  type ContentReport,
  type DownloadPlace,
  english,
  grouped,
} from "../../../packs/mod.ts";

export const REPORT_FILE = "import.txt";

const HEADINGS = [
  ["converted", "Converted"],
  ["approximated", "Approximated"],
  ["left-out", "Left out"],
] as const;
const MOST_AT_FIRST_SIGHT = 3;

function placeText({ file, line }: DownloadPlace): string {
  return line === undefined ? file : `${file}:${line}`;
}

function entryLine({ count, what }: ContentEntry): string {
  return `${grouped(count).padStart(8)}  ${english(what)}`;
}

function head({ title, size, notes }: ContentReport): string[] {
  return [title, english(size), ...notes.map((note) => `  ${english(note)}`)];
}

/** What matters most, in a few lines. */
export function briefReport(report: ContentReport): string {
  const lists = HEADINGS.flatMap(([outcome, heading]) => {
    const entries = report.entries.filter((entry) => entry.outcome === outcome);
    const rest = entries.length - MOST_AT_FIRST_SIGHT;
    return entries.length === 0 ? [] : [
      rest > 0 ? `${heading} (and ${rest} more)` : heading,
      ...entries.slice(0, MOST_AT_FIRST_SIGHT).map(entryLine),
    ];
  });
  return [...head(report), ...lists].join("\n");
}

export function wholeReport(report: ContentReport): string {
  const lists = HEADINGS.flatMap(([outcome, heading]) => {
    const lines = report.entries.filter((entry) => entry.outcome === outcome).flatMap((entry) => [
      entryLine(entry),
      ...entry.places.map((place) => " ".repeat(12) + placeText(place)),
    ]);
    return lines.length === 0 ? [] : ["", heading, ...lines];
  });
  const missing = report.missing.flatMap(({ folder, files }) => [
    "",
    `Missing from ${folder || "the download"}`,
    ...files.map(({ path, namedAt }) => `  ${path}, named in ${placeText(namedAt)}`),
  ]);
  return `${[...head(report), ...lists, ...missing].join("\n")}\n`;
}

/** For `--json`. */
export function reportInEnglish({ size, notes, entries, ...rest }: ContentReport): object {
  const of = (wanted: ContentEntry["outcome"]): object[] =>
    entries.filter(({ outcome }) => outcome === wanted)
      .map(({ what, count, places }) => ({ what: english(what), count, places }));
  return {
    ...rest,
    size: english(size),
    notes: notes.map((note) => english(note)),
    converted: of("converted"),
    approximated: of("approximated"),
    leftOut: of("left-out"),
  };
}
