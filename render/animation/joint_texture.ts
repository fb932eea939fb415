import { DataTexture, FloatType, RGBAFormat } from "three";
import { JOINT_FLOATS } from "./pose.ts";

const ROW_TEXELS = 1024;
const ROWS = 32;
const ROW_FLOATS = ROW_TEXELS * 4;

/** Gives a vertex its joint's matrix, and in `state` the joint's glow, its own light, and whether it is indoors. It sets `textureShift`. */
export const POSE_GLSL: string = /* glsl */ `
attribute float joint;
#ifdef IS_SIFTED
uniform float firstJoint;
#define instanceMatrix mat4(1)
#else
attribute float firstJoint;
#endif
uniform highp sampler2D jointTexture;
vec2 textureShift = vec2(0);

mat4 jointMatrix(out vec3 state) {
  state = vec3(1, 0, 0);
  if (joint == 0.0 || firstJoint == 0.0) return mat4(1);
  int at = int(firstJoint + joint - 2.0) * 4;
  ivec2 texel = ivec2(at % ${ROW_TEXELS}, at / ${ROW_TEXELS});
  vec4 looks = texelFetch(jointTexture, texel + ivec2(3, 0), 0);
  state = vec3(looks.x, max(looks.y, 0.0), step(0.0, looks.y));
  textureShift = vec2(looks.z, -looks.w);
  return transpose(mat4(
    texelFetch(jointTexture, texel, 0), texelFetch(jointTexture, texel + ivec2(1, 0), 0),
    texelFetch(jointTexture, texel + ivec2(2, 0), 0), vec4(0, 0, 0, 1)));
}
`;

/** The joints of all that is drawn in one frame. */
export class JointTexture {
  readonly #floats = new Float32Array(ROW_FLOATS * ROWS);
  readonly texture: DataTexture = new DataTexture(
    this.#floats,
    ROW_TEXELS,
    ROWS,
    RGBAFormat,
    FloatType,
  );
  #used = 0;

  constructor() {
    this.texture.needsUpdate = true;
  }

  begin(): void {
    this.#used = 0;
  }

  /** Gives the number of its first joint, from 1; or 0, which draws it at rest, if there is no room. */
  add(floats: Float32Array): number {
    if (floats.length === 0 || this.#used + floats.length > this.#floats.length) return 0;
    this.#floats.set(floats, this.#used);
    this.#used += floats.length;
    return (this.#used - floats.length) / JOINT_FLOATS + 1;
  }

  floatsFrom(firstJoint: number): Float32Array {
    return this.#floats.subarray((firstJoint - 1) * JOINT_FLOATS);
  }

  upload(): void {
    if (this.#used === 0) return;
    this.texture.clearUpdateRanges();
    for (let at = 0; at < this.#used; at += ROW_FLOATS) {
      this.texture.addUpdateRange(at, Math.min(ROW_FLOATS, this.#used - at));
    }
    this.texture.needsUpdate = true;
  }
}
