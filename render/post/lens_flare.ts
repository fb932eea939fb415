import {
  HalfFloatType,
  type PerspectiveCamera,
  type ShaderMaterial,
  type Texture,
  Vector3,
} from "three";
import type { GraphicsDevice } from "../gpu/graphics_device.ts";
import { FLARE_GLSL, FLARE_VERTEX } from "./flare_glsl.ts";
import { screenMaterial, screenTarget } from "./screen_pass.ts";

/** The part of the sun's disc in which it is looked for. */
const SUN_RAD = 0.009;
const MOST_ROWS = 300;

/** The sun's star and its ghosts, and a faint streak and ghosts from the brightest lamps. */
export class LensFlare {
  readonly #device: GraphicsDevice;
  readonly #uniforms = { sun: { value: new Vector3() }, aspect: { value: 1 } };
  readonly #material: ShaderMaterial;
  readonly #target = screenTarget(HalfFloatType);

  constructor(device: GraphicsDevice, frame: Texture, glow: Texture) {
    this.#device = device;
    this.#material = screenMaterial(FLARE_GLSL, {
      ...this.#uniforms,
      frame: { value: frame },
      glow: { value: glow },
    });
    this.#material.vertexShader = FLARE_VERTEX;
  }

  resize(width: number, height: number): void {
    const shrink = Math.max(2, height / MOST_ROWS);
    this.#target.setSize(Math.ceil(width / shrink), Math.ceil(height / shrink));
    this.#uniforms.aspect.value = width / height;
  }

  /** With no `sunDirection`, only lamps flare. */
  draw(camera: PerspectiveCamera, sunDirection: Vector3 | undefined): Texture {
    const sun = this.#uniforms.sun.value.set(0, 0, 0);
    if (sunDirection) sun.copy(sunDirection).transformDirection(camera.matrixWorldInverse);
    if (sun.z < 0) {
      sun.applyMatrix4(camera.projectionMatrix).addScalar(1).divideScalar(2);
      sun.z = (SUN_RAD * camera.projectionMatrix.elements[5]) / 2;
    } else sun.set(0, 0, 0);
    this.#device.drawFullscreen(this.#material, this.#target);
    return this.#target.texture;
  }

  dispose(): void {
    this.#material.dispose();
    this.#target.dispose();
  }
}
