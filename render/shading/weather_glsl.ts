/** Wet ground draws out the reflections of this many of the nearest lamps. Each is two vectors: its place, and its light. */
export const MOST_GLINTS = 6;

/** Rain and snow on a `Surface`: puddles, their ripples, and the streaks of lamps in them. */
export const WEATHER_GLSL: string = /* glsl */ `
uniform vec4 glints[${2 * MOST_GLINTS}];
uniform int glintCount;

const float DAMP_ROUGHNESS = 0.27;
const float PUDDLE_ROUGHNESS = 0.05;

// It repeats each 256 cells, so that it goes on where worldEye starts again.
float chanceOfCell(vec2 cell) {
  vec3 mixed = fract(mod(cell.xyx, 256.0) * 0.1031);
  mixed += dot(mixed, mixed.yzx + 33.33);
  return fract((mixed.x + mixed.y) * mixed.z);
}

float hollowAt(vec2 place) {
  vec2 cell = floor(place);
  vec2 along = smoothstep(0.0, 1.0, place - cell);
  return mix(
    mix(chanceOfCell(cell), chanceOfCell(cell + vec2(1, 0)), along.x),
    mix(chanceOfCell(cell + vec2(0, 1)), chanceOfCell(cell + 1.0), along.x), along.y);
}

// The slope of the ring that the last drop left in a cell.
vec2 rippleAt(vec2 place) {
  vec2 cell = floor(place);
  vec2 fromDrop = place - cell - 0.5;
  float age = fract(1.5 * clockS + chanceOfCell(cell));
  float front = (length(fromDrop) - 0.4 * age) * 10.0;
  return fromDrop * (sin(3.1416 * clamp(front, -1.0, 1.0)) * (1.0 - age));
}

// For what stands still in the open. It gives how wet the surface is on top.
float applyWeather(inout Surface surface, vec3 point, float underSky) {
  float level = smoothstep(0.45, 0.85, surface.face.y) * underSky;
  float lying = snow * level * (1.0 - surface.metalness) * min(1.0, 0.72 + 2.0 * surface.albedo.g);
  // Grass drains, and does not shine.
  float sealed = 1.0 - smoothstep(1.15, 1.5, surface.albedo.g / (0.5 * (surface.albedo.r + surface.albedo.b) + 0.002));
  surface.albedo = mix(surface.albedo, vec3(0.8, 0.83, 0.88), lying) * (1.0 - 0.4 * wetness * underSky);
  float wet = wetness * level * sealed;
  if (wet == 0.0) return 0.0;

  vec2 place = (point + worldEye).xz;
  float hollow = 0.6 * hollowAt(place / 2.0) + 0.28 * hollowAt(place.yx) + 0.12 * hollowAt(place * 4.0);
  // So does what is as rugged as ballast, and what a picture only seems to be.
  float even = isPainted() ? 0.0 : smoothstep(0.985, 0.997, surface.face.y) * (1.0 - smoothstep(0.9, 0.97, surface.roughness));
  float puddle = wet * even * smoothstep(0.56, 0.62, hollow);
  float damp = DAMP_ROUGHNESS + 0.25 * (1.0 - even) + 0.3 * (0.5 - hollow);
  surface.roughness = mix(mix(surface.roughness, min(surface.roughness, damp), wet), PUDDLE_ROUGHNESS, puddle);
  surface.albedo *= 1.0 - 0.4 * puddle;
  vec2 ripple = rippleAt(place * 4.0) * (0.5 * max(0.0, 1.0 - length(point) / 16.0));
  surface.normal = normalize(mix(surface.normal, vec3(ripple.x, 1.0, ripple.y), puddle));
  return wet;
}

// How much of a lamp's light wet ground sends to the eye. Its streak is narrower than it is long.
float streakOf(Surface surface, vec3 toLamp, vec3 toEye) {
  vec3 aside = normalize(vec3(toEye.z + 1e-5, 0.0, -toEye.x));
  toLamp = normalize(toLamp + aside * dot(toLamp, aside) + vec3(0, 1e-4, 0));
  float slant = 1.0 - 0.5 * length(toLamp + toEye);
  float reflected = 0.03 + slant * slant * slant * slant * slant;
  return max(dot(surface.normal, toLamp), 0.0) * reflected * specularGgx(surface.normal, toLamp, toEye, max(surface.roughness, 0.26));
}

vec3 glintsAt(Surface surface, vec3 point, vec3 toEye) {
  vec3 sum = vec3(0);
  for (int glint = 0; glint < glintCount; glint++) {
    vec3 toLamp = glints[2 * glint].xyz - point;
    sum += glints[2 * glint + 1].rgb * (streakOf(surface, toLamp, toEye) / (dot(toLamp, toLamp) + 0.8));
  }
  return sum;
}
`;
