import {
  type IUniform,
  type ShaderMaterial,
  type Texture,
  Vector2,
  type WebGLRenderTarget,
} from "three";
import type { GraphicsDevice } from "../gpu/graphics_device.ts";
import { screenMaterial, screenTarget } from "../post/screen_pass.ts";
import { type AtlasShelf, LIGHT_ATLAS_PX, slotCornerPx } from "../shading/light_atlas_glsl.ts";
import type { LightUniforms } from "../shading/light_uniforms.ts";

const COPY = /* glsl */ `
uniform sampler2D picture;
uniform vec2 inset;
void main() {
  vec4 texel = texture(picture, mix(inset, 1.0 - inset, vUv));
  gl_FragColor = vec4(texel.rgb * texel.a, 1.0);
}`;

/** Gives out the slots of the light atlas, and draws into them. */
export class LightAtlas {
  readonly #device: GraphicsDevice;
  readonly #target: WebGLRenderTarget;
  readonly #picture: IUniform<Texture | null> = { value: null };
  readonly #inset = new Vector2();
  readonly #copy = screenMaterial(COPY, { picture: this.#picture, inset: { value: this.#inset } });
  /** For each shelf, the slot of all that it holds, with the last asked for last. */
  readonly #slots = new Map<AtlasShelf, Map<unknown, number>>();

  constructor(device: GraphicsDevice, uniforms: LightUniforms) {
    this.#device = device;
    this.#target = screenTarget(device.hdrType);
    this.#target.setSize(LIGHT_ATLAS_PX, LIGHT_ATLAS_PX);
    uniforms.lightAtlas.value = this.#target.texture;
  }

  /** What it held may be gone. */
  reset(): void {
    this.#slots.clear();
    this.#device.renderer.initRenderTarget(this.#target);
  }

  /** The slot of a picture, which takes that of the one least lately asked for if the shelf is full. */
  slotOf(shelf: AtlasShelf, picture: Texture): number {
    if (!this.#slots.has(shelf)) this.#slots.set(shelf, new Map());
    const slots = this.#slots.get(shelf)!;
    let slot = slots.get(picture);
    if (slot === undefined) {
      const [oldest] = slots;
      slot = slots.size < shelf.slots ? slots.size : oldest![1];
      if (slots.size === shelf.slots) slots.delete(oldest![0]);
      this.#picture.value = picture;
      // A picture that repeats must not take in its far edge.
      this.#inset.set(1 / shelf.widthPx, 0.5 / shelf.heightPx);
      this.draw(this.#copy, shelf, slot);
    }
    slots.delete(picture);
    slots.set(picture, slot);
    return slot;
  }

  draw(material: ShaderMaterial, shelf: AtlasShelf, slot: number): void {
    this.#target.viewport.set(...slotCornerPx(shelf, slot), shelf.widthPx, shelf.heightPx);
    this.#device.drawFullscreen(material, this.#target);
  }

  dispose(): void {
    this.#target.dispose();
    this.#copy.dispose();
  }
}
