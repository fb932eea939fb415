import { PALEST, TONE_CURVE } from "../light/light_shown_as.ts";

/** From amounts of light to the screen's colours, as film would take them. */
export const TONE_MAP_GLSL: string = /* glsl */ `
const float TONE_TOE = ${TONE_CURVE.toe};
const float TONE_CONTRAST = ${TONE_CURVE.contrast};
// Beyond this much, light of one colour spills into the others, so that a lamp's heart burns white.
const float SPILLING_LIGHT = 3.0;
const float SPILL = 0.04;

vec3 toneMap(vec3 light) {
  light = max(light, 0.0) + SPILL * max(max(light.r, max(light.g, light.b)) - SPILLING_LIGHT, 0.0);
  vec3 density = light * (TONE_TOE + TONE_CONTRAST * light);
  vec3 root = sqrt(density / (1.0 + density));
  return root * (1.14 - 0.14 * root);
}

// The light that shows as a colour which an author has given for the screen: a backdrop, a fog, a readout.
vec3 lightShownAs(vec3 colour) {
  vec3 root = (1.14 - sqrt(1.2996 - 0.56 * clamp(colour, 0.0, ${PALEST}))) / 0.28;
  vec3 density = root * root / (1.0 - root * root);
  return (sqrt(TONE_TOE * TONE_TOE + 4.0 * TONE_CONTRAST * density) - TONE_TOE) / (2.0 * TONE_CONTRAST);
}

vec3 fromSrgb(vec3 colour) {
  return colour * (colour * (colour * 0.305306 + 0.682171) + 0.012523);
}

// Less than one level of interleaved gradient noise, which breaks up bands.
float ditherAt(vec2 pixel) {
  return (fract(52.98292 * fract(dot(pixel, vec2(0.06711056, 0.00583715)))) - 0.5) / 255.0;
}
`;
