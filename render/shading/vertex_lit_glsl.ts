/**
 * The uber shader at low quality. Without a graphics card every line is run for every pixel, so all
 * that changes slowly is worked out at the vertices, and lamplight is taken to have no direction.
 */
import { SKY_COVER } from "../batching/batch_data.ts";
import { QUICK_ATLAS_GLSL } from "./atlas_glsl.ts";
import { LIGHT_GLSL } from "./light_glsl.ts";
import { BLEND_GLSL, LOOK_GLSL } from "./look_glsl.ts";

const VARYINGS = /* glsl */ `
varying vec3 vPoint, vInteriorLight, vDaylight, vAlbedo;
varying vec4 vHaze;
varying float vFog;
// Whether it is under cover, and how much it takes of the lamps and of the headlight.
varying vec3 vShares;
flat varying vec4 vGlow, vGlowRegion;
`;

/** `lightVertex` is given the vertex's place and normal, and what its row and its joint say. */
export const VERTEX_LIT_VERTEX_GLSL: string = /* glsl */ `
${VARYINGS}${LIGHT_GLSL}${LOOK_GLSL}
void lightVertex(vec3 point, vec3 normal, vec4 colour, vec3 glow, float cover, float occlusion, vec2 inside) {
  vPoint = point + 0.25 * normal;
  float roofed = cover == ${SKY_COVER.unknown}.0 ? lamplightAt(vPoint).roofed : float(cover == ${SKY_COVER.covered}.0);
  float outside = 1.0 - inside.y, unoccluded = isPainted() ? 1.0 : 1.0 - occlusion, exposed = float(cover == ${SKY_COVER.open}.0);
  vec2 lineShade = lineShadeAt(point);
  vDaylight = mix(groundLight, skyLight, 0.55 + 0.45 * normal.y) * unoccluded * (1.0 - 0.5 * inside.y) +
    sunLight * max(dot(sunnySide(normal, sunDirection), sunDirection), 0.0) * (1.0 - roofed) * mix(1.0, coveredSun, lineShade.y) * outside;
  if (cover == ${SKY_COVER.unknown}.0) vDaylight *= lineShade.x;
  vFog = fogAt(point) * outside;
  vInteriorLight = LEAST_AMBIENT + interiorLight(normal, inside.x);
  vAlbedo = colour.rgb * (1.0 - 0.3 * wetness * exposed);
  if (glowsInDark()) {
    Lamplight lamps = lamplightAt(vPoint);
    float brightness = cover == ${SKY_COVER.unknown}.0 ? sqrt(lineShade.x) : 1.0;
    applyDarkness((1.0 - night) * mix(1.0, lamps.daylight, roofed) * brightness + lamps.light.g, vAlbedo, glow);
  }
  float lying = snow * exposed * smoothstep(0.45, 0.85, normal.y) * 0.85;
  vShares = vec3(
    roofed,
    (0.68 + 0.14 * normal.y - 0.1 * abs(dot(normal, headlightDirection))) * unoccluded * (1.0 - 0.65 * inside.y),
    max(0.3 + 0.7 * dot(normal, normalize(headlightPosition - point)), 0.0) * outside * headlightPower);
  float hazy = (1.0 - roofed) * (1.0 - lineShade.y);
  // Lying snow hides what is under it, as haze does.
  vec3 fromEye = point - cameraPosition, haze = applyHaze(vec3(0), fromEye, hazy);
  float left = applyHaze(vec3(1), fromEye, hazy).g - haze.g;
  vHaze = vec4(haze + left * lying * 0.82 * vDaylight, left * (1.0 - lying));
  if (isAdditive()) vHaze.rgb = vec3(0);
  vGlow = vec4(glow, colour.a);
  vGlowRegion = regionOf(vPictures.y);
}
`;

export const VERTEX_LIT_FRAGMENT_GLSL: string = /* glsl */ `
${VARYINGS}${QUICK_ATLAS_GLSL}${LIGHT_GLSL}${LOOK_GLSL}${BLEND_GLSL}
void main() {
  vec2 uvRight = dFdx(vUv), uvUp = dFdy(vUv);
  vec4 diffuseTexel = pictureAt(vRegion, vUv, uvRight, uvUp);
  vec3 glowing = pictureAt(vGlowRegion, vUv, uvRight, uvUp).rgb;
  float alpha = 1.0;
#if defined(ALPHA_CUTOUT)
  if (diffuseTexel.a < vLook.y) discard;
#elif defined(ALPHA_BLENDED)
  alpha = vGlow.a * diffuseTexel.a;
#endif
#ifndef ALPHA_OPAQUE
  diffuseTexel.rgb /= max(diffuseTexel.a, 0.004);
  if (vPictures.y == vPictures.x) glowing = diffuseTexel.rgb;
#endif
  vec4 brick = brickAt(vPoint);
  vec4 lamps = textureLod(gridColours, brick.xyz, 0.0) * brick.w;
  lamps *= lamps;
  vec3 toHeadlight = headlightPosition - vPoint;
  float awayM = length(toHeadlight);
  float beam = clamp(-dot(toHeadlight, headlightDirection) / awayM * 5.5 - 4.5, 0.0, 1.0);
  vec3 light = vInteriorLight + lamps.rgb * (LAMP_SCALE * lampGain * vShares.y) + vDaylight * mix(1.0, lamps.a, vShares.x) +
    vShares.z * beam * beam * max(0.0, 1.0 - awayM / 190.0) / (awayM + 5.0);
  vec3 albedo = vAlbedo * fromSrgb(diffuseTexel.rgb), glow = vGlow.rgb * fromSrgb(glowing);
  setLook(vLook.x);
  light = isPainted() ? paintedLight(albedo, light, glow) : light * albedo + glow;
  gl_FragColor = forBlending(mix(toneMap(light * vHaze.a + vHaze.rgb), isAdditive() ? vec3(0) : fogColour, vFog), alpha);
}
`;
