/** The shaders of a `MaterialPass`, round the pack's own GLSL. */
import type { MaterialPass } from "../../packs/mod.ts";
import { POSE_GLSL } from "../animation/joint_texture.ts";
import { LIGHT_GLSL } from "./light_glsl.ts";
import { BILLBOARD_GLSL } from "./shade_glsl.ts";
import { hookOf } from "./shader_hook.ts";

const VARYINGS = "varying vec3 vPoint, vNormal;\nvarying vec2 vUv, vPictureUv;";

/** From `colour` to what is blended. Haze and fog take from each as they take from the surface. */
const BLENDS: Readonly<Record<MaterialPass["blend"], string>> = {
  over: "vec4(foggedToFrame(applyHaze(colour.rgb, vPoint, hazy), fogColour, fog), colour.a)",
  add: "vec4(toFrame(colour.rgb * colour.a * clear), 0.0)",
  multiply:
    "vec4(mix(vec3(1), isFrameShown ? sqrt(colour.rgb) : colour.rgb, colour.a * clear), 1.0)",
};

function declared({ parameters }: MaterialPass): string {
  return parameters.map(({ name }) => `, float ${name}`).join("");
}

function passed({ parameters }: MaterialPass): string {
  return parameters.map((_, order) => `, passValues[${order}]`).join("");
}

/** GLSL has no empty array, so it has one value to spare. */
function valuesOf({ parameters }: MaterialPass): string {
  return `uniform float passValues[${parameters.length + 1}];`;
}

export function passVertexHook(pass: MaterialPass): string {
  const given = "inout vec3 position, vec3 normal, vec2 uv, vec3 world, float time";
  return hookOf(`hookVertex(${given}${declared(pass)})`, pass.vertex);
}

export function passColourHook(pass: MaterialPass): string {
  const given =
    "inout vec4 colour, vec3 normal, vec3 view, vec3 light, vec2 uv, vec3 world, float time";
  return hookOf(`hookColour(${given}${declared(pass)})`, pass.colour);
}

export function passVertexShader(pass: MaterialPass): string {
  return /* glsl */ `${passVertexHook(pass)}
${VARYINGS}${POSE_GLSL}${BILLBOARD_GLSL}${valuesOf(pass)}
attribute vec4 vertexInfo;
attribute vec2 uv1;
uniform vec3 worldEye;
uniform float clockS;
// The picture's scale by stretched coordinates, and by metres.
uniform vec4 pictureScale;

void main() {
  vec3 state;
  mat4 toWorld = modelMatrix * instanceMatrix * jointMatrix(state);
  vec3 point = (toWorld * vec4(position, 1.0)).xyz;
  mat3 turn = mat3(toWorld);
  vec3 stretches = vec3(dot(turn[0], turn[0]), dot(turn[1], turn[1]), dot(turn[2], turn[2]));
  // A part that is hidden has no size, and must not be given any.
  if (stretches.x * stretches.y * stretches.z == 0.0) {
    gl_Position = vec4(2, 2, 2, 1);
    return;
  }
  vec3 outward = turn * (normal / stretches);
  if (vertexInfo.z != 0.0) billboard(vertexInfo.zw, point, outward);
  vNormal = normalize(outward);
  vUv = uv + textureShift;
  vPictureUv = uv * pictureScale.xy + uv1 * pictureScale.zw + textureShift;
  vec3 unhooked = point + worldEye;
  vec3 hooked = unhooked;
  hookVertex(hooked, vNormal, vUv, unhooked, clockS${passed(pass)});
  vPoint = point + (hooked - unhooked);
  gl_Position = projectionMatrix * viewMatrix * vec4(vPoint, 1.0);
}`;
}

export function passFragmentShader(pass: MaterialPass): string {
  return /* glsl */ `${passColourHook(pass)}
${VARYINGS}${LIGHT_GLSL}${valuesOf(pass)}
uniform sampler2D picture;

void main() {
  vec4 colour = ${pass.texture ? "texture(picture, vPictureUv)" : "vec4(1)"};
  vec3 normal = normalize(vNormal);
  Lamplight lamps = lamplightAt(vPoint + 0.25 * normal);
  hookColour(
    colour, normal, normalize(cameraPosition - vPoint), lightAround(lamps), vUv, vPoint + worldEye,
    clockS${passed(pass)});
  colour = vec4(max(colour.rgb, 0.0), clamp(colour.a, 0.0, 1.0));
  float hazy = 1.0 - lamps.roofed;
  float fog = fogAt(vPoint);
  float clear = (1.0 - fog) * (applyHaze(vec3(1), vPoint, hazy).g - applyHaze(vec3(0), vPoint, hazy).g);
  gl_FragColor = ${BLENDS[pass.blend]};
}`;
}
