export const NEAR_PLANE_M = 0.12;

export const FAR_PLANE_M = 12_000;

/** From a texel of the main pass's depth buffer to metres ahead of the eye. */
export const AHEAD_GLSL: string = /* glsl */ `
float aheadMOf(float depth) {
  return ${NEAR_PLANE_M} / (1.0 - depth * ${1 - NEAR_PLANE_M / FAR_PLANE_M});
}
`;

/** The most depth that the copy for refraction can hold. */
export const REFRACTION_DEPTH_M = 1024;
