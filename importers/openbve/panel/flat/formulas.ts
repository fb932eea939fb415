/** Our expressions, put together as text. */
import { compileExpression } from "../../../../packs/mod.ts";

/** With no exponent, and enough digits for a needle. */
export function figure(value: number): string {
  return value.toLocaleString("en", { useGrouping: false, maximumSignificantDigits: 7 });
}

export function bracketed(expression: string): string {
  return /^[\w.]+$/.test(expression) ? expression : `(${expression})`;
}

/** What it always is, if it reads no variable. */
export function constantOf(expression: string): number | undefined {
  const { variables, evaluate } = compileExpression(expression);
  return variables.length === 0 ? evaluate(() => 0) : undefined;
}

export function simplified(expression: string): string {
  const constant = constantOf(expression);
  return constant === undefined ? expression : figure(constant);
}

/** The straight line that is `from` at `least` and `to` at `most`. */
export function scaled(
  value: string,
  [least, most]: readonly [number, number],
  [from, to]: readonly [number, number],
): string {
  const slope = most === least ? 0 : (to - from) / (most - least);
  const start = from - slope * least;
  const sum = start === 0 ? "" : ` ${start < 0 ? "-" : "+"} ${figure(Math.abs(start))}`;
  return simplified(`${figure(slope)} * ${bracketed(value)}${sum}`);
}

export function between(value: string, one: number, other: number): string {
  const least = figure(Math.min(one, other));
  return simplified(`clamp(${value}, ${least}, ${figure(Math.max(one, other))})`);
}

/** Its digit for a power of ten; 10, for a blank, if it has no such digit. */
export function digitOf(value: string, power: number): string {
  const whole = bracketed(value);
  const unit = figure(10 ** power);
  return power === 0
    ? `floor(${value}) % 10`
    : `if(${whole} >= ${unit}, floor(${whole} / ${unit}) % 10, 10)`;
}
