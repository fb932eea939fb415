/** What a material can ask for beyond the physical: painted-in light, a glow for the dark, adding, and fading. */
import type { Material } from "../../packs/mod.ts";
import { CUTOUT_ALPHA } from "../decoding/mip_chain.ts";
import { TONE_CURVE } from "../light/light_shown_as.ts";

const FLAGS = { painted: 1, thin: 2, additive: 4, darkGlow: 8 } as const;

/** `lookOf` a material that asks for none of it, and then the usual cut. */
export const PLAIN_LOOK: readonly number[] = [0, 0, 0, CUTOUT_ALPHA];

/** Its flags, and the distance and power of its fade. */
export function lookOf({ isPainted, twoSided, isAdditive, emissive, fade }: Material): number[] {
  const flags = (isPainted ? FLAGS.painted : 0) | (isPainted && twoSided ? FLAGS.thin : 0) |
    (isAdditive ? FLAGS.additive : 0) | (emissive?.isForDark ? FLAGS.darkGlow : 0);
  return [flags, fade?.halfM ?? 0, fade?.power ?? 0];
}

/** For either stage. A shader sets `look` before it shades. */
export const LOOK_GLSL: string = /* glsl */ `
int look = 0;
void setLook(float flags) {
#ifdef HAS_LOOKS
  look = int(flags);
#endif
}
bool isPainted() { return (look & ${FLAGS.painted}) != 0; }
bool isAdditive() { return (look & ${FLAGS.additive}) != 0; }
bool glowsInDark() { return (look & ${FLAGS.darkGlow}) != 0; }

// A painted card, such as a tree, has the sun on both of its sides.
vec3 sunnySide(vec3 normal, vec3 toSun) {
  return (look & ${FLAGS.thin}) != 0 && dot(normal, toSun) < 0.0 ? -normal : normal;
}

// How much of it is left at some distance from the eye.
float fadeAt(float awayM, vec2 fade) {
  return fade.x == 0.0 ? 1.0 : 1.0 / (1.0 + pow(abs(fade.x / (awayM + 0.01)), fade.y));
}

// A glow for the dark comes as the light goes, and on a painted surface takes the place of its day colour.
void applyDarkness(float lit, inout vec3 albedo, inout vec3 glow) {
  float darkness = 1.0 - clamp(lit, 0.0, 1.0);
  glow *= darkness * darkness;
  if (isPainted()) albedo *= 1.0 - darkness;
}

const float PAINTED_EXPOSURE = 1.55;

// No light makes a painted surface brighter than its picture. Its glow adds as screen colours do.
vec3 paintedLight(vec3 albedo, vec3 falling, vec3 glow) {
  vec3 lit = albedo * falling / max(1.0, max(falling.r, max(falling.g, falling.b)));
  vec3 light = min(lit + glow + 2.0 * sqrt(max(lit * glow, 0.0)), max(albedo, glow));
  // Its contrast is painted in, so it is given the light at which the tone curve adds none.
  vec3 density = exp(PAINTED_EXPOSURE * min(light, 4.0)) - 1.0;
  return (sqrt(${(TONE_CURVE.toe ** 2).toFixed(4)} + ${
  (4 * TONE_CURVE.contrast).toFixed(4)
} * density) - ${TONE_CURVE.toe}) / ${(2 * TONE_CURVE.contrast).toFixed(4)};
}
`;

/** Blended colours are multiplied by their alpha, so that what is added can be drawn among what is not. */
export const BLEND_GLSL: string = /* glsl */ `
// What is painted, or added, was made to be blended as screen colours are. Blending light comes to the
// same over a background of this colour, and nearly so over others.
const vec3 USUAL_BACKGROUND = vec3(0.3);

vec4 blendedAsShown(vec3 light, float alpha) {
  vec3 colour = toneMap(light);
  float left = isAdditive() ? 1.0 : 1.0 - alpha;
  float paleness = min(1.0, min(colour.r, min(colour.g, colour.b)) / USUAL_BACKGROUND.g);
  float through = left * mix(left, 1.0, paleness);
  vec3 wanted = lightShownAs(colour * alpha + USUAL_BACKGROUND * left);
  return vec4(max(wanted - through * lightShownAs(USUAL_BACKGROUND), 0.0), 1.0 - through);
}

vec4 forBlending(vec3 colour, float alpha) {
#if defined(ALPHA_BLENDED)
  if (!isFrameShown && (isPainted() || isAdditive())) return blendedAsShown(colour, alpha);
  return vec4(colour * alpha, isAdditive() ? 0.0 : alpha);
#elif defined(ALPHA_CUTOUT)
  return vec4(colour, alpha);
#else
  return vec4(colour, keptShare);
#endif
}
`;
