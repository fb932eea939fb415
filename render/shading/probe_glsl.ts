/** One is of the place round the eye, and one of the cab or saloon that the eye is in. */
export const PLACE_PROBE = 0;
export const CABIN_PROBE = 1;
/** Of four floats each: see `probeFor`. */
export const PROBE_VECTORS = 5;

/** A probe is kept at four roughnesses from 0 to 1, side by side, each an octahedral map. */
export const PROBE_LEVELS_GLSL: string = /* glsl */ `
const vec4 PROBE_LEFTS = vec4(0, 256, 320, 352);
const vec4 PROBE_SIDES = vec4(256, 64, 32, 16);

vec2 foldedOver(vec2 place) {
  return (1.0 - abs(place.yx)) * (2.0 * step(0.0, place) - 1.0);
}
`;

/**
 * A probe holds the *pattern* of the light round a point, whose mean is 1. The light grid and the sky
 * say how bright it is at each surface, so a probe that is old, or far off, is never wrongly bright.
 */
export const PROBE_GLSL: string = /* glsl */ `
${PROBE_LEVELS_GLSL}
uniform vec4 probes[${2 * PROBE_VECTORS}];

const int PLACE_PROBE = ${PLACE_PROBE};
const int CABIN_PROBE = ${CABIN_PROBE};
// A room is taken to be much the same all along, so no point is further along it from the probe than this.
const float PROBE_SLIDE_M = 14.0;

// A probe as one point sees it, in the probe's own frame.
struct Probe {
  int slot;
  mat3 axes;
  vec3 point;
  // The box that stands for the walls.
  vec3 low;
  vec3 high;
  float outsideM;
  // How far it is to be believed.
  float share;
};

Probe probeFor(int slot, vec3 point) {
  int at = slot * ${PROBE_VECTORS};
  // Its place and strength; its up, and its reach; its back; and the corners of its box.
  vec4 centre = probes[at];
  vec4 up = probes[at + 1];
  vec3 back = probes[at + 2].xyz;
  vec3 low = probes[at + 3].xyz;
  vec3 high = probes[at + 4].xyz;
  mat3 axes = mat3(cross(up.xyz, back), up.xyz, back);
  vec3 local = (point - centre.xyz) * axes;
  vec3 within = clamp(local, 0.95 * low, 0.95 * high);
  float outsideM = length(local - clamp(local, low, high));
  float share = centre.w * clamp(3.0 - 3.0 * length(local) / max(up.w, 1.0), 0.0, 1.0);
  within.z *= inversesqrt(1.0 + within.z * within.z / (PROBE_SLIDE_M * PROBE_SLIDE_M));
  return Probe(slot, axes, within, low, high, outsideM, share * (1.0 - smoothstep(1.5, 4.0, outsideM)));
}

// How far a ray, in the probe's frame, goes before it leaves the box.
float metresToWall(Probe probe, vec3 ray) {
  vec3 reach = mix(probe.point - probe.low, probe.high - probe.point, step(0.0, ray)) / max(abs(ray), 1e-4);
  return min(reach.x, min(reach.y, reach.z));
}

vec3 patternTowards(Probe probe, vec3 direction, float roughness) {
  vec3 ray = direction * probe.axes;
  vec3 wall = probe.point + ray * metresToWall(probe, ray);
  wall = mix(wall / (length(wall) + 1e-5), ray, 0.45 * roughness);
  vec2 place = wall.xz / (abs(wall.x) + abs(wall.y) + abs(wall.z) + 1e-5);
  place = 0.5 + 0.5 * (wall.y < 0.0 ? foldedOver(place) : place);
  float level = clamp(min(roughness * 4.4 - 0.2, 1.0 + 2.0 * roughness), 0.0, 2.999);
  int finer = int(level);
  return mix(
    slotTexel(PROBE_SHELF, probe.slot, vec2(PROBE_LEFTS[finer], 0) + place * (PROBE_SIDES[finer] - 1.0)),
    slotTexel(PROBE_SHELF, probe.slot, vec2(PROBE_LEFTS[finer + 1], 0) + place * (PROBE_SIDES[finer + 1] - 1.0)),
    fract(level));
}
`;
