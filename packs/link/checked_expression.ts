import type { Problems, SourceLocation } from "../diagnostics/problems.ts";
import { checkVariable } from "../expression/check_variables.ts";
import { compileExpression, type Expression } from "../expression/expression.ts";

export function checkVariables(
  { variables }: Pick<Expression, "variables">,
  place: SourceLocation,
  attribute: string,
  problems: Problems,
): void {
  for (const { name } of variables) checkVariable(name, place, attribute, problems);
}

/** Gives the text back, once its variables are checked. */
export function checkedExpression(
  text: string,
  place: SourceLocation,
  attribute: string,
  problems: Problems,
): string {
  checkVariables(compileExpression(text), place, attribute, problems);
  return text;
}
