import { type BufferGeometry, LinearFilter, Mesh, ShaderMaterial, Texture } from "three";
import { lerp, scale, type Vector } from "../../geometry/mod.ts";
import type { Daylight } from "../light/daylight.ts";
import { linearColour } from "../light/linear_colour.ts";
import { LIGHT_GLSL } from "../shading/light_glsl.ts";
import type { LightUniforms } from "../shading/light_uniforms.ts";
import type { TextureImage } from "../textures/load_image.ts";
import { meanColour } from "../textures/mean_colour.ts";
import { BACKDROP_GLSL } from "./backdrop_glsl.ts";
import type { Backdrops } from "./backdrops.ts";
import { billowMap } from "./billow_map.ts";
import { CLOUD_GLSL } from "./cloud_glsl.ts";
import { vertexSky } from "./vertex_sky.ts";

const LEAST_CLOUD_DETAIL = 0.4;

const VERTEX = /* glsl */ `
uniform float distanceM;
varying vec3 vDirection;
void main() {
  vDirection = vec3(position.x / projectionMatrix[0][0], position.y / projectionMatrix[1][1], -1.0) * mat3(viewMatrix);
  // At a distance, it hides whatever is beyond.
  float depth = distanceM > 0.0 ? projectionMatrix[3][2] / distanceM - projectionMatrix[2][2] : 1.0;
  gl_Position = vec4(position.xy, depth, 1.0);
}`;

const FRAGMENT = /* glsl */ `
${LIGHT_GLSL}
${CLOUD_GLSL}
uniform sampler2D box;
uniform float dayGain;
varying vec3 vDirection;

// A line's fog lies on the sky as on a thing this far off at the horizon, and as on one half as far overhead.
const float FOGGED_SKY_M = 600.0;
#ifdef BACKDROPS
${BACKDROP_GLSL}
#endif

// North is in the middle of a panorama, and is the second face of a cross.
vec2 placeOnBox(vec3 direction) {
#ifdef CROSS
  vec3 size = abs(direction);
  float most = max(size.x, max(size.y, size.z));
  vec3 at = direction / most * 0.498;
  vec2 place = size.y == most ? vec2(1.5 + at.x, direction.y > 0.0 ? 2.5 + at.z : 0.5 - at.z)
    : size.x == most ? vec2(direction.x > 0.0 ? 2.5 + at.z : 0.5 - at.z, 1.5 + at.y)
    : vec2(direction.z < 0.0 ? 1.5 + at.x : 3.5 - at.x, 1.5 + at.y);
  return place / vec2(4, 3);
#else
  return vec2(atan(direction.x, -direction.z) / 6.283185, asin(clamp(direction.y, -1.0, 1.0)) / 3.141593) + 0.5;
#endif
}

float starTowards(vec3 direction) {
  vec3 cell = floor(direction * 150.0);
  float chance = fract(sin(dot(cell, vec3(12.9898, 78.233, 37.719))) * 43758.5453);
  float star = step(0.992, chance) * (1.0 - smoothstep(0.0, 0.3, distance(direction * 150.0, cell + 0.5)));
  return star * max(0.0, 0.5 - 25.0 * zenith.g) * max(direction.y, 0.0);
}

// Between a low sun's orange and the blue above it, the sky is a pale yellow and then green.
vec3 twilightTowards(vec3 direction, float sunward) {
  float up = max(direction.y, 0.0);
  float facing = 0.5 + 0.5 * sunward;
  float band = smoothstep(0.0, 0.1, up) * exp(-3.5 * up);
  return vec3(-0.02, 0.15, 0.1) * (max(sunGlow.r - sunGlow.g, 0.0) * band * (0.15 + facing * facing * facing));
}

vec3 weatherTowards(vec3 direction, Clouds clouds) {
  float sunward = dot(direction, sunDirection);
  vec3 light = skyTowards(direction) + starTowards(direction);
#if CLOUD_STEPS > 0
  light += twilightTowards(direction, sunward);
  light = mix(light, horizon + 0.5 * sunOnClouds(sunward), cirrusTowards(direction));
#endif
  float disc = 45.0 * smoothstep(0.9999, 0.99994, sunward) * (1.0 - clouds.cover) * (1.0 - clouds.cover);
  float aureole = 0.7 / (1.0 + 420.0 * (1.0 - sunward));
  light += (sunLight + sunGlow * smoothstep(-0.004, 0.0, direction.y)) * (disc + aureole);
  return mix(light, cloudLight(clouds, sunward), clouds.cover);
}

void main() {
  vec3 direction = normalize(vDirection);
#ifdef BOXED
  Clouds clouds = Clouds(0.0, 0.0, 0.0);
  vec3 light = lightShownAs(0.97 * textureLod(box, placeOnBox(direction), 0.0).rgb) * dayGain;
#else
  Clouds clouds = cloudsTowards(direction);
  vec3 light = weatherTowards(direction, clouds);
#endif
  // Haze lies in a layer this deep, so that fog hides the sky and a clear day does not.
  float haze = 1.0 - exp(-hazePerM * 70.0 / max(direction.y, 0.001));
  light = mix(light, skyTowards(vec3(direction.x, 0.3 * direction.y, direction.z)), haze);
#ifdef BACKDROPS
  light = lightShownAs(overBackdrops(toneMap(light), direction, vec2(clouds.cover, clouds.sunlit)));
#endif
  vec3 colour = foggedToFrame(light, fogColour, fogAt(direction * FOGGED_SKY_M / (1.0 + max(direction.y, 0.0))));
  gl_FragColor = vec4(isFrameShown ? colour + ditherAt(gl_FragCoord.xy) : colour, 1.0);
}`;

function isCross({ width, height }: TextureImage): boolean {
  return width / height < 1.6;
}

/** The colours that a skybox gives to haze, reflections and shade. */
export function skyboxColours(image: TextureImage): Partial<Daylight> {
  const meanOf = (...part: [number, number, number, number]): Vector =>
    linearColour(meanColour(image, part).colour);
  const zenith = isCross(image) ? meanOf(0.25, 0, 0.25, 0.33) : meanOf(0, 0, 1, 0.3);
  const horizon = meanOf(0, 0.46, 1, 0.04);
  const skyLight = scale(
    zenith.map((part, order) => part + horizon[order]!) as unknown as Vector,
    0.35,
  );
  return { zenith, horizon, skyLight, sunGlow: [0, 0, 0] };
}

interface SkyOptions {
  readonly box?: TextureImage;
  readonly backdrops?: Backdrops;
  readonly distanceM?: number;
  readonly cloudSteps: number;
}

/** All that lies behind the land: clouds, sun and stars, or a pack's skybox, and its backdrops. */
export class SkyDome {
  readonly mesh: Mesh<BufferGeometry, ShaderMaterial>;
  readonly #isDome: boolean;
  readonly #box: Texture | undefined;
  readonly #billows: Texture | undefined;

  constructor(
    fullscreenTriangle: BufferGeometry,
    light: LightUniforms,
    noise: Texture,
    { box, backdrops, distanceM = 0, cloudSteps }: SkyOptions,
  ) {
    this.#box = box &&
      Object.assign(new Texture(box), {
        generateMipmaps: false,
        minFilter: LinearFilter,
        needsUpdate: true,
      });
    this.#billows = cloudSteps > 0 ? billowMap() : undefined;
    const material = new ShaderMaterial({
      uniforms: {
        ...light,
        ...backdrops?.uniforms,
        distanceM: { value: distanceM },
        noise: { value: noise },
        billows: { value: this.#billows },
        box: { value: this.#box },
        cloud: { value: 0 },
        cloudDetail: { value: 1 },
        dayGain: { value: 1 },
      },
      defines: {
        BACKDROPS: backdrops !== undefined,
        CLOUD_STEPS: cloudSteps,
        BOXED: box !== undefined,
        CROSS: box !== undefined && isCross(box),
      },
      vertexShader: VERTEX,
      fragmentShader: FRAGMENT,
      depthWrite: distanceM > 0,
    });
    this.#isDome = cloudSteps === 0 && !box && !backdrops;
    this.mesh = this.#isDome
      ? vertexSky(material.uniforms)
      : new Mesh(fullscreenTriangle, material);
    this.mesh.frustumCulled = false;
  }

  /** With fewer `effects`, the clouds are crossed in fewer steps. */
  update({ cloud, dayGain }: { cloud: number; dayGain: number }, effects: number): void {
    this.mesh.material.uniforms.cloudDetail!.value = lerp(LEAST_CLOUD_DETAIL, 1, effects);
    this.mesh.material.uniforms.cloud!.value = cloud;
    this.mesh.material.uniforms.dayGain!.value = dayGain;
  }

  dispose(): void {
    this.mesh.material.dispose();
    if (this.#isDome) this.mesh.geometry.dispose();
    this.#box?.dispose();
    this.#billows?.dispose();
  }
}
