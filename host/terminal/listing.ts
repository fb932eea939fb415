import { table } from "./terminal.ts";

/** Past this many, a list is for `--json`. */
const MOST_ROWS = 50;

/** A title, and under it a table whose `figures` columns are set to the right. */
export function listing(
  title: string,
  heads: string[],
  rows: string[][],
  figures: number[] = [],
): string {
  if (rows.length === 0) return title;
  const more = rows.length > MOST_ROWS
    ? `\n  … and ${rows.length - MOST_ROWS} more: --json lists them`
    : "";
  return `${title}\n${table([heads, ...rows.slice(0, MOST_ROWS)], figures)}${more}`;
}
