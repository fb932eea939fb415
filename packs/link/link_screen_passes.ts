import { locationOf, type Problems } from "../diagnostics/problems.ts";
import { msg } from "../messages/mod.ts";
import type { Element } from "../schema/schema.ts";
import type { ScreenPass } from "../world/screen_pass.ts";
import { checkedCode } from "./check_shader.ts";
import { checkedExpression } from "./link_animation.ts";

const GLSL_NAME = /^[a-z][A-Za-z0-9]{0,39}$/;
const GIVEN_NAMES = ["colour", "uv", "depth", "size", "time", "frameAt", "depthAt"];

function hasSoundNames({ parameters }: Element<"screenPass">, problems: Problems): boolean {
  const taken = new Set(GIVEN_NAMES);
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

/** One whose GLSL cannot be allowed is reported, and left out. */
export function linkScreenPasses(
  written: readonly Element<"screenPass">[],
  problems: Problems,
): ScreenPass[] {
  return written.filter(({ broken }) => !broken).flatMap((pass) => {
    const colour = checkedCode(pass.colour, problems);
    const when = pass.when && checkedExpression(pass.when, pass, "when", problems);
    const parameters = pass.parameters.map((parameter) => ({
      name: parameter.name,
      value: checkedExpression(parameter.value, parameter, "value", problems),
    }));
    const isSound = hasSoundNames(pass, problems) && colour.trim() !== "";
    return isSound ? { colour, when, parameters, file: locationOf(pass).source } : [];
  });
}
