import { MipmapBlurPass } from "postprocessing";
import { HalfFloatType, type IUniform, type ShaderMaterial, type Texture, Vector2 } from "three";
import type { GraphicsDevice } from "../gpu/graphics_device.ts";
import { MOST_LIGHT } from "../shading/frame_glsl.ts";
import { EXPOSURE_GLSL } from "./exposure_meter.ts";
import { screenMaterial, screenTarget } from "./screen_pass.ts";

/** Each level doubles the reach of the glow, and costs two draws. */
const LEVELS = 6;
/** How much of each level is the next, wider one. */
const SPREAD = 0.66;
/** It starts from half the frame, or from this if that is less, so that it looks alike on any screen. */
const MOST_ROWS = 400;

const BRIGHT = /* glsl */ `
uniform sampler2D frame;
uniform vec2 texel;
uniform float threshold;
${EXPOSURE_GLSL}

// A glint in one pixel counts for no more than this, or its glow would blink as it moved.
const float MOST_GLOW = 14.0;

vec3 glowAt(vec2 place) {
  vec3 light = min(max(texture(frame, place).rgb, 0.0), ${MOST_LIGHT}.0) * exposureGain();
  float peak = max(light.r, max(light.g, light.b)) + 1e-4;
  float knee = clamp(peak - 0.5 * threshold, 0.0, threshold);
  float excess = max(knee * knee / (2.0 * threshold), peak - threshold);
  return light * (excess / (1.0 + excess / MOST_GLOW) / peak);
}

void main() {
  vec2 across = vec2(texel.x, -texel.y);
  vec3 sum = glowAt(vUv + texel) + glowAt(vUv - texel) + glowAt(vUv + across) + glowAt(vUv - across);
  gl_FragColor = vec4(sum / 4.0, 1.0);
}`;

/** The glow that a lens spreads round whatever is brighter than white. */
export class Bloom {
  readonly #device: GraphicsDevice;
  readonly #texel = new Vector2();
  readonly #material: ShaderMaterial;
  readonly #bright = screenTarget(HalfFloatType);
  readonly #blur = new MipmapBlurPass();

  /** Light beyond `threshold`, once it is exposed, glows. */
  constructor(device: GraphicsDevice, frame: Texture, exposure: IUniform, threshold: number) {
    this.#device = device;
    this.#material = screenMaterial(BRIGHT, {
      exposure,
      frame: { value: frame },
      texel: { value: this.#texel },
      threshold: { value: threshold },
    });
    this.#blur.levels = LEVELS;
    this.#blur.radius = SPREAD;
    this.#blur.initialize(device.renderer, false, HalfFloatType);
  }

  get glow(): Texture {
    return this.#blur.texture;
  }

  resize(width: number, height: number): void {
    const shrink = Math.max(2, height / MOST_ROWS);
    this.#bright.setSize(Math.ceil(width / shrink), Math.ceil(height / shrink));
    this.#texel.set(0.3 / this.#bright.width, 0.3 / this.#bright.height);
    this.#blur.setSize(this.#bright.width, this.#bright.height);
  }

  draw(): Texture {
    this.#device.drawFullscreen(this.#material, this.#bright);
    this.#blur.render(this.#device.renderer, this.#bright, null);
    return this.glow;
  }

  dispose(): void {
    for (const part of [this.#material, this.#bright, this.#blur]) part.dispose();
  }
}
