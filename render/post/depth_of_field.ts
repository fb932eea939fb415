import {
  type DepthTexture,
  type ShaderMaterial,
  type Texture,
  Vector2,
  type WebGLRenderTarget,
} from "three";
import { RADIANS_PER_DEGREE } from "../../geometry/mod.ts";
import type { GraphicsDevice } from "../gpu/graphics_device.ts";
import type { FrameData } from "../inputs/frame_data.ts";
import { AHEAD_GLSL } from "../shading/depth_range.ts";
import { screenMaterial } from "./screen_pass.ts";

type LensFocus = NonNullable<FrameData["focus"]>;

/** That of a large-format camera, whose depth of field is shallow even at a wide angle. */
const FILM_HEIGHT_M = 0.1;
/** The widest that a point is spread, as a radius in heights of the picture. */
const MOST_BLUR = 0.022;
const TAPS = 160;

const FRAGMENT = /* glsl */ `
uniform sampler2D frame, depth;
// How far ahead the focus is, and the blur of a thing at infinity.
uniform vec2 lens;
${AHEAD_GLSL}
// Were it a constant, Direct3D would unroll the loop, and be slow to compile it.
uniform int taps;

// Below 0 in front of the focus.
float blurAt(vec2 place) {
  return clamp(lens.y * (1.0 - lens.x / aheadMOf(textureLod(depth, place, 0.0).r)), -${MOST_BLUR}, ${MOST_BLUR});
}

// Outwards along a spiral, a pixel counts if its own blur reaches this one.
void main() {
  vec2 size = vec2(textureSize(frame, 0));
  vec2 perHeight = vec2(size.y / size.x, 1);
  float own = blurAt(vUv);
  float soft = 0.5 / size.y;
  float start = 6.2832 * fract(52.98292 * fract(dot(gl_FragCoord.xy, vec2(0.06711056, 0.00583715))));
  vec3 mean = textureLod(frame, vUv, 0.0).rgb;
  for (int tap = 1; tap <= taps; tap++) {
    float share = float(tap) / float(taps);
    float turn = start + 2.39996 * float(tap);
    float radius = soft + ${MOST_BLUR} * share * inversesqrt(sqrt(share));
    vec2 place = vUv + radius * vec2(cos(turn), sin(turn)) * perHeight;
    float blur = blurAt(place);
    // What is behind does not spread over a sharper thing in front.
    float reach = blur > own ? min(abs(blur), 2.0 * abs(own)) : abs(blur);
    mean = mix(mean, textureLod(frame, place, 0.0).rgb, smoothstep(-soft, soft, reach - radius) / float(tap + 1));
  }
  gl_FragColor = vec4(mean, 1.0);
}`;

/** The radius to which a thin lens spreads a point at infinity, in heights of the picture. */
export function blurAtInfinity(
  { distanceM, aperture }: LensFocus,
  fieldOfViewDeg: number,
): number {
  const focalM = FILM_HEIGHT_M / 2 / Math.tan((fieldOfViewDeg * RADIANS_PER_DEGREE) / 2);
  const diameterM = (focalM * focalM) / (aperture * Math.max(distanceM - focalM, focalM));
  return diameterM / 2 / FILM_HEIGHT_M;
}

/** Blurs what is out of focus. It is for photographs, and too slow for every frame of a drive. */
export class DepthOfField {
  readonly #device: GraphicsDevice;
  readonly #uniforms = { frame: { value: null as Texture | null }, lens: { value: new Vector2() } };
  readonly #material: ShaderMaterial;

  constructor(device: GraphicsDevice, depth: DepthTexture) {
    this.#device = device;
    this.#material = screenMaterial(FRAGMENT, {
      ...this.#uniforms,
      depth: { value: depth },
      taps: { value: TAPS },
    });
  }

  draw(
    frame: Texture,
    focus: LensFocus,
    fieldOfViewDeg: number,
    target: WebGLRenderTarget,
  ): Texture {
    this.#uniforms.frame.value = frame;
    this.#uniforms.lens.value.set(focus.distanceM, blurAtInfinity(focus, fieldOfViewDeg));
    this.#device.drawFullscreen(this.#material, target);
    return target.texture;
  }

  dispose(): void {
    this.#material.dispose();
  }
}
