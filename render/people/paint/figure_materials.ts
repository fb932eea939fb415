import { DoubleSide, type IUniform, ShaderMaterial, type Texture } from "three";
import { SKY_COVER } from "../../batching/batch_data.ts";
import type { Lighting } from "../../shading/light_uniforms.ts";
import { SHADE_GLSL } from "../../shading/shade_glsl.ts";
import { VERTEX_LIGHT_GLSL } from "../../shading/vertex_light_glsl.ts";
import { EYE_ASIDE_MM, MOUTH_MM } from "../body/head.ts";
import { BRUSH_GLSL } from "./brush_glsl.ts";
import { CLOTH_GLSL } from "./cloth_glsl.ts";
import { FACE_GLSL } from "./face_glsl.ts";
import { FIGURE_VERTEX_GLSL, STUFFS_GLSL } from "./figure_vertex_glsl.ts";
import { STANCE_GLSL } from "./stance_glsl.ts";
import { TOP_GLSL } from "./top_glsl.ts";

const VARYINGS = /* glsl */ `
varying vec3 vPoint, vNormal, vColour, vSecond, vThird;
varying vec4 vTraits;
// Outside its triangle, the edge of a small one would be painted with any part of the pattern.
centroid varying vec4 vPattern;
varying vec2 vGaze, vInside;
varying float vStuff, vExposure, vSpeak;
`;

const VERTEX = /* glsl */ `
${VARYINGS}${STANCE_GLSL}${FIGURE_VERTEX_GLSL}
void main() {
  FigureVertex vertex = figureVertex();
  vPoint = vertex.point;
  vNormal = vertex.normal;
  vColour = tableAt(wardrobeTable, vertex.wornAt + 1).rgb;
  vSecond = tableAt(wardrobeTable, vertex.wornAt + 2).rgb;
  vThird = tableAt(wardrobeTable, vertex.wornAt + 3).rgb;
  vTraits = tableAt(wardrobeTable, vertex.wornAt + 4);
  vPattern = tableAt(cutTable, vertex.cutAt + 3);
  vGaze = vertex.gaze;
  vSpeak = vertex.speak;
  vInside = insideOf();
  vStuff = float(vertex.stuff);
  vExposure = vertex.exposure;
  gl_Position = clipPointOf(vertex);
}
`;

const FRAGMENT = /* glsl */ `
${VARYINGS}${SHADE_GLSL}${STUFFS_GLSL}${BRUSH_GLSL}${FACE_GLSL}${CLOTH_GLSL}${TOP_GLSL}
Paint paintOf(int stuff) {
  // A head is painted in millimetres.
  if (stuff <= HAIR) pixel *= 1000.0;
  if (stuff == FACE) return facePaint();
  if (stuff == LID) return lidPaint();
  if (stuff == SKIN) return plainPaint(vColour * vec3(1.0, 0.92, 0.9), 0.6);
  if (stuff == HAIR) return hairPaint();
  if (stuff == TOP) return topPaint();
  if (stuff == SLEEVE) return sleevePaint();
  if (stuff == LEGS) return legsPaint();
  if (stuff == CLOTH) return clothPaint();
  if (stuff == SHOE) return shoePaint();
  if (stuff == BAG) return bagPaint();
  if (stuff == PHONE) return phonePaint();
  return plainPaint(vColour, 0.35);
}

vec3 bumpedNormal(vec3 face, vec3 right, vec3 up, float heightM) {
  float area = dot(right, cross(up, face));
  vec3 slope = (dFdx(heightM) * cross(up, face) + dFdy(heightM) * cross(face, right)) * sign(area) / max(abs(area), 1e-12);
  return normalize(face - slope / max(1.0, length(slope)));
}

void main() {
  vec3 right = dFdx(vPoint);
  vec3 up = dFdy(vPoint);
  vec3 face = normalize(vNormal + 1e-6);
  int stuff = int(vStuff + 0.5);
  pixel = max(0.5 * (length(right) + length(up)), 1e-5);
  Paint paint = paintOf(stuff);
  vec3 normal = bumpedNormal(face, right, up, paint.heightM);

  // Fibres catch the light at the edge of cloth, and skin glows red there.
  float edge = 1.0 - min(1.0, abs(dot(face, normalize(cameraPosition - vPoint))));
  vec3 rim = stuff <= SKIN ? paint.albedo * vec3(0.1, -0.15, -0.2) : (0.35 * paint.albedo + 0.02) * paint.roughness;
  vec3 albedo = (paint.albedo + rim * edge * edge) * clamp(vExposure, 0.0, 1.0) * (gl_FrontFacing ? 1.0 : 0.4);
  Surface surface = Surface(albedo, paint.glow, normal, face, paint.roughness, 0.0, vec3(stuff <= SKIN ? 0.04 : 0.025), ${SKY_COVER.unknown}.0, 0.0, 0.0, vInside);
  gl_FragColor.rgb = shade(surface, vPoint);
  gl_FragColor.a = keptShare;
  if (paint.isCut) discard;
}
`;

const PLAIN_VARYINGS = "varying vec3 vShown, vHair, vFace;";

/** At the lowest quality, each vertex is one colour and is lit once. */
const PLAIN_VERTEX = /* glsl */ `
${PLAIN_VARYINGS}${STANCE_GLSL}${FIGURE_VERTEX_GLSL}${VERTEX_LIGHT_GLSL}
void main() {
  FigureVertex vertex = figureVertex();
  vec4 pattern = tableAt(cutTable, vertex.cutAt + 3);
  bool isFace = vertex.stuff == FACE;
  VertexLight light = vertexLightAt(vertex.point, vertex.normal, ${SKY_COVER.unknown}.0, 0.0, insideOf());
  vShown = shownIn(light, tableAt(wardrobeTable, vertex.wornAt + 1).rgb * vertex.exposure, vec3(0));
  vHair = shownIn(light, tableAt(wardrobeTable, vertex.wornAt + 2).rgb, vec3(0));
  vFace = isFace ? vec3(abs(pattern.x) + max(0.0, -4.0 * pattern.z), pattern.yw) : vec3(100, 100, -100);
  gl_Position = clipPointOf(vertex);
}
`;

const PLAIN_FRAGMENT = /* glsl */ `
${PLAIN_VARYINGS}
float spot(vec2 middle, vec2 reach) {
  vec2 away = (vFace.xy - middle) / reach;
  return clamp(2.0 - 2.0 * dot(away, away), 0.0, 1.0);
}

void main() {
  float features = 0.7 * spot(vec2(${EYE_ASIDE_MM}, 0), vec2(10, 6)) + 0.45 * spot(vec2(33, 19), vec2(22, 4)) +
    0.3 * spot(vec2(0, ${MOUTH_MM}), vec2(24, 4));
  gl_FragColor = vec4(mix(vShown * (1.0 - features), vHair, step(0.0, vFace.z)), 1.0);
}
`;

const DEPTH_VERTEX = /* glsl */ `
${STANCE_GLSL}${FIGURE_VERTEX_GLSL}
void main() {
  gl_Position = clipPointOf(figureVertex());
}
`;

export function figureMaterials(
  { uniforms, isLowQuality }: Lighting,
  tables: Readonly<Record<"cutTable" | "wardrobeTable" | "poseTable", IUniform<Texture>>>,
): { material: ShaderMaterial; depth?: ShaderMaterial } {
  const shared = { uniforms: { ...uniforms, ...tables }, defines: { LOW_QUALITY: isLowQuality } };
  if (isLowQuality) {
    return {
      material: new ShaderMaterial({
        ...shared,
        vertexShader: PLAIN_VERTEX,
        fragmentShader: PLAIN_FRAGMENT,
      }),
    };
  }
  return {
    material: new ShaderMaterial({
      ...shared,
      vertexShader: VERTEX,
      fragmentShader: FRAGMENT,
      side: DoubleSide,
    }),
    depth: new ShaderMaterial({
      ...shared,
      vertexShader: DEPTH_VERTEX,
      fragmentShader: "void main() { gl_FragColor = vec4(0); }",
      colorWrite: false,
      side: DoubleSide,
    }),
  };
}
