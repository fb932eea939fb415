import { HalfFloatType, type ShaderMaterial } from "three";
import type { GraphicsDevice } from "../gpu/graphics_device.ts";
import { TONE_MAP_GLSL } from "../shading/tone_map_glsl.ts";
import { Bloom } from "./bloom.ts";
import { FrameTarget } from "./frame_target.ts";
import { screenMaterial } from "./screen_pass.ts";

const DEVELOP = /* glsl */ `
uniform sampler2D frame, glow;
${TONE_MAP_GLSL}
void main() {
  vec2 aside = vUv - 0.5;
  vec3 light = (texture(frame, vUv).rgb + 0.3 * texture(glow, vUv).rgb) * (1.0 - 0.5 * dot(aside, aside));
  gl_FragColor = vec4(toneMap(light) + ditherAt(gl_FragCoord.xy), 1.0);
}`;

const COPY = /* glsl */ `
uniform sampler2D frame;
void main() {
  gl_FragColor = vec4(texture(frame, vUv).rgb, 1.0);
}`;

/** Takes the frame to the screen. */
export class PostProcess {
  readonly frame: FrameTarget;
  /** Whether the frame holds linear light. Without float targets it holds the screen's colours. */
  readonly isLinear: boolean;
  readonly #device: GraphicsDevice;
  readonly #bloom: Bloom | undefined;
  readonly #material: ShaderMaterial;

  constructor(device: GraphicsDevice) {
    this.#device = device;
    this.frame = new FrameTarget(device);
    this.isLinear = device.hdrType === HalfFloatType;
    this.#bloom = this.isLinear ? new Bloom(device) : undefined;
    this.#material = screenMaterial(this.isLinear ? DEVELOP : COPY, {
      frame: { value: this.frame.target.texture },
      glow: { value: this.#bloom?.glow },
    });
  }

  resize(width: number, height: number): void {
    this.frame.resize(width, height);
    this.#bloom?.resize(width, height);
  }

  present(): void {
    this.#device.timer.begin("bloom");
    this.#bloom?.draw(this.frame.target.texture, 1.2);
    this.#device.timer.begin("tone mapping");
    this.#device.drawFullscreen(this.#material, null);
  }

  dispose(): void {
    for (const part of [this.frame, this.#bloom, this.#material]) part?.dispose();
  }
}
