import {
  DepthTexture,
  HalfFloatType,
  type IUniform,
  type ShaderMaterial,
  type Texture,
  WebGLRenderTarget,
} from "three";
import type { GraphicsDevice } from "../gpu/graphics_device.ts";
import { AHEAD_GLSL, REFRACTION_DEPTH_M } from "../shading/depth_range.ts";
import { screenMaterial, screenTarget } from "./screen_pass.ts";

const SAMPLES = 4;

const COPY = /* glsl */ `
uniform sampler2D frame, depth;
${AHEAD_GLSL}
void main() {
  float aheadM = aheadMOf(texture(depth, vUv).r);
  gl_FragColor = vec4(texture(frame, vUv).rgb, sqrt(min(1.0, aheadM / ${REFRACTION_DEPTH_M}.0)));
}`;

/** A card may draw into floats, and yet not multisample them. */
function mostSamplesOf({ renderer, hdrType }: GraphicsDevice): number {
  const gl = renderer.getContext() as WebGL2RenderingContext;
  const format = hdrType === HalfFloatType ? gl.RGBA16F : gl.RGBA8;
  const counts: Int32Array | null = gl.getInternalformatParameter(
    gl.RENDERBUFFER,
    format,
    gl.SAMPLES,
  );
  return counts?.[0] ?? 0;
}

/** The multisampled frame that the world is drawn into. */
export class FrameTarget {
  /** Like the target's own texture, it is brought up to date after each draw. */
  readonly depth: DepthTexture = new DepthTexture(1, 1);
  readonly target: WebGLRenderTarget;
  /** The frame so far and its depth, at half size, for water to refract. */
  readonly refractionMap: IUniform<Texture>;
  readonly #device: GraphicsDevice;
  readonly #refraction: WebGLRenderTarget;
  readonly #copy: ShaderMaterial;

  constructor(device: GraphicsDevice) {
    this.#device = device;
    this.target = new WebGLRenderTarget(1, 1, {
      type: device.hdrType,
      samples: Math.min(SAMPLES, mostSamplesOf(device)),
      depthTexture: this.depth,
    });
    this.#refraction = screenTarget(device.hdrType);
    this.refractionMap = { value: this.#refraction.texture };
    this.#copy = screenMaterial(COPY, {
      frame: { value: this.target.texture },
      depth: { value: this.depth },
    });
  }

  resize(width: number, height: number): void {
    this.target.setSize(width, height);
    this.#refraction.setSize(Math.ceil(width / 2), Math.ceil(height / 2));
    this.#device.renderer.initRenderTarget(this.target);
    this.#device.renderer.initRenderTarget(this.#refraction);
  }

  copyForRefraction(): void {
    this.#device.drawFullscreen(this.#copy, this.#refraction);
  }

  dispose(): void {
    for (const part of [this.target, this.#refraction, this.#copy]) part.dispose();
  }
}
