import { DEPTH_MAP_COUNT, depthMapIndex } from "./depth_maps.ts";

/**
 * Shadows, from the depth maps. Each function gives 1 where nothing stands in the light's way. For
 * fragment shaders only: on Direct3D, a vertex shader that reads a shadow sampler does not compile.
 */
export const SHADOW_GLSL: string = /* glsl */ `
uniform highp sampler2DShadow depthAtlas;
uniform mat4 depthMatrices[${DEPTH_MAP_COUNT}];
// Each map's corner and size in the atlas.
uniform vec4 depthTiles[${DEPTH_MAP_COUNT}];
// The place in each map that it fades out round; and a texel's side, as a share of the map and in metres.
uniform vec4 depthTraits[${DEPTH_MAP_COUNT}];
// The driver's own lamp, and 1 while the eye is in a cab.
uniform vec4 cabLamp;

const int NEAR_MAP = ${depthMapIndex("near")};
const int FAR_MAP = ${depthMapIndex("far")};
const int CLOSE_MAP = ${depthMapIndex("close")};
const int MOVING_MAP = ${depthMapIndex("moving")};
const int PASSING_MAP = ${depthMapIndex("passing")};
const int SKY_MAP = ${depthMapIndex("sky")};
const int OVERHEAD_MAP = ${depthMapIndex("overhead")};

// A surface is looked up this many texels out from itself, so that it does not shade itself.
const float LIFT_TEXELS = 1.7;

vec3 placeInMap(int map, vec3 point) {
  return (depthMatrices[map] * vec4(point, 1.0)).xyz;
}

// How much a map has to say of a place, which falls to 0 towards its edges.
float shareOfMap(int map, vec3 place) {
  vec2 aside = max(abs(place.xy - depthTraits[map].xy), abs(place.xy - 0.5) - 0.04);
  return place.z > 1.0 ? 0.0 : 1.0 - smoothstep(0.37, 0.44, max(aside.x, aside.y));
}

float clearAt(int map, vec3 place) {
  return textureLod(depthAtlas, vec3(depthTiles[map].xy + place.xy * depthTiles[map].zw, place.z), 0.0);
}

float softlyClearAt(int map, vec3 place, float spreadTexels) {
  vec3 across = vec3(1.0, 0.4, 0.0) * (spreadTexels * depthTraits[map].z);
  vec3 along = vec3(-across.y, across.x, 0.0);
  return 0.25 * (clearAt(map, place + across) + clearAt(map, place - across) +
    clearAt(map, place + along) + clearAt(map, place - along));
}

// From the finest of some maps that has the point, blended into the next at its edge.
float clearInCascades(int first, int last, vec3 point, vec3 lift) {
  float shaded = 0.0;
  float left = 1.0;
  for (int map = first; map <= last && left > 0.0; map++) {
    vec3 place = placeInMap(map, point + lift * (LIFT_TEXELS * depthTraits[map].w));
    float share = left * shareOfMap(map, place);
    if (share > 0.0) shaded += share * (1.0 - softlyClearAt(map, place, 0.75));
    left -= share;
  }
  return 1.0 - shaded;
}

// The close map has a cab in place of its car, so from a cab it serves only what is inside.
float sunAt(vec3 point, vec3 lift, bool isInside) {
  int finest = isInside || cabLamp.w == 0.0 ? CLOSE_MAP : MOVING_MAP;
  return clearInCascades(NEAR_MAP, FAR_MAP, point, lift) * clearInCascades(finest, MOVING_MAP, point, lift);
}

// For water, and the air.
float sunAt(vec3 point) {
  return sunAt(point, vec3(0), false);
}

float skyAt(vec3 point, float spreadTexels) {
  vec3 place = placeInMap(SKY_MAP, point);
  float share = shareOfMap(SKY_MAP, place);
  return share > 0.0 ? mix(1.0, softlyClearAt(SKY_MAP, place, spreadTexels), share) : 1.0;
}

// How much of a lit ceiling a surface sees, past the benches, people and trains over it. The samples lie on a cone.
float ceilingAt(vec3 point, vec3 face) {
  float texelM = depthTraits[OVERHEAD_MAP].w;
  vec3 place = placeInMap(OVERHEAD_MAP, point + face * (0.08 + 1.5 * texelM));
  float share = place.z < 0.0 ? 0.0 : shareOfMap(OVERHEAD_MAP, place);
  if (share == 0.0) return 1.0;
  float rise = (depthMatrices[OVERHEAD_MAP] * vec4(0.0, texelM, 0.0, 0.0)).z;
  vec2 aside = vec2(depthTraits[OVERHEAD_MAP].z, 0.0);
  float clear = 0.0;
  for (float tap = 0.5; tap < 10.0; tap++) {
    float texels = 0.5 + 0.42 * tap;
    // A turn by the golden angle.
    aside = mat2(-0.7374, 0.6755, -0.6755, -0.7374) * aside;
    clear += clearAt(OVERHEAD_MAP, place + texels * vec3(aside, rise));
  }
  clear /= 10.0;
  return mix(1.0, clear * (0.4 + 0.6 * clear), share);
}
`;
