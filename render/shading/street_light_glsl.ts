/** The light of street lamps, which are too many and too thinly spread for the light grid. */

/** The map of them has so many cells each way, and two texels to a cell: the two nearest lamps. */
export const STREET_CELLS = 192;
export const STREET_CELL_M = 4;
/** No street lamp lights anything further off than this. */
export const STREET_LAMP_RANGE_M = 17;
/** The most light of each colour that a lamp can have. It is stored as a square root, in a byte. */
export const BRIGHTEST_STREET_LAMP = 250;
/** The map is centred on a corner of a grid this coarse, near the eye. */
export const STREET_MAP_STEP_M = 64;

const REACH_M = (STREET_CELLS * STREET_CELL_M - STREET_MAP_STEP_M) / 2;

export const STREET_LIGHT_GLSL: string = /* glsl */ `
uniform highp sampler2D streetLamps;
// The eye's place from the map's corner; and how brightly the lamps burn.
uniform vec4 streetEye;
// So that a wall or a tree right by a lamp is not burnt out.
const float SOFTNESS_M2 = 16.0;

// A lamp is its place, and its colour in three bytes. It shines down and out.
vec3 fromStreetLamp(vec4 lamp, vec3 place, vec3 normal) {
  vec3 toLamp = lamp.xyz - place;
  float squareM2 = dot(toLamp, toLamp) + 1.0;
  toLamp *= inversesqrt(squareM2);
  float fade = max(0.0, 1.0 - squareM2 / ${STREET_LAMP_RANGE_M ** 2}.0);
  vec3 colour = vec3((ivec3(int(lamp.w)) >> ivec3(0, 8, 16)) & 255) / 255.0;
  float facing = 0.12 + 0.88 * max(dot(normal, toLamp), 0.0);
  return colour * colour * (fade * facing * smoothstep(-0.25, 0.45, toLamp.y) / (squareM2 + SOFTNESS_M2));
}

vec3 streetLightAt(vec3 point, vec3 normal) {
  float burning = streetEye.w * clamp((${REACH_M}.0 - length(point.xz)) / 90.0, 0.0, 1.0);
  if (burning <= 0.0) return vec3(0);
  vec3 place = point + streetEye.xyz;
  ivec2 texel = clamp(ivec2(place.xz / ${STREET_CELL_M}.0), 0, ${STREET_CELLS - 1}) * ivec2(2, 1);
  return burning * ${BRIGHTEST_STREET_LAMP / Math.PI} * (
    fromStreetLamp(texelFetch(streetLamps, texel, 0), place, normal) +
    fromStreetLamp(texelFetch(streetLamps, texel + ivec2(1, 0), 0), place, normal));
}
`;
