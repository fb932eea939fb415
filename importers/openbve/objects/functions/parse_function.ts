/** The grammar of OpenBVE's functions. An operator is read as the function that it stands for. */
import { MessageError, msg } from "../../../../packs/mod.ts";

/** A number, or a variable or a function by its name in lower case. */
export type FunctionTerm = number | { readonly name: string; readonly operands: FunctionTerm[] };

/** From the loosest. Unlike most languages, `/` binds tighter than `*`, and groups from the right. */
const LEVELS: readonly Readonly<Record<string, string>>[] = [
  { "|": "or" },
  { "^": "xor" },
  { "&": "and" },
  { "!": "not" },
  {
    "==": "equal",
    "!=": "unequal",
    "<": "less",
    ">": "greater",
    "<=": "lessequal",
    ">=": "greaterequal",
  },
  { "+": "plus", "-": "subtract" },
  { "*": "times" },
  { "/": "divide" },
];
const NOT_LEVEL = LEVELS.findIndex((level) => "!" in level);
const TOKEN = /(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?|[a-z]\w*|[=!<>]=|\S/g;
/** These bound how deep a tree can be. */
const MOST_TOKENS = 2000;
const MOST_DEPTH = 100;

class FunctionParser {
  readonly #tokens: readonly string[];
  #at = 0;
  #depth = 0;

  constructor(text: string) {
    this.#tokens = text.toLowerCase().match(TOKEN) ?? [];
    if (this.#tokens.length > MOST_TOKENS) throw new MessageError(msg("it is too long"));
  }

  whole(): FunctionTerm {
    const term = this.#level(0);
    this.#expect("");
    return term;
  }

  get #token(): string {
    return this.#tokens[this.#at] ?? "";
  }

  #accept(token: string): boolean {
    if (this.#token !== token) return false;
    this.#at++;
    return true;
  }

  #expect(token: string): void {
    if (!this.#accept(token)) throw this.#unexpected();
  }

  #unexpected(): MessageError {
    return new MessageError(
      this.#token === ""
        ? msg("it ends too soon")
        : msg("it has {found} out of place", { found: `"${this.#token.slice(0, 40)}"` }),
    );
  }

  #nested(index: number): FunctionTerm {
    if (++this.#depth > MOST_DEPTH) throw new MessageError(msg("it is too long"));
    const term = this.#level(index);
    this.#depth--;
    return term;
  }

  #level(index: number): FunctionTerm {
    const names = LEVELS[index];
    if (!names) return this.#operand();
    let term = this.#level(index + 1);
    while (index !== NOT_LEVEL && Object.hasOwn(names, this.#token)) {
      const name = names[this.#tokens[this.#at++]!]!;
      term = {
        name,
        operands: [term, name === "divide" ? this.#nested(index) : this.#level(index + 1)],
      };
    }
    return term;
  }

  #operand(): FunctionTerm {
    if (this.#accept("!")) return { name: "not", operands: [this.#nested(NOT_LEVEL)] };
    if (this.#accept("-")) return { name: "minus", operands: [this.#nested(LEVELS.length)] };
    if (this.#accept("+")) return this.#nested(LEVELS.length);
    if (this.#accept("(")) {
      const inner = this.#nested(0);
      this.#expect(")");
      return inner;
    }
    const name = this.#token;
    const isNumber = Number.isFinite(Number(name)) && name !== "";
    if (!isNumber && !/^[a-z]/.test(name)) throw this.#unexpected();
    this.#at++;
    if (isNumber) return Number(name);
    const operands: FunctionTerm[] = [];
    if (this.#accept("[") && !this.#accept("]")) {
      do operands.push(this.#nested(0)); while (this.#accept(","));
      this.#expect("]");
    }
    return { name, operands };
  }
}

/** Throws a `MessageError`. */
export function parseFunction(text: string): FunctionTerm {
  return new FunctionParser(text).whole();
}
