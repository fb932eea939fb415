// @ts-types="./n8ao.d.ts"
import { N8AOPostPass } from "n8ao";
import {
  type DepthTexture,
  type PerspectiveCamera,
  RedFormat,
  Scene,
  type Texture,
  UnsignedByteType,
} from "three";
import type { GraphicsDevice } from "../gpu/graphics_device.ts";
import { screenTarget } from "./screen_pass.ts";

/**
 * How far it looks for what occludes, as a share of the picture's height. So it finds the foot of a
 * switch on the desk, and of a building across the river, in the same depth buffer.
 */
const RADIUS = 0.14;
/** What stands more than about this many radii in front of a surface does not shade it. */
const FALLOFF = 0.45;
const INTENSITY = 5.5;
/** It works at half size, which must be a pixel at least. */
const LEAST_PX = 2;

/** How much of the ambient light reaches each pixel, from the depth buffer alone. */
export class AmbientOcclusion {
  readonly #device: GraphicsDevice;
  readonly #pass: N8AOPostPass;
  /** The pass would shade this, and takes its format from it. */
  readonly #blank = screenTarget(UnsignedByteType, { format: RedFormat });
  readonly #target = screenTarget(UnsignedByteType, { format: RedFormat });

  /** It keeps depths in whole floats. */
  static isPossible({ renderer }: GraphicsDevice): boolean {
    return renderer.extensions.has("EXT_color_buffer_float");
  }

  constructor(
    device: GraphicsDevice,
    camera: PerspectiveCamera,
    depth: DepthTexture,
    samples: number,
  ) {
    this.#device = device;
    this.#pass = new N8AOPostPass(new Scene(), camera, LEAST_PX, LEAST_PX);
    this.#pass.autoDetectTransparency = false;
    this.#pass.setDepthTexture(depth);
    this.#pass.setDisplayMode("AO");
    Object.assign(this.#pass.configuration, {
      aoSamples: samples,
      denoiseSamples: 8,
      denoiseRadius: 10,
      distanceFalloff: FALLOFF,
      gammaCorrection: false,
      halfRes: true,
      intensity: INTENSITY,
      screenSpaceRadius: true,
    });
  }

  resize(width: number, height: number): void {
    this.#pass.configuration.aoRadius = RADIUS * height;
    this.#pass.setSize(Math.max(width, LEAST_PX), Math.max(height, LEAST_PX));
    this.#target.setSize(width, height);
  }

  draw(): Texture {
    this.#pass.render(this.#device.renderer, this.#blank, this.#target);
    return this.#target.texture;
  }

  dispose(): void {
    for (const part of [this.#pass, this.#blank, this.#target]) part.dispose();
  }
}
