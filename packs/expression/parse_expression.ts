/** The grammar of the expression language: text to a tree of terms. */
import { didYouMean } from "../diagnostics/nearest_name.ts";
import { type Message, MessageError, type MessageValue, msg } from "../messages/mod.ts";

export class ExpressionError extends MessageError {
  readonly offset: number;
  /** What is wrong at that offset. */
  readonly fault: Message;

  constructor(offset: number, fault: Message) {
    super(msg("it fails at {offset}: {fault}", { offset, fault }));
    this.offset = offset;
    this.fault = fault;
  }
}

const COMPARISONS = ["=", "==", "<>", "!=", "<", "<=", ">", ">="] as const;

/** From the loosest. */
const LEVELS = [["|", "||"], ["&", "&&"], COMPARISONS, ["+", "-"], ["*", "/", "%"]] as const;

const USUAL_SPELLINGS = { "||": "|", "&&": "&", "==": "=", "!=": "<>" } as const;

/** What other languages write as words. */
const SIGNS_OF_WORDS = new Map([["and", '"&"'], ["or", '"|"']]);

/** With the fewest and the most arguments that each takes. */
const FUNCTIONS = {
  min: [1, 32],
  max: [1, 32],
  abs: [1, 1],
  clamp: [3, 3],
  floor: [1, 1],
  round: [1, 1],
  sign: [1, 1],
  sqrt: [1, 1],
  sin: [1, 1],
  cos: [1, 1],
  atan: [1, 1],
  log: [1, 1],
  mod: [2, 2],
  if: [3, 3],
} as const;

export type Operator =
  | Exclude<(typeof LEVELS)[number][number], keyof typeof USUAL_SPELLINGS>
  | keyof typeof FUNCTIONS
  | "^"
  | "!"
  | "negate";

/** Part of an expression, which is written from `offset` up to `end`. */
export type Term =
  & { readonly offset: number; readonly end: number }
  & (
    | { readonly kind: "number"; readonly value: number }
    /** In capitals. */
    | { readonly kind: "variable"; readonly name: string }
    | { readonly kind: "operation"; readonly operator: Operator; readonly operands: Term[] }
  );

const OTHER_TOKENS = String.raw`[\p{L}_][\p{L}\d_]*|\*\*|[=!<>]=|<>|&&|\|\||\S`;
const NUMBER = String.raw`(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?`;
const TOKEN = new RegExp(String.raw`\s*(\d+,\d+|${NUMBER}|${OTHER_TOKENS})`, "iuy");
const TOKEN_AMONG_ARGUMENTS = new RegExp(String.raw`\s*(${NUMBER}|${OTHER_TOKENS})`, "iuy");
/** Bounds how deep a tree can be. */
const MOST_TOKENS = 300;

class Parser {
  readonly #text: string;
  /** Empty at the end. */
  #token = "";
  #offset = 0;
  /** Of the token last taken. */
  #end = 0;
  #taken = 0;
  #openCalls = 0;

  constructor(text: string) {
    this.#text = text;
    this.#take();
  }

  whole(): Term {
    const term = this.#level(0);
    if (this.#token !== "") throw this.#unexpected(msg("an operator"));
    return term;
  }

  #take(): string {
    const taken = this.#token;
    const pattern = this.#openCalls > 0 ? TOKEN_AMONG_ARGUMENTS : TOKEN;
    if (this.#taken++ > MOST_TOKENS) throw new ExpressionError(this.#offset, msg("it is too long"));
    pattern.lastIndex = this.#end = this.#offset + taken.length;
    this.#token = pattern.exec(this.#text)?.[1] ?? "";
    this.#offset = this.#token === "" ? this.#text.length : pattern.lastIndex - this.#token.length;
    return taken;
  }

  #unexpected(wanted: MessageValue): ExpressionError {
    const found = this.#token === "" ? msg("the end") : `"${this.#token.slice(0, 40)}"`;
    const fault = msg("expected {wanted}, found {found}", { wanted, found });
    const sign = SIGNS_OF_WORDS.get(this.#token.toLowerCase());
    return new ExpressionError(this.#offset, didYouMean(fault, sign));
  }

  #operation(offset: number, operator: Operator, operands: Term[]): Term {
    return { kind: "operation", operator, operands, offset, end: this.#end };
  }

  #level(index: number): Term {
    const operators: readonly string[] | undefined = LEVELS[index];
    if (!operators) return this.#unary();
    const offset = this.#offset;
    let term = this.#level(index + 1);
    while (operators.includes(this.#token)) {
      const written = this.#take();
      const operator = USUAL_SPELLINGS[written as keyof typeof USUAL_SPELLINGS] ?? written;
      term = this.#operation(offset, operator, [term, this.#level(index + 1)]);
      if (operators === COMPARISONS && operators.includes(this.#token)) {
        throw new ExpressionError(
          this.#offset,
          msg("comparisons do not chain, so join them with &"),
        );
      }
    }
    return term;
  }

  #unary(): Term {
    const offset = this.#offset;
    if (this.#token === "-" || this.#token === "!") {
      const operator = this.#take() === "-" ? "negate" : "!";
      return this.#operation(offset, operator, [this.#unary()]);
    }
    const base = this.#operand();
    if (this.#token !== "^" && this.#token !== "**") return base;
    this.#take();
    return this.#operation(offset, "^", [base, this.#unary()]);
  }

  #operand(): Term {
    const offset = this.#offset;
    if (/^\.?\d/.test(this.#token)) {
      const value = Number(this.#take().replace(",", "."));
      return { kind: "number", value, offset, end: this.#end };
    }
    if (this.#token === "(") {
      this.#take();
      const inner = this.#level(0);
      this.#close();
      return inner;
    }
    if (!/^[\p{L}_]/u.test(this.#token)) {
      throw this.#unexpected(msg("a number, a variable or a bracket"));
    }
    const word = this.#take();
    if (word.toLowerCase() === "not" && /^[\p{L}(]/u.test(this.#token)) {
      throw new ExpressionError(offset, msg('"not" is written "!"'));
    }
    if (this.#token === "(") return this.#call(word.toLowerCase(), offset);
    return { kind: "variable", name: word.toUpperCase(), offset, end: this.#end };
  }

  #call(name: string, offset: number): Term {
    if (!Object.hasOwn(FUNCTIONS, name)) {
      throw new ExpressionError(
        offset,
        msg("there is no such function: expected {names}", {
          names: Object.keys(FUNCTIONS).join(", "),
        }),
      );
    }
    const operator = name as keyof typeof FUNCTIONS;
    const [fewest, most] = FUNCTIONS[operator];
    const operands: Term[] = [];
    this.#openCalls++;
    do {
      this.#take();
      operands.push(this.#level(0));
    } while (this.#token === "," && operands.length < most);
    if (operands.length < fewest) {
      throw this.#unexpected(msg("a comma, since {name} takes {fewest} values", { name, fewest }));
    }
    this.#openCalls--;
    this.#close();
    return this.#operation(offset, operator, operands);
  }

  #close(): void {
    if (this.#token !== ")") throw this.#unexpected('")"');
    this.#take();
  }
}

/** Throws an `ExpressionError`. */
export function parseExpression(text: string): Term {
  return new Parser(text).whole();
}

/** Each use of a variable, from left to right. */
export function variablesIn(term: Term): Extract<Term, { kind: "variable" }>[] {
  if (term.kind === "operation") return term.operands.flatMap(variablesIn);
  return term.kind === "variable" ? [term] : [];
}
