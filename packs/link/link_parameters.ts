import type { Problems } from "../diagnostics/problems.ts";
import { msg } from "../messages/mod.ts";
import type { Element } from "../schema/schema.ts";
import type { ScreenPass } from "../world/screen_pass.ts";
import { checkedExpression } from "./checked_expression.ts";

const GLSL_NAME = /^[a-z][A-Za-z0-9]{0,39}$/;

function hasSoundNames(
  parameters: readonly Element<"screenParameter">[],
  given: readonly string[],
  problems: Problems,
): boolean {
  const taken = new Set(given);
  return parameters.filter((parameter) => {
    const { name } = parameter;
    const fault = !GLSL_NAME.test(name)
      ? msg('Expected up to 40 letters and digits that start with a small letter, found "{name}"', {
        name,
      })
      : taken.has(name) && msg('This pass already has something called "{name}"', { name });
    taken.add(name);
    if (fault) problems.error(parameter, fault, "name");
    return fault;
  }).length === 0;
}

/** Of a pass whose GLSL already has the `given` names. Nothing if any name is unfit. */
export function linkParameters(
  written: readonly Element<"screenParameter">[],
  given: readonly string[],
  problems: Problems,
): ScreenPass["parameters"] | undefined {
  if (written.some(({ broken }) => broken)) return undefined;
  const parameters = written.map((parameter) => ({
    name: parameter.name,
    value: checkedExpression(parameter.value, parameter, "value", problems),
  }));
  return hasSoundNames(written, given, problems) ? parameters : undefined;
}
