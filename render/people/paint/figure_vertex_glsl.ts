import { BONE_BASE, CUT_VERTEX_TEXELS } from "../body/cut_atlas.ts";
import { PART_NAMES } from "../body/figure_parts.ts";
import { STUFFS } from "../body/part_mesh.ts";
import { BONE_COUNT } from "../body/skeleton.ts";
import { WORN_PART_TEXELS } from "../cast/wardrobe_floats.ts";
import { POSE_FLOATS } from "../motion/figure_poser.ts";
import { TABLE_GLSL } from "./float_table.ts";

/** `FACE`, `HAIR` and so on. */
export const STUFFS_GLSL: string = Object.entries(STUFFS)
  .map(([name, index]) => `const int ${name.toUpperCase()} = ${index};`).join("\n");

/** Fetches a vertex of the cut that its figure wears, and poses it. `stance` is the character and the pose. */
export const FIGURE_VERTEX_GLSL: string = /* glsl */ `
${TABLE_GLSL}${STUFFS_GLSL}
uniform highp sampler2D cutTable, wardrobeTable, poseTable;
attribute vec3 blinkMorph, speakMorph, smileMorph;

struct FigureVertex {
  bool isWorn;
  // In the world, from the eye.
  vec3 point;
  vec3 normal;
  int stuff;
  float exposure;
  vec2 gaze;
  float speak;
  // Where to read more of it, and of the part that it is in.
  int cutAt;
  int wornAt;
};

vec3 turned(vec4 turn, vec3 vector) {
  return vector + 2.0 * cross(turn.xyz, cross(turn.xyz, vector) + turn.w * vector);
}

void addBone(int at, float share, inout vec4 turn, inout vec4 shift) {
  vec4 own = tableAt(poseTable, at);
  share *= dot(own, turn) < 0.0 ? -1.0 : 1.0;
  turn += share * own;
  shift += share * tableAt(poseTable, at + 1);
}

FigureVertex figureVertex() {
  int wornAt = (int(stance.x) * ${PART_NAMES.length} + int(position.x)) * ${WORN_PART_TEXELS};
  int poseAt = int(stance.y) * ${POSE_FLOATS / 4};
  float first = dot(tableAt(wardrobeTable, wornAt), vec4(equal(vec4(position.z), vec4(0, 1, 2, 3))));
  int cutAt = int(max(first, 0.0) + position.y) * ${CUT_VERTEX_TEXELS};
  vec4 rest = tableAt(cutTable, cutAt);
  vec4 outward = tableAt(cutTable, cutAt + 1);
  vec4 weights = tableAt(poseTable, poseAt + ${2 * BONE_COUNT});
  vec4 more = tableAt(poseTable, poseAt + ${2 * BONE_COUNT + 1});
  int stuff = int(outward.w);

  vec3 point = rest.xyz + tableAt(wardrobeTable, wornAt + 1).w * tableAt(cutTable, cutAt + 4).xyz;
  point += weights.x * blinkMorph + weights.y * speakMorph + weights.z * smileMorph;
  point.xz *= 1.0 + tableAt(wardrobeTable, wornAt + 2).w / max(length(point.xz), 0.1) * (1.0 - smoothstep(1.38, 1.48, point.y));
  // What hangs clear of the legs lies on them once they are level.
  if (stuff == TOP || stuff == CLOTH) point.z *= 1.0 - 0.4 * more.w * (1.0 - smoothstep(0.62, 0.9, point.y));
  // A bag would go through the back of a seat, so it is drawn into its owner.
  if (stuff == BAG) point.xz *= mix(0.3, 1.0, more.z);

  vec3 skin = tableAt(cutTable, cutAt + 2).xyz;
  ivec3 bones = (ivec3(skin.x) / ivec3(1, ${BONE_BASE}, ${BONE_BASE * BONE_BASE})) % ${BONE_BASE};
  vec4 turn = vec4(0);
  vec4 shift = vec4(0);
  addBone(poseAt + 2 * bones.x, max(1.0 - skin.y - skin.z, 0.001), turn, shift);
  addBone(poseAt + 2 * bones.y, skin.y, turn, shift);
  addBone(poseAt + 2 * bones.z, skin.z, turn, shift);
  shift /= length(turn);
  turn = normalize(turn);
  point = turned(turn, point) + 2.0 * (turn.w * shift.xyz - shift.w * turn.xyz + cross(turn.xyz, shift.xyz));

  mat4 toWorld = modelMatrix * instanceMatrix;
  bool isWorn = first >= 0.0 && (stuff != PHONE || weights.w > 0.5) && (stuff != BAG || more.z > 0.0);
  return FigureVertex(
    isWorn, (toWorld * vec4(point, 1.0)).xyz, normalize(mat3(toWorld) * turned(turn, outward.xyz)),
    stuff, rest.w, more.xy, weights.y, cutAt, wornAt);
}

// What is not worn is put out of sight.
vec4 clipPointOf(FigureVertex vertex) {
  return vertex.isWorn ? projectionMatrix * viewMatrix * vec4(vertex.point, 1.0) : vec4(0, 0, 2, 1);
}
`;
