import { MOST_LIGHT } from "../shading/frame_glsl.ts";
import { CAR_BOXES_GLSL } from "./car_boxes.ts";

/** Shades the frame by its occlusion, mends its bright edges, and mixes in the frame before. */
export const STEADY_GLSL: string = /* glsl */ `
uniform sampler2D frame, depth, occlusion, airlight, history;
uniform bool hasOcclusion, hasAirlight;
// From the picture to a point measured from the eye; and from that to the picture before.
uniform mat4 toPoint, toEarlier;
uniform float historyShare;
${CAR_BOXES_GLSL}

// Light still reaches the deepest corner, off the walls that make it.
const float LEAST_UNOCCLUDED = 0.12;
// What sweeps past does not crawl, and would only be blurred.
const float SLOW_PX = 1.5;
const float FAST_PX = 9.0;
// A wire that no sample hits in this frame may linger by this much.
const float LINGER = 0.012;

// Light is mixed in this range, as the eye would mix it, so that a lamp does not outweigh its surroundings.
vec3 squeezed(vec3 light) {
  return light / (1.0 + light);
}

vec3 unsqueezed(vec3 level) {
  return level / (1.0 - min(level, ${MOST_LIGHT / (MOST_LIGHT + 1)}));
}

// The limits also turn what is no number into one.
vec4 frameAt(ivec2 pixel) {
  return min(max(texelFetch(frame, clamp(pixel, ivec2(0), textureSize(frame, 0) - 1), 0), 0.0), ${MOST_LIGHT}.0);
}

// Catmull-Rom in five reads. A plain read would blur it a little more at each frame.
vec3 historyAt(vec2 place, vec2 size) {
  vec2 middle = floor(place * size - 0.5) + 0.5, past = place * size - middle;
  vec2 before = past * (past * (1.0 - 0.5 * past) - 0.5), after = past * past * (0.5 * past - 0.5);
  vec2 within = 1.0 - before - after;
  vec2 at = (middle + past * (0.5 + past * (2.0 - 1.5 * past)) / within) / size;
  vec2 low = (middle - 1.0) / size, high = (middle + 2.0) / size;
  vec4 sum = vec4(squeezed(textureLod(history, at, 0.0).rgb), 1) * (within.x * within.y);
  sum += vec4(squeezed(textureLod(history, vec2(low.x, at.y), 0.0).rgb), 1) * (before.x * within.y);
  sum += vec4(squeezed(textureLod(history, vec2(high.x, at.y), 0.0).rgb), 1) * (after.x * within.y);
  sum += vec4(squeezed(textureLod(history, vec2(at.x, low.y), 0.0).rgb), 1) * (within.x * before.y);
  sum += vec4(squeezed(textureLod(history, vec2(at.x, high.y), 0.0).rgb), 1) * (within.x * after.y);
  return sum.rgb / sum.a;
}

vec3 steadied(vec3 level, vec3 least, vec3 most) {
  vec2 size = vec2(textureSize(frame, 0)), aside = 1.0 / size;
  // A thin thing moves as itself, and not as what is behind it.
  float nearest = min(
    min(textureLod(depth, vUv + aside, 0.0).r, textureLod(depth, vUv - aside, 0.0).r),
    min(textureLod(depth, vUv + vec2(aside.x, -aside.y), 0.0).r, textureLod(depth, vUv + vec2(-aside.x, aside.y), 0.0).r));
  vec4 point = toPoint * vec4(vec3(vUv, min(nearest, textureLod(depth, vUv, 0.0).r)) * 2.0 - 1.0, 1.0);
  point /= max(point.w, 1e-6);
  vec4 earlier = toEarlier * point;
  vec2 place = earlier.xy / max(earlier.w, 1e-6) * 0.5 + 0.5;
  float share = historyShare * (1.0 - smoothstep(SLOW_PX, FAST_PX, length((place - vUv) * size)));
  if (share == 0.0 || place != clamp(place, 0.0, 1.0) || isInCar(point.xyz)) return level;
  return mix(level, clamp(historyAt(place, size), max(least - LINGER, 0.0), most + LINGER), share);
}

void main() {
  ivec2 pixel = ivec2(gl_FragCoord.xy);
  vec4 here = frameAt(pixel);
  vec3 least = here.rgb, most = here.rgb;
  for (int next = 0; next < 9; next++) {
    vec3 light = frameAt(pixel + ivec2(next % 3, next / 3) - 1).rgb;
    least = min(least, light);
    most = max(most, light);
  }
  // One sample of a lamp in four makes a pixel white. This finds what share of the pixel was bright,
  // and gives it that share of the brightness that is seen.
  vec3 covered = (here.rgb - least) / (most - least + 1e-4);
  vec3 light = mix(here.rgb, unsqueezed(mix(squeezed(least), squeezed(most), covered)), smoothstep(0.8, 2.0, most));

  float left = 1.0;
  vec3 added = vec3(0);
  if (hasOcclusion) left = mix(max(textureLod(occlusion, vUv, 0.0).r, LEAST_UNOCCLUDED), 1.0, min(here.a, 1.0));
  if (hasAirlight) {
    vec4 air = textureLod(airlight, vUv, 0.0);
    left *= air.a;
    added = air.rgb;
  }
  light = light * left + added;
  if (historyShare > 0.0) {
    light = unsqueezed(steadied(squeezed(light), squeezed(least * left + added), squeezed(most * left + added)));
  }
  gl_FragColor = vec4(light, 1.0);
}`;
