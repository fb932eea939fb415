import {
  BackSide,
  CustomBlending,
  DoubleSide,
  DstColorFactor,
  FrontSide,
  type Material as GpuMaterial,
  MeshBasicMaterial,
  OneFactor,
  OneMinusSrcAlphaFactor,
  ShaderMaterial,
  SrcAlphaFactor,
  type Texture as GpuTexture,
  Vector4,
  ZeroFactor,
} from "three";
import {
  compileExpression,
  type Expression,
  type MaterialPass,
  msg,
  type VariableReader,
} from "../../packs/mod.ts";
import type { AssetAccess } from "../inputs/asset_access.ts";
import type { LightUniforms } from "../shading/light_uniforms.ts";
import {
  passColourHook,
  passFragmentShader,
  passVertexHook,
  passVertexShader,
} from "../shading/pass_glsl.ts";
import { compileErrorIn } from "../shading/shader_hook.ts";
import type { TextureStore } from "../textures/texture_store.ts";
import { isTiled, scaleOf } from "./finish.ts";

export interface PassContext {
  readonly gl: WebGL2RenderingContext;
  readonly textures: TextureStore;
  readonly light: LightUniforms;
  readonly jointTexture: GpuTexture;
  readonly warn: AssetAccess["warn"];
}

interface LivePass {
  readonly material: ShaderMaterial;
  readonly when: Expression | undefined;
  readonly parameters: readonly Expression[];
  readonly values: Float32Array;
}

const SIDES = { front: FrontSide, back: BackSide, both: DoubleSide } as const;
const FACTORS = {
  over: { blendSrc: SrcAlphaFactor, blendDst: OneMinusSrcAlphaFactor },
  add: { blendSrc: OneFactor, blendDst: OneFactor },
  multiply: { blendSrc: DstColorFactor, blendDst: ZeroFactor },
} as const;

/** The materials that draw the `<pass>`es of a world's materials, and keep up with their expressions. */
export class PassMaterials {
  readonly #context: PassContext;
  readonly #passes: LivePass[] = [];
  readonly #nothing = new MeshBasicMaterial({ visible: false, transparent: true });

  constructor(context: PassContext) {
    this.#context = context;
  }

  /** One whose GLSL or texture this browser cannot take is reported, and draws nothing. */
  make(pass: MaterialPass): GpuMaterial {
    const { textures, light, jointTexture } = this.#context;
    const picture = textures.get(pass.texture, "colour");
    if (!this.#compiles(pass) || (pass.texture && !picture)) return this.#nothing;
    const values = new Float32Array(pass.parameters.length + 1);
    const scale = scaleOf(pass.texture);
    const pictureScale = isTiled(pass.texture)
      ? new Vector4(0, 0, ...scale)
      : new Vector4(...scale, 0, 0);
    const material = new ShaderMaterial({
      uniforms: {
        ...light,
        jointTexture: { value: jointTexture },
        picture: { value: picture },
        pictureScale: { value: pictureScale },
        passValues: { value: values },
      },
      vertexShader: passVertexShader(pass),
      fragmentShader: passFragmentShader(pass),
      side: SIDES[pass.side],
      forceSinglePass: true,
      transparent: true,
      depthWrite: false,
      blending: CustomBlending,
      ...FACTORS[pass.blend],
      blendSrcAlpha: ZeroFactor,
      blendDstAlpha: OneFactor,
      polygonOffset: true,
      polygonOffsetFactor: -1,
      polygonOffsetUnits: -4,
    });
    const when = pass.when === undefined ? undefined : compileExpression(pass.when);
    const parameters = pass.parameters.map(({ value }) => compileExpression(value));
    this.#passes.push({ material, when, parameters, values });
    return material;
  }

  update(read: VariableReader): void {
    for (const { material, when, parameters, values } of this.#passes) {
      material.visible = when?.evaluate(read) !== 0;
      parameters.forEach((parameter, order) => values[order] = parameter.evaluate(read));
    }
  }

  dispose(): void {
    this.#nothing.dispose();
    for (const { material } of this.#passes) material.dispose();
  }

  #compiles(pass: MaterialPass): boolean {
    const { gl, warn } = this.#context;
    const fault = compileErrorIn(gl, gl.VERTEX_SHADER, passVertexHook(pass)) ??
      compileErrorIn(gl, gl.FRAGMENT_SHADER, passColourHook(pass));
    if (fault === undefined) return true;
    warn(
      msg("A <pass> of a material in {file} does not compile, and is left out: {fault}", {
        file: pass.file,
        fault,
      }),
    );
    return false;
  }
}
