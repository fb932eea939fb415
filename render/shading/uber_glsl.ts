/** The source of the uber shader, and of its forms that draw only depth. */
import { POSE_GLSL } from "../animation/joint_texture.ts";
import { SKY_COVER } from "../batching/batch_data.ts";
import { ATLAS_GLSL, QUICK_ATLAS_GLSL, REGION_GLSL } from "./atlas_glsl.ts";
import { FINISH_FRAGMENT_GLSL, FINISH_VERTEX_GLSL } from "./finish_glsl.ts";
import { BLEND_GLSL, LOOK_GLSL, PLAIN_LOOK } from "./look_glsl.ts";
import { BILLBOARD_GLSL, SHADE_GLSL } from "./shade_glsl.ts";
import { STREET_LIGHT_GLSL } from "./street_light_glsl.ts";
import { VERTEX_LIT_FRAGMENT_GLSL, VERTEX_LIT_VERTEX_GLSL } from "./vertex_lit_glsl.ts";
import {
  FIRST_WINDOW_TEXEL,
  WINDOW_TEXELS,
  WINDOWS_FRAGMENT_GLSL,
  WINDOWS_VERTEX_GLSL,
} from "./windows_glsl.ts";

/** The table is this many texels wide: see `rowOf`. */
export const ROW_TEXELS = FIRST_WINDOW_TEXEL + WINDOW_TEXELS;
export const ROWS_ACROSS = 64;

const SHARED = /* glsl */ `
uniform highp sampler2D table;
varying vec2 vUv;
// Its look, and the alpha at which it is cut.
flat varying vec2 vLook;
${REGION_GLSL}

vec4 tableTexel(int row, int texel) {
  return texelFetch(table, ivec2(row % ${ROWS_ACROSS} * ${ROW_TEXELS} + texel, row / ${ROWS_ACROSS}), 0);
}
`;

const READ_ROW = /* glsl */ `
${POSE_GLSL}
attribute vec4 vertexInfo, tint;
// What the white parts of one road vehicle take away from the light, as a tint does.
attribute vec3 livery;
vec4 fromRow(int texel) {
  return tableTexel(int(vertexInfo.x), texel);
}
vec4 extras, looks;
void readRow() {
  vPictures = fromRow(3);
  vRegion = regionOf(vPictures.x);
  extras = fromRow(4);
  vRepeats = 1.0 - vec2(mod(extras.w, 2.0), floor(extras.w / 2.0));
#ifdef HAS_LOOKS
  looks = fromRow(5);
#else
  looks = vec4(${PLAIN_LOOK});
#endif
  vLook = looks.xw;
}
`;

const VARYINGS = /* glsl */ `
varying vec3 vPoint, vNormal;
varying float vOcclusion;
varying vec4 vColour;
flat varying vec4 vGlow, vPbr;
flat varying vec3 vExtras;
flat varying vec2 vInside;
`;

const LIGHT_VERTEX = /* glsl */ `
${VARYINGS}${LOOK_GLSL}
uniform float night;
#ifdef HAS_FINISHES
${FINISH_VERTEX_GLSL}
#endif
#ifdef HAS_TOWN
${WINDOWS_VERTEX_GLSL}
#endif
void lightVertex(vec3 point, vec3 normal, vec4 colour, vec3 glow, float cover, float occlusion, vec2 inside) {
  vPoint = point;
  vNormal = normal;
  vOcclusion = occlusion;
  vColour = colour;
  vGlow = vec4(glow, cover);
  vInside = inside;
  vPbr = fromRow(2);
  vExtras = vec3(extras.xz, abs(vertexInfo.z) / 100.0);
#ifdef HAS_FINISHES
  passFinish(point, cover != ${SKY_COVER.unknown}.0);
#endif
#ifdef HAS_TOWN
  passWindows();
#endif
}
`;

const VERTEX_MAIN = /* glsl */ `
${BILLBOARD_GLSL}
void main() {
  vec3 state;
  mat4 toWorld = modelMatrix * instanceMatrix * jointMatrix(state);
  vec3 point = (toWorld * vec4(position, 1.0)).xyz;
  mat3 turn = mat3(toWorld);
  vec3 outward = turn * (normal / vec3(dot(turn[0], turn[0]), dot(turn[1], turn[1]), dot(turn[2], turn[2])));
  if (vertexInfo.z != 0.0) billboard(vertexInfo.zw, point, outward);
  vec4 glow = fromRow(1);
  float cover = floor(vertexInfo.y / 256.0);
  vUv = uv + textureShift;
  readRow();
  setLook(vLook.x);
  float fade = fadeAt(distance(point, cameraPosition), looks.yz);
  vec4 colour = fromRow(0);
  if (colour.r + colour.g + colour.b > 2.97) colour.rgb -= livery;
  lightVertex(
    point, normalize(outward), colour * vec4(1.0 - tint.rgb, fade), glow.rgb * mix(1.0, night, glow.a) * state.x,
    cover, (vertexInfo.y - cover * 256.0) / 255.0, state.yz);
  // A sign is drawn a little nearer than it is, so that it may lie flat on a wall.
  gl_Position = projectionMatrix * vec4((viewMatrix * vec4(point, 1.0)).xyz * (1.0 - 0.001 * extras.y), 1.0);
  // What lies on the ground wins over lower layers by a few steps of the depth buffer, however far off.
  if (vertexInfo.z == 0.0) gl_Position.z -= vertexInfo.w * 3e-7 * gl_Position.w;
}
`;

const FRAGMENT = /* glsl */ `
${SHARED}${VARYINGS}${ATLAS_GLSL}${SHADE_GLSL}${BLEND_GLSL}

// Pictures are read within branches, where a shader cannot work out these gradients for itself.
vec2 uvRight, uvUp;
#ifdef HAS_FINISHES
${FINISH_FRAGMENT_GLSL}
#endif
#ifdef HAS_TOWN
${WINDOWS_FRAGMENT_GLSL}${STREET_LIGHT_GLSL}
#endif

float heightAt(Footprint heights, vec2 uv) {
  return texelAt(heights, uv).g - 1.0;
}

// Parallax, bump and normal mapping.
void applyBumpMaps(inout vec2 uv, inout vec3 normal) {
  vec3 right = dFdx(vPoint);
  vec3 up = dFdy(vPoint);
  vec3 acrossUp = cross(up, normal);
  vec3 acrossRight = cross(normal, right);
  float area = dot(right, acrossUp);
  if (max(vPictures.z, vPictures.w) < 0.0 || abs(area) < 1e-14) return;
  vec3 uPerM = (acrossUp * uvRight.x + acrossRight * uvUp.x) / area;
  vec3 vPerM = (acrossUp * uvRight.y + acrossRight * uvUp.y) / area;
  if (vPictures.w >= 0.0) {
    vec3 toEye = normalize(cameraPosition - vPoint);
    vec2 slant = vec2(dot(toEye, uPerM), dot(toEye, vPerM)) * vPbr.w / (abs(dot(toEye, normal)) + 0.35);
    vec2 start = uv;
    Footprint heights = footprintOf(regionOf(vPictures.w), uvRight, uvUp);
    for (int pass = 0; pass < 3; pass++) uv = mix(uv, start + slant * heightAt(heights, uv), 0.6);
    vec2 pace = max(1.0 / (heights.region.zw * atlasTraits.x), 0.5 * (abs(uvRight) + abs(uvUp)));
    float here = heightAt(heights, uv);
    vec2 rise = (vec2(heightAt(heights, uv + vec2(pace.x, 0)), heightAt(heights, uv + vec2(0, pace.y))) - here) / pace;
    vec3 slope = vPbr.w * (rise.x * uPerM + rise.y * vPerM);
    normal = normalize(normal - slope / max(1.0, length(slope)));
  }
  if (vPictures.z >= 0.0) {
    vec3 tilt = pictureAt(regionOf(vPictures.z), uv, uvRight, uvUp).xyz * 2.0 - 1.0;
    normal = normalize(normal * tilt.z + vExtras.x * (uPerM / (length(uPerM) + 1e-6) * tilt.x + vPerM / (length(vPerM) + 1e-6) * tilt.y));
  }
}

void main() {
  vec3 face = normalize(vNormal);
  vec3 normal = face;
  vec2 uv = vUv;
  uvRight = dFdx(uv);
  uvUp = dFdy(uv);
  applyBumpMaps(uv, normal);
  vec4 diffuseTexel = pictureAt(vRegion, uv, uvRight, uvUp);
  float alpha = 1.0;
#if defined(ALPHA_CUTOUT)
  alpha = clamp((diffuseTexel.a - vLook.y) / (fwidth(diffuseTexel.a) + 0.01) + 0.5, 0.0, 1.0);
#elif defined(ALPHA_BLENDED)
  alpha = vColour.a * diffuseTexel.a;
#endif
  vec3 albedo = fromSrgb(diffuseTexel.rgb / max(diffuseTexel.a, 0.004));
  vec3 glow = vGlow.rgb;
  if (vPictures.y == vPictures.x) glow *= albedo;
  else if (vPictures.y >= 0.0) glow *= fromSrgb(pictureAt(regionOf(vPictures.y), uv, uvRight, uvUp).rgb);
  // The ground is mottled by its own texture, much enlarged, which hides the repeats.
  if (vExtras.y > 0.0) {
    vec3 mottle = pictureAt(vRegion, vUv.yx / 12.0, uvRight.yx / 12.0, uvUp.yx / 12.0).rgb;
    mottle /= pictureAt(vRegion, vec2(0.5), vec2(1, 0), vec2(0, 1)).rgb + 0.001;
    albedo *= mottle * mottle;
  }
  Surface surface = Surface(
    vColour.rgb * albedo, glow, normal, face, vPbr.x, vPbr.y, vec3(vPbr.z), vGlow.a,
    vOcclusion, vExtras.z, vInside);
#ifdef HAS_FINISHES
  applyFinish(surface, uv);
#endif
#ifdef HAS_TOWN
  applyWindows(surface);
  if (surface.cover != ${SKY_COVER.covered}.0) {
    surface.glow += surface.albedo * streetLightAt(vPoint, surface.normal) * (1.0 - surface.inside.y);
  }
#endif
#ifdef ALPHA_CUTOUT
  if (alpha < 0.1) discard;
#endif
#ifdef ALPHA_BLENDED
  surfaceOpacity = vColour.a;
#endif
  setLook(vLook.x);
  gl_FragColor = forBlending(shade(surface, vPoint), alpha);
}
`;

/** Here a billboard faces the light squarely, so that it casts its whole shape. */
export const CUTOUT_DEPTH_VERTEX: string = /* glsl */ `
${SHARED}${READ_ROW}
void main() {
  readRow();
  vec3 state;
  vec4 seen = modelViewMatrix * instanceMatrix * jointMatrix(state) * vec4(position, 1.0);
  vUv = uv + textureShift;
  gl_Position = projectionMatrix * (seen + vec4(vertexInfo.zw / 100.0, 0, 0));
}
`;

export const CUTOUT_DEPTH_FRAGMENT: string = /* glsl */ `
${SHARED}${QUICK_ATLAS_GLSL}
void main() {
  if (pictureAt(vRegion, vUv, dFdx(vUv), dFdy(vUv)).a < vLook.y) discard;
  gl_FragColor = vec4(0);
}
`;

export const POSITION_VERTEX: string = /* glsl */ `
${POSE_GLSL}
void main() {
  vec3 state;
  gl_Position = projectionMatrix * modelViewMatrix * instanceMatrix * jointMatrix(state) * vec4(position, 1.0);
}
`;

export function litShaders(
  isLowQuality: boolean,
): { vertexShader: string; fragmentShader: string } {
  const lightVertex = isLowQuality ? VERTEX_LIT_VERTEX_GLSL : LIGHT_VERTEX;
  return {
    vertexShader: SHARED + READ_ROW + lightVertex + VERTEX_MAIN,
    fragmentShader: isLowQuality ? SHARED + VERTEX_LIT_FRAGMENT_GLSL : FRAGMENT,
  };
}
