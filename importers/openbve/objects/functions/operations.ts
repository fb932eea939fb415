/** OpenBVE's functions, as formulas of ours. Its angles are radians, and ours degrees. */
import { call, type Formula, formulaOf, type Infix, infix, prefix } from "./formula.ts";

interface Operation {
  /** The fewest operands that it takes, and the most. */
  readonly takes: readonly [number, number];
  readonly apply: (...operands: Formula[]) => Formula;
}

export const DEGREES_PER_RADIAN = 180 / Math.PI;

function unary(apply: (operand: Formula) => Formula): Operation {
  return { takes: [1, 1], apply };
}

function binary(apply: (left: Formula, right: Formula) => Formula): Operation {
  return { takes: [2, 2], apply };
}

function chain(join: (left: Formula, right: Formula) => Formula): Operation {
  return {
    takes: [1, Infinity],
    apply: (...operands) => operands.reduce((left, right) => join(left, right)),
  };
}

function by(operator: Infix): (left: Formula, right: Formula) => Formula {
  return (left, right) => infix(left, operator, right);
}

function ofRadians(name: "sin" | "cos", angle: Formula): Formula {
  return call(name, infix(angle, "*", DEGREES_PER_RADIAN));
}

/** One that is drawn once takes the middle of its range; one that is drawn afresh follows the clock. */
function random(low: Formula, high: Formula, isFixed: Formula = 0): Formula {
  const share = isFixed === 1 ? 0.5 : formulaOf("mod(43758.5 * sin(9973 * TIME), 1)");
  return infix(low, "+", infix(infix(high, "-", low), "*", share));
}

export const OPERATIONS: ReadonlyMap<string, Operation> = new Map(Object.entries<Operation>({
  plus: chain(by("+")),
  subtract: binary(by("-")),
  minus: unary((operand) => prefix("-", operand)),
  times: chain(by("*")),
  divide: binary(by("/")),
  equal: binary(by("=")),
  unequal: binary(by("<>")),
  less: binary(by("<")),
  greater: binary(by(">")),
  lessequal: binary(by("<=")),
  greaterequal: binary(by(">=")),
  not: unary((operand) => prefix("!", operand)),
  and: chain(by("&")),
  or: chain(by("|")),
  xor: chain((left, right) => infix(prefix("!", left), "<>", prefix("!", right))),
  reciprocal: unary((operand) => infix(1, "/", operand)),
  power: {
    takes: [1, Infinity],
    apply: (...operands) => operands.reduceRight((exponent, base) => infix(base, "^", exponent)),
  },
  quotient: binary((left, right) => call("floor", infix(left, "/", right))),
  mod: binary((left, right) => call("mod", left, right)),
  min: chain((left, right) => call("min", left, right)),
  max: chain((left, right) => call("max", left, right)),
  abs: unary((operand) => call("abs", operand)),
  sign: unary((operand) => call("sign", operand)),
  floor: unary((operand) => call("floor", operand)),
  ceiling: unary((operand) => prefix("-", call("floor", prefix("-", operand)))),
  round: unary((operand) => call("round", operand)),
  exp: unary((operand) => infix(Math.E, "^", operand)),
  log: unary((operand) => call("log", operand)),
  sqrt: unary((operand) => call("sqrt", operand)),
  sin: unary((angle) => ofRadians("sin", angle)),
  cos: unary((angle) => ofRadians("cos", angle)),
  tan: unary((angle) => infix(ofRadians("sin", angle), "/", ofRadians("cos", angle))),
  arctan: unary((operand) => infix(call("atan", operand), "/", DEGREES_PER_RADIAN)),
  pi: { takes: [0, 0], apply: () => Math.PI },
  if: { takes: [3, 3], apply: (...operands) => call("if", ...operands) },
  random: { takes: [2, 3], apply: (low, high, mode) => random(low, high, mode) },
  randomint: { takes: [2, 3], apply: (low, high, mode) => call("floor", random(low, high, mode)) },
}));
