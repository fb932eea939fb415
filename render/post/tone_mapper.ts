import type { IUniform, ShaderMaterial, Texture, WebGLRenderTarget } from "three";
import type { GraphicsDevice } from "../gpu/graphics_device.ts";
import { TONE_MAP_GLSL } from "../shading/tone_map_glsl.ts";
import { EXPOSURE_GLSL } from "./exposure_meter.ts";
import { screenMaterial } from "./screen_pass.ts";

const FRAGMENT = /* glsl */ `
uniform sampler2D frame, glow, flare;
uniform bool hasGlow, hasFlare, isGraded;
${TONE_MAP_GLSL}${EXPOSURE_GLSL}
const float GLOW = 0.7;
const float VIGNETTE = 0.5;
// The curve takes colour out of what is bright, and this gives some back.
const float BRIGHT_SATURATION = 1.1;
const vec3 SHADOW_TINT = vec3(0.96, 1.0, 1.06);
const vec3 HIGHLIGHT_TINT = vec3(1.03, 1.0, 0.96);

vec3 graded(vec3 light) {
  float grey = dot(light, vec3(0.25, 0.65, 0.1));
  float bright = grey / (grey + 0.15);
  light = mix(vec3(grey), light, mix(0.96, BRIGHT_SATURATION, bright));
  return light * mix(SHADOW_TINT, HIGHLIGHT_TINT, bright);
}

void main() {
  vec3 light = textureLod(frame, vUv, 0.0).rgb * exposureGain();
  if (isGraded) light = graded(light);
  if (hasGlow) light += GLOW * textureLod(glow, vUv, 0.0).rgb;
  if (hasFlare) light += textureLod(flare, vUv, 0.0).rgb;
  vec2 aside = vUv - 0.5;
  light *= 1.0 - VIGNETTE * dot(aside, aside);
  gl_FragColor = vec4(toneMap(light) + ditherAt(gl_FragCoord.xy), 1.0);
}`;

/** The one place, above the lowest tier, where light becomes the screen's colours. */
export class ToneMapper {
  readonly #device: GraphicsDevice;
  readonly #uniforms = {
    frame: { value: null as Texture | null },
    glow: { value: null as Texture | null },
    flare: { value: null as Texture | null },
    hasGlow: { value: false },
    hasFlare: { value: false },
  };
  readonly #material: ShaderMaterial;

  constructor(device: GraphicsDevice, exposure: IUniform, isGraded: boolean) {
    this.#device = device;
    this.#material = screenMaterial(FRAGMENT, {
      ...this.#uniforms,
      exposure,
      isGraded: { value: isGraded },
    });
  }

  draw(
    frame: Texture,
    glow: Texture | null,
    flare: Texture | null,
    target: WebGLRenderTarget | null,
  ): void {
    const uniforms = this.#uniforms;
    uniforms.frame.value = frame;
    uniforms.glow.value = glow;
    uniforms.flare.value = flare;
    uniforms.hasGlow.value = glow !== null;
    uniforms.hasFlare.value = flare !== null;
    this.#device.drawFullscreen(this.#material, target);
  }

  dispose(): void {
    this.#material.dispose();
  }
}
