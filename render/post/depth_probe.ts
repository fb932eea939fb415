import { type ShaderMaterial, type Texture, UnsignedByteType, Vector2 } from "three";
import type { Point } from "../../geometry/mod.ts";
import type { GraphicsDevice } from "../gpu/graphics_device.ts";
import { AHEAD_GLSL } from "../shading/depth_range.ts";
import { screenMaterial, screenTarget } from "./screen_pass.ts";

const MILLIMETRES_PER_METRE = 1000;

/** Bytes are all that every graphics card will give back, so three of them carry the millimetres. */
const PROBE = /* glsl */ `
uniform highp sampler2D depth;
uniform vec2 place;
${AHEAD_GLSL}
void main() {
  int aheadMm = int(aheadMOf(texture(depth, place).r) * ${MILLIMETRES_PER_METRE}.0);
  gl_FragColor = vec4(vec3(ivec3(aheadMm, aheadMm >> 8, aheadMm >> 16) & 255) / 255.0, 1.0);
}`;

/** Reads one point of the last frame's depth. It waits for the graphics card, so it is not for every frame. */
export class DepthProbe {
  readonly #device: GraphicsDevice;
  readonly #place = new Vector2();
  readonly #target = screenTarget(UnsignedByteType);
  readonly #material: ShaderMaterial;

  constructor(device: GraphicsDevice, depth: Texture) {
    this.#device = device;
    this.#material = screenMaterial(PROBE, {
      depth: { value: depth },
      place: { value: this.#place },
    });
  }

  draw(): void {
    this.#device.drawFullscreen(this.#material, this.#target);
  }

  /** The place is in shares of the picture, from its top left. */
  aheadMAt([across, down]: Point): number {
    const bytes = new Uint8Array(4);
    this.#place.set(across, 1 - down);
    this.draw();
    this.#device.renderer.readRenderTargetPixels(this.#target, 0, 0, 1, 1, bytes);
    return (bytes[0]! | bytes[1]! << 8 | bytes[2]! << 16) / MILLIMETRES_PER_METRE;
  }

  dispose(): void {
    this.#target.dispose();
    this.#material.dispose();
  }
}
