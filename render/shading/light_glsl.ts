import { ATLAS_SIZE, BRICK_M, BRICK_SAMPLES, BRIGHTEST, INDEX_SIZE } from "../light/brick.ts";
import { SHADE_SAMPLES, SHADE_STEP_M } from "../light/line_shade.ts";
import { FRAME_GLSL } from "./frame_glsl.ts";

/** What light there is at a point, for either stage of a shader. Points are measured from the eye, along the world's axes. */
export const LIGHT_GLSL: string = /* glsl */ `
uniform highp sampler3D gridIndex, gridColours, gridDirections;
uniform sampler2D reflectionMap;
uniform vec3 gridEye, worldEye, sunDirection, sunLight, sunGlow, skyLight, zenith, horizon, headlightPosition, headlightDirection;
uniform vec3 groundLight, fogColour, lineAhead;
uniform vec2 reflection, screenPx, fogLine, lineShades[${2 * SHADE_SAMPLES + 1}];
uniform float lampGain, litM, eyeCover, clockS, night, hazePerM, farM, wetness, snow, headlightPower, roofShade, coveredSun;
${FRAME_GLSL}

// The light that is left in a tunnel with no lamps.
const vec3 LEAST_AMBIENT = vec3(0.011, 0.012, 0.015);

struct Lamplight {
  vec3 light;
  // Towards the lamps, and shorter the more evenly that they surround the point.
  vec3 direction;
  // The share of daylight that comes in by a portal.
  float daylight;
  float roofed;
};

const float LAMP_SCALE = ${BRIGHTEST / Math.PI};

// Where a point is in the atlases; and how much of that to use, which falls to 0 at litM.
vec4 brickAt(vec3 point) {
  vec3 inBricks = (point + gridEye) / ${BRICK_M}.0;
  vec3 brick = floor(inBricks);
  vec4 entry = texelFetch(gridIndex, ivec3(brick) & (ivec3(${INDEX_SIZE}) - 1), 0);
  vec3 texel = entry.xyz * ${255 * BRICK_SAMPLES}.0 + 0.5 + (inBricks - brick) * ${BRICK_M}.0;
  float reach = clamp((litM - ${BRICK_M}.0 - length(point)) / (0.15 * litM), 0.0, 1.0);
  return vec4(texel / (vec3(${ATLAS_SIZE}) * ${BRICK_SAMPLES}.0), entry.a * reach);
}

Lamplight lamplightAt(vec3 point) {
  vec4 brick = brickAt(point);
  if (brick.w == 0.0) return Lamplight(vec3(0), vec3(0), 0.0, length(point) < litM - ${BRICK_M}.0 ? 0.0 : eyeCover);
  vec4 colour = textureLod(gridColours, brick.xyz, 0.0);
  vec4 direction = textureLod(gridDirections, brick.xyz, 0.0);
  colour *= colour;
  return Lamplight(colour.rgb * (LAMP_SCALE * lampGain * brick.w * brick.w), direction.xyz * 2.0 - 1.0, colour.a, direction.a);
}

// A vehicle's own lamps run along its ceiling, so what faces up has most, and what faces along it least.
vec3 interiorLight(vec3 normal, float level) {
  float facing = 0.72 + 0.3 * normal.y + 0.3 * normal.y * normal.y - 0.2 * abs(dot(normal, headlightDirection));
  return vec3(1.0, 0.96, 0.88) * (level * facing * sqrt(lampGain));
}

// For a particle in the air, which has no side.
vec3 lightAround(Lamplight lamps) {
  return LEAST_AMBIENT + 0.5 * lamps.light + mix(1.0, lamps.daylight, lamps.roofed) * (skyLight + 0.3 * sunLight);
}

// It fades more slowly than a bare bulb, as a focused beam seems to along a tunnel.
vec3 headlightAt(vec3 point, out vec3 direction) {
  direction = headlightPosition - point;
  float awayM = length(direction) + 0.01;
  direction /= awayM;
  float ahead = -dot(direction, headlightDirection);
  float beam = 0.4 * smoothstep(0.8, 0.98, ahead) + smoothstep(0.975, 0.999, ahead);
  return vec3(1.0, 0.93, 0.8) * (headlightPower * beam * max(0.0, 1.0 - awayM / 190.0) / (awayM + 5.0));
}

// Without its clouds.
vec3 skyTowards(vec3 direction) {
  float low = 1.0 - max(direction.y, 0.0);
  low *= low;
  low *= low;
  float sunward = max(0.0, 0.5 + 0.5 * dot(direction, sunDirection));
  sunward *= sunward * sunward;
  return mix(zenith, horizon, low) + sunGlow * sunward * (low * low * 0.8 + sunward * sunward * sunward * 0.25);
}

// The share of the daylight that the line lets fall on a train at a point; and how covered the point is.
vec2 lineShadeAt(vec3 point) {
  if (lineAhead == vec3(0)) return vec2(1, 0);
  float alongM = dot(point, lineAhead);
  float asideM = length(point - alongM * lineAhead);
  float steps = sign(alongM) * min(sqrt(abs(alongM) / ${SHADE_STEP_M}), ${SHADE_SAMPLES}.0 - 0.01) + ${SHADE_SAMPLES}.0;
  vec2 shade = mix(lineShades[int(steps)], lineShades[int(steps) + 1], fract(steps));
  float offLine = smoothstep(12.0, 20.0, asideM - 0.15 * abs(alongM));
  return vec2(mix(shade.x * shade.x, 1.0, offLine), shade.y);
}

// How much of the fog's colour the screen shows at a point.
float fogAt(vec3 point) {
  return clamp(fogLine.x + fogLine.y * length(point), 0.0, 1.0);
}

// The terrain ends at farM, and has faded into the horizon by then.
vec3 applyHaze(vec3 light, vec3 fromEye, float share) {
  float awayM = length(fromEye);
  // Thin haze is held back near the eye, where it would only dull the image.
  float depth = hazePerM * awayM;
  float haze = max(1.0 - exp(-depth * depth / (depth + 0.25)), smoothstep(0.65 * farM, farM, awayM));
  return mix(light, skyTowards(vec3(fromEye.x, 0.3 * fromEye.y, fromEye.z) / awayM), haze * share);
}
`;
