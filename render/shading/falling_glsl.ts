import { SKY_COVER } from "../batching/batch_data.ts";

/** Gathers all the light that falls on a `Surface`. It is a part of `SHADE_GLSL`. */
export const FALLING_GLSL: string = /* glsl */ `
struct Falling {
  // From all round, which a surface's own occlusion keeps off; and from the sun and beams.
  vec3 ambient;
  vec3 direct;
  vec3 highlights;
  // Of beams, if it is wet.
  vec3 streaks;
  vec3 fromLamps;
  vec3 toLamps;
  vec3 fromSun;
  // What there is to mirror: the light of walls, a share of the sky, and the mean of both.
  vec3 indoors;
  float skyShare;
  float meanAround;
  Probe probe;
  float hazy;
  float wet;
};

// The share of lamplight that a surface has when a bench, a person or a train is over it.
const float UNDER_COVER = 0.12;
// The share of the lamps outside that gets into a vehicle.
const float THROUGH_WINDOWS = 0.3;
// A saloon's windows have two panes, which mirror it as if it were this bright.
const float MIRRORED_SALOON = 0.2;

float brightnessOf(vec3 light) {
  return dot(light, vec3(0.25, 0.65, 0.1));
}

void addDirect(inout Falling falling, Surface surface, vec3 light, vec3 toLight, vec3 toEye, float leastRoughness) {
  falling.direct += light;
#ifndef LOW_QUALITY
  falling.highlights += light * specularGgx(surface.normal, toLight, toEye, max(surface.roughness, leastRoughness));
#endif
}

void addBeams(inout Falling falling, Surface surface, vec3 point, vec3 toEye) {
#ifdef LOW_QUALITY
  vec3 toLamp;
  vec3 light = headlightAt(point, toLamp);
  falling.direct += light * max(0.3 + 0.7 * dot(surface.normal, toLamp), 0.0);
#else
  for (int beam = 0; beam < beamCount; beam++) {
    vec3 toLamp;
    vec3 light = beamAt(beam, point, surface.face, toLamp);
    // Seen from behind the lamp, even a wall that the beam only grazes shows the lit sides of its bumps.
    float wrap = 0.06 + 0.2 * max(dot(toLamp, toEye), 0.0);
    addDirect(falling, surface, light * max(mix(dot(surface.normal, toLamp), 1.0, wrap), 0.0), toLamp, toEye, 0.3);
    if (falling.wet > 0.0) falling.streaks += light * streakOf(surface, toLamp, toEye);
  }
  falling.direct += windowLightAt(point, surface.normal);
#endif
}

// A probe gives the light that has bounced off the walls their colours, and its direction.
void addProbe(inout Falling falling, Surface surface, vec3 point, float open) {
  Probe cabin = probeFor(CABIN_PROBE, point);
  // The glass of the vehicle that the eye is in mirrors its inside.
  bool isWindow = isGlass(surface) && cabin.share > 0.0 && cabin.outsideM < 0.5;
  if (surface.inside.y > 0.0 || isWindow) falling.probe = cabin;
  else falling.probe = probeFor(PLACE_PROBE, point);
  falling.meanAround = brightnessOf(falling.indoors + falling.skyShare * (0.5 * groundLight + 0.25 * (zenith + horizon)));
  if (isWindow) {
    falling.meanAround = 0.3 * falling.meanAround + (cabLamp.w > 0.0 ? 0.0 : MIRRORED_SALOON * sqrt(lampGain));
    falling.highlights *= 0.1;
  }
  // A line's own light, the only kind with a coveredSun, keeps the colour that it was given.
  if (falling.probe.share == 0.0 || isPainted() || coveredSun > 0.0) return;
  vec3 bounced = brightnessOf(falling.ambient) * patternTowards(falling.probe, surface.normal, 1.0);
  falling.ambient = mix(falling.ambient, bounced, falling.probe.share * mix(0.8, 0.3, max(open, surface.inside.y)));
}

// It also applies the weather, and a glow for the dark.
Falling lightFallingOn(inout Surface surface, vec3 point, vec3 toEye) {
  Falling falling;
  falling.direct = falling.highlights = falling.streaks = vec3(0);
  falling.wet = 0.0;
  bool isInside = surface.inside.y > 0.0;
  bool moves = surface.cover == ${SKY_COVER.unknown}.0;
  Lamplight lamps = lamplightAt(point + surface.face * 0.25);
  vec2 lineShade = lineShadeAt(point);
  float roofed = moves ? lamps.roofed : float(surface.cover == ${SKY_COVER.covered}.0);
  float open = mix(1.0, lamps.daylight, roofed);
  float brightness = moves ? lineShade.x : 1.0;
  float sunny = smoothstep(0.1, 0.45, open) * (1.0 - lineShade.y);
  float underSky = (1.0 - roofed) * (1.0 - lineShade.y);
  float underCeiling = 1.0;
  falling.hazy = open * (1.0 - lineShade.y);
  if (glowsInDark()) applyDarkness((1.0 - night) * open * sqrt(brightness) + lamps.light.g, surface.albedo, surface.glow);

#ifdef LOW_QUALITY
  sunny *= underSky * (1.0 - surface.inside.y);
#else
  if (sunny > 0.0 && sunLight != vec3(0)) {
    vec3 lift = sunnySide(surface.face, sunDirection) + 0.4 * sunDirection;
    sunny *= sunAt(point + sunDirection * surface.standOffM, lift, isInside);
  }
  if (underSky > 0.0 && surface.standOffM == 0.0) underSky *= skyAt(point + surface.face * 1.1 + vec3(0.0, 0.9, 0.0), 2.0);
  if (!isPainted() && !(isInside && isInCab(point))) underCeiling = mix(UNDER_COVER, 1.0, ceilingAt(point, surface.face));
#endif
  if (surface.cover == ${SKY_COVER.open}.0 && wetness + snow > 0.0) falling.wet = applyWeather(surface, point, underSky);
  vec3 normal = surface.normal;

  float focus = length(lamps.direction) + 0.001;
  falling.toLamps = lamps.direction / focus;
  if (isInside) lamps.light *= THROUGH_WINDOWS;
  // What is over a surface keeps off only the light that comes from above, and little of that from what is upright.
  underCeiling = mix(1.0, underCeiling, 0.6 + 0.4 * max(surface.face.y, 0.0));
  float reached = mix(1.0, underCeiling, smoothstep(0.15, 0.7, falling.toLamps.y));
  falling.fromLamps = lamps.light * (reached * focus * max(dot(normal, falling.toLamps), 0.0));
  falling.indoors = LEAST_AMBIENT + lamps.light * ((0.3 + 0.7 * reached) * (0.13 + 0.4 * max(0.0, 1.0 - focus)));
  falling.skyShare = open * brightness * mix(1.0 - roofShade * (1.0 - underSky), 1.0, roofed);

  if (isInside) {
    CabinLight cabin = cabinLightAt(point, normal, surface.inside.x);
    falling.indoors += cabin.ambient * (0.5 + 0.5 * underCeiling) + 0.5 * falling.fromLamps;
    falling.skyShare *= cabin.sky;
    falling.fromLamps = cabin.direct * (0.15 + 0.85 * underCeiling);
    falling.toLamps = cabin.toLamps;
#ifndef LOW_QUALITY
    vec3 passing = passingLightAt(point, surface.face) * max(0.15 + 0.85 * dot(normal, passingDirection), 0.0);
    addDirect(falling, surface, passing, passingDirection, toEye, 0.3);
#endif
  } else addBeams(falling, surface, point, toEye);

  sunny = brightness * (sunny + coveredSun * lineShade.y * (1.0 - surface.inside.y));
  falling.fromSun = sunLight * (sunny * max(dot(sunnySide(normal, sunDirection), sunDirection), 0.0));
  addDirect(falling, surface, falling.fromSun, sunDirection, toEye, 0.14);
  falling.ambient = falling.indoors + falling.skyShare * mix(groundLight, skyLight, 0.55 + 0.45 * normal.y);
#ifndef LOW_QUALITY
  // The lamps are many, so glass would show their mean as one lamp that is not there.
  if (!isGlass(surface)) falling.highlights += falling.fromLamps * specularGgx(normal, falling.toLamps, toEye, max(surface.roughness, 0.35));
  addProbe(falling, surface, point, open);
#endif
  falling.ambient += falling.fromLamps;
  return falling;
}
`;
