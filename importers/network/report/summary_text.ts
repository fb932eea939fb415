/** An import's summary in words, for the terminal and for the pack to keep. */
import {
  english,
  type ImportSummary,
  joined,
  type Message,
  msg,
  plural,
} from "../../../packs/mod.ts";

type NoteKind = "taken" | "guessed" | "warnings" | "changes";

/** The terminal shows this many changes, and the pack's report has them all. */
const SHOWN_CHANGES = 8;

export function countStations(count: number): Message {
  return plural(count, "{count:,} station", "{count:,} stations");
}

export function sizeOf({ lines, stations, lengthM }: ImportSummary): Message {
  return joined([
    plural(lines.length, "{count:,} line", "{count:,} lines"),
    countStations(stations.length),
    msg("{length:1} km", { length: lengthM / 1000 }),
  ], ", ");
}

/** As the command line gives it, with the flag that changes each thing. */
export function summaryInEnglish(
  summary: ImportSummary,
): Omit<ImportSummary, NoteKind> & Record<NoteKind, string[]> {
  const lines = (kind: NoteKind): string[] =>
    summary[kind].map((note) => english(note) + (note.flag ? ` (${note.flag})` : ""));
  return {
    ...summary,
    taken: lines("taken"),
    guessed: lines("guessed"),
    warnings: lines("warnings"),
    changes: lines("changes"),
  };
}

function textOf(summary: ImportSummary, mostChanges: number): string {
  const { title, services, taken, guessed, warnings, changes } = summaryInEnglish(summary);
  const list = (heading: string, lines: readonly string[]): string[] =>
    lines.length > 0 ? ["", heading, ...lines.map((line) => `  ${line}`)] : [];
  const unshown = changes.length - mostChanges;
  return [
    title,
    english(
      joined([sizeOf(summary), plural(services, "{count:,} service", "{count:,} services")], ", "),
    ),
    ...list("Taken from the data", taken),
    ...list("Guessed", guessed),
    ...list("Look into", warnings),
    ...list("Dropped, moved or changed", changes.slice(0, mostChanges)),
    ...unshown > 0 ? [`  And ${unshown} more, in import.txt`] : [],
  ].join("\n");
}

export function summaryText(summary: ImportSummary): string {
  return textOf(summary, SHOWN_CHANGES);
}

export function reportText(summary: ImportSummary): string {
  return `${textOf(summary, Infinity)}\n`;
}
