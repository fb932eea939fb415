import type { Material as GpuMaterial } from "three";
import { PERSON_MORPHS } from "../../../packs/mod.ts";
import type { Lighting } from "../../shading/light_uniforms.ts";
import { patchMaterial } from "../../shading/patch_material.ts";
import { type FloatTable, TABLE_GLSL } from "../paint/float_table.ts";
import { STANCE_GLSL } from "../paint/stance_glsl.ts";
import { CLIP_FRAMES, faceAxesTexel, morphTexel } from "./baked_layout.ts";

/**
 * `stance` is how far through its walk a figure is and how far through its rest, its gait, and how
 * far it is seated. `mien` is its blink, its speech, its smile and its glance to the left.
 */
const POSED_GLSL = /* glsl */ `
${STANCE_GLSL}${TABLE_GLSL}
attribute vec4 mien;
uniform highp sampler2D baked;
uniform int bakedVertices, faceAxesAt, morphsAt;
flat varying vec2 vInside;

// Frames are \`apart\` texels from each other, and the first is at \`at\`.
vec3 inClip(int clip, float turns, int at, int apart) {
  float frame = fract(turns) * ${CLIP_FRAMES}.0;
  int now = int(frame) % ${CLIP_FRAMES};
  at += apart * clip * ${CLIP_FRAMES};
  return mix(tableAt(baked, at + apart * now), tableAt(baked, at + apart * ((now + 1) % ${CLIP_FRAMES})), fract(frame)).xyz;
}

vec3 blended(int at, int apart) {
  vec3 upright = mix(inClip(1, stance.y, at, apart), inClip(0, stance.x, at, apart), stance.z);
  return mix(upright, inClip(2, stance.y, at, apart), stance.w);
}

// A vertex whose triangles have no area has no normal.
vec3 blendedNormal() {
  return normalize(blended(2 * gl_VertexID + 1, 2 * bakedVertices) + vec3(0, 1e-4, 0));
}

vec3 morphed() {
  if (morphsAt < 0) return vec3(0);
  int at = morphsAt + ${PERSON_MORPHS.length} * gl_VertexID;
  vec3 move = mien.x * tableAt(baked, at).xyz + mien.y * tableAt(baked, at + 1).xyz + mien.z * tableAt(baked, at + 2).xyz +
    abs(mien.w) * tableAt(baked, at + (mien.w > 0.0 ? 3 : 4)).xyz;
  if (move == vec3(0)) return move;
  return mat3(blended(faceAxesAt, 3), blended(faceAxesAt + 1, 3), blended(faceAxesAt + 2, 3)) * move;
}
`;

/** A copy of a glTF's material that takes its vertices from a table, which goes when it does. */
export function bakedMaterial(
  source: GpuMaterial,
  lighting: Lighting,
  { texture }: FloatTable,
  vertices: number,
  hasMorphs: boolean,
): GpuMaterial {
  const material = source.clone();
  patchMaterial(material, lighting, { inside: "vInside" });
  const patch = material.onBeforeCompile;
  const key = material.customProgramCacheKey();
  material.customProgramCacheKey = () => `person ${key}`;
  material.onBeforeCompile = (shader, renderer) => {
    patch(shader, renderer);
    Object.assign(shader.uniforms, {
      baked: { value: texture },
      bakedVertices: { value: vertices },
      faceAxesAt: { value: faceAxesTexel(vertices, 0) },
      morphsAt: { value: hasMorphs ? morphTexel(vertices, 0) : -1 },
    });
    shader.vertexShader = POSED_GLSL + shader.vertexShader
      .replace(
        "#include <beginnormal_vertex>",
        "vec3 objectNormal = blendedNormal();",
      )
      .replace(
        "#include <begin_vertex>",
        "vec3 transformed = blended(2 * gl_VertexID, 2 * bakedVertices) + morphed();\nvInside = insideOf();",
      );
    shader.fragmentShader = `flat varying vec2 vInside;\n${shader.fragmentShader}`;
  };
  material.addEventListener("dispose", () => texture.dispose());
  return material;
}
