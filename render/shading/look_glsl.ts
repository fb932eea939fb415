/** What a material can ask for beyond the physical: painted-in light, a glow for the dark, adding, and fading. */
import type { Material } from "../../packs/mod.ts";
import { CUTOUT_ALPHA } from "../decoding/mip_chain.ts";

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

// No light makes a painted surface brighter than its picture. Its glow adds as screen colours do.
vec3 paintedLight(vec3 albedo, vec3 falling, vec3 glow) {
  vec3 lit = albedo * falling / max(1.0, max(falling.r, max(falling.g, falling.b)));
  return min(lit + glow + 2.0 * sqrt(max(lit * glow, 0.0)), max(albedo, glow));
}
`;

/** Blended colours are multiplied by their alpha, so that what is added can be drawn among what is not. */
export const BLEND_GLSL: string = /* glsl */ `
vec4 forBlending(vec3 colour, float alpha) {
#ifdef ALPHA_BLENDED
  return vec4(colour * alpha, isAdditive() ? 0.0 : alpha);
#else
  return vec4(colour, alpha);
#endif
}
`;
