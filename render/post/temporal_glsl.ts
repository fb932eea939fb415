import { MOST_LIGHT } from "../shading/frame_glsl.ts";
import { CAR_BOXES_GLSL } from "./car_boxes.ts";

/** Shades the frame by its occlusion, mends its bright edges, and mixes in the frame before. */
export const TEMPORAL_GLSL: string = /* glsl */ `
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
// What was there before is another thing, if its speed was this much greater.
const float OTHER_PX = 1.5;
// A wire that no sample hits in this frame may linger by this share.
const float LINGER = 0.04;
// Catmull-Rom's is 0.5. A little more makes up for what each frame's resampling loses.
const float SHARPNESS = 0.66;

// Light is mixed in this range, as the eye would mix it, so that a lamp does not outweigh its surroundings.
vec3 squeezed(vec3 light) {
  return light / (1.0 + light);
}

vec3 unsqueezed(vec3 level) {
  return level / (1.0 - min(level, ${MOST_LIGHT / (MOST_LIGHT + 1)}));
}

// The limits also turn NaN into a number, before the history and the meter can keep it.
vec4 bounded(vec4 texel) {
  return min(max(texel, 0.0), ${MOST_LIGHT}.0);
}

vec4 frameAt(ivec2 pixel) {
  return bounded(texelFetch(frame, clamp(pixel, ivec2(0), textureSize(frame, 0) - 1), 0));
}

// The depth buffer has one sample of each pixel, so a lone dark one is most likely a wire's mistake.
float unoccluded() {
  vec2 aside = 0.5 / vec2(textureSize(occlusion, 0));
  float around = textureLod(occlusion, vUv + aside, 0.0).r + textureLod(occlusion, vUv - aside, 0.0).r +
    textureLod(occlusion, vUv + vec2(aside.x, -aside.y), 0.0).r + textureLod(occlusion, vUv + vec2(-aside.x, aside.y), 0.0).r;
  return mix(LEAST_UNOCCLUDED, 1.0, max(around / 4.0, textureLod(occlusion, vUv, 0.0).r));
}

// A cubic filter in five reads. A plain read would blur it a little more at each frame.
vec3 historyAt(vec2 place, vec2 size) {
  vec2 middle = floor(place * size - 0.5) + 0.5;
  vec2 past = place * size - middle;
  vec2 before = -SHARPNESS * past * (1.0 - past) * (1.0 - past);
  vec2 after = -SHARPNESS * past * past * (1.0 - past);
  vec2 within = 1.0 - before - after;
  vec2 at = (middle + (past * past * (3.0 - 2.0 * past) - before) / within) / size;
  vec2 low = (middle - 1.0) / size;
  vec2 high = (middle + 2.0) / size;
  vec4 sum = vec4(squeezed(textureLod(history, at, 0.0).rgb), 1) * (within.x * within.y);
  sum += vec4(squeezed(textureLod(history, vec2(low.x, at.y), 0.0).rgb), 1) * (before.x * within.y);
  sum += vec4(squeezed(textureLod(history, vec2(high.x, at.y), 0.0).rgb), 1) * (after.x * within.y);
  sum += vec4(squeezed(textureLod(history, vec2(at.x, low.y), 0.0).rgb), 1) * (within.x * before.y);
  sum += vec4(squeezed(textureLod(history, vec2(at.x, high.y), 0.0).rgb), 1) * (within.x * after.y);
  return sum.rgb / sum.a;
}

// With the pixel's speed across the picture.
vec4 steadied(vec3 level, vec3 least, vec3 most) {
  vec2 size = vec2(textureSize(frame, 0));
  vec2 aside = 1.0 / size;
  // A thin thing moves as itself, and not as what is behind it.
  float nearest = min(
    min(textureLod(depth, vUv + aside, 0.0).r, textureLod(depth, vUv - aside, 0.0).r),
    min(textureLod(depth, vUv + vec2(aside.x, -aside.y), 0.0).r, textureLod(depth, vUv + vec2(-aside.x, aside.y), 0.0).r));
  vec4 point = toPoint * vec4(vec3(vUv, min(nearest, textureLod(depth, vUv, 0.0).r)) * 2.0 - 1.0, 1.0);
  point /= max(point.w, 1e-6);
  vec4 earlier = toEarlier * point;
  vec2 place = earlier.xy / max(earlier.w, 1e-6) * 0.5 + 0.5;
  float speedPx = min(length((place - vUv) * size), 2.0 * FAST_PX);
  if (isInCar(point.xyz)) return vec4(level, 2.0 * FAST_PX);
  float share = historyShare * (1.0 - smoothstep(SLOW_PX, FAST_PX, speedPx));
  share *= 1.0 - smoothstep(0.4 * OTHER_PX, OTHER_PX, textureLod(history, place, 0.0).a - speedPx);
  if (share == 0.0 || place != clamp(place, 0.0, 1.0)) return vec4(level, speedPx);
  return vec4(mix(level, clamp(historyAt(place, size), least * (1.0 - LINGER), most + LINGER * most * (1.0 - most)), share), speedPx);
}

void main() {
  ivec2 pixel = ivec2(gl_FragCoord.xy);
  vec4 here = frameAt(pixel);
  vec3 least = here.rgb;
  vec3 most = here.rgb;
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
  if (hasOcclusion) left = mix(unoccluded(), 1.0, min(here.a, 1.0));
  if (hasAirlight) {
    vec4 air = bounded(textureLod(airlight, vUv, 0.0));
    left *= air.a;
    added = air.rgb;
  }
  gl_FragColor = vec4(light * left + added, 0.0);
  if (historyShare > 0.0) {
    vec4 steady = steadied(squeezed(gl_FragColor.rgb), squeezed(least * left + added), squeezed(most * left + added));
    gl_FragColor = vec4(unsqueezed(steady.rgb), steady.a);
  }
}`;
