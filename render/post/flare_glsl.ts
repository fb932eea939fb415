/** The sun is looked for in the frame itself, so that cloud, a girder or the cab's roof all hide it. */
export const FLARE_VERTEX: string = /* glsl */ `
uniform sampler2D frame;
// Its place in the picture, and the radius of its disc there: 0 if it is behind the camera.
uniform vec3 sun;
uniform float aspect;
varying vec2 vUv;
varying vec3 vSunlight;

const int TAPS = 16;
// Only the disc itself is this bright.
const float DISC_LIGHT = 5.0;

void main() {
  vSunlight = vec3(0);
  for (int tap = 0; tap < TAPS; tap++) {
    float turn = 2.39996 * float(tap);
    vec2 place = sun.xy + sun.z * sqrt((float(tap) + 0.5) / float(TAPS)) * vec2(cos(turn) / aspect, sin(turn));
    vec3 light = textureLod(frame, place, 0.0).rgb;
    float peak = max(light.r, max(light.g, light.b));
    vSunlight += light / (peak + 1.0) * smoothstep(DISC_LIGHT, 4.0 * DISC_LIGHT, peak);
  }
  vec2 margin = min(sun.xy, 1.0 - sun.xy);
  vSunlight *= step(1e-6, sun.z) * smoothstep(0.0, 0.04, min(margin.x, margin.y)) / float(TAPS);
  vUv = position.xy * 0.5 + 0.5;
  gl_Position = vec4(position.xy, 1.0, 1.0);
}`;

/** Places here are measured from the middle of the picture, in its heights. */
export const FLARE_GLSL: string = /* glsl */ `
uniform sampler2D glow;
uniform vec3 sun;
uniform float aspect;
varying vec3 vSunlight;

// The iris has six blades, which give a ghost its shape and a star its points.
float irisRadius(vec2 from) {
  from = abs(mat2(0.96, 0.28, -0.28, 0.96) * from);
  return mix(max(from.x * 0.866 + from.y * 0.5, from.y), length(from), 0.35);
}

// An image of the iris, some way along the line from the middle to the sun.
float ghost(vec2 place, vec2 sunPlace, float along, float size) {
  float radius = irisRadius(place - sunPlace * along) / size;
  return (1.0 - smoothstep(0.82, 1.0, radius)) * (0.55 + 0.45 * radius * radius);
}

float star(vec2 from) {
  float away = length(from);
  float turn = atan(from.y, from.x + 1e-6) + 0.28;
  float points = exp(-110.0 * abs(sin(3.0 * turn)) * away / 3.0) * exp(-13.0 * away);
  float rays = (0.55 + 0.45 * sin(17.0 * turn + 2.0 * sin(5.0 * turn))) * exp(-19.0 * away);
  return 1.3 * points + 1.1 * rays + 0.16 * exp(-3.5 * away);
}

vec3 sunFlare(vec2 place) {
  vec2 sunPlace = (sun.xy - 0.5) * vec2(aspect, 1);
  return vSunlight * (star(place - sunPlace) +
    vec3(0.05, 0.035, 0.012) * ghost(place, sunPlace, 0.55, 0.03) +
    vec3(0.012, 0.04, 0.028) * ghost(place, sunPlace, -0.22, 0.05) +
    vec3(0.06, 0.03, 0.05) * ghost(place, sunPlace, -0.45, 0.018) +
    vec3(0.008, 0.018, 0.04) * ghost(place, sunPlace, -0.8, 0.1) +
    vec3(0.018, 0.012, 0.005) * ghost(place, sunPlace, -1.25, 0.17));
}

// Only the heart of a lamp's glow flares.
vec3 heartAt(vec2 at) {
  vec3 light = textureLod(glow, at, 0.0).rgb;
  return light * smoothstep(0.25, 1.2, max(light.r, max(light.g, light.b)));
}

vec3 lampFlare() {
  vec3 streak = vec3(0);
  for (float tap = -7.5; tap < 8.0; tap++) {
    streak += heartAt(vUv + vec2(tap * 0.011 / aspect, 0.0)) * (1.0 - abs(tap) / 8.0);
  }
  vec2 aside = vUv - 0.5;
  vec3 ghosts = vec3(0.3, 0.8, 0.6) * heartAt(0.5 - aside * 0.6) + vec3(0.7, 0.45, 0.9) * heartAt(0.5 - aside * 1.0);
  return vec3(0.012, 0.015, 0.022) * streak + 0.004 * ghosts * (1.0 - smoothstep(0.2, 0.6, length(aside)));
}

void main() {
  vec3 light = lampFlare();
  if (vSunlight.r > 0.0) light += sunFlare((vUv - 0.5) * vec2(aspect, 1));
  gl_FragColor = vec4(light, 1.0);
}`;
