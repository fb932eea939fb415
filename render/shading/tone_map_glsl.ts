import { EXPOSURE } from "../light/light_shown_as.ts";

/**
 * From amounts of light to the screen's colours, and back. Every pass writes screen colours, so that
 * edges are smoothed as they are seen and all qualities look alike; bloom and reflections undo it.
 */
export const TONE_MAP_GLSL: string = /* glsl */ `
const float EXPOSURE = ${EXPOSURE}, CROSSTALK = 0.025;

// Bright colours roll off towards white, and dark ones are left as they are: a tunnel is mostly shadow.
vec3 toneMap(vec3 light) {
  vec3 root = sqrt(max(1.0 - exp(-EXPOSURE * (light + CROSSTALK * dot(light, light))), 0.0));
  return root * (1.14 - 0.14 * root);
}

vec3 inverseToneMap(vec3 colour) {
  vec3 root = (1.14 - sqrt(1.2996 - 0.56 * min(colour, 0.998))) / 0.28;
  vec3 mixed = -log(1.0 - root * root) / EXPOSURE;
  vec3 light = mixed - CROSSTALK * dot(mixed, mixed);
  return mixed - CROSSTALK * dot(light, light);
}

vec3 fromSrgb(vec3 colour) {
  return colour * (colour * (colour * 0.305306 + 0.682171) + 0.012523);
}

// Less than one level of interleaved gradient noise, which breaks up bands.
float ditherAt(vec2 pixel) {
  return (fract(52.98292 * fract(dot(pixel, vec2(0.06711056, 0.00583715)))) - 0.5) / 255.0;
}
`;
