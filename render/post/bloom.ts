import { MipmapBlurPass } from "postprocessing";
import { HalfFloatType, type Texture, Vector2 } from "three";
import type { GraphicsDevice } from "../gpu/graphics_device.ts";
import { screenMaterial, screenTarget } from "./screen_pass.ts";

/** Each level doubles the reach of the glow, and costs two draws. */
const LEVELS = 5;
/** How much of each level is the next, wider one. */
const SPREAD = 0.68;

const BRIGHT = /* glsl */ `
uniform sampler2D frame;
uniform vec2 texel;
uniform float threshold;

// A glint in one pixel counts for no more than this, or its glow would blink as it moved.
const float MOST_GLOW = 14.0;

vec3 glowAt(vec2 place) {
  vec3 light = texture(frame, place).rgb;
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
  readonly #uniforms = {
    frame: { value: null as Texture | null },
    texel: { value: new Vector2() },
    threshold: { value: 1 },
  };
  readonly #material = screenMaterial(BRIGHT, this.#uniforms);
  readonly #bright = screenTarget(HalfFloatType);
  readonly #blur = new MipmapBlurPass();

  constructor(device: GraphicsDevice) {
    this.#device = device;
    this.#blur.levels = LEVELS;
    this.#blur.radius = SPREAD;
    this.#blur.initialize(device.renderer, false, HalfFloatType);
  }

  /** What is bright, before it is spread. */
  get bright(): Texture {
    return this.#bright.texture;
  }

  get glow(): Texture {
    return this.#blur.texture;
  }

  resize(width: number, height: number): void {
    this.#uniforms.texel.value.set(0.75 / width, 0.75 / height);
    this.#bright.setSize(Math.ceil(width / 2), Math.ceil(height / 2));
    this.#blur.setSize(this.#bright.width, this.#bright.height);
  }

  /** Light beyond `threshold` glows. */
  draw(frame: Texture, threshold: number): void {
    this.#uniforms.frame.value = frame;
    this.#uniforms.threshold.value = threshold;
    this.#device.drawFullscreen(this.#material, this.#bright);
    this.#blur.render(this.#device.renderer, this.#bright, null);
  }

  dispose(): void {
    for (const part of [this.#material, this.#bright, this.#blur]) part.dispose();
  }
}
