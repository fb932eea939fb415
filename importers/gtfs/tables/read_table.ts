import { CsvError, parse, type Parser } from "csv-parse";
import { joined, type Message, msg, quoted } from "../../../packs/mod.ts";
import { ImportError } from "../../source/import_error.ts";
import type { Task } from "../../source/task.ts";
import { type SourceFile, textOf } from "../../source/source_file.ts";
import { minBy } from "../../network/maths/statistics.ts";
import { RowSkipper, SKIPPED } from "./row_skipper.ts";

export interface Columns {
  readonly required: readonly string[];
  /** Rows whose value in this column is not among these are passed over. */
  readonly only?: readonly [column: string, ids: ReadonlySetLike<string>];
  readonly mayBeEmpty?: boolean;
}

/** An unclosed quote would otherwise take in the whole file. */
const LONGEST_ROW = 1_000_000;
/** Rows are parsed this much text at a time, so that few are alive at once. */
const PIECE_CHARACTERS = 32_768;

/** What the rows of one table share. */
export interface TableHeading {
  readonly file: string;
  readonly indexes: ReadonlyMap<string, number>;
  /** Goes before every id, where several feeds are read as one. */
  readonly prefix: string;
}

export function rowOf(file: string, number: number): Message {
  return msg("{file} row {number}", { file, number });
}

/** One row of a table. Rows are numbered as a spreadsheet does, with the header as 1. */
export class Row {
  readonly heading: TableHeading;
  readonly line: number;
  readonly #cells: readonly string[];

  constructor(heading: TableHeading, line: number, cells: readonly string[]) {
    this.heading = heading;
    this.line = line;
    this.#cells = cells;
  }

  get place(): Message {
    return rowOf(this.heading.file, this.line);
  }

  /** Empty if the table has no such column. */
  text(column: string): string {
    return this.#cells[this.heading.indexes.get(column) ?? -1]?.trim() ?? "";
  }

  id(column: string): string {
    const text = this.text(column);
    return text && this.heading.prefix + text;
  }

  refusal(column: string, expected: Message): ImportError {
    const found = this.text(column) === "" ? msg("nothing") : quoted(this.text(column));
    return new ImportError(
      msg("{place}: expected {column} to be {expected}, found {found}", {
        place: this.place,
        column,
        expected,
        found,
      }),
    );
  }

  number(column: string, least = 0, most = Infinity): number {
    const text = this.text(column).replace(",", ".");
    const value = text === "" ? NaN : Number(text);
    if (Number.isFinite(value) && value >= least && value <= most) return value;
    throw this.refusal(
      column,
      most < Infinity
        ? msg("a number from {least} to {most}", { least, most })
        : msg("a number from {least} up", { least }),
    );
  }

  /** Seconds into the service day, which may run past 24:00. */
  timeS(column: string): number {
    const match = /^(\d{1,3}):([0-5]?\d)(?::([0-5]?\d))?\s*(?:([ap])m)?$/i.exec(this.text(column));
    if (!match) throw this.refusal(column, msg("a time such as 8:05:00"));
    const [, hours, minutes, seconds = 0, half] = match;
    const hour = half ? Number(hours) % 12 + (half.toLowerCase() === "p" ? 12 : 0) : Number(hours);
    return hour * 3600 + Number(minutes) * 60 + Number(seconds);
  }
}

function delimiterOf(start: string): string {
  const header = /^.*\S.*$/m.exec(start)?.[0] ?? "";
  const named = /^"?sep=(.)/i.exec(header)?.[1];
  return named ?? minBy([",", ";", "\t"], (mark) => -header.split(mark).length)!;
}

function parserFor(start: string, delimiter: string): Parser {
  return parse({
    delimiter,
    record_delimiter: ["\n", "\r\n", "\r"],
    relax_column_count: true,
    relax_quotes: true,
    // Trimming is slow, and is needed here only for padding that stands outside quotes.
    trim: /[,;] +"|" +[,;]/.test(start),
    max_record_size: LONGEST_ROW,
  });
}

function indexesOf(
  file: string,
  header: readonly string[],
  { required }: Columns,
): Map<string, number> {
  const names = header.map((name) => name.trim().toLowerCase().replaceAll(" ", "_"));
  const missing = required.filter((name) => !names.includes(name));
  if (missing.length === 0) return new Map(names.map((name) => [name, names.indexOf(name)]));
  throw new ImportError(
    msg("{place}: expected a column named {missing}, found {found}", {
      place: rowOf(file, 1),
      missing: joined(missing, msg("and")),
      found: quoted(names.join(", ")),
    }),
  );
}

/** Streams a table of comma-separated values, as agencies and spreadsheets write them. */
export async function readTable(
  file: SourceFile,
  prefix: string,
  columns: Columns,
  onRow: (row: Row) => void,
  task: Task,
): Promise<void> {
  const skipper = new RowSkipper();
  const isWanted = (id: string): boolean => columns.only![1].has(prefix + id);
  let count = 0;
  let key = -1;
  let delimiter = ",";
  let heading: TableHeading | undefined;
  const take = (cells: string[]): void => {
    if (key >= 0 && cells[0]!.startsWith(SKIPPED)) {
      count += Number(cells[0]!.slice(1)) || 1;
      return;
    }
    count++;
    if (key >= 0 && !isWanted(cells[key]?.trim() ?? "")) return;
    if (cells.every((cell) => cell.trim() === "")) return;
    if (heading) return onRow(new Row(heading, count, cells));
    if (/^sep=/i.test(cells[0]!)) return void count--;
    heading = { file: file.name, indexes: indexesOf(file.name, cells, columns), prefix };
    key = heading.indexes.get(columns.only?.[0] ?? "\n") ?? -1;
    if (key >= 0) skipper.choose(delimiter, key, isWanted);
  };
  const drain = (from: Parser): void => {
    for (let cells = from.read(); cells !== null; cells = from.read()) take(cells);
  };

  let parser: Parser | undefined;
  try {
    for await (const text of textOf(file, task)) {
      if (!parser) delimiter = delimiterOf(text);
      parser ??= parserFor(text, delimiter).on("error", () => {});
      for (let at = 0; at < text.length;) {
        // A piece ends with a line, and so never within a character.
        const end = text.indexOf("\n", at + PIECE_CHARACTERS) + 1 || text.length;
        parser.write(skipper.filter(text.slice(at, end)));
        at = end;
        drain(parser);
        if (parser.errored) throw parser.errored;
      }
    }
    if (parser) { for await (const cells of parser.end()) take(cells); }
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const isUnclosed = ["CSV_QUOTE_NOT_CLOSED", "CSV_MAX_RECORD_SIZE"].includes(error.code);
    const why = isUnclosed ? msg("a quote is opened, and never closed") : error.message;
    throw new ImportError(joined([rowOf(file.name, count + 1), why], ": "));
  }
  if (!heading && !columns.mayBeEmpty) {
    throw new ImportError(
      msg("{file} is empty: expected the columns {required}", {
        file: file.name,
        required: columns.required.join(", "),
      }),
    );
  }
}
