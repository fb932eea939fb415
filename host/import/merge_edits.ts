import { structuredPatch } from "diff";

/** More changed lines than this are no edit by hand, and would take long to compare. */
const MOST_EDITED_LINES = 5000;
/** How many lines before and after an edit are used to find its place, from the surest way to the least. */
const CONTEXTS = [[2, 2], [1, 1], [0, 0]] as const;
/** Lines that are only added need just one of their neighbours. */
const ONE_SIDED = [[1, 0], [0, 1]] as const;

interface Edit {
  readonly at: number;
  readonly removes: number;
  readonly adds: readonly string[];
}

function editsOf(base: string, edited: string): Edit[] | undefined {
  const options = { context: 0, maxEditLength: MOST_EDITED_LINES };
  return structuredPatch("", "", base, edited, "", "", options)?.hunks.map((hunk) => ({
    at: hunk.oldStart - 1,
    removes: hunk.oldLines,
    adds: hunk.lines.filter((line) => line.startsWith("+")).map((line) => line.slice(1)),
  }));
}

/** Gives where some lines stand in a text, if they stand there just once. */
function finderIn(lines: readonly string[]): (wanted: readonly string[]) => number | undefined {
  const places = Map.groupBy(lines.keys(), (index) => lines[index]!);
  return (wanted) => {
    const found = places.get(wanted[0]!)
      ?.filter((first) => wanted.every((line, index) => lines[first + index] === line));
    return found?.length === 1 ? found[0] : undefined;
  };
}

/**
 * Makes in `fresh` the edits that turned `base` into `edited`. It gives nothing if the lines of any
 * edit have changed too, or if its place is in doubt.
 */
export function mergeEdits(base: string, edited: string, fresh: string): string | undefined {
  const lineEnd = edited.includes("\r\n") ? "\r\n" : "\n";
  const edits = editsOf(base, `${edited.replaceAll("\r\n", "\n").trimEnd()}\n`);
  if (!edits) return undefined;
  const baseLines = base.split("\n");
  const lines = fresh.split("\n");
  const findInBase = finderIn(baseLines);
  const findInFresh = finderIn(lines);
  const placeOf = ({ at, removes }: Edit): number | undefined => {
    for (const [before, after] of [...CONTEXTS, ...removes === 0 ? ONE_SIDED : []]) {
      const first = Math.max(0, at - before);
      const wanted = baseLines.slice(first, at + removes + after);
      const found = findInBase(wanted) === first ? findInFresh(wanted) : undefined;
      if (found !== undefined) return found + at - first;
    }
  };

  const placed: Edit[] = [];
  for (const edit of edits) {
    const at = placeOf(edit);
    if (at === undefined) return undefined;
    placed.push({ ...edit, at });
  }
  const pieces: (readonly string[])[] = [];
  let next = 0;
  for (const { at, removes, adds } of placed.sort((a, b) => a.at - b.at)) {
    if (at < next) return undefined;
    pieces.push(lines.slice(next, at), adds);
    next = at + removes;
  }
  return [...pieces, lines.slice(next)].flat().join(lineEnd);
}
