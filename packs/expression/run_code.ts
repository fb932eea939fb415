/**
 * The machine that every expression runs on. Its values never leave one array of doubles, so it
 * allocates nothing, and a train's hundreds of states cost a few nanoseconds each.
 */
import { atan2, cos, logarithm, power, RADIANS_PER_DEGREE, sin } from "../../geometry/mod.ts";

/** An instruction is four numbers: one of these, the register to write, and two to read. */
export const OPCODES = {
  "|": 0,
  "&": 1,
  "=": 2,
  "<>": 3,
  "<": 4,
  "<=": 5,
  ">": 6,
  ">=": 7,
  "!": 8,
  "+": 9,
  "-": 10,
  "*": 11,
  "/": 12,
  "%": 13,
  "^": 14,
  "negate": 15,
  "min": 16,
  "max": 17,
  "abs": 18,
  "floor": 19,
  "round": 20,
  "sign": 21,
  "sqrt": 22,
  "sin": 23,
  "cos": 24,
  "copy": 25,
  /** Copies the first if the second is true. */
  "copy-if": 26,
  /** Copies the first if it is a finite number. */
  "store": 27,
  /** Adds their product to what the register holds, if that gives a finite number. */
  "integrate": 28,
  "atan": 29,
  "log": 30,
  "mod": 31,
} as const;

export type Opcode = keyof typeof OPCODES;

/**
 * Gives the first register that a `store` or an `integrate` refused to write, or −1. The cases are
 * literals so that V8 makes a jump table, and each writes its own result, which is a third faster.
 */
export function runCode(code: Int32Array, registers: Float64Array): number {
  let refused = -1;
  for (let at = 0; at < code.length; at += 4) {
    const to = code[at + 1]!;
    const a = registers[code[at + 2]!]!;
    const b = registers[code[at + 3]!]!;
    // deno-fmt-ignore
    switch (code[at]) {
      case 0: registers[to] = Number(a !== 0 || b !== 0); break;
      case 1: registers[to] = Number(a !== 0 && b !== 0); break;
      case 2: registers[to] = Number(a === b); break;
      case 3: registers[to] = Number(a !== b); break;
      case 4: registers[to] = Number(a < b); break;
      case 5: registers[to] = Number(a <= b); break;
      case 6: registers[to] = Number(a > b); break;
      case 7: registers[to] = Number(a >= b); break;
      case 8: registers[to] = Number(a === 0); break;
      case 9: registers[to] = a + b; break;
      case 10: registers[to] = a - b; break;
      case 11: registers[to] = a * b; break;
      case 12: registers[to] = b === 0 ? 0 : a / b; break;
      case 13: registers[to] = b === 0 ? 0 : a % b; break;
      case 14: registers[to] = power(a, b); break;
      case 15: registers[to] = -a; break;
      case 16: registers[to] = Math.min(a, b); break;
      case 17: registers[to] = Math.max(a, b); break;
      case 18: registers[to] = Math.abs(a); break;
      case 19: registers[to] = Math.floor(a); break;
      case 20: registers[to] = Math.round(a); break;
      case 21: registers[to] = Math.sign(a); break;
      case 22: registers[to] = Math.sqrt(Math.max(0, a)); break;
      case 23: registers[to] = sin((a % 360) * RADIANS_PER_DEGREE); break;
      case 24: registers[to] = cos((a % 360) * RADIANS_PER_DEGREE); break;
      case 25: registers[to] = a; break;
      case 26: if (b !== 0) registers[to] = a; break;
      case 27:
        if (Number.isFinite(a)) registers[to] = a;
        else if (refused < 0) refused = to;
        break;
      case 28: {
        const sum = registers[to]! + a * b;
        if (Number.isFinite(sum)) registers[to] = sum;
        else if (refused < 0) refused = to;
        break;
      }
      case 29: registers[to] = atan2(a, 1) / RADIANS_PER_DEGREE; break;
      case 30: registers[to] = a > 0 ? logarithm(a) : 0; break;
      case 31: registers[to] = b === 0 ? 0 : a - b * Math.floor(a / b); break;
    }
  }
  return refused;
}
