import { BEAM_GLSL } from "../shading/beam_glsl.ts";
import { AHEAD_GLSL } from "../shading/depth_range.ts";
import { LIGHT_ATLAS_GLSL } from "../shading/light_atlas_glsl.ts";
import { LIGHT_GLSL } from "../shading/light_glsl.ts";
import { PROBE_GLSL } from "../shading/probe_glsl.ts";
import { SHADOW_GLSL } from "../shading/shadow_glsl.ts";

/** Steps along each ray from the eye, and gives the light that the air sends back along it, and what the air lets through. */
export const HAZE_GLSL: string = /* glsl */ `
${LIGHT_GLSL}${SHADOW_GLSL}${LIGHT_ATLAS_GLSL}${BEAM_GLSL}${PROBE_GLSL}${AHEAD_GLSL}
uniform highp sampler2D depth;
// From the screen, whose edges are at -1 and 1, to a ray that goes a metre ahead.
uniform mat3 rays;
// How much a metre of air scatters under a roof, and in the open.
uniform vec2 thickness;

const float STEPS = 12.0;
const float REACH_M = 190.0;
// Each pixel of a square of 4 by 4 starts at its own share of a step, and the blur then joins them.
const mat4 STARTS = mat4(0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5);

// Dust sends most light on nearly as it came, so a lamp that faces the eye has the brightest haze.
float scatteredAt(float cosine) {
  float spread = 1.36 - 1.2 * cosine;
  return 0.04 + 0.11 / (spread * sqrt(spread));
}

vec3 lightOfAir(vec3 point, vec3 ray, Lamplight lamps) {
  // It is brightest close to a lamp, where the grid is too coarse to hold all the light.
  vec3 light = lamps.light * (0.03 + 0.26 * min(lamps.light.g, 2.5)) * (1.0 + 0.5 * dot(ray, lamps.direction));
  for (int beam = 0; beam < beamCount; beam++) {
    vec3 toLamp;
    light += min(beamAt(beam, point, vec3(0), toLamp), 4.0) * scatteredAt(dot(ray, toLamp));
  }
  if (lamps.roofed * lamps.daylight > 0.0) {
    float sunny = sunLight == vec3(0) ? 0.0 : smoothstep(0.02, 0.2, lamps.daylight) * sunAt(point);
    light += lamps.roofed * (0.7 * lamps.daylight * skyLight + sunny * sunLight * (0.3 + 0.4 * scatteredAt(dot(ray, sunDirection))));
  }
  return light;
}

void main() {
  vec3 ray = rays * vec3(2.0 * vUv - 1.0, 1.0);
  float endM = min(aheadMOf(texture(depth, vUv).r) * length(ray), REACH_M);
  ray = normalize(ray);
  // The air within the eye's own vehicle is clear.
  Probe cabin = probeFor(CABIN_PROBE, vec3(0));
  float startM = cabin.high.x > 0.0 ? metresToWall(cabin, ray * cabin.axes) + 0.3 : 0.0;
  float lengthM = max(endM - startM, 0.0);
  ivec2 pixel = ivec2(gl_FragCoord.xy) & 3;
  float start = (STARTS[pixel.x][pixel.y] + 0.5) / 16.0;

  vec3 light = vec3(0);
  float through = 1.0;
  for (float count = 0.0; count < STEPS && lengthM > 0.0; count++) {
    // Steps grow with distance.
    float along = (count + start) / STEPS;
    vec3 point = ray * (startM + lengthM * along * along);
    Lamplight lamps = lamplightAt(point);
    float perM = mix(thickness.y, thickness.x, max(lamps.roofed, lineShadeAt(point).y));
    float caught = 1.0 - exp(-perM * lengthM * 2.0 * along / STEPS);
    light += through * caught * lightOfAir(point, ray, lamps);
    // Most of what is scattered goes on towards the eye all the same.
    through *= 1.0 - 0.4 * caught;
  }
  gl_FragColor = vec4(light, through);
}`;

/** Takes the mean of 4 by 4 pixels, less those at another depth. */
export const HAZE_BLUR_GLSL: string = /* glsl */ `
${AHEAD_GLSL}
uniform highp sampler2D haze, depth;

void main() {
  vec2 texel = 1.0 / vec2(textureSize(haze, 0));
  float aheadM = min(aheadMOf(texture(depth, vUv).r), 200.0);
  vec4 sum = vec4(0);
  float weights = 0.0;
  for (int tap = 0; tap < 16; tap++) {
    vec2 place = vUv + texel * vec2(tap % 4 - 2, tap / 4 - 2);
    float apart = abs(min(aheadMOf(textureLod(depth, place, 0.0).r), 200.0) - aheadM) / (aheadM + 3.0);
    float weight = 1.0 - smoothstep(0.3, 0.7, apart);
    sum += weight * textureLod(haze, place, 0.0);
    weights += weight;
  }
  gl_FragColor = sum / max(weights, 1.0);
}`;
