import { HalfFloatType, type IUniform, type ShaderMaterial, type Texture } from "three";
import type { ScreenPass } from "../../packs/mod.ts";
import type { GraphicsDevice } from "../gpu/graphics_device.ts";
import type { AssetAccess } from "../inputs/asset_access.ts";
import type { FrameData } from "../inputs/frame_data.ts";
import { EffectChain, type EffectChainOptions } from "./effect_chain.ts";
import { type ExposedFrame, WARM_UP_FRAME } from "./exposed_frame.ts";
import { FrameTarget } from "./frame_target.ts";
import { PackPasses } from "./pack_passes.ts";
import { screenMaterial } from "./screen_pass.ts";

export interface PostOptions extends EffectChainOptions {
  readonly screenPasses: readonly ScreenPass[];
  readonly warn: AssetAccess["warn"];
}

const COPY = /* glsl */ `
uniform sampler2D frame;
void main() {
  gl_FragColor = vec4(texture(frame, vUv).rgb, 1.0);
}`;

/** Takes the frame to the screen: through the effect chain if it holds light, and then through the pack's own passes. */
export class PostProcess {
  readonly frame: FrameTarget;
  /** Light in the air between the eye and the frame: its colour is added, and its alpha is what it lets through. */
  readonly airlight: IUniform<Texture | null> = { value: null };
  readonly #device: GraphicsDevice;
  readonly #effectChain: EffectChain | undefined;
  readonly #packPasses: PackPasses;
  readonly #copy: ShaderMaterial;

  constructor(options: PostOptions) {
    const { device, light, screenPasses, warn } = options;
    this.#device = device;
    this.frame = new FrameTarget(device);
    if (device.hdrType === HalfFloatType) this.#effectChain = new EffectChain(this.frame, options);
    this.#packPasses = new PackPasses(device, screenPasses, this.frame.depth, light, warn);
    this.#copy = screenMaterial(COPY, { frame: { value: this.frame.target.texture } });
  }

  /** Whether the frame holds linear light. Without float targets it holds the screen's colours. */
  get isLinear(): boolean {
    return this.#effectChain !== undefined;
  }

  resize(width: number, height: number): void {
    for (const part of [this.frame, this.#effectChain, this.#packPasses]) {
      part?.resize(width, height);
    }
  }

  warmUp(): void {
    this.#packPasses.choose(undefined);
    this.#finish(WARM_UP_FRAME);
  }

  /** A frame that is drawn again, with no time between, owes nothing to the one before. */
  present(frameData: FrameData, isCut: boolean): void {
    const { camera, trains, followed, weather, focus, exposure, elapsedS, effects = 1 } = frameData;
    const sinceS = isCut || elapsedS === 0 ? Infinity : elapsedS;
    this.#packPasses.choose(frameData.variables);
    this.#finish({ camera, trains, followed, weather, focus, exposure, sinceS, effects });
  }

  dispose(): void {
    for (const part of [this.frame, this.#effectChain, this.#packPasses, this.#copy]) {
      part?.dispose();
    }
  }

  #finish(exposed: ExposedFrame): void {
    const target = this.#packPasses.input;
    if (this.#effectChain) this.#effectChain.draw(exposed, this.airlight.value, target);
    else this.#device.drawFullscreen(this.#copy, target);
    this.#packPasses.draw();
  }
}
