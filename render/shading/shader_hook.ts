/** A pack's own GLSL, wrapped as two functions. */
import type { ShaderHook } from "../../packs/mod.ts";

export const NO_HOOK: ShaderHook = { vertex: "", colour: "", file: "" };

export function vertexHook(code: string): string {
  return `void hookVertex(inout vec3 position, vec3 normal, vec2 uv, vec3 world, float time) { ${code}\n}`;
}

export function colourHook(code: string): string {
  return `void hookColour(inout vec4 colour, inout vec3 glow, vec3 normal, vec2 uv, vec3 world, float time) { ${code}\n}`;
}

/** The compiler's first complaint, with its line counted within the hook. */
function faultIn(gl: WebGL2RenderingContext, stage: number, source: string): string | undefined {
  const shader = gl.createShader(stage);
  if (!shader) return undefined;
  gl.shaderSource(
    shader,
    `#version 300 es\nprecision highp float;\n#line 1\n${source}\nvoid main() {}`,
  );
  gl.compileShader(shader);
  const log = gl.getShaderParameter(shader, gl.COMPILE_STATUS)
    ? undefined
    : gl.getShaderInfoLog(shader);
  gl.deleteShader(shader);
  return log?.split("\n")[0]?.replace(/^ERROR: \d+:(\d+):/, "line $1:").trim();
}

/** The hook, less any part that this browser cannot compile. */
export function provenHook(
  gl: WebGL2RenderingContext,
  hook: ShaderHook,
  warn: (message: string) => void,
): ShaderHook {
  const proven = (
    part: "vertex" | "colour",
    stage: number,
    wrap: (code: string) => string,
  ): string => {
    const fault = hook[part].trim() === "" ? undefined : faultIn(gl, stage, wrap(hook[part]));
    if (fault === undefined) return hook[part];
    warn(
      `The <${part}> GLSL of a material in ${hook.file} does not compile, and is left out: ${fault}`,
    );
    return "";
  };
  return {
    file: hook.file,
    vertex: proven("vertex", gl.VERTEX_SHADER, vertexHook),
    colour: proven("colour", gl.FRAGMENT_SHADER, colourHook),
  };
}
