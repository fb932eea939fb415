import { type Message, MessageError, msg, parseExpression } from "../../../../packs/mod.ts";
import { call, type Formula, formulaOf, infix, textOf } from "./formula.ts";
import { OPERATIONS } from "./operations.ts";
import { type FunctionTerm, parseFunction } from "./parse_function.ts";
import { PLACE_TABLE, TRAIN_TABLE } from "./variable_tables.ts";

export interface FunctionContext {
  readonly isOnTrain: boolean;
  /** Our expression for each variable that the caller knows best, by its lower-case name: `section`, `pluginstate[256]`. */
  readonly variables?: Readonly<Record<string, string>>;
  /** Hears of each variable that is approximated. */
  note(what: Message): void;
  /** Gives a name to a formula that has grown long. Without it, a long function is refused. */
  setAside?(formula: Formula): Formula;
}

/** Three of these fit in one expression. */
const LONG_TOKENS = 80;
const LONGEST_CHARACTERS = 4000;

function tokensIn(formula: Formula): number {
  return textOf(formula).match(/[\w.]+|\S/g)!.length;
}

function entryOf(
  table: Readonly<Record<string, string>> | undefined,
  name: string,
): string | undefined {
  return table && Object.hasOwn(table, name) ? table[name] : undefined;
}

/** An index that is worked out chooses among the plug-in's states that the caller gave. */
function pluginState(index: Formula, { variables = {}, note }: FunctionContext): Formula {
  if (typeof index === "number") {
    note(msg("A plug-in's state, which stays at 0"));
    return 0;
  }
  return Object.entries(variables).reduce<Formula>((others, [name, text]) => {
    const given = /^pluginstate\[(\d+)\]$/.exec(name)?.[1];
    return given ? call("if", infix(index, "=", Number(given)), formulaOf(text), others) : others;
  }, 0);
}

/** A car's index is dropped: each car reads its own values, which differ little from the next's. */
function variable(name: string, index: Formula | undefined, context: FunctionContext): Formula {
  const { exact, approximate } = context.isOnTrain ? TRAIN_TABLE : PLACE_TABLE;
  const known = entryOf(context.variables, `${name}[${index}]`) ??
    entryOf(context.variables, name) ??
    entryOf(exact, name);
  if (known !== undefined) return formulaOf(known);
  if (name === "pluginstate") return pluginState(index ?? 0, context);
  const near = entryOf(approximate, name);
  const named = { name: name.slice(0, 40) };
  context.note(
    near === undefined
      ? msg("The variable {name}, which stays at 0", named)
      : msg("The variable {name}, which follows the nearest that there is", named),
  );
  return formulaOf(near ?? "0");
}

function translate(term: FunctionTerm, context: FunctionContext): Formula {
  if (typeof term === "number") return term;
  const { name } = term;
  const operation = OPERATIONS.get(name);
  const [fewest, most] = operation?.takes ?? [0, 1];
  if (term.operands.length < fewest || term.operands.length > most) {
    throw new MessageError(
      msg("it gives {name} the wrong number of values", { name: name.slice(0, 40) }),
    );
  }
  const operands: Formula[] = [];
  for (const [order, operand] of term.operands.entries()) {
    // What a constant test rules out is never read, and so is not reported either.
    const isRuledOut = name === "if" && typeof operands[0] === "number" &&
      order === (operands[0] ? 2 : 1);
    operands.push(isRuledOut ? 0 : translate(operand, context));
  }
  const formula = operation ? operation.apply(...operands) : variable(name, operands[0], context);
  if (textOf(formula).length > LONGEST_CHARACTERS) throw new MessageError(msg("it is too long"));
  if (tokensIn(formula) <= LONG_TOKENS) return formula;
  parseExpression(textOf(formula));
  return context.setAside?.(formula) ?? formula;
}

/** One of OpenBVE's functions as a formula of ours. Throws a `MessageError` if it cannot be read. */
export function functionFormula(text: string, context: FunctionContext): Formula {
  return translate(parseFunction(text), context);
}

/** The same, as the text of an expression. */
export function translateFunction(text: string, context: FunctionContext): string {
  return textOf(functionFormula(text, context));
}
