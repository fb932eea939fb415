import type { PerspectiveCamera, Texture, WebGLRenderTarget } from "three";
import type { GraphicsDevice } from "../gpu/graphics_device.ts";
import type { LightUniforms } from "../shading/light_uniforms.ts";
import { AmbientOcclusion } from "./ambient_occlusion.ts";
import { Bloom } from "./bloom.ts";
import { DepthOfField } from "./depth_of_field.ts";
import type { ExposedFrame } from "./exposed_frame.ts";
import { ExposureMeter } from "./exposure_meter.ts";
import type { FrameTarget } from "./frame_target.ts";
import { LensFlare } from "./lens_flare.ts";
import { TemporalFilter } from "./temporal_filter.ts";
import { ToneMapper } from "./tone_mapper.ts";

export interface EffectChainOptions {
  readonly device: GraphicsDevice;
  readonly camera: PerspectiveCamera;
  readonly light: LightUniforms;
  readonly occlusionSamples: number;
  /** The line gives its own colours for the screen, which must be neither metered nor graded. */
  readonly isPainted: boolean;
}

/** Light beyond this glows. A painted sky's white must not. */
const BLOOM_THRESHOLD = 1.2;
const PAINTED_BLOOM_THRESHOLD = 3;
/** The least of `effects` at which each is drawn. */
const LEAST_EFFECTS = { bloom: 0.1, occlusion: 0.5, flare: 0.9 } as const;

/** The passes that take a frame of linear light to the screen's colours, in their order. */
export class EffectChain {
  readonly #options: EffectChainOptions;
  readonly #occlusion: AmbientOcclusion | undefined;
  readonly #temporalFilter: TemporalFilter;
  readonly #meter: ExposureMeter;
  readonly #depthOfField: DepthOfField;
  readonly #bloom: Bloom;
  readonly #flare: LensFlare;
  readonly #toneMapper: ToneMapper;

  constructor(frame: FrameTarget, options: EffectChainOptions) {
    const { device, camera, occlusionSamples, isPainted } = this.#options = options;
    const { texture } = frame.target;
    if (AmbientOcclusion.isPossible(device)) {
      this.#occlusion = new AmbientOcclusion(device, camera, frame.depth, occlusionSamples);
    }
    this.#temporalFilter = new TemporalFilter(device, camera, frame);
    this.#meter = new ExposureMeter(device, isPainted);
    this.#depthOfField = new DepthOfField(device, frame.depth);
    const threshold = isPainted ? PAINTED_BLOOM_THRESHOLD : BLOOM_THRESHOLD;
    this.#bloom = new Bloom(device, texture, this.#meter.exposure, threshold);
    this.#flare = new LensFlare(device, texture, this.#bloom.glow);
    this.#toneMapper = new ToneMapper(device, this.#meter.exposure, !isPainted);
  }

  resize(width: number, height: number): void {
    for (const part of [this.#occlusion, this.#temporalFilter, this.#bloom, this.#flare]) {
      part?.resize(width, height);
    }
  }

  draw(exposed: ExposedFrame, airlight: Texture | null, target: WebGLRenderTarget | null): void {
    const { device: { timer }, camera, light } = this.#options;
    const { focus, exposure = 0, sinceS, effects } = exposed;
    timer.begin("occlusion");
    const occlusion = effects >= LEAST_EFFECTS.occlusion ? this.#occlusion?.draw() : undefined;
    timer.begin("anti-aliasing");
    const steady = this.#temporalFilter.draw(exposed, occlusion ?? null, airlight);
    timer.begin("exposure");
    const night = light.night.value * (1 - light.eyeCover.value);
    this.#meter.draw(steady, night, sinceS, exposure);
    timer.begin("bloom");
    const glow = effects >= LEAST_EFFECTS.bloom ? this.#bloom.draw() : null;
    timer.begin("lens flare");
    const sunDirection = light.sunLight.value.x > 0 ? light.sunDirection.value : undefined;
    const flare = effects >= LEAST_EFFECTS.flare ? this.#flare.draw(camera, sunDirection) : null;
    timer.begin("tone mapping");
    const focused = focus
      ? this.#depthOfField.draw(steady, focus, camera.fov, this.#temporalFilter.spare)
      : steady;
    this.#toneMapper.draw(focused, glow, flare, target);
  }

  dispose(): void {
    const parts = [
      this.#occlusion,
      this.#temporalFilter,
      this.#meter,
      this.#depthOfField,
      this.#bloom,
      this.#flare,
      this.#toneMapper,
    ];
    for (const part of parts) part?.dispose();
  }
}
