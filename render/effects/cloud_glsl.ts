/** A sheet of cloud, for the lowest tier. */
const FLAT_GLSL = /* glsl */ `
Clouds cloudsTowards(vec3 direction) {
  vec2 place = direction.xz / (max(direction.y, 0.0) + HORIZON_LIFT) * BASE_KM + driftKm();
  float thickness = coverAt(place);
  float lit = clamp(0.7 + 2.5 * (thickness - coverAt(place + sunDirection.xz * 0.15)) - 1.9 * thickness, 0.08, 1.0);
  return Clouds(smoothstep(0.06, 0.13, thickness - gapTowards(direction)) * smoothstep(0.0, 0.14, direction.y), 0.7 * lit, 0.4 + 0.6 * lit);
}`;

/** Heaps of it, which a ray is marched through, and which shade themselves. */
const HEAPED_GLSL = /* glsl */ `
uniform highp sampler3D billows;
// The share of its steps that a ray takes.
uniform float cloudDetail;
const float DEPTH_KM = 0.75;
const float PUFFS_KM = TILE_KM / 8.0;
const float EXTINCTION_PER_KM = 16.0;
const int SHORT_STEPS = 3;

// Above 0 within the rough shape of a cloud, which has a flat base and narrows upwards. Heights are from that base.
float heapAt(vec3 place) {
  float height = place.y / DEPTH_KM;
  // However wide it is, its puffs still show on it.
  float cover = 4.2 * coverAt(place.xz);
  return cover / (1.0 + 0.4 * max(cover, 0.0)) - 0.8 * height * abs(height) - 0.8 * max(0.0, 1.0 - 6.0 * height);
}

float puffAt(vec3 place) {
  return 0.8 * textureLod(billows, place / PUFFS_KM, 0.0).r;
}

Clouds cloudsTowards(vec3 direction) {
  float fade = smoothstep(0.005, 0.16, direction.y);
  if (fade * cloud == 0.0) return Clouds(0.0, 0.0, 0.0);
  vec3 ray = vec3(direction.x, direction.y + HORIZON_LIFT, direction.z) / (direction.y + HORIZON_LIFT);
  float gap = 4.2 * gapTowards(direction);
  // A low ray has further to go, and takes more steps.
  vec3 stride = ray * (DEPTH_KM / (cloudDetail * float(CLOUD_STEPS)) * min(0.35 + 1.5 * direction.y, 1.2));
  vec3 place = vec3(ray.xz * BASE_KM + driftKm(), 0.0).xzy + stride * (-0.5 + 255.0 * ditherAt(gl_FragCoord.xy));
  float strideKm = min(length(stride), 0.07);
  float clear = 1.0;
  float sunlit = 0.0;
  float skylit = 0.0;
  int mostSteps = int((1.0 + 2.0 * cloudDetail) * float(CLOUD_STEPS));
  // How many short steps are left. It takes those from just before a cloud until it is out again.
  int shortSteps = 0;
  for (int taken = 0; taken < mostSteps && clear > 0.02 && place.y < DEPTH_KM; taken++) {
    place += shortSteps-- > 0 ? stride / float(SHORT_STEPS) : stride;
    float heap = heapAt(place) - gap;
    if (heap < 0.1) continue;
    float body = heap - puffAt(place) - 0.26 * (textureLod(billows, place.zxy * (4.0 / PUFFS_KM), 0.0).r - 0.5);
    if (body < 0.0) continue;
    bool isEntering = shortSteps < 0;
    shortSteps = SHORT_STEPS;
    if (isEntering) {
      place -= stride;
      continue;
    }
    vec3 near = place + 0.09 * sunDirection;
    float shading = max(heapAt(near) - gap - puffAt(near), 0.0) + max(heapAt(place + 0.3 * sunDirection) - gap - 0.28, 0.0);
    float taking = clear * (1.0 - exp(-EXTINCTION_PER_KM * strideKm * smoothstep(0.0, 0.24, body)));
    // Light that has been scattered many times reaches much deeper than the beam does.
    // A thin edge has little to scatter it with.
    sunlit += taking * min(1.0, 0.5 + 4.0 * body) * (0.75 * exp(-9.0 * shading) + 0.25 * exp(-1.8 * shading));
    skylit += taking * min(1.0, 1.15 * exp(-1.6 * max(heapAt(vec3(place.x, place.y + 0.2, place.z)) - gap - 0.3, 0.0)));
    clear -= taking;
  }
  float cover = 1.0 - clear + 1e-5;
  return Clouds(fade * min(1.0, cover / 0.98), sunlit / cover, skylit / cover);
}`;

/** The clouds in a direction, and their light. Places are in kilometres. It needs `LIGHT_GLSL` and `CLOUD_STEPS`. */
export const CLOUD_GLSL: string = /* glsl */ `
uniform sampler2D noise;
uniform float cloud;

struct Clouds {
  float cover;
  // The shares of the sun's light and of the sky's that they send on.
  float sunlit;
  float skylit;
};

const float BASE_KM = 1.3;
// They drift by one tile in an hour, after which the clock repeats.
const float TILE_KM = 15.0;
// The layer follows the curve of the earth, and so meets the horizon.
const float HORIZON_LIFT = 0.09;

vec2 driftKm() {
  return vec2(TILE_KM * clockS / 3600.0, 5.5);
}

float coverAt(vec2 place) {
  place /= TILE_KM;
  float height = 0.55 * textureLod(noise, place, 0.0).r + 0.55 * textureLod(noise, 2.0 * place.yx + 0.3, 0.0).r;
  return height + cloud * (0.25 + 0.33 * cloud) - 0.62 - 0.3 * (1.0 - smoothstep(0.0, 0.3, cloud));
}

// While the sun shines on the ground, it shines through a gap.
float gapTowards(vec3 direction) {
  return 0.16 * min(sunLight.r, 1.0) * smoothstep(0.94, 1.0, dot(direction, sunDirection));
}

#if CLOUD_STEPS == 0
${FLAT_GLSL}
#else
${HEAPED_GLSL}
#endif

// Wisps of ice, far above the rest.
float cirrusTowards(vec3 direction) {
  vec2 place = mat2(0.8, 0.6, -0.6, 0.8) * direction.xz / (max(direction.y, 0.0) + 0.22);
  vec3 bank = textureLod(noise, place * 0.06 + 0.4, 0.0).rgb;
  float wisp = textureLod(noise, place * vec2(0.1, 0.55) + 0.25 * bank.r, 0.0).r;
  return min(0.28, cloud) * smoothstep(0.42, 0.8, bank.r) * smoothstep(0.3, 0.8, wisp) * smoothstep(0.0, 0.2, direction.y);
}

// The sun reaches clouds for a while after it has left the ground, and those in front of it shine.
vec3 sunOnClouds(float sunward) {
  float halo = 0.5 + 0.5 * sunward;
  halo *= halo;
  halo *= halo;
  float lining = halo * halo * halo * halo;
  return sunLight * (0.85 + 1.0 * lining * lining) + sunGlow * (0.2 + 0.9 * halo);
}

vec3 cloudLight(Clouds clouds, float sunward) {
  return mix(horizon, skyLight, 0.62) * (0.4 + 0.8 * clouds.skylit) + clouds.sunlit * sunOnClouds(sunward);
}
`;
