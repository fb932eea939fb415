import { locationOf, type Problems } from "../diagnostics/problems.ts";
import { msg } from "../messages/mod.ts";
import type { Element } from "../schema/schema.ts";
import type { ScreenPass } from "../world/screen_pass.ts";
import { checkedCode } from "./check_shader.ts";
import { checkedExpression } from "./checked_expression.ts";
import { linkParameters } from "./link_parameters.ts";

const GIVEN_NAMES = ["colour", "uv", "depth", "size", "time", "frameAt", "depthAt"];
/** Each is run for every pixel, so with no limit they could hang the graphics card as a loop would. */
const MOST_PASSES = 8;

/** One whose GLSL cannot be allowed is reported, and left out. */
export function linkScreenPasses(
  written: readonly Element<"screenPass">[],
  problems: Problems,
): ScreenPass[] {
  const extra = written[MOST_PASSES];
  if (extra) {
    problems.error(
      extra,
      msg("Expected at most {limit} <screen-pass> elements in a world, found {count}", {
        limit: MOST_PASSES,
        count: written.length,
      }),
    );
  }
  return written.filter(({ broken }) => !broken).flatMap((pass) => {
    const colour = checkedCode(pass.colour, problems);
    const when = pass.when && checkedExpression(pass.when, pass, "when", problems);
    const parameters = linkParameters(pass.parameters, GIVEN_NAMES, problems);
    const isSound = parameters && colour.trim() !== "";
    return isSound ? { colour, when, parameters, file: locationOf(pass).source } : [];
  });
}
