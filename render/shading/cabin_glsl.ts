/** The saloons nearest the eye are lit by their shape, and throw light from their windows. */
export const MOST_SALOONS = 7;
/** Of four floats each: see `inSaloon`. */
export const SALOON_VECTORS = 3;

/** The light within vehicles, and from them. It needs `LIGHT_GLSL`, `SHADOW_GLSL` and `LIGHT_ATLAS_GLSL`. */
export const CABIN_GLSL: string = /* glsl */ `
uniform vec4 saloons[${MOST_SALOONS * SALOON_VECTORS}];
uniform int saloonCount;
uniform vec3 cabAhead, passingDirection, passingLight;
uniform float windowGain;

const vec3 CABIN_WHITE = vec3(1.0, 0.95, 0.86);
// All that is inside, and this near the driver's lamp, is of the cab.
const float CAB_REACH_M = 3.0;
const float WINDOW_REACH_M = 11.0;

struct CabinLight {
  // From its lamps, and the way to them.
  vec3 direct;
  vec3 toLamps;
  // From its walls.
  vec3 ambient;
  // The share of the sky's light that its windows let fall on the surface.
  float sky;
};

// Across a saloon, up from the middle of its floor, and back. Its axes are given too.
vec3 inSaloon(int saloon, vec3 point, out mat3 axes) {
  // The middle of its floor, and half its length; its back, and half its width; its height, light and windows.
  int at = saloon * ${SALOON_VECTORS};
  vec3 back = saloons[at + 1].xyz;
  vec3 right = normalize(vec3(back.z, 0.0, -back.x) + vec3(1e-6, 0, 0));
  axes = mat3(right, cross(back, right), back);
  return (point - saloons[at].xyz) * axes;
}

// Half its width, its height, and half its length.
vec3 saloonSize(int saloon) {
  int at = saloon * ${SALOON_VECTORS};
  return vec3(saloons[at + 1].w, saloons[at + 2].x, saloons[at].w);
}

// From an endless strip along z, at some offset across and up.
float stripLight(vec3 normal, vec2 toStrip) {
  float awayM = length(toStrip) + 0.001;
  return (max(0.1 + 0.9 * dot(normal.xy, toStrip) / awayM, 0.0) + 0.3 * abs(normal.z)) / (awayM + 0.7);
}

// Two strips along the ceiling, and a band of windows in each side.
CabinLight saloonLight(vec3 local, vec3 size, mat3 axes, vec3 normal, vec3 own) {
  vec3 facing = normal * axes;
  float height = clamp(local.y / size.y, 0.0, 1.0);
  float direct = 0.0;
  float sky = 0.1 + 0.14 * height;
  for (float side = -1.0; side < 2.0; side += 2.0) {
    vec2 toStrip = vec2(0.45 * side * size.x, size.y - 0.12) - local.xy;
    direct += stripLight(facing, toStrip) * (0.5 + 0.5 * max(toStrip.y, 0.0) / (length(toStrip) + 0.001));
    sky += 0.75 * stripLight(facing, vec2(side * (size.x + 0.3), 0.7 * size.y) - local.xy);
  }
  vec3 toLamps = axes * normalize(vec3(-0.55 * local.x, max(size.y - local.y, 0.1), 0.0));
  return CabinLight(own * (1.05 * direct), toLamps, own * (0.22 + 0.2 * height * height), sky);
}

// One lamp over the driver, which shines on the desk, and daylight from ahead.
CabinLight cabLight(vec3 point, vec3 normal, vec3 own) {
  vec3 toLamp = cabLamp.xyz - point;
  float awayM = length(toLamp) + 0.001;
  toLamp /= awayM;
  float pool = smoothstep(0.55, 1.0, dot(toLamp, normalize(vec3(0, 1, 0) - 0.4 * cabAhead)));
  float direct = pool * max(0.15 + 0.85 * dot(normal, toLamp), 0.0) / (0.6 + 0.5 * awayM * awayM);
  float sky = 0.42 + 0.4 * dot(normal, 0.5 * cabAhead + vec3(0, 0.8, 0));
  return CabinLight(own * (0.55 * direct), toLamp, own * 0.06, sky);
}

bool isInCab(vec3 point) {
  return cabLamp.w > 0.0 && distance(point, cabLamp.xyz) < CAB_REACH_M;
}

CabinLight cabinLightAt(vec3 point, vec3 normal, float level) {
  vec3 own = CABIN_WHITE * (level * sqrt(lampGain));
  if (isInCab(point)) return cabLight(point, normal, own);
  for (int saloon = 0; saloon < saloonCount; saloon++) {
    mat3 axes;
    vec3 local = inSaloon(saloon, point, axes);
    vec3 size = saloonSize(saloon);
    vec3 beyond = abs(local - vec3(0, 0.5 * size.y, 0)) - size * vec3(1, 0.5, 1);
    if (all(lessThan(beyond, vec3(0.4, 0.5, 0.7)))) return saloonLight(local, size, axes, normal, own);
  }
  return CabinLight(vec3(0), vec3(0, 1, 0), 0.8 * interiorLight(normal, level), 0.6);
}

// What the lamp that a cab is passing throws in at its windows.
vec3 passingLightAt(vec3 point, vec3 face) {
  if (passingLight == vec3(0) || !isInCab(point)) return vec3(0);
  vec3 place = placeInMap(PASSING_MAP, point + (face + passingDirection) * (2.5 * LIFT_TEXELS * depthTraits[PASSING_MAP].w));
  return passingLight * shareOfMap(PASSING_MAP, place) * softlyClearAt(PASSING_MAP, clamp(place, 0.01, 0.99), 2.0);
}

// What the lit saloons throw through their windows, from the lamps along their ceilings.
vec3 windowLightAt(vec3 point, vec3 normal) {
  float sum = 0.0;
  for (int saloon = 0; saloon < saloonCount && windowGain > 0.0; saloon++) {
    mat3 axes;
    vec3 local = inSaloon(saloon, point, axes);
    vec3 size = saloonSize(saloon);
    vec2 lit = saloons[saloon * ${SALOON_VECTORS} + 2].yz;
    float outM = abs(local.x) - size.x;
    if (lit.x == 0.0 || outM < 0.2 || outM > WINDOW_REACH_M || abs(local.z) > size.z) continue;
    vec3 toLamps = vec3(-local.x, 0.92 * size.y - local.y, 0.0);
    float crossingM = local.y + toLamps.y * outM / abs(local.x);
    vec2 uv = vec2(0.5 + 0.5 * local.z / size.z, crossingM / size.y);
    // Its red is sharp, and its green is blurred.
    vec2 open = slotPicture(WINDOW_SHELF, int(lit.y), uv).rg;
    float awayM = length(toLamps);
    float facing = max(0.25 + 0.75 * dot(normal, axes * toLamps) / awayM, 0.0);
    float fade = smoothstep(0.2, 0.35, outM) * (1.0 - smoothstep(0.4, 1.0, outM / WINDOW_REACH_M)) *
      smoothstep(0.0, 0.4, size.z - abs(local.z));
    sum += lit.x * mix(open.x, open.y, min(outM / 5.0, 1.0)) * facing * fade * inversesqrt(awayM);
  }
  return CABIN_WHITE * (windowGain * sum);
}
`;
