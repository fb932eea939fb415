/** A pack's own GLSL, wrapped as two functions. */
import { type Message, msg, type ShaderHook } from "../../packs/mod.ts";

export const NO_HOOK: ShaderHook = { vertex: "", colour: "", file: "" };

/** GLSL leaves a power of a negative number, and a step whose edges are reversed, to each driver. These give what most do. */
const PORTABLE_GLSL = ["float", "vec2", "vec3", "vec4"].map((type) => /* glsl */ `
${type} hookPow(${type} base, ${type} power) { return pow(abs(base), power); }
${type} hookStep(${type} from, ${type} to, ${type} at) { return smoothstep(0.0, 1.0, (at - from) / (to - from)); }
${
  type === "float"
    ? ""
    : `${type} hookStep(float from, float to, ${type} at) { return hookStep(${type}(from), ${type}(to), at); }`
}`).join("");

export function hookOf(signature: string, code: string): string {
  const portable = code.replace(/\bpow(?=\s*\()/g, "hookPow").replace(
    /\bsmoothstep(?=\s*\()/g,
    "hookStep",
  );
  return `${portable === code ? "" : PORTABLE_GLSL}\n#line 1\nvoid ${signature} { ${portable}\n}`;
}

export function vertexHook(code: string): string {
  return hookOf(
    "hookVertex(inout vec3 position, vec3 normal, vec2 uv, vec3 world, float time)",
    code,
  );
}

export function colourHook(code: string): string {
  return hookOf(
    "hookColour(inout vec4 colour, inout vec3 glow, vec3 normal, vec2 uv, vec3 world, float time)",
    code,
  );
}

/** The compiler's first complaint, with its line counted within the hook. */
export function compileErrorIn(
  gl: WebGL2RenderingContext,
  stage: number,
  source: string,
): string | undefined {
  const shader = gl.createShader(stage);
  if (!shader) return undefined;
  gl.shaderSource(
    shader,
    `#version 300 es\nprecision highp float;\n${source}\nvoid main() {}`,
  );
  gl.compileShader(shader);
  const log = gl.getShaderParameter(shader, gl.COMPILE_STATUS)
    ? undefined
    : gl.getShaderInfoLog(shader);
  gl.deleteShader(shader);
  return log?.split("\n")[0]?.replace(/^ERROR: \d+:(\d+):/, "line $1:").trim();
}

/** The hook, less any part that this browser cannot compile. */
export function validatedHook(
  gl: WebGL2RenderingContext,
  hook: ShaderHook,
  warn: (message: Message) => void,
): ShaderHook {
  const validated = (
    part: "vertex" | "colour",
    stage: number,
    wrap: (code: string) => string,
  ): string => {
    const fault = hook[part].trim() === ""
      ? undefined
      : compileErrorIn(gl, stage, wrap(hook[part]));
    if (fault === undefined) return hook[part];
    warn(
      msg("The <{part}> GLSL of a material in {file} does not compile, and is left out: {fault}", {
        part,
        file: hook.file,
        fault,
      }),
    );
    return "";
  };
  return {
    file: hook.file,
    vertex: validated("vertex", gl.VERTEX_SHADER, vertexHook),
    colour: validated("colour", gl.FRAGMENT_SHADER, colourHook),
  };
}
