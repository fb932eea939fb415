import {
  CustomBlending,
  type IUniform,
  OneMinusSrcAlphaFactor,
  type ShaderMaterial,
  SrcAlphaFactor,
  type Texture,
} from "three";
import { screenMaterial } from "../post/screen_pass.ts";
import { PROBE_SHELF } from "../shading/light_atlas_glsl.ts";
import { PROBE_LEVELS_GLSL } from "../shading/probe_glsl.ts";

/** The side of each face of the cube that a probe is first drawn into. */
export const CUBE_PX = 128;

const FILTER = /* glsl */ `
${PROBE_LEVELS_GLSL}
uniform samplerCube cube;
uniform float share;

const float TAPS = 24.0;
// How far from its axis each level gathers light, as a slope, and from which mipmap.
const vec4 SPREADS = vec4(0, 0.11, 0.38, 1.5);
const vec4 MIPMAPS = vec4(0, 2, 3.6, 5);
// A lamp's own light is in the light grid, so the rougher levels hold less of it.
const vec4 BRIGHTEST = vec4(80, 60, 16, 2.4);
const vec4 LAMP_GAINS = vec4(1, 2, 1, 0);

void main() {
  vec2 texel = floor(vUv * vec2(${PROBE_SHELF.widthPx}, ${PROBE_SHELF.heightPx}));
  int level = int(dot(step(PROBE_LEFTS.yzw, texel.xxx), vec3(1)));
  vec2 place = 2.0 * (texel - vec2(PROBE_LEFTS[level], 0)) / (PROBE_SIDES[level] - 1.0) - 1.0;
  if (max(place.x, place.y) > 1.001) discard;
  float up = 1.0 - abs(place.x) - abs(place.y);
  if (up < 0.0) place = foldedOver(place);
  vec3 axis = normalize(vec3(place.x, up, place.y));
  vec3 across = normalize(cross(axis, abs(axis.y) < 0.9 ? vec3(0, 1, 0) : vec3(1, 0, 0)));
  vec3 along = cross(axis, across);

  float mean = 1e-4;
  for (int face = 0; face < 6; face++) {
    vec3 way = vec3(equal(ivec3(face / 2), ivec3(0, 1, 2))) * (face % 2 == 0 ? 1.0 : -1.0);
    mean += dot(textureLod(cube, way, ${Math.log2(CUBE_PX)}.0).rgb, vec3(0.25, 0.65, 0.1)) / 6.0;
  }
  float taps = level == 0 ? 1.0 : TAPS;
  vec3 sum = vec3(0);
  for (float tap = 0.5; tap < taps; tap++) {
    vec3 way = axis + SPREADS[level] * sqrt(tap / TAPS) * (across * cos(2.4 * tap) + along * sin(2.4 * tap));
    vec3 seen = textureLod(cube, way, MIPMAPS[level]).rgb / mean;
    // A lamp is seldom given all the glow that it would need to give its light.
    seen *= 1.0 + LAMP_GAINS[level] * smoothstep(3.0, 8.0, seen.g);
    sum += seen / max(1.0, max(seen.r, max(seen.g, seen.b)) / BRIGHTEST[level]);
  }
  // One pixel that a pack's shader left without a number must not spoil every reflection.
  gl_FragColor = vec4(sum.r + sum.g + sum.b < 1e5 ? sum / taps : vec3(1), share);
}`;

/** Turns a cube into a probe's levels, and blends some `share` of them into its slot. */
export function probeFilter(cube: Texture, share: IUniform<number>): ShaderMaterial {
  return Object.assign(screenMaterial(FILTER, { cube: { value: cube }, share }), {
    blending: CustomBlending,
    blendSrc: SrcAlphaFactor,
    blendDst: OneMinusSrcAlphaFactor,
  });
}
