import {
  Matrix3,
  type PerspectiveCamera,
  type ShaderMaterial,
  type Texture,
  Vector2,
  type WebGLRenderTarget,
} from "three";
import { RADIANS_PER_DEGREE } from "../../geometry/mod.ts";
import type { GraphicsDevice } from "../gpu/graphics_device.ts";
import { screenMaterial, screenTarget } from "../post/screen_pass.ts";
import type { LightUniforms } from "../shading/light_uniforms.ts";
import { HAZE_BLUR_GLSL, HAZE_GLSL } from "./haze_glsl.ts";
import type { LightFrame } from "./light_frame.ts";

/** It is drawn at half the frame's size, and never higher than this. */
const MOST_HEIGHT_PX = 480;
/** How much a metre of air scatters: in a tunnel that the eye is not in, on a clear night, and in rain or snow. */
const UNKNOWN_TUNNEL_PER_M = 0.005;
const NIGHT_PER_M = 0.0012;
const FOUL_PER_M = 0.007;
/** The air of one room gives way to the next one's in about this time. */
const CHANGE_S = 1.2;

/** The light in the air: shafts, the cones of headlights, and the glow round lamps and stations. */
export class LitHaze {
  readonly #device: GraphicsDevice;
  readonly #marched: WebGLRenderTarget;
  readonly #blurred: WebGLRenderTarget;
  readonly #march: ShaderMaterial;
  readonly #blur: ShaderMaterial;
  readonly #rays = new Matrix3();
  readonly #thickness = new Vector2();
  #roomPerM = 0;

  /** `depth` is the frame's. */
  constructor(device: GraphicsDevice, uniforms: LightUniforms, depth: Texture) {
    this.#device = device;
    this.#marched = screenTarget(device.hdrType);
    this.#blurred = screenTarget(device.hdrType);
    this.#march = screenMaterial(HAZE_GLSL, {
      ...uniforms,
      depth: { value: depth },
      rays: { value: this.#rays },
      thickness: { value: this.#thickness },
    });
    this.#blur = screenMaterial(HAZE_BLUR_GLSL, {
      depth: { value: depth },
      haze: { value: this.#marched.texture },
    });
  }

  resize(width: number, height: number): void {
    const share = Math.min(0.5, MOST_HEIGHT_PX / height);
    for (const target of [this.#marched, this.#blurred]) {
      target.setSize(Math.ceil(width * share), Math.ceil(height * share));
    }
  }

  /** Says whether there is any to draw. */
  update({ room, darkness, isAfresh, frameData: { weather, elapsedS } }: LightFrame): boolean {
    const change = isAfresh || elapsedS === 0 ? 1 : 1 - Math.exp(-elapsedS / CHANGE_S);
    this.#roomPerM += ((room?.hazePerM ?? UNKNOWN_TUNNEL_PER_M) - this.#roomPerM) * change;
    this.#thickness.set(this.#roomPerM, weather === "dry" ? NIGHT_PER_M : FOUL_PER_M)
      .multiplyScalar(darkness);
    return darkness > 0;
  }

  /** Gives the light that is to be added to the frame, and in its alpha what the frame is to be multiplied by. */
  draw({ fov, aspect, matrixWorld }: PerspectiveCamera): Texture {
    const top = Math.tan((fov * RADIANS_PER_DEGREE) / 2);
    const { elements } = this.#rays.setFromMatrix4(matrixWorld);
    for (let at = 0; at < 9; at++) elements[at]! *= at < 3 ? top * aspect : at < 6 ? top : -1;
    this.#device.drawFullscreen(this.#march, this.#marched);
    this.#device.drawFullscreen(this.#blur, this.#blurred);
    return this.#blurred.texture;
  }

  dispose(): void {
    for (const part of [this.#marched, this.#blurred, this.#march, this.#blur]) part.dispose();
  }
}
