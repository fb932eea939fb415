import type { Problems } from "../diagnostics/problems.ts";
import { locationOf } from "../diagnostics/problems.ts";
import { type Message, msg } from "../messages/mod.ts";
import type { Element } from "../schema/schema.ts";
import type { ShaderHook } from "../world/material.ts";

/** A loop could hang the graphics card; the rest could reach outside the hook. */
const FORBIDDEN = /\b(for|while|do)\b|[#\\]/;
const LONGEST_CHARACTERS = 4000;

function faultOf(code: string): Message | undefined {
  if (code.length > LONGEST_CHARACTERS) {
    return msg("it is longer than {limit} characters", { limit: LONGEST_CHARACTERS });
  }
  const forbidden = FORBIDDEN.exec(code)?.[0];
  if (forbidden) {
    return msg('loops and the preprocessor are not allowed, found "{forbidden}"', { forbidden });
  }
  let depth = 0;
  for (const [brace] of code.matchAll(/[{}]/g)) if ((depth += brace === "{" ? 1 : -1) < 0) break;
  return depth === 0 && !code.includes("/*")
    ? undefined
    : msg("a brace or a comment is not closed");
}

/** GLSL without its comments. If it cannot be allowed, it is reported and left out. */
export function checkedCode(
  part: Element<"vertexCode" | "colourCode" | "passCode" | "screenCode"> | undefined,
  problems: Problems,
): string {
  const code =
    part?.value.replace(/\/\*[^]*?\*\/|\/\/.*/g, (comment) => comment.replace(/./g, " ")) ?? "";
  const fault = faultOf(code);
  if (fault) problems.warn(part!, msg("This GLSL is left out, since {fault}", { fault }));
  return fault ? "" : code;
}

/** A material's own GLSL. */
export function checkShader(written: Element<"shader">, problems: Problems): ShaderHook {
  return {
    vertex: checkedCode(written.vertex, problems),
    colour: checkedCode(written.colour, problems),
    file: locationOf(written).source,
  };
}
