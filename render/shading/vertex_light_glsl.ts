import { SKY_COVER } from "../batching/batch_data.ts";
import { LIGHT_GLSL } from "./light_glsl.ts";
import { LOOK_GLSL } from "./look_glsl.ts";

/** For either stage. It needs `LIGHT_GLSL` and `LOOK_GLSL`. */
export const SHOWN_IN_GLSL: string = /* glsl */ `
struct VertexLight {
  vec3 falling;
  // How light it is there, for what glows only in the dark.
  float lightness;
  // What the air adds, and the share of the surface's own light that is left.
  vec3 haze;
  float left;
  float fog;
};

vec3 shownIn(VertexLight light, vec3 albedo, vec3 glow) {
  vec3 own = light.falling * albedo + glow;
#ifdef HAS_LOOKS
  if (isPainted()) own = paintedLight(albedo, light.falling, glow);
#endif
  return mix(toneMap(own * light.left + light.haze), isAdditive() ? vec3(0) : fogColour, light.fog);
}
`;

/** How the lowest tier lights a vertex, all the way to the screen's colour. Points are measured from the eye. */
export const VERTEX_LIGHT_GLSL: string = /* glsl */ `
${LIGHT_GLSL}${LOOK_GLSL}${SHOWN_IN_GLSL}

// Lamplight is read this far off a surface, so that a wall's is not mixed with the dark behind it.
const float OFF_SURFACE_M = 0.25;
const float BEAM_REACH_M = 190.0;

// A narrow beam would fall between vertices, and flicker.
vec3 broadHeadlightAt(vec3 point, vec3 normal) {
  vec3 toLamp = headlightPosition - point;
  float awayM = length(toLamp) + 0.01;
  toLamp /= awayM;
  float beam = clamp(-5.5 * dot(toLamp, headlightDirection) - 4.5, 0.0, 1.0);
  float facing = max(0.3 + 0.7 * dot(normal, toLamp), 0.0);
  float reach = max(0.0, 1.0 - awayM / BEAM_REACH_M) / (awayM + 5.0);
  return vec3(1.0, 0.93, 0.8) * (headlightPower * beam * beam * facing * reach);
}

VertexLight vertexLightAt(vec3 point, vec3 normal, float cover, float occlusion, vec2 inside) {
  Lamplight lamps = lamplightAt(point + OFF_SURFACE_M * normal);
  bool isMoving = cover == ${SKY_COVER.unknown}.0;
  float roofed = isMoving ? lamps.roofed : float(cover == ${SKY_COVER.covered}.0);
  float outside = 1.0 - inside.y;
  float unoccluded = isPainted() ? 1.0 : 1.0 - occlusion;
  vec2 lineShade = lineShadeAt(point);
  float brightness = isMoving ? lineShade.x : 1.0;
  float open = mix(1.0, lamps.daylight, roofed);

  float sunny = max(dot(sunnySide(normal, sunDirection), sunDirection), 0.0) * (1.0 - roofed) * mix(1.0, coveredSun, lineShade.y);
  vec3 fromSky = mix(groundLight, skyLight, 0.55 + 0.45 * normal.y) * (unoccluded * (1.0 - 0.5 * inside.y));
  vec3 daylight = (fromSky + sunLight * (sunny * outside)) * (open * brightness);
  // With no highlights or reflections to help, lamplight wraps further round than at the higher tiers.
  float lampShare = 0.22 + 0.3 * max(0.0, 1.0 - length(lamps.direction)) + max(dot(normal, lamps.direction), 0.0);
  vec3 falling = LEAST_AMBIENT + interiorLight(normal, inside.x) + daylight +
    lamps.light * (lampShare * unoccluded * (1.0 - 0.65 * inside.y)) + broadHeadlightAt(point, normal) * outside;

  float hazy = (1.0 - roofed) * (1.0 - lineShade.y);
  vec3 fromEye = point - cameraPosition;
  vec3 haze = applyHaze(vec3(0), fromEye, hazy);
  float left = applyHaze(vec3(1), fromEye, hazy).g - haze.g;
  float lightness = (1.0 - night) * open * sqrt(brightness) + lamps.light.g;
  return VertexLight(falling, lightness, isAdditive() ? vec3(0) : haze, left, fogAt(point) * outside);
}
`;
