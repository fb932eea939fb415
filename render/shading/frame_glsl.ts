import { TONE_MAP_GLSL } from "./tone_map_glsl.ts";

/** No pixel holds more light than this, so that sums of them fit a half float. */
export const MOST_LIGHT = 120;

/**
 * What a shader writes. The frame holds linear light, which is tone-mapped once, at the end. At the
 * lowest tier, and on a card that cannot draw into floats, it holds the screen's colours instead.
 */
export const FRAME_GLSL: string = /* glsl */ `
${TONE_MAP_GLSL}
uniform bool isFrameShown;

// The share of a pixel's light that ambient occlusion must leave alone: glow, sunlight, haze. An
// opaque surface writes it as its alpha, and whatever is blended over that adds its own.
float keptShare = 1.0;

vec3 toFrame(vec3 light) {
  return isFrameShown ? toneMap(light) : clamp(light, 0.0, ${MOST_LIGHT}.0);
}

// The light in a texel of something that was drawn with toFrame.
vec3 fromFrame(vec3 texel) {
  return isFrameShown ? lightShownAs(texel) : texel;
}

// For a colour that is to reach the screen as it is.
vec3 shownToFrame(vec3 colour) {
  return isFrameShown ? colour : lightShownAs(colour);
}

// A line's fog is mixed in as screen colours are, which is how its author saw it.
vec3 foggedToFrame(vec3 light, vec3 colour, float fog) {
  return fog > 0.0 ? shownToFrame(mix(toneMap(light), colour, fog)) : toFrame(light);
}
`;
