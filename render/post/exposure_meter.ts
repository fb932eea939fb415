import { HalfFloatType, type IUniform, NearestFilter, type Texture, Vector2 } from "three";
import { lerp } from "../../geometry/mod.ts";
import type { GraphicsDevice } from "../gpu/graphics_device.ts";
import { adaptedShare, DARKNESS_S, DAZZLE_S } from "../light/eye_adaptation.ts";
import { screenMaterial, screenTarget } from "./screen_pass.ts";

/** The picture is metered in this many zones each way. */
const ZONES = 12;
/** How far the exposure may open up and close down. Night is left looking like night. */
const MOST_STOPS = 0.9;
const MOST_STOPS_AT_NIGHT = 0.5;
const LEAST_STOPS = -0.8;

const MEASURE = /* glsl */ `
uniform sampler2D frame;
const int TAPS = 5;
// Neither a black corner nor a lamp says how well lit a place is.
const float DARKEST = 0.012;
const float BRIGHTEST = 4.0;

void main() {
  float sum = 0.0;
  for (int tap = 0; tap < TAPS * TAPS; tap++) {
    vec2 place = (floor(gl_FragCoord.xy) + (vec2(tap % TAPS, tap / TAPS) + 0.5) / float(TAPS)) / ${ZONES}.0;
    sum += sqrt(clamp(dot(textureLod(frame, place, 0.0).rgb, vec3(0.25, 0.65, 0.1)), DARKEST, BRIGHTEST));
  }
  gl_FragColor = vec4(sum / float(TAPS * TAPS), 0, 0, 1);
}`;

const ADAPT = /* glsl */ `
uniform sampler2D zones, earlier;
// The least and the most stops; and the share of the way that it goes in this frame, closing and opening.
uniform vec2 range, pace;
uniform float addedStops;
// A picture whose light is between these is left as it is. Any other is brought only part of the way.
const float DIM = 0.155;
const float BRIGHT = 0.42;
const float CORRECTION = 0.55;

void main() {
  vec2 sum = vec2(0);
  ivec2 count = textureSize(zones, 0);
  for (int zone = 0; zone < count.x * count.y; zone++) {
    ivec2 at = ivec2(zone % count.x, zone / count.x);
    // It is weighted to where a driver looks: the middle, and a little above.
    vec2 aside = (vec2(at) + 0.5) / ${ZONES}.0 - vec2(0.5, 0.56);
    sum += vec2(texelFetch(zones, at, 0).r, 1) * exp(-9.0 * dot(aside, aside));
  }
  float light = sum.x * sum.x / (sum.y * sum.y) + 1e-4;
  float wanted = clamp(CORRECTION * log2(clamp(light, DIM, BRIGHT) / light), range.x, range.y);
  // One half float is too coarse for a frame's step, so the stops are kept as a sum of two.
  vec2 kept = texelFetch(earlier, ivec2(0), 0).gb;
  float stops = kept.x + kept.y;
  stops = pace.y == 1.0 ? wanted : mix(stops, wanted, wanted < stops ? pace.x : pace.y);
  float coarse = round(stops * 32.0) / 32.0;
  gl_FragColor = vec4(exp2(stops + addedStops), coarse, stops - coarse, 1);
}`;

/** For a shader that has the meter's `exposure`: what the frame's light is to be multiplied by. */
export const EXPOSURE_GLSL: string = /* glsl */ `
uniform sampler2D exposure;
float exposureGain() {
  return texelFetch(exposure, ivec2(0), 0).r;
}
`;

/** Meters each frame and follows it as an eye would, all on the graphics card. */
export class ExposureMeter {
  readonly exposure: IUniform<Texture | null> = { value: null };
  readonly #device: GraphicsDevice;
  readonly #isFixed: boolean;
  readonly #zones = screenTarget(HalfFloatType, { minFilter: NearestFilter });
  readonly #results = [screenTarget(HalfFloatType), screenTarget(HalfFloatType)];
  readonly #uniforms = {
    frame: { value: null as Texture | null },
    zones: { value: this.#zones.texture },
    earlier: { value: null as Texture | null },
    range: { value: new Vector2() },
    pace: { value: new Vector2() },
    addedStops: { value: 0 },
  };
  readonly #measure = screenMaterial(MEASURE, this.#uniforms);
  readonly #adapt = screenMaterial(ADAPT, this.#uniforms);

  /** If it `isFixed`, only a photographer changes the exposure. */
  constructor(device: GraphicsDevice, isFixed: boolean) {
    this.#device = device;
    this.#isFixed = isFixed;
    this.#zones.setSize(ZONES, ZONES);
  }

  /** `night` is 1 in the open by night. After `Infinity` seconds it has settled. */
  draw(frame: Texture, night: number, sinceS: number, addedStops: number): void {
    const uniforms = this.#uniforms;
    const [result, earlier] = this.#results.reverse();
    uniforms.frame.value = frame;
    uniforms.earlier.value = earlier!.texture;
    uniforms.pace.value.set(adaptedShare(sinceS, DAZZLE_S), adaptedShare(sinceS, DARKNESS_S));
    uniforms.addedStops.value = addedStops;
    if (!this.#isFixed) {
      uniforms.range.value.set(LEAST_STOPS, lerp(MOST_STOPS, MOST_STOPS_AT_NIGHT, night));
      this.#device.drawFullscreen(this.#measure, this.#zones);
    }
    this.#device.drawFullscreen(this.#adapt, result!);
    this.exposure.value = result!.texture;
  }

  dispose(): void {
    for (const part of [this.#zones, ...this.#results, this.#measure, this.#adapt]) part.dispose();
  }
}
