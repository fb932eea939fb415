import { countAtOrBelow } from "../../geometry/mod.ts";
import { joined, type Message } from "../messages/mod.ts";
import { tagAt } from "../tags/tag_at.ts";
import type { Problem, Severity } from "./problems.ts";

/** A problem as people and tools see it. Lines and columns count from 1. */
export interface Diagnostic {
  readonly severity: Severity;
  /** Relative to the pack; a required pack's file is written `id:path`. */
  readonly file: string;
  readonly line: number;
  readonly column: number;
  readonly message: Message;
  readonly excerpt?: Excerpt;
  /** See `Problem`. */
  readonly valueOffset?: number;
}

/** The line at fault, or part of a very long one, and the characters of it to underline. */
export interface Excerpt {
  readonly text: string;
  readonly from: number;
  readonly to: number;
}

/** On one line, after its file and its line's number. */
export function describeDiagnostic({ file, line, message }: Diagnostic): Message {
  return joined([`${file}:${line}`, message], ": ");
}

const EXCERPT_MARGIN = 70;

function lineStarts(text: string): number[] {
  return [0, ...Array.from(text.matchAll(/\r\n?|\n/g), (end) => end.index + end[0].length)];
}

/** The named attribute of the tag at `offset`, or else the tag's name. */
function faultyRange(
  text: string,
  { sourceOffset: offset, attribute }: Problem,
): [from: number, to: number] {
  const { name, attributes } = tagAt(text, offset);
  const named = attributes.find((each) => each.name.toLowerCase() === attribute?.toLowerCase());
  if (named) return [named.nameFrom, named.from + named.raw.length + 1];
  return [offset, Math.max(offset + 1, text.indexOf(name, offset) + name.length)];
}

function excerptOf(text: string, lineStart: number, from: number, to: number): Excerpt {
  const start = Math.max(lineStart, from - EXCERPT_MARGIN);
  const line = text.slice(start, Math.min(to, from + EXCERPT_MARGIN) + EXCERPT_MARGIN).split(
    /[\r\n]/,
  )[0]!;
  const lead = start > lineStart ? "…" : "";
  return {
    text: lead + line.replaceAll("\t", " "),
    from: lead.length + from - start,
    to: lead.length + Math.max(from - start + 1, Math.min(to - start, line.length)),
  };
}

/** Gives each problem its line and column, in reading order. `sources` holds each file's text. */
export function locateProblems(
  problems: readonly Problem[],
  sources: ReadonlyMap<string, string>,
  packId: string,
): Diagnostic[] {
  const startsByFile = new Map<string, number[]>();
  const diagnostics = problems.map((problem): Diagnostic => {
    const { severity, message, valueOffset } = problem;
    const isOwn = problem.source.startsWith(`${packId}/`);
    const file = isOwn ? problem.source.slice(packId.length + 1) : problem.source.replace("/", ":");
    const text = sources.get(problem.source);
    if (!text) return { severity, file, line: 1, column: 1, message };

    const starts = startsByFile.get(problem.source) ?? lineStarts(text);
    startsByFile.set(problem.source, starts);
    const [from, to] = faultyRange(text, problem);
    const line = countAtOrBelow(starts, from);
    const lineStart = starts[line - 1]!;
    const excerpt = excerptOf(text, lineStart, from, to);
    return { severity, file, line, column: from - lineStart + 1, message, excerpt, valueOffset };
  });
  return diagnostics.sort((a, b) =>
    a.file === b.file ? a.line - b.line || a.column - b.column : a.file < b.file ? -1 : 1
  );
}
