import { msg } from "../../../../packs/mod.ts";
import type { ImportReport } from "../../conversion/import_report.ts";
import { looseNumber } from "../../conversion/loose_number.ts";

/** One `#SECTION` of a train.dat. Its entries have no names: each is known by its row, from 0. */
export class DatSection {
  readonly rows: string[] = [];
  readonly #file: string;
  readonly #firstLine: number;
  readonly #report: ImportReport;

  constructor(file: string, firstLine: number, report: ImportReport) {
    this.#file = file;
    this.#firstLine = firstLine;
    this.#report = report;
  }

  /** `usual` stands in for an entry that is absent, or outside its range. */
  number(row: number, usual: number, least: number, most: number): number {
    const value = looseNumber(this.rows[row]);
    if (value === undefined) return usual;
    if (value >= least && value <= most) return value;
    // Editors write 0 for what their users leave blank.
    if (value !== 0) {
      this.#report.approximated(
        msg("Figures in train.dat that are out of range, and were replaced by usual ones"),
        { file: this.#file, line: this.#firstLine + row },
      );
    }
    return usual;
  }

  whole(row: number, usual: number, least: number, most: number): number {
    return Math.round(this.number(row, usual, least, most));
  }

  /** One of `options`, which are numbered from `first`. */
  choice<const Option>(row: number, options: readonly Option[], usual: Option, first = 0): Option {
    return options[Math.round(looseNumber(this.rows[row]) ?? NaN) - first] ?? usual;
  }
}
