import type { DownloadPlace } from "../../../packs/mod.ts";

/** What the manual calls an expression: a track position, a command or a directive. */
export interface Statement {
  readonly text: string;
  readonly place: DownloadPlace;
  /** Added to a track position, by the `$Include`s that brought it in. */
  readonly offsetM: number;
}

/** In RW a semicolon starts a comment, unless it is in brackets or follows `=`. */
function withoutRwComment(line: string): string {
  let depth = 0;
  for (const { 0: mark, index } of line.matchAll(/[();=]/g)) {
    if (mark === "(") depth++;
    else if (mark === ")") depth--;
    else if (depth <= 0) return mark === ";" ? line.slice(0, index) : line;
  }
  return line;
}

function splitAtCommas(line: string): string[] {
  const pieces: string[] = [];
  let depth = 0;
  let from = 0;
  for (const { 0: mark, index } of line.matchAll(/[(),]/g)) {
    if (mark === "(") depth++;
    else if (mark === ")") depth = Math.max(0, depth - 1);
    else if (depth === 0) {
      pieces.push(line.slice(from, index));
      from = index + 1;
    }
  }
  return [...pieces, line.slice(from)];
}

/** A line of settings may hold an address, whose `@` begins no command. */
function splitAtSigns(line: string): string[] {
  return /^[^@]*=/.test(line) ? [line] : line.split("@");
}

export function splitStatements(
  lines: readonly string[],
  file: string,
  isRw: boolean,
): Statement[] {
  return lines.flatMap((written, index) => {
    // Old editors leave zeros, and a Ctrl-Z after the last line.
    const line = written.replaceAll("\0", "").replaceAll("\x1a", "");
    const place = { file, line: index + 1 };
    return (isRw ? splitAtSigns(withoutRwComment(line)) : splitAtCommas(line))
      .map((piece) => piece.trim())
      .filter((text) => text !== "" && !text.startsWith(";"))
      .map((text) => ({ text, place, offsetM: 0 }));
  });
}
