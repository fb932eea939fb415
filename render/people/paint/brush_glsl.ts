/** What figures are painted with. Nothing is read from a picture, so a face is sharp however near it is. */
export const BRUSH_GLSL: string = /* glsl */ `
struct Paint {
  vec3 albedo;
  float roughness;
  // How far it stands out, for bump mapping.
  float heightM;
  vec3 glow;
  // Whether the surface is there at all.
  bool isCut;
};

// The width of a pixel on the figure, in the units of what is being painted.
float pixel;

Paint plainPaint(vec3 albedo, float roughness) {
  return Paint(albedo, roughness, 0.0, vec3(0), false);
}

// From 0 at one end to 1 at the other, whichever is the greater.
float ramp(float from, float to, float value) {
  float share = clamp((value - from) / (to - from), 0.0, 1.0);
  return share * share * (3.0 - 2.0 * share);
}

// 1 where a signed distance is negative, with an edge that is at least a pixel soft.
float within(float away, float softness) {
  return clamp(0.5 - away / max(pixel, softness), 0.0, 1.0);
}

// The same for a step in height. Its slope is found two pixels at a time, so a narrower one would be jagged.
float raised(float away) {
  return ramp(2.5, -2.5, away / max(pixel, 0.0015));
}

// A line, which grows fainter rather than thinner than a pixel.
float stroke(float away, float halfWidth) {
  float drawn = max(halfWidth, 0.7 * pixel);
  return halfWidth / drawn * ramp(1.6 * drawn, 0.4 * drawn, abs(away));
}

float blot(vec2 place, vec2 middle, vec2 reach) {
  vec2 away = (place - middle) / reach;
  return exp(-dot(away, away));
}

float boxAway(vec2 place, vec2 middle, vec2 halfSize) {
  vec2 away = abs(place - middle) - halfSize;
  return max(away.x, away.y);
}

// How much of a pattern with this period can be seen.
float resolved(float period) {
  return ramp(0.6 * period, 0.2 * period, pixel);
}

float speck(vec2 cell) {
  vec3 mixed = fract(cell.xyx * 0.1031);
  mixed += dot(mixed, mixed.yzx + 33.33);
  return fract((mixed.x + mixed.y) * mixed.z);
}

// From −1 to 1, with features about 1 across.
float mottle(vec2 place) {
  vec2 cell = floor(place);
  vec2 share = smoothstep(0.0, 1.0, place - cell);
  return 2.0 * mix(
    mix(speck(cell), speck(cell + vec2(1, 0)), share.x),
    mix(speck(cell + vec2(0, 1)), speck(cell + vec2(1, 1)), share.x), share.y) - 1.0;
}
`;
