/** Expressions of ours, put together with no more brackets than they need, and with constants worked out. */
import { compileExpression } from "../../../../packs/mod.ts";

/** A constant, or else text and how tightly its outermost operator binds. */
export type Formula = number | { readonly text: string; readonly binding: number };

const BINDINGS = {
  "|": 1,
  "&": 2,
  "=": 3,
  "<>": 3,
  "<": 3,
  "<=": 3,
  ">": 3,
  ">=": 3,
  "+": 4,
  "-": 4,
  "*": 5,
  "/": 5,
  "^": 7,
} as const;
const LOOSEST = 0;
const UNARY = 6;
const TIGHTEST = 8;

export type Infix = keyof typeof BINDINGS;

export function formulaOf(text: string): Formula {
  if (Number.isFinite(Number(text))) return Number(text);
  return { text, binding: /^\w+$/.test(text) ? TIGHTEST : LOOSEST };
}

export function textOf(formula: Formula): string {
  return typeof formula === "number" ? String(Number(formula.toPrecision(12))) : formula.text;
}

function bound(formula: Formula, least: number): string {
  const binding = typeof formula !== "number" ? formula.binding : formula < 0 ? UNARY : TIGHTEST;
  return binding < least ? `(${textOf(formula)})` : textOf(formula);
}

function folded(text: string, binding: number, operands: readonly Formula[]): Formula {
  return operands.every((operand) => typeof operand === "number")
    ? compileExpression(text).evaluate(() => 0)
    : { text, binding };
}

export function infix(left: Formula, operator: Infix, right: Formula): Formula {
  const isEither = (value: number): boolean => left === value || right === value;
  if ((operator === "*" || operator === "&") && isEither(0)) return 0;
  if (operator === "|" && isEither(1)) return 1;
  if ((operator === "*" && left === 1) || (operator === "+" && left === 0)) return right;
  if (right === 1 && "*/".includes(operator)) return left;
  if (right === 0 && "+-".includes(operator)) return left;
  const binding = BINDINGS[operator];
  const isChained = binding !== BINDINGS["="] && operator !== "^";
  const text = `${bound(left, isChained ? binding : binding + 1)} ${operator} ${
    bound(right, binding + 1)
  }`;
  return folded(text, binding, [left, right]);
}

export function prefix(operator: "-" | "!", operand: Formula): Formula {
  return folded(operator + bound(operand, TIGHTEST), UNARY, [operand]);
}

export function call(name: string, ...operands: Formula[]): Formula {
  if (name === "if" && typeof operands[0] === "number") return operands[operands[0] ? 1 : 2]!;
  if (name === "if" && operands[1] === operands[2]) return operands[1]!;
  return folded(`${name}(${operands.map(textOf).join(", ")})`, TIGHTEST, operands);
}
