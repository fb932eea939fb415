/** The `$` directives of a route, which are carried out before any command is read. */
import { randomsAt } from "../../../geometry/mod.ts";
import { type DownloadPlace, folderOf, msg } from "../../../packs/mod.ts";
import type { Download } from "../conversion/download.ts";
import type { ImportReport } from "../conversion/import_report.ts";
import { looseInteger, looseNumber } from "../conversion/loose_number.ts";
import { closingBracket } from "./closing_bracket.ts";
import { refusalAt } from "./refusal_at.ts";
import { splitStatements, type Statement } from "./split_statements.ts";

/** The longest real routes have some 200,000 commands, and include files three deep. */
const MOST_STATEMENTS = 1_000_000;
const MOST_CHARACTERS = 200_000_000;
const LONGEST_STATEMENT = 65_536;
const DEEPEST_INCLUDE = 20;

const VALUE_DIRECTIVE = /\$(chr|chrascii|chruni|rnd|sub)\s*\(/gi;
const FLOW_DIRECTIVE = /^\$(if|elseif|else|endif|include)\s*(?=[(;]|$)/i;

/** An `$If` that is not yet ended: in the branch that counts, before it, or past it. */
type Branch = "taken" | "waiting" | "passed";

/** What is in the bracket that a text begins with. A remark may follow it. */
function bracketed(text: string): string {
  const closing = closingBracket(text, 0);
  return text.slice(1, closing < 0 ? undefined : closing);
}

export class Preprocessor {
  readonly #download: Download;
  readonly #report: ImportReport;
  readonly #route: string;
  readonly #isRw: boolean;
  readonly #random: () => number;
  readonly #variables = new Map<number, string>();
  readonly #branches: Branch[] = [];
  readonly #included = new Map<string, Statement[]>();
  readonly #result: Statement[] = [];
  #statements = 0;
  #characters = 0;

  constructor(
    download: Download,
    report: ImportReport,
    route: string,
    isRw: boolean,
    seed: number,
  ) {
    this.#download = download;
    this.#report = report;
    this.#route = route;
    this.#isRw = isRw;
    this.#random = randomsAt(seed, 0, 0);
  }

  /** Throws an `ImportError` for a loop of includes, or an expansion past the limits. */
  run(statements: readonly Statement[]): Statement[] {
    this.#read(statements, 0, 0);
    return this.#result;
  }

  #read(statements: readonly Statement[], offsetM: number, depth: number): void {
    for (const { text: written, place } of statements) {
      if (++this.#statements > MOST_STATEMENTS) {
        throw refusalAt(
          place,
          msg("with what it includes, the route passes the limit of {limit:,} commands", {
            limit: MOST_STATEMENTS,
          }),
        );
      }
      this.#spend(written, place);
      const branch = this.#branches.at(-1) ?? "taken";
      const isRead = branch === "taken" || (branch === "waiting" && /^\$elseif/i.test(written));
      const text = isRead ? this.#substitute(written, place) : written;
      const [head, directive] = FLOW_DIRECTIVE.exec(text) ?? [];
      const inside = head === undefined ? "" : bracketed(text.slice(head.length));
      if (directive !== undefined && directive.toLowerCase() !== "include") {
        this.#branch(directive.toLowerCase(), Boolean(looseNumber(inside)));
      } else if (branch !== "taken") continue;
      else if (directive !== undefined) this.#include(inside, place, offsetM, depth + 1);
      else if (text !== "" && !text.startsWith(";")) this.#result.push({ text, place, offsetM });
    }
  }

  #spend(text: string, place: DownloadPlace): void {
    this.#characters += text.length;
    if (text.length > LONGEST_STATEMENT) {
      throw refusalAt(
        place,
        msg("a command passes the limit of {limit:,} characters", { limit: LONGEST_STATEMENT }),
      );
    }
    if (this.#characters > MOST_CHARACTERS) {
      throw refusalAt(
        place,
        msg("its directives expand past the limit of {limit:,} characters", {
          limit: MOST_CHARACTERS,
        }),
      );
    }
  }

  #branch(directive: string, isTrue: boolean): void {
    const branches = this.#branches;
    if (directive === "if") {
      const isReached = (branches.at(-1) ?? "taken") === "taken";
      branches.push(!isReached ? "passed" : isTrue ? "taken" : "waiting");
      return;
    }
    const branch = branches.pop();
    if (branch === undefined || directive === "endif") return;
    if (branch !== "waiting") branches.push("passed");
    else branches.push(directive === "else" || isTrue ? "taken" : "waiting");
  }

  /** From right to left, so that the innermost comes first and no result is read again. */
  #substitute(written: string, place: DownloadPlace): string {
    if (!written.includes("$")) return written;
    let text = written;
    for (const found of [...written.matchAll(VALUE_DIRECTIVE)].reverse()) {
      this.#spend(text, place);
      const opening = found.index + found[0].length - 1;
      const closing = closingBracket(text, opening);
      if (closing < 0) continue;
      const name = found[1]!.toLowerCase();
      const inside = text.slice(opening + 1, closing);
      const rest = text.slice(closing + 1);
      if (name === "sub" && /^\s*=/.test(rest)) {
        this.#variables.set(looseInteger(inside) ?? 0, rest.slice(rest.indexOf("=") + 1).trim());
        text = text.slice(0, found.index);
      } else text = text.slice(0, found.index) + this.#valueOf(name, inside, place) + rest;
    }
    this.#spend(text, place);
    return text.trim();
  }

  #valueOf(name: string, inside: string, place: DownloadPlace): string {
    const [first = 0, last = first] = inside.split(";").map(looseInteger);
    if (name === "rnd") return String(first + Math.floor(this.#random() * (last - first + 1)));
    if (name === "sub") {
      const value = this.#variables.get(first);
      if (value === undefined) this.#report.leftOut(msg("$Sub of a variable with no value"), place);
      return value ?? "";
    }
    // The manual gives a space the code 20, which is its code in hexadecimal.
    if (first === 20) return " ";
    return first > 0 && first < 0x110000 ? String.fromCodePoint(first).toWellFormed() : "";
  }

  #choose(inside: string): string {
    const parts = inside.split(";");
    const choices = parts.flatMap((file, index) =>
      index % 2 === 0 && file.trim() !== ""
        ? [{ file, weight: Math.max(0, looseNumber(parts[index + 1]) ?? 1) }]
        : []
    );
    let left = this.#random() * choices.reduce((sum, { weight }) => sum + weight, 0);
    return (choices.find(({ weight }) => (left -= weight) < 0) ?? choices[0])?.file ?? "";
  }

  #include(inside: string, place: DownloadPlace, offsetM: number, depth: number): void {
    const [written = "", offset] = this.#choose(inside).split(":");
    const folder = folderOf(this.#route);
    const path = this.#download.find(written, folder) ??
      this.#download.find(written, folderOf(place.file));
    if (path === undefined) return this.#report.missingFile(written, folder, place);
    if (depth > DEEPEST_INCLUDE) {
      throw refusalAt(
        place,
        msg("the $Include of {file} is in a loop, or is more than {limit} files deep", {
          file: path,
          limit: DEEPEST_INCLUDE,
        }),
      );
    }
    if (!this.#included.has(path)) {
      this.#included.set(path, splitStatements(this.#download.lines(path), path, this.#isRw));
    }
    this.#read(this.#included.get(path)!, offsetM + (looseNumber(offset) ?? 0), depth);
  }
}
