import { SKY_COVER } from "../batching/batch_data.ts";
import { LIGHT_GLSL } from "./light_glsl.ts";
import { LOOK_GLSL } from "./look_glsl.ts";
import { SHADOW_GLSL } from "./shadow_glsl.ts";

/** A level floor at least this smooth mirrors what stands on it. */
export const POLISHED = 0.2;

/** How every surface is lit. `LOW_QUALITY` leaves out highlights, shadows and reflections. */
export const SHADE_GLSL: string = /* glsl */ `
${LIGHT_GLSL}${SHADOW_GLSL}${LOOK_GLSL}

struct Surface {
  vec3 albedo;
  vec3 glow;
  // With bump mapping, and without.
  vec3 normal;
  vec3 face;
  float roughness;
  float metalness;
  // What it reflects head on, if it is not metal.
  vec3 reflectance;
  float cover;
  // Ambient occlusion.
  float occlusion;
  // Half the width of a billboard, which must not shade itself.
  float standOffM;
  // Within a vehicle: its own light, and 1.
  vec2 inside;
};

#ifdef USE_CLEARCOAT
// The clearcoat's strength and roughness.
vec2 coat;
#endif

float specularGgx(vec3 normal, vec3 toLight, vec3 toEye, float roughness) {
  vec3 between = normalize(toLight + toEye);
  float width = roughness * roughness * roughness * roughness;
  float facing = max(dot(normal, between), 0.0);
  float fall = facing * facing * (width - 1.0) + 1.0;
  float slant = max(dot(toLight, between), 0.3);
  return width / (4.0 * fall * fall * slant * slant * (roughness + 0.5));
}

// The reflection is turned left for right. A rough floor draws it out downwards.
vec3 sampleReflection(vec2 shift, float roughness) {
  vec2 place = vec2(1.0 - gl_FragCoord.x / screenPx.x, gl_FragCoord.y / screenPx.y) + shift;
  vec3 sum = vec3(0);
  for (float tap = -1.5; tap < 2.0; tap++) {
    sum += fromFrame(textureLod(reflectionMap, place + vec2(0.0, tap * roughness * 0.05), roughness * 11.0).rgb);
  }
  return sum / 4.0;
}

const float SUN_KEPT = 0.7;
const float PAINTED_AMBIENT = 0.5;

// What the frame gets of a surface's light, through haze and fog. Some share of that light is ambient.
vec3 finishSurface(vec3 light, vec3 point, float hazy, float fog, float ambient) {
  vec3 haze = hazy > 0.0 ? applyHaze(vec3(0), point, hazy) : vec3(0);
  vec3 left = hazy > 0.0 ? applyHaze(light, point, hazy) - haze : light;
  if (isAdditive()) return foggedToFrame(left, vec3(0), fog);
  if (!isFrameShown) keptShare = 1.0 - ambient * (1.0 - fog) * dot(left, vec3(1)) / (dot(left + haze, vec3(1)) + 1e-5);
  return foggedToFrame(left + haze, fogColour, fog);
}

vec3 shade(Surface surface, vec3 point) {
  vec3 normal = surface.normal;
  Lamplight lamps = lamplightAt(point + surface.face * 0.25);
  bool isCovered = surface.cover == ${SKY_COVER.covered}.0;
  float roofed = surface.cover == ${SKY_COVER.unknown}.0 ? lamps.roofed : float(isCovered);
  float open = mix(1.0, lamps.daylight, roofed);
  float sunny = smoothstep(0.3, 0.8, open), underSky = 1.0 - roofed;
  vec2 lineShade = lineShadeAt(point);
  float brightness = surface.cover == ${SKY_COVER.unknown}.0 ? lineShade.x : 1.0;
  sunny *= 1.0 - lineShade.y;
  underSky *= 1.0 - lineShade.y;
  if (glowsInDark()) applyDarkness((1.0 - night) * open * sqrt(brightness) + lamps.light.g, surface.albedo, surface.glow);
  if (isPainted()) {
    surface.roughness = 1.0;
    surface.metalness = surface.occlusion = 0.0;
  }
#ifdef LOW_QUALITY
  sunny *= underSky * (1.0 - surface.inside.y);
#else
  if (sunny > 0.0) {
    sunny *= sampleShadow(sunDepthMap, sunDepthMatrix, point + sunnySide(surface.face, sunDirection) * 0.16 + sunDirection * (0.1 + surface.standOffM), 0.0005);
  }
  if (underSky > 0.0 && surface.standOffM == 0.0) {
    underSky *= sampleShadow(skyOcclusionMap, skyOcclusionMatrix, point + surface.face * 1.1 + vec3(0.0, 0.9, 0.0), 0.004);
  }
#endif

  lamps.light *= 1.0 - 0.65 * surface.inside.y;

  // Weather settles on what stands still under the sky.
  if (surface.cover == ${SKY_COVER.open}.0 && wetness + snow > 0.0) {
    float level = smoothstep(0.45, 0.85, surface.face.y) * underSky;
    surface.albedo *= 1.0 - 0.3 * wetness * underSky;
    surface.roughness = mix(surface.roughness, max(0.25, surface.roughness - 0.35), wetness * level);
    float lying = snow * level * (1.0 - surface.metalness) * min(1.0, 0.72 + 2.0 * surface.albedo.g);
    surface.albedo = mix(surface.albedo, vec3(0.8, 0.83, 0.88), lying);
  }

  float focus = length(lamps.direction) + 0.001;
  vec3 toLamps = lamps.direction / focus, toHeadlight;
  vec3 fromLamps = lamps.light * (focus * max(dot(normal, toLamps), 0.0));
  vec3 fromHeadlight = headlightAt(point, toHeadlight);
  // Seen from behind the lamp, even a wall that the beam only grazes shows the lit sides of its bumps.
  fromHeadlight *= max(0.3 + 0.7 * dot(normal, toHeadlight), 0.0) * (1.0 - surface.inside.y);
  sunny = brightness * (sunny + coveredSun * lineShade.y * (1.0 - surface.inside.y));
  vec3 fromSun = sunLight * (sunny * max(dot(sunnySide(normal, sunDirection), sunDirection), 0.0));
  float skyShare = open * brightness * mix(1.0 - roofShade * (1.0 - underSky), 1.0, roofed) * (1.0 - 0.4 * surface.inside.y);
  vec3 indoors = LEAST_AMBIENT + lamps.light * (0.14 + 0.3 * max(0.0, 1.0 - focus));
  indoors += interiorLight(normal, surface.inside.x);
  vec3 allRound = indoors + skyShare * mix(groundLight, skyLight, 0.55 + 0.45 * normal.y);
  float unoccluded = 1.0 - clamp(surface.occlusion, 0.0, 1.0);
  vec3 falling = (allRound + fromLamps) * unoccluded + fromHeadlight + fromSun;

#ifdef LOW_QUALITY
  vec3 light = surface.albedo * falling, sheen = vec3(0);
#else
  vec3 toEye = normalize(cameraPosition - point);
  vec3 baseReflectance = mix(surface.reflectance, surface.albedo, surface.metalness);
  float broad = max(surface.roughness, 0.3), smoothness = 1.0 - surface.roughness;
  vec3 highlights = fromLamps * specularGgx(normal, toLamps, toEye, broad) +
    fromHeadlight * specularGgx(normal, toHeadlight, toEye, broad) +
    fromSun * specularGgx(normal, sunDirection, toEye, max(surface.roughness, 0.14));
  vec3 reflectedRay = reflect(-toEye, normal);
  vec3 outdoors = mix(groundLight, skyTowards(reflectedRay), smoothstep(-0.12, 0.04, reflectedRay.y));
  vec3 around = indoors * (1.0 + 0.7 * dot(reflectedRay, toLamps)) +
    skyShare * mix(outdoors, skyLight, surface.roughness);
  if (surface.roughness <= ${POLISHED} && surface.face.y > 0.99 && abs(point.y - reflection.x) < 0.02) {
    around = mix(around, sampleReflection((normal.xz - surface.face.xz) * 0.05, surface.roughness), reflection.y);
  }
  float grazing = pow(1.0 - clamp(dot(normal, toEye), 0.0, 1.0), 4.0) * smoothness * smoothness;
  vec3 reflected = mix(baseReflectance, vec3(1), 0.75 * grazing);
  vec3 light = surface.albedo * (1.0 - surface.metalness) * (1.0 - 0.5 * grazing) * falling +
    baseReflectance * highlights + reflected * around * unoccluded;
  // All that a painted surface reflects, which is nothing until it is wet.
  vec3 sheen = 0.75 * grazing * around;
#ifdef USE_CLEARCOAT
  float slant = pow(1.0 - clamp(dot(surface.face, toEye), 0.0, 1.0), 4.0) * (1.0 - coat.y);
  light = mix(light, (indoors + skyShare * mix(outdoors, skyLight, coat.y)) * unoccluded, coat.x * (0.04 + 0.75 * slant));
  light += 0.04 * coat.x * (fromLamps * specularGgx(surface.face, toLamps, toEye, max(coat.y, 0.3)) +
    fromSun * specularGgx(surface.face, sunDirection, toEye, max(coat.y, 0.14)));
#endif
#endif

  light = isPainted() ? paintedLight(surface.albedo, falling, surface.glow) + sheen : light + surface.glow;
  float hazy = open * (1.0 - lineShade.y);
  float fog = fogAt(point) * (1.0 - surface.inside.y);
  // Sunlight and glow are not ambient, and a painted surface has much of its shade painted in.
  float ambient = dot(surface.albedo * (falling - SUN_KEPT * fromSun), vec3(1));
  ambient /= dot(surface.albedo * falling + surface.glow, vec3(1)) + 1e-5;
  return finishSurface(light, point, hazy, fog, isPainted() ? PAINTED_AMBIENT * ambient : ambient);
}
`;

/**
 * Turns a corner of a billboard, given in centimetres from its middle, to the eye. A spray of leaves
 * has the normal of its crown, of full length, and leans back too when it is seen from above.
 */
export const BILLBOARD_GLSL: string = /* glsl */ `
void billboard(vec2 cornerCm, inout vec3 point, inout vec3 normal) {
  vec3 away = point - cameraPosition;
  vec3 rightward = normalize(cross(away, vec3(0, 1, 0)) + vec3(1e-5, 0, 0));
  vec3 upward = dot(normal, normal) > 0.5 ? normalize(cross(rightward, away) + vec3(0, 1e-5, 0)) : vec3(0, 1, 0);
  vec3 offset = (rightward * cornerCm.x + upward * cornerCm.y) / 100.0;
  point += offset;
  // It is lit as a ball would be, and as its crown.
  normal = normalize(cross(rightward, vec3(0, 0.6, 0)) + 2.3 * normal + normalize(offset));
}
`;
