/** Stands for rows that were passed over, and is followed by how many. */
export const SKIPPED = "\0";

function hasOddQuotes(line: string): boolean {
  let isOdd = false;
  for (let at = line.indexOf('"'); at >= 0; at = line.indexOf('"', at + 1)) isOdd = !isOdd;
  return isOdd;
}

/**
 * Keeps the rows of other routes from the parser, which is many times slower than this. In a
 * country's feed they are nearly all. Any line that it is unsure of goes through.
 */
export class RowSkipper {
  #cell?: RegExp;
  #isWanted: (id: string) => boolean = () => true;
  #isInQuotes = false;
  #isInLine = false;

  /** From now on, by the id in this column. */
  choose(delimiter: string, column: number, isWanted: (id: string) => boolean): void {
    const mark = RegExp.escape(delimiter);
    const plain = `[^"${mark}\\r]*`;
    this.#cell = new RegExp(
      `^(?:(?:"[^"\\r]*"|${plain})${mark}){${column}}(?:"([^"\\r]*)"|(${plain}))(?:${mark}[^\\r]*)?\\r?$`,
    );
    this.#isWanted = isWanted;
  }

  /** The next piece of a table's text, which may begin and end anywhere. */
  filter(text: string): string {
    const lines = text.split("\n");
    const kept: string[] = [];
    let skipped = 0;
    for (const [index, line] of lines.entries()) {
      const isWhole = index < lines.length - 1 && (index > 0 || !this.#isInLine);
      const isOdd = hasOddQuotes(line);
      const match = isWhole && !isOdd && !this.#isInQuotes ? this.#cell?.exec(line) : undefined;
      if (isOdd) this.#isInQuotes = !this.#isInQuotes;
      if (match && !this.#isWanted((match[1] ?? match[2]!).trim())) {
        skipped++;
        continue;
      }
      if (skipped > 0) kept.push(SKIPPED + skipped);
      skipped = 0;
      kept.push(line);
    }
    if (text !== "") this.#isInLine = !text.endsWith("\n");
    return kept.join("\n");
  }
}
