import { BEAM_GLSL } from "./beam_glsl.ts";
import { CABIN_GLSL } from "./cabin_glsl.ts";
import { FALLING_GLSL } from "./falling_glsl.ts";
import { FLASH_GLSL } from "./flash_glsl.ts";
import { LIGHT_ATLAS_GLSL } from "./light_atlas_glsl.ts";
import { LIGHT_GLSL } from "./light_glsl.ts";
import { LOOK_GLSL } from "./look_glsl.ts";
import { PROBE_GLSL } from "./probe_glsl.ts";
import { SHADOW_GLSL } from "./shadow_glsl.ts";
import { WEATHER_GLSL } from "./weather_glsl.ts";

/** A level floor at least this smooth mirrors what stands on it. */
export const POLISHED = 0.2;

/** How every surface is lit. `LOW_QUALITY` leaves out highlights, shadows and reflections. */
export const SHADE_GLSL: string = /* glsl */ `
${LIGHT_GLSL}${SHADOW_GLSL}${LOOK_GLSL}${LIGHT_ATLAS_GLSL}${BEAM_GLSL}${PROBE_GLSL}${CABIN_GLSL}${FLASH_GLSL}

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

// A blended material sets this before it shades.
float surfaceOpacity = 1.0;

bool isGlass(Surface surface) {
  return surfaceOpacity < 1.0 && surface.roughness < 0.3 && !isFrameShown;
}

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

${WEATHER_GLSL}${FALLING_GLSL}

// What a surface mirrors, at some roughness.
vec3 mirroredAt(Falling falling, vec3 ray, float roughness) {
  vec3 outdoors = mix(groundLight, skyTowards(ray), smoothstep(-0.12, 0.04, ray.y));
  vec3 around = falling.indoors * (1.0 + 0.7 * dot(ray, falling.toLamps)) + falling.skyShare * mix(outdoors, skyLight, roughness);
  if (falling.probe.share == 0.0) return around;
  return mix(around, falling.meanAround * patternTowards(falling.probe, ray, roughness), falling.probe.share);
}

vec3 shade(Surface surface, vec3 point) {
  if (isPainted()) {
    surface.roughness = 1.0;
    surface.metalness = surface.occlusion = 0.0;
  }
  vec3 toEye = normalize(cameraPosition - point);
  Falling falling = lightFallingOn(surface, point, toEye);
  float unoccluded = 1.0 - clamp(surface.occlusion, 0.0, 1.0);
  vec3 diffuse = falling.ambient * unoccluded + falling.direct;
  if (flash.w > 0.0) diffuse += flashAt(point, surface.normal) * (1.0 - 0.7 * surface.inside.y);

#ifdef LOW_QUALITY
  vec3 light = surface.albedo * diffuse;
  vec3 sheen = vec3(0);
#else
  vec3 normal = surface.normal;
  vec3 around = mirroredAt(falling, reflect(-toEye, normal), surface.roughness);
  float polish = 1.0 - smoothstep(${POLISHED}, ${3 * POLISHED}, surface.roughness);
  if (polish > 0.0 && surface.face.y > 0.99 && abs(point.y - reflection.x) < 0.02) {
    around = mix(around, sampleReflection((normal.xz - surface.face.xz) * 0.05, surface.roughness), polish * reflection.y);
  }
  float smoothness = 1.0 - surface.roughness;
  float grazing = pow(1.0 - clamp(dot(normal, toEye), 0.0, 1.0), 4.0) * smoothness * smoothness;
  vec3 baseReflectance = mix(surface.reflectance, surface.albedo, surface.metalness);
  vec3 streaks = falling.wet > 0.0 ? falling.wet * (falling.streaks + glintsAt(surface, point, toEye)) : vec3(0);
  vec3 mirrored = baseReflectance * falling.highlights + mix(baseReflectance, vec3(1), 0.75 * grazing) * around * unoccluded;
  // Glass mirrors as much however clear it is, though blending then scales all by its opacity.
  if (isGlass(surface)) mirrored *= mix(1.0 / max(surfaceOpacity, 0.08), 1.0, 0.7 * grazing);
  vec3 light = surface.albedo * (1.0 - surface.metalness) * (1.0 - 0.5 * grazing) * diffuse + mirrored + streaks;
  // All that a painted surface reflects, which is nothing until it is wet.
  vec3 sheen = 0.75 * grazing * around + streaks;
#ifdef USE_CLEARCOAT
  float slant = pow(1.0 - clamp(dot(surface.face, toEye), 0.0, 1.0), 4.0) * (1.0 - coat.y);
  light = mix(light, mirroredAt(falling, reflect(-toEye, surface.face), coat.y) * unoccluded, coat.x * (0.04 + 0.75 * slant));
  light += 0.04 * coat.x * (falling.fromLamps * specularGgx(surface.face, falling.toLamps, toEye, max(coat.y, 0.3)) +
    falling.fromSun * specularGgx(surface.face, sunDirection, toEye, max(coat.y, 0.14)));
#endif
#endif

  light = isPainted() ? paintedLight(surface.albedo, diffuse, surface.glow) + sheen : light + surface.glow;
  float fog = fogAt(point) * (1.0 - surface.inside.y);
  // Sunlight and glow are not ambient, and a painted surface has much of its shade painted in.
  float ambient = dot(surface.albedo * (diffuse - SUN_KEPT * falling.fromSun), vec3(1));
  ambient /= dot(surface.albedo * diffuse + surface.glow, vec3(1)) + 1e-5;
  return finishSurface(light, point, falling.hazy, fog, isPainted() ? PAINTED_AMBIENT * ambient : ambient);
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
