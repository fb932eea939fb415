import { LIGHT_GLSL } from "../shading/light_glsl.ts";
import { FORGOTTEN_S, TRACE_PLACES } from "./wiper_trace.ts";

/** Of more wipers than this in view, the rest swing but clear nothing. One to each part of a vec4. */
export const MOST_WIPERS = 4;

const VARYINGS = /* glsl */ `
// Metres from the pane's middle, and from its nearest edges.
varying vec4 vPlace;
// Its number, its dirt, and how far drops have run down and with the wind.
flat varying vec4 vPane;
// Seconds of rain, wetness, and the share that the wind takes.
flat varying vec3 vRain;
// The way that the wind drives drops, and how much it fans them out.
flat varying vec3 vWind;
// From a slope on the pane to one on the screen.
flat varying vec4 vTurn;
flat varying vec3 vLight;
`;

export const GLASS_VERTEX: string = /* glsl */ `
${LIGHT_GLSL}${VARYINGS}
// From the eye to its middle, and its whole width and height.
attribute vec3 paneMiddle, paneRight, paneUp;
attribute vec3 paneRain, paneWind;
attribute vec4 paneTraits;

void main() {
  vec2 sizeM = vec2(length(paneRight), length(paneUp));
  vPlace = vec4(position.xy * sizeM, 0.5 * sizeM);
  vPane = paneTraits;
  vRain = paneRain;
  vWind = paneWind;
  vTurn = vec4((mat3(viewMatrix) * paneRight).xy / sizeM.x, (mat3(viewMatrix) * paneUp).xy / sizeM.y);
  vLight = lightAround(lamplightAt(paneMiddle));
  gl_Position = projectionMatrix * viewMatrix * vec4(paneMiddle + paneRight * position.x + paneUp * position.y, 1.0);
}`;

const WIPERS = /* glsl */ `
// Each one's pivot, and the radii of its blade's ends.
uniform vec4 wiperPlaces[${MOST_WIPERS}];
uniform vec4 wiperPanes, wiperMiddlesRad, wiperSweepsRad;
uniform vec4 wiperTraces[${TRACE_PLACES}];
const float FORGOTTEN_S = ${FORGOTTEN_S}.0;

struct Wiped {
  // Seconds of rain since a blade went by.
  float sinceS;
  // 1 within an arc.
  float swept;
  // From the pivot.
  float radiusM;
};

Wiped wipedAt(vec2 place) {
  Wiped wiped = Wiped(FORGOTTEN_S, 0.0, 0.0);
  for (int order = 0; order < ${MOST_WIPERS}; order++) {
    if (wiperPanes[order] != vPane.x) continue;
    vec4 wiper = wiperPlaces[order];
    vec2 arm = place - wiper.xy;
    vec2 middle = vec2(-sin(wiperMiddlesRad[order]), cos(wiperMiddlesRad[order]));
    float radiusM = length(arm);
    float travel = 0.5 + atan(middle.x * arm.y - middle.y * arm.x, dot(middle, arm) + 1e-6) / wiperSweepsRad[order];
    float endM = (0.5 - abs(travel - 0.5)) * abs(wiperSweepsRad[order]) * radiusM;
    float swept = smoothstep(-0.004, 0.008, min(endM, min(radiusM - wiper.z, wiper.w - radiusM)));
    float at = clamp(travel, 0.0, 0.999) * ${TRACE_PLACES - 1}.0;
    float sinceS = min(wiperTraces[int(at)][order], wiperTraces[int(at) + 1][order]);
    wiped.sinceS = min(wiped.sinceS, swept > 0.5 ? sinceS : FORGOTTEN_S);
    if (swept > wiped.swept) wiped = Wiped(wiped.sinceS, swept, radiusM);
  }
  return wiped;
}
`;

/** Each gives water's slope, which is 1 at a drop's rim, and how much of the pixel it covers. */
const DROPS = /* glsl */ `
vec3 chancesAt(vec2 cell, float turn) {
  uvec3 mixed = uvec3(ivec3(vec3(cell, turn))) * 1664525u + 1013904223u;
  mixed += mixed.yzx * mixed.zxy;
  mixed ^= mixed >> 16u;
  mixed += mixed.yzx * mixed.zxy;
  return vec3((mixed >> 8u) & 65535u) / 65535.0;
}

vec3 dropAt(vec2 offsetM, float radiusM, float pixelM) {
  float cover = clamp((radiusM - length(offsetM)) / pixelM + 0.5, 0.0, 1.0) * min(1.0, radiusM / pixelM);
  return vec3(offsetM / max(radiusM, length(offsetM) + 1e-6), cover);
}

// One drop lands somewhere in each cell, once in its own period, and lies there until the next.
vec3 beadsAt(vec2 place, float cellM, float sinceS, float pixelM) {
  vec2 cell = floor(place / cellM);
  vec3 own = chancesAt(cell, -1.0);
  float periodS = 6.0 + 5.0 * own.x;
  float landings = vRain.x / periodS + own.y;
  float age = fract(landings);
  vec3 chances = chancesAt(cell, floor(landings));
  float size = (0.1 + 0.24 * chances.z * chances.z * chances.z) * min(1.0, 8.0 - 8.0 * age);
  size *= step(age * periodS, sinceS - 0.02) * clamp(3.0 * vRain.y - 2.0 * own.z, 0.0, 1.0);
  vec2 offsetM = place - (cell + 0.5 + (chances.xy - 0.5) * (1.0 - 2.4 * size)) * cellM;
  // It sags, and no two are of one shape.
  offsetM *= vec2(1.0 + 0.25 * offsetM.y / (size * cellM + 1e-4), 0.85 + 0.3 * chances.x);
  return dropAt(offsetM, size * cellM, pixelM);
}

// Drops that run by fits and starts along y, each in its own lane, and leave a thread behind.
vec3 runnersAt(vec2 place, float runM, float share, float pixelM) {
  const float LANE_M = 0.045;
  const float APART_M = 0.55;
  float lane = floor(place.x / LANE_M);
  vec3 own = chancesAt(vec2(lane, 0), -2.0);
  float goneM = runM * (0.6 + own.x);
  goneM += 0.022 * sin(goneM * 40.0 + 6.0 * own.y);
  float along = (place.y - goneM) / APART_M + own.y;
  vec3 chances = chancesAt(vec2(lane, floor(along)), -3.0);
  float radiusM = (0.0032 + 0.0028 * chances.y) * clamp(8.0 * (0.5 * share - chances.z), 0.0, 1.0);
  float wander = sin(place.y * 19.0 + 40.0 * own.z + 1.3 * sin(place.y * 47.0 + 9.0 * chances.x));
  float asideM = place.x - (lane + 0.5 + 0.14 * wander + 0.4 * (chances.x - 0.5)) * LANE_M;
  float aheadM = (fract(along) - 0.95) * APART_M;
  vec3 head = dropAt(vec2(asideM, aheadM * (aheadM < 0.0 ? 0.35 : 0.9)), radiusM, pixelM);
  float left = max(0.0, 1.0 + aheadM / (0.12 + 0.3 * chances.y)) * step(aheadM, 0.0);
  vec3 thread = dropAt(vec2(asideM, 0), radiusM * left * (0.45 + 0.12 * sin(place.y * 310.0)), pixelM);
  return head.z > thread.z * 0.7 ? head : vec3(thread.x * 0.7, 0.25, thread.z * 0.7);
}

vec3 over(vec3 water, vec3 more) {
  return more.z > water.z ? more : water;
}

vec3 waterAt(vec2 place, float sinceS, float pixelM) {
  // Each pane has its own drops.
  vec2 own = place + 0.37 * vPlace.zw + vPane.y;
  vec3 water = beadsAt(own, 0.027, sinceS, pixelM);
#ifndef LOW_QUALITY
  water = over(water, beadsAt(mat2(0.8, 0.6, -0.6, 0.8) * own, 0.013, sinceS, pixelM) * vec3(1, 1, 0.8));
#endif
  // It takes some water to make a drop run.
  float running = smoothstep(1.5, 7.0, sinceS) * vRain.y * vRain.y;
  if (vRain.z < 1.0) {
    water = over(water, runnersAt(vec2(own.x, -own.y), vPane.z, running * (1.0 - vRain.z), pixelM) * vec3(1, -1, 1));
  }
  if (vRain.z > 0.0) {
    mat2 fromWind = mat2(vWind.y, -vWind.x, vWind.xy);
    vec2 blown = place * fromWind;
    blown.x /= 1.0 + vWind.z * max(blown.y, -0.8);
    vec3 runner = runnersAt(blown, vPane.w, running * vRain.z, pixelM);
    water = over(water, vec3(fromWind * runner.xy, runner.z));
  }
  return water;
}
`;

/** Its colour is multiplied by its alpha. */
export const GLASS_FRAGMENT: string = /* glsl */ `
${LIGHT_GLSL}${VARYINGS}${WIPERS}${DROPS}
uniform sampler2D noise, refractionMap;
const vec3 DUST = vec3(0.62, 0.56, 0.46);
// A drop shows this share of the screen's height, upside down.
const float DROP_VIEW = 0.13;

// What lies beyond the glass, some way across the screen. Where that is not known, sky over ground.
vec3 beyond(vec2 shift) {
#ifdef LOW_QUALITY
  return toFrame(vLight * (0.1 + 0.55 * smoothstep(-0.5 * DROP_VIEW, 0.5 * DROP_VIEW, shift.y)));
#else
  vec2 place = (gl_FragCoord.xy + shift * screenPx.y) / screenPx;
  return textureLod(refractionMap, place, 0.0).rgb;
#endif
}

vec4 onto(vec4 under, vec3 colour, float cover) {
  return mix(under, vec4(colour, 1.0), cover);
}

void main() {
  vec2 place = vPlace.xy;
  float pixelM = 0.5 * (length(dFdx(place)) + length(dFdy(place))) + 1e-6;
  vec3 blotches = texture(noise, place * vec2(0.9, 0.45)).rgb - 0.5;
  vec3 grain = texture(noise, place * 7.0).rgb - 0.5;
  Wiped wiped = wipedAt(place);

  // Dust gathers by the frame and at the ends of the blade, which leaves faint rings.
  vec2 toEdgeM = vPlace.zw - abs(place);
  float byFrame = 1.0 - smoothstep(0.0, 0.3, min(toEdgeM.x, toEdgeM.y));
  float dust = max(0.0, 0.5 + 0.9 * blotches.r + 0.6 * grain.r + 0.8 * byFrame) * (1.0 - wiped.swept);
  float rings = sin(wiped.radiusM * 230.0) * sin(wiped.radiusM * 61.0);
  dust += wiped.swept * (2.0 * (1.0 - wiped.swept) + 0.15 * max(0.0, rings - 0.4));
  vec4 colour = onto(vec4(0), toFrame(DUST * vLight), 0.13 * vPane.y * dust * (1.0 - 0.5 * vRain.y));

  if (vRain.y > 0.0) {
    mat2 toScreen = mat2(vTurn);
#ifndef LOW_QUALITY
    // A film of water builds up between wipes, and makes all beyond it swim.
    float film = smoothstep(0.8, 9.0, wiped.sinceS) * vRain.y * vRain.y;
    vec3 ripples = textureLod(noise, place * vec2(2.6, 1.5) + vec2(0, vPane.z - vPane.w) * 0.5, 1.0).rgb - 0.5;
    vec3 swimming = beyond(0.035 * film * ripples.gb / (1.0 + 300.0 * pixelM));
    colour = colour + (1.0 - colour.a) * onto(vec4(0), mix(swimming, toFrame(0.6 * vLight), 0.1), 0.85 * film);
#endif
    vec3 water = waterAt(place, wiped.sinceS, pixelM);
    vec2 slope = toScreen * water.xy;
    float rim = smoothstep(0.45, 1.0, dot(water.xy, water.xy)) * (0.5 + 0.3 * slope.y);
    float glint = 1.0 - smoothstep(0.1, 0.45, distance(slope, vec2(0.2, -0.5)));
    colour = onto(colour, beyond(-DROP_VIEW * slope) * (1.0 - rim) + glint * toFrame(0.5 * vLight) * (1.0 - 0.6 * float(isFrameShown)), 0.92 * water.z);
  }
  gl_FragColor = colour;
}`;
