/**
 * The uber shader, as the three materials that draw nearly everything. Each vertex names a row of a table, which gives its
 * colours and the layers of the texture array that hold its textures, so a whole station is a draw call or two.
 */
import { DoubleSide, ShaderMaterial, type Texture } from "three";
import { POSE_GLSL } from "../animation/joint_texture.ts";
import type { LightUniforms } from "./light_uniforms.ts";
import { BILLBOARD_GLSL, SHADE_GLSL } from "./shade_glsl.ts";
import { VERTEX_LIT_FRAGMENT_GLSL, VERTEX_LIT_VERTEX_GLSL } from "./vertex_lit_glsl.ts";

export interface UberTextures {
  readonly table: Texture;
  readonly textureArray: Texture;
  readonly jointTexture: Texture;
}

/** The table is this many texels wide: see `rowOf`. */
export const ROW_TEXELS = 5;
export const ROWS_ACROSS = 64;

const SHARED = /* glsl */ `
uniform highp sampler2D table;
uniform highp sampler2DArray textureArray;
varying vec2 vUv;
flat varying vec4 vLayers;
`;

const READ_ROW = /* glsl */ `
${POSE_GLSL}
attribute vec4 vertexInfo;
vec4 fromRow(int texel) {
  int row = int(vertexInfo.x);
  return texelFetch(table, ivec2(row % ${ROWS_ACROSS} * ${ROW_TEXELS} + texel, row / ${ROWS_ACROSS}), 0);
}
`;

const VARYINGS = /* glsl */ `
varying vec3 vPoint, vNormal;
varying float vOcclusion;
flat varying vec4 vColour, vGlow, vPbr;
flat varying vec3 vExtras;
flat varying vec2 vInside;
`;

const LIGHT_VERTEX = /* glsl */ `
${VARYINGS}
uniform float night;
void lightVertex(vec3 point, vec3 normal, vec4 colour, vec3 glow, float cover, float occlusion, vec2 inside) {
  vPoint = point;
  vNormal = normal;
  vOcclusion = occlusion;
  vColour = colour;
  vGlow = vec4(glow, cover);
  vInside = inside;
  vPbr = fromRow(2);
  vExtras = vec3(fromRow(4).xz, abs(vertexInfo.z) / 100.0);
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
  vLayers = fromRow(3);
  lightVertex(
    point, normalize(outward), fromRow(0), glow.rgb * mix(1.0, night, glow.a) * state.x,
    cover, (vertexInfo.y - cover * 256.0) / 255.0, state.yz);
  // A sign is drawn a little nearer than it is, so that it may lie flat on a wall.
  gl_Position = projectionMatrix * vec4((viewMatrix * vec4(point, 1.0)).xyz * (1.0 - 0.001 * fromRow(4).y), 1.0);
}
`;

const FRAGMENT = /* glsl */ `
${SHARED}${VARYINGS}${SHADE_GLSL}

// Heights are read within branches, where a shader cannot work out these gradients for itself.
vec2 uvRight, uvUp;

float heightAt(vec2 uv) {
  return textureGrad(textureArray, vec3(uv, vLayers.w), uvRight, uvUp).g - 1.0;
}

// Parallax, bump and normal mapping.
void applyBumpMaps(inout vec2 uv, inout vec3 normal) {
  vec3 right = dFdx(vPoint), up = dFdy(vPoint);
  uvRight = dFdx(uv);
  uvUp = dFdy(uv);
  vec3 acrossUp = cross(up, normal), acrossRight = cross(normal, right);
  float area = dot(right, acrossUp);
  if (max(vLayers.z, vLayers.w) < 0.0 || abs(area) < 1e-14) return;
  vec3 uPerM = (acrossUp * uvRight.x + acrossRight * uvUp.x) / area;
  vec3 vPerM = (acrossUp * uvRight.y + acrossRight * uvUp.y) / area;
  if (vLayers.w >= 0.0) {
    vec3 toEye = normalize(cameraPosition - vPoint);
    vec2 slant = vec2(dot(toEye, uPerM), dot(toEye, vPerM)) * vPbr.w / (abs(dot(toEye, normal)) + 0.35);
    vec2 start = uv;
    for (int pass = 0; pass < 3; pass++) uv = mix(uv, start + slant * heightAt(uv), 0.6);
    vec2 pace = max(vec2(1.0 / float(textureSize(textureArray, 0).x)), 0.5 * (abs(uvRight) + abs(uvUp)));
    float here = heightAt(uv);
    vec2 rise = (vec2(heightAt(uv + vec2(pace.x, 0)), heightAt(uv + vec2(0, pace.y))) - here) / pace;
    vec3 slope = vPbr.w * (rise.x * uPerM + rise.y * vPerM);
    normal = normalize(normal - slope / max(1.0, length(slope)));
  }
  if (vLayers.z >= 0.0) {
    vec3 tilt = textureGrad(textureArray, vec3(uv, vLayers.z), uvRight, uvUp).xyz * 2.0 - 1.0;
    normal = normalize(normal * tilt.z + vExtras.x * (uPerM / (length(uPerM) + 1e-6) * tilt.x + vPerM / (length(vPerM) + 1e-6) * tilt.y));
  }
}

void main() {
  vec3 face = normalize(vNormal), normal = face;
  vec2 uv = vUv;
  applyBumpMaps(uv, normal);
  vec4 diffuseTexel = vLayers.x < 0.0 ? vec4(1) : texture(textureArray, vec3(uv, vLayers.x));
  float alpha = 1.0;
#if defined(ALPHA_CUTOUT)
  alpha = clamp((diffuseTexel.a - 0.4) / (fwidth(diffuseTexel.a) + 0.01) + 0.5, 0.0, 1.0);
#elif defined(ALPHA_BLENDED)
  alpha = vColour.a * diffuseTexel.a;
#endif
  vec3 albedo = fromSrgb(diffuseTexel.rgb / max(diffuseTexel.a, 0.004));
  vec3 glow = vGlow.rgb;
  if (vLayers.y == vLayers.x) glow *= albedo;
  else if (vLayers.y >= 0.0) glow *= fromSrgb(texture(textureArray, vec3(uv, vLayers.y)).rgb);
  // The ground is mottled by its own texture, much enlarged, which hides the repeats.
  if (vExtras.y > 0.0) {
    vec3 mottle = texture(textureArray, vec3(vUv.yx / 12.0, vLayers.x)).rgb;
    mottle /= textureLod(textureArray, vec3(0, 0, vLayers.x), 12.0).rgb + 0.001;
    albedo *= mottle * mottle;
  }
#ifdef ALPHA_CUTOUT
  if (alpha < 0.1) discard;
#endif
  Surface surface = Surface(
    vColour.rgb * albedo, glow, normal, face, vPbr.x, vPbr.y, vec3(vPbr.z), vGlow.a,
    vOcclusion, vExtras.z, vInside);
  gl_FragColor = vec4(shade(surface, vPoint), alpha);
}
`;

/** Here a billboard faces the light squarely, so that it casts its whole shape. */
const CUTOUT_DEPTH_VERTEX = /* glsl */ `
${SHARED}${READ_ROW}
void main() {
  vLayers = fromRow(3);
  vec3 state;
  vec4 seen = modelViewMatrix * instanceMatrix * jointMatrix(state) * vec4(position, 1.0);
  vUv = uv + textureShift;
  gl_Position = projectionMatrix * (seen + vec4(vertexInfo.zw / 100.0, 0, 0));
}
`;

const CUTOUT_DEPTH_FRAGMENT = /* glsl */ `
${SHARED}
void main() {
  if (vLayers.x >= 0.0 && texture(textureArray, vec3(vUv, vLayers.x)).a < 0.5) discard;
  gl_FragColor = vec4(0);
}
`;

const POSITION_VERTEX = /* glsl */ `
${POSE_GLSL}
void main() {
  vec3 state;
  gl_Position = projectionMatrix * modelViewMatrix * instanceMatrix * jointMatrix(state) * vec4(position, 1.0);
}
`;

export class UberMaterials {
  /** Opaque, cut-out and blended. */
  readonly materials: readonly ShaderMaterial[];
  readonly opaqueDepth: ShaderMaterial;
  readonly cutoutDepth: ShaderMaterial;
  readonly wireframe: ShaderMaterial;

  constructor(
    { table, textureArray, jointTexture }: UberTextures,
    light: LightUniforms,
    isLowQuality: boolean,
  ) {
    const uniforms = {
      table: { value: table },
      textureArray: { value: textureArray },
      jointTexture: { value: jointTexture },
    };
    this.materials = ["OPAQUE", "CUTOUT", "BLENDED"].map((kind) =>
      new ShaderMaterial({
        uniforms: { ...light, ...uniforms },
        defines: { [`ALPHA_${kind}`]: true },
        vertexShader: SHARED + READ_ROW + (isLowQuality ? VERTEX_LIT_VERTEX_GLSL : LIGHT_VERTEX) +
          VERTEX_MAIN,
        fragmentShader: isLowQuality ? SHARED + VERTEX_LIT_FRAGMENT_GLSL : FRAGMENT,
        transparent: kind === "BLENDED",
        depthWrite: kind !== "BLENDED",
        alphaToCoverage: kind === "CUTOUT" && !isLowQuality,
      })
    );
    const depthOnly = { colorWrite: false, side: DoubleSide };
    const bare = {
      uniforms,
      vertexShader: POSITION_VERTEX,
      fragmentShader: "void main() { gl_FragColor = vec4(0.56, 0.72, 0.66, 1.0); }",
    };
    this.opaqueDepth = new ShaderMaterial({ ...depthOnly, ...bare });
    this.wireframe = new ShaderMaterial({ ...bare, wireframe: true });
    this.cutoutDepth = new ShaderMaterial({
      ...depthOnly,
      uniforms,
      vertexShader: CUTOUT_DEPTH_VERTEX,
      fragmentShader: CUTOUT_DEPTH_FRAGMENT,
    });
  }

  dispose(): void {
    for (
      const material of [...this.materials, this.opaqueDepth, this.cutoutDepth, this.wireframe]
    ) {
      material.dispose();
    }
  }
}
