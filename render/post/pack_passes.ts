import {
  type DepthTexture,
  type ShaderMaterial,
  type Texture,
  UnsignedByteType,
  type WebGLRenderTarget,
} from "three";
import { compileExpression, type Expression, msg, type ScreenPass } from "../../packs/mod.ts";
import type { GraphicsDevice } from "../gpu/graphics_device.ts";
import type { AssetAccess } from "../inputs/asset_access.ts";
import type { Variables } from "../inputs/train_variables.ts";
import { AHEAD_GLSL } from "../shading/depth_range.ts";
import type { LightUniforms } from "../shading/light_uniforms.ts";
import { compileErrorIn, hookOf } from "../shading/shader_hook.ts";
import { screenMaterial, screenTarget } from "./screen_pass.ts";

interface ReadyPass {
  readonly material: ShaderMaterial;
  readonly when: Expression | undefined;
  readonly parameters: readonly Expression[];
  readonly values: Float32Array;
}

const HEAD = /* glsl */ `
uniform sampler2D passFrame, passDepth;
${AHEAD_GLSL}
vec3 frameAt(vec2 uv) { return textureLod(passFrame, uv, 0.0).rgb; }
float depthAt(vec2 uv) { return aheadMOf(textureLod(passDepth, uv, 0.0).r); }
`;

function hookOfPass({ colour, parameters }: ScreenPass): string {
  const own = parameters.map(({ name }) => `, float ${name}`).join("");
  return HEAD +
    hookOf(
      `hookScreen(inout vec3 colour, vec2 uv, float depth, vec2 size, float time${own})`,
      colour,
    );
}

function fragmentOf(pass: ScreenPass): string {
  const own = pass.parameters.map((_, order) => `, passValues[${order}]`).join("");
  return /* glsl */ `${hookOfPass(pass)}
uniform float clockS, passValues[${pass.parameters.length + 1}];
void main() {
  vec3 colour = frameAt(vUv);
  hookScreen(colour, vUv, depthAt(vUv), vec2(textureSize(passFrame, 0)), clockS${own});
  gl_FragColor = vec4(colour, 1.0);
}`;
}

/** A pack's own full-screen passes, which work on the finished picture. */
export class PackPasses {
  readonly #device: GraphicsDevice;
  readonly #passes: readonly ReadyPass[];
  readonly #frame = { value: null as Texture | null };
  /** They take no memory until they are drawn into. */
  readonly #targets = [screenTarget(UnsignedByteType), screenTarget(UnsignedByteType)];
  readonly #chosen: ReadyPass[] = [];

  /** One that this browser cannot compile is reported, and left out. */
  constructor(
    device: GraphicsDevice,
    passes: readonly ScreenPass[],
    depth: DepthTexture,
    { clockS }: LightUniforms,
    warn: AssetAccess["warn"],
  ) {
    this.#device = device;
    const gl = device.renderer.getContext() as WebGL2RenderingContext;
    this.#passes = passes.flatMap((pass) => {
      const fault = compileErrorIn(gl, gl.FRAGMENT_SHADER, hookOfPass(pass));
      if (fault !== undefined) {
        warn(
          msg("A <screen-pass> in {file} does not compile, and is left out: {fault}", {
            file: pass.file,
            fault,
          }),
        );
        return [];
      }
      // GLSL has no empty array.
      const values = new Float32Array(pass.parameters.length + 1);
      const material = screenMaterial(fragmentOf(pass), {
        clockS,
        passFrame: this.#frame,
        passDepth: { value: depth },
        passValues: { value: values },
      });
      const when = pass.when === undefined ? undefined : compileExpression(pass.when);
      const parameters = pass.parameters.map(({ value }) => compileExpression(value));
      return { material, when, parameters, values };
    });
  }

  /** Where the picture is to be drawn for them: straight on the screen, if none is chosen. */
  get input(): WebGLRenderTarget | null {
    return this.#chosen.length > 0 ? this.#targets[0]! : null;
  }

  resize(width: number, height: number): void {
    for (const target of this.#targets) target.setSize(width, height);
  }

  /** Settles which are drawn next, and with what values. With no variables, all are. */
  choose(variables: Variables | undefined): void {
    const read = (name: string): number => Number(variables?.[name]) || 0;
    this.#chosen.length = 0;
    for (const pass of this.#passes) {
      if (variables && pass.when?.evaluate(read) === 0) continue;
      pass.parameters.forEach((parameter, order) => pass.values[order] = parameter.evaluate(read));
      this.#chosen.push(pass);
    }
  }

  draw(): void {
    this.#chosen.forEach(({ material }, order, { length }) => {
      this.#device.timer.begin("pack passes");
      this.#frame.value = this.#targets[order % 2]!.texture;
      this.#device.drawFullscreen(
        material,
        order === length - 1 ? null : this.#targets[(order + 1) % 2]!,
      );
    });
  }

  dispose(): void {
    for (const { material } of this.#passes) material.dispose();
    for (const target of this.#targets) target.dispose();
  }
}
